#include "inspect/fetched_row.h"

#include "base/tr.h"
#include "platform/scratch_folder.h"
#include "project/project.h"
#include "tables/sql_rows.h"
#include "tables/visit_columns.h"

namespace sitewalk {
namespace {

// The columns are SQL, so the reply goes into a project of its own.
Result<Row> rowInScratchProject(const FetchedUrl& fetched, const Report& urls, const Schema& schema)
{
    const ScratchFolder folder;
    if (!folder.isValid())
        return Error{Tr::tr("Cannot make a temporary folder: %1").arg(folder.errorString())};
    const QString path = folder.path() + "/reply";
    if (const Status created = Project::createIfAbsent(path, schema); !created)
        return created.error();
    Database scratch(path, Database::Access::Write);
    const Transaction neverCommitted(scratch);
    const auto add = [&](const Url& url) {
        return url.isEmpty()
                   ? UrlId::None
                   : static_cast<UrlId>(scratch.run("INSERT INTO urls (url) VALUES (?)", url.text()).insertedId());
    };
    constexpr CrawlId crawl{1};
    Batch batch;
    batch.visits.push_back({.url = add(fetched.url),
                            .internal = true,
                            .visit = fetched.visit,
                            .redirectTo = add(fetched.redirectTo),
                            .canonical = add(fetched.canonical)});
    BatchWriter(scratch, crawl).write(batch);
    const RowKey key = raw(batch.visits.front().url);
    std::vector<Row> rows = urls.open(scratch, urls, {.crawl = crawl})->rows(std::span(&key, 1));
    return rows.empty() ? Result<Row>(scratch.status().error()) : std::move(rows.front());
}

} // namespace

Result<Row> rowOfFetchedUrl(Database& project, CrawlId crawl, UrlId id, const FetchedUrl& fetched, const Report& urls,
                            const Schema& schema)
{
    auto row = rowInScratchProject(fetched, urls, schema);
    if (!row)
        return row;
    // Logs and Search Console may know a URL that the crawl lacks.
    SqlTable one = visits::table("1");
    one.from.replace(0, one.from.indexOf(' '),
                     "(SELECT $crawl AS crawl_id, $subject AS url_id, NULL AS page_id, NULL AS document_id)");
    Report ofSite{.id = urls.id, .open = sqlRows(one)};
    std::ranges::copy_if(urls.columns, std::back_inserter(ofSite.columns), &Column::isSiteWide);
    const RowKey key = raw(id);
    for (const Row& known : ofSite.open(project, ofSite, {.crawl = crawl, .subject = id})->rows(std::span(&key, 1))) {
        for (std::size_t column = 0; column < known.cells.size(); ++column)
            row->cells[*urls.columnIndex(QString(ofSite.columns[column].key))] = known.cells[column];
    }
    row->url = id;
    return project.failed() ? project.status().error() : row;
}

} // namespace sitewalk
