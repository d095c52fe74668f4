#include "project/url_table.h"

#include "base/tr.h"
#include "url/percent.h"

#include <limits>

namespace sitewalk {

std::size_t urlIdCount(Database& database)
{
    // URLs are numbered without gaps and never deleted.
    const auto highest = database.run("SELECT max(id) FROM urls").single<qint64>();
    if (highest < 0 || highest / 2 > database.run("SELECT count(*) FROM urls").single<qint64>() + 1000)
        database.failAsDamaged(Tr::tr("the table %1 has the impossible id %2").arg("urls").arg(highest));
    return database.failed() ? 1 : highest + 1;
}

std::size_t blockIdCount(Database& database)
{
    // Deleted crawls leave gaps, but the newest blocks are numbered in a row.
    constexpr qint64 widestGap = 1 << 22;
    const auto highest = database.run("SELECT max(id) FROM link_blocks").single<qint64>();
    const auto next = database.run("SELECT max(id) FROM link_blocks WHERE id < ?", highest).single<qint64>();
    if (highest < 0 || highest > std::numeric_limits<std::int32_t>::max() || highest - widestGap > next)
        database.failAsDamaged(Tr::tr("the table %1 has the impossible id %2").arg("link_blocks").arg(highest));
    return database.failed() ? 1 : highest + 1;
}

UrlId findUrl(Database& database, std::string_view url)
{
    return database
        .run("SELECT id FROM urls WHERE url IN (?, ?, ?) ORDER BY url = ? DESC", url,
             withEscapesIn(EscapeCase::Upper, url), withEscapesIn(EscapeCase::Lower, url), url)
        .single<UrlId>();
}

QString urlText(Database& database, UrlId url)
{
    return database.run("SELECT url FROM urls WHERE id = ?", url).single<QString>();
}

std::map<UrlId, QString> loadUrlTexts(Database& database, std::span<const UrlId> ids)
{
    std::map<UrlId, QString> texts;
    for (Statement rows = database.run("SELECT id, url FROM urls WHERE " + sql::isAnyOf("id", ids)); rows.next();)
        texts[rows.get<UrlId>(0)] = rows.get<QString>(1);
    return texts;
}

} // namespace sitewalk
