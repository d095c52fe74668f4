#include "project/url_registry.h"

#include "base/logging.h"
#include "base/tr.h"
#include "project/url_table.h"
#include "url/percent.h"

namespace sitewalk {
namespace {

quint64 registryKeyOf(std::string_view url)
{
    return raw(url.find('%') == std::string_view::npos ? hashOf(url) : hashOf(withEscapesIn(EscapeCase::Upper, url)));
}

} // namespace

UrlRegistry::UrlRegistry(Database& database)
{
    m_ids.reserve(static_cast<qsizetype>(urlIdCount(database)));
    for (Statement rows = database.run("SELECT id, CAST(url AS BLOB) FROM urls WHERE id > 0 ORDER BY id");
         rows.next();) {
        if (UrlId& id = m_ids[registryKeyOf(view(rows.get<QByteArray>(1)))]; id == UrlId::None)
            id = rows.get<UrlId>(0);
        else
            m_laterSpellings.push_back(rows.get<UrlId>(0));
        m_firstUnsaved = rows.get<std::uint32_t>(0) + 1;
    }
}

UrlId UrlRegistry::knownIdOf(std::string_view url) const
{
    const std::scoped_lock lock(m_mutex);
    return m_ids.value(registryKeyOf(url));
}

UrlId UrlRegistry::idOfText(const std::string& url)
{
    const std::scoped_lock lock(m_mutex);
    UrlId& id = m_ids[registryKeyOf(url)];
    if (id == UrlId::None) {
        id = static_cast<UrlId>(m_firstUnsaved + m_unsaved.size());
        m_unsaved.push_back(url);
    }
    return id;
}

void UrlRegistry::insertUnsaved(Database& database)
{
    // A copy, so that the crawl does not wait for the disk.
    std::unique_lock lock(m_mutex);
    const std::deque<std::string> urls = m_unsaved;
    std::uint32_t id = m_firstUnsaved;
    lock.unlock();

    Statement add(database, "INSERT INTO urls (id, url) VALUES (?, ?)");
    for (const std::string& url : urls)
        add.run(id++, url);
}

void UrlRegistry::save(Database& database)
{
    insertUnsaved(database);
    const std::scoped_lock lock(m_mutex);
    m_firstUnsaved += std::exchange(m_unsaved, {}).size();
}

void UrlRegistry::reconcileAndSave(Database& database, const Schema& schema, const Progress& progress)
{
    // Only the file tells whether the last transaction was committed, so a URL counts as saved once it is found there.
    std::vector<std::pair<UrlId, std::string>> foreign;
    for (Statement rows = database.run("SELECT id, url FROM urls WHERE id >= ? ORDER BY id", m_firstUnsaved);
         rows.next();) {
        const auto id = rows.get<UrlId>(0);
        auto url = rows.get<std::string>(1);
        const std::scoped_lock lock(m_mutex);
        if (raw(id) == m_firstUnsaved && !m_unsaved.empty() && url == m_unsaved.front()) {
            m_unsaved.pop_front();
            ++m_firstUnsaved;
        } else {
            foreign.emplace_back(id, std::move(url));
        }
    }
    if (!foreign.empty()) {
        progress.step(Tr::tr("Joining the imported URLs to the crawl"));
        database.stopWhen(progress.cancel);
        renumberForeign(database, schema, foreign);
    }
    insertUnsaved(database);
}

void UrlRegistry::renumberForeign(Database& database, const Schema& schema,
                                  const std::vector<std::pair<UrlId, std::string>>& foreign)
{
    qCInfo(logProject) << "Taking over the URLs that an import added during the crawl:" << foreign.size();
    database.run("CREATE TEMP TABLE renumbered (old_id INTEGER PRIMARY KEY, new_id INTEGER)");
    Statement add(database, "INSERT INTO renumbered (old_id, new_id) VALUES (?, ?)");
    for (const auto& [id, url] : foreign)
        add.run(id, idOfText(url));
    for (const Table& table : schema.tables) {
        for (const char* column : table.urlColumns) {
            // By way of negative ids, or a row could take the key of one that has yet to move.
            database.run(
                QString("UPDATE %1 SET %2 = -new_id FROM renumbered WHERE %2 = old_id").arg(table.name, column));
            database.run(QString("UPDATE %1 SET %2 = -%2 WHERE %2 < 0").arg(table.name, column));
        }
    }
    database.run("DELETE FROM urls WHERE id >= ?", m_firstUnsaved);
    database.run("DROP TABLE renumbered");
}

} // namespace sitewalk
