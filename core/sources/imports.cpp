#include "sources/imports.h"

#include "base/tr.h"
#include "project/batch.h"
#include "project/crawl_table.h"
#include "project/url_registry.h"
#include "tabular/frog_reader.h"
#include "tabular/search_console_reader.h"

#include <QDirIterator>
#include <QLocale>
#include <QRegularExpression>

namespace sitewalk {

namespace {

// Returns what to tell the user of the earlier data, which the sentence describes.
Result<QStringList> settleEarlier(EarlierImport earlier, const QString& sentence, const std::function<void()>& remove)
{
    if (earlier == EarlierImport::Ask)
        return Error{sentence, Error::Kind::NeedsConsent};
    if (earlier == EarlierImport::Keep)
        return QStringList();
    remove();
    return QStringList{sentence, Tr::tr("This import replaces them.")};
}

Result<QStringList> makeRoomFor(Database& database, const std::optional<QString>& reason, EarlierImport earlier)
{
    const auto urls =
        database
            .run("SELECT count(*) FROM search_console WHERE iif(? IS NULL, clicks IS NOT NULL, reason = ?)", reason,
                 reason)
            .single<qint64>();
    if (urls == 0)
        return QStringList();
    const QString count = QLocale().toString(urls);
    if (reason)
        return settleEarlier(
            earlier, Tr::tr("URLs that have the reason “%1” from an earlier import: %2.").arg(*reason, count),
            [&] { database.run("UPDATE search_console SET reason = NULL WHERE reason = ?", *reason); });
    return settleEarlier(earlier, Tr::tr("URLs that have clicks from an earlier import: %1.").arg(count),
                         [&] { database.run("UPDATE search_console SET clicks = NULL, impressions = NULL"); });
}

void storeSearchConsole(Database& database, UrlRegistry& ids, const SearchConsoleExport& read)
{
    Statement clear(database, "UPDATE search_console SET clicks = NULL, impressions = NULL WHERE url_id = ?");
    for (auto page = read.pages.begin(); page != read.pages.end() && !read.reason; ++page)
        clear.run(ids.idOf(page->url));
    // Rows that differ only in their fragment add up.
    Statement add(
        database,
        "INSERT INTO search_console (url_id, clicks, impressions, reason) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET clicks = coalesce(clicks + excluded.clicks, excluded.clicks, clicks), "
        "impressions = coalesce(impressions + excluded.impressions, excluded.impressions, impressions), reason = coalesce(excluded.reason, reason)");
    for (const SearchConsoleExport::Page& page : read.pages)
        add.run(ids.idOf(page.url), read.reason ? std::nullopt : std::optional(page.clicks), page.impressions,
                read.reason);
}

} // namespace

Result<QStringList> importSearchConsole(Database& database, const CrawlRecord& site,
                                        std::vector<SearchConsoleExport> exports, EarlierImport earlier)
{
    QStringList messages;
    for (SearchConsoleExport& read : exports) {
        const QString example = read.pages.front().url.toString();
        const auto foreign = std::erase_if(
            read.pages, [&](const SearchConsoleExport::Page& page) { return !site.scope.contains(page.url); });
        if (read.pages.empty())
            return Error{Tr::tr("%1 lists no URL of %2. It begins with %3.")
                             .arg(read.reading.name, site.homeUrl.toString(), example)};
        read.reading.usedRows = std::ssize(read.pages);
        messages << read.reading.summary();
        if (read.reason)
            messages << Tr::tr("Their indexing reason is “%1”.").arg(*read.reason);
        if (foreign > 0)
            messages << Tr::tr("Left out as other hosts': %1.").arg(foreign);
        messages << read.reading.remarks();
    }
    // For all files first, so that none replaces another of the same import.
    for (const SearchConsoleExport& read : exports) {
        auto settled = makeRoomFor(database, read.reason, earlier);
        if (!settled)
            return settled;
        messages << *settled;
    }
    UrlRegistry ids(database);
    for (const SearchConsoleExport& read : exports)
        storeSearchConsole(database, ids, read);
    ids.save(database);
    database.run("DELETE FROM search_console WHERE coalesce(clicks, reason) IS NULL");
    return messages;
}

Result<QStringList> importDiskFiles(Database& database, const CrawlRecord& site, const QString& root,
                                    EarlierImport earlier, const Progress& progress)
{
    // Scripts are left out, but for a folder's index: most are parts of a program, not pages.
    static const QRegularExpression isPage(R"((?:\.(?:x?html?|shtml|pdf|docx?|xlsx?|od[ts]|rtf)|(?:^|/)index\.php)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression index(R"((?<=^|/)(?:index|default)\.\w+$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofProgram(
        R"((?:^|/)(?:node_modules|vendor|wp-admin|wp-includes|wp-content/(?:plugins|themes))/)");
    if (!QFileInfo(root).isDir())
        return Error{Tr::tr("%1 is not a folder. Give the site's document root.").arg(root)};
    const auto known = database.run("SELECT count(*) FROM disk_files").single<qint64>();
    auto settled =
        known == 0
            ? QStringList()
            : settleEarlier(earlier,
                            Tr::tr("Files that are known from an earlier import: %1.").arg(QLocale().toString(known)),
                            [&] { database.run("DELETE FROM disk_files"); });
    if (!settled)
        return settled;
    UrlRegistry ids(database);
    Statement add(database, "INSERT OR IGNORE INTO disk_files (url_id, other_id) VALUES (?, ?)");
    const auto idOf = [&](QString path) {
        path.replace('%', "%25").replace('#', "%23").replace('?', "%3F").replace('\\', "%5C");
        return ids.idOf(Url::parse(site.homeUrl.origin() + '/' + path.toStdString()).value_or(Url()));
    };
    qint64 files = 0;
    const QDir top(QDir(root).absolutePath()); // relativeFilePath leaves a relative path as it is.
    for (QDirIterator walk(top.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        if (!progress.step(Tr::tr("Listing the files")))
            return Cancel::error();
        const QString path = top.relativeFilePath(walk.next());
        // A folder's empty index.php only stops the server from listing it.
        if (!path.contains(isPage) || path.contains(ofProgram) ||
            (path.endsWith(".php") && walk.fileInfo().size() < 100))
            continue;
        ++files;
        // Many servers also serve a page without its extension.
        if (path.contains(index))
            add.run(idOf(QString(path).remove(index)), idOf(path));
        else
            add.run(idOf(path), path.endsWith(".html") ? idOf(path.chopped(5)) : UrlId::None);
    }
    ids.save(database);
    if (files == 0)
        return Error{Tr::tr("%1 holds no page or document. Give the site's document root.").arg(root)};
    return QStringList{Tr::tr("Pages and documents on disk: %1. Those that nothing links to are orphans in Fix first.")
                           .arg(QLocale().toString(files))} +
           *settled;
}

Result<CrawlRecord> importFrogCrawl(Database& database, FrogExport read)
{
    const auto crawls = loadCrawls(database);
    if (!crawls)
        return crawls.error();
    const Url& start = read.entries.front().url;
    const auto home = std::ranges::find_if(
        read.entries, [](const FrogExport::Entry& entry) { return entry.visit.page && entry.visit.status == 200; });
    CrawlRecord crawl{.id = CrawlId{crawls->empty() ? 1 : raw(crawls->back().id) + 1},
                      .kind = CrawlKind::Import,
                      .state = CrawlState::Finished,
                      .startUrl = start,
                      .homeUrl = home == read.entries.end() ? start : home->url,
                      .heldFields = read.fields};
    if (!crawls->empty() && !defaultCrawl(*crawls)->scope.contains(crawl.homeUrl))
        return Error{Tr::tr("The project %1 holds the site %2. Use another project for %3.")
                         .arg(database.path(), defaultCrawl(*crawls)->homeUrl.toString(), start.toString())};
    if (!crawls->empty() && crawls->back().state != CrawlState::Finished)
        return Error{Tr::tr("The last crawl of %1 is not finished. Resume it first.").arg(database.path())};
    crawl.scope.add(start);
    crawl.scope.add(crawl.homeUrl);
    const QDateTime latest =
        (crawls->empty() || read.crawledAt.isValid() ? QDateTime::currentDateTimeUtc() : crawls->front().startedAt)
            .addSecs(-1);
    crawl.startedAt = crawl.finishedAt = read.crawledAt.isValid() ? std::min(read.crawledAt.toUTC(), latest) : latest;
    UrlRegistry ids(database);
    BatchWriter writer(database, crawl.id);
    for (FrogExport::Entry& entry : read.entries) {
        entry.visit.fetchedAt = crawl.startedAt;
        const bool isFile = entry.visit.status == 200 && !entry.visit.page;
        writer.write({.visits = {{.url = ids.idOf(entry.url),
                                  .internal = crawl.scope.contains(entry.url),
                                  .place = {entry.depth.value_or(Discovery::noLevel), 0,
                                            isFile ? Discovery::AsResource : QFlags<Discovery::Flag>()},
                                  .visit = std::move(entry.visit),
                                  .redirectTo = ids.idOf(entry.redirectTo),
                                  .canonical = ids.idOf(entry.canonical)}}});
    }
    ids.save(database);
    saveCrawl(database, crawl);
    return crawl;
}

} // namespace sitewalk
