#include "workflow/site_search.h"

#include "base/tr.h"
#include "workflow/project.h"

#include <QFileInfo>
#include <QLocale>

namespace sitewalk {
namespace {

Result<OpenedProject> openWithBodies(const QString& project, const CrawlRecord& crawl)
{
    if (!crawl.settings.keepBodies)
        return Error{
            Tr::tr("Crawl %1 did not keep the source of pages, so there is nothing to search.").arg(raw(crawl.id))};
    return openForReading(project);
}

// Returns why they could not be, if so.
QString rememberColumns(const OpenedProject& opened, const std::vector<CustomColumn>& columns, const Progress& progress)
{
    if (loadCustomColumns(*opened.database) == columns)
        return {};
    const auto save = [&](Database& database, const Progress&) {
        saveCustomColumns(database, columns);
        return Status();
    };
    const Status saved = opened.project->write(save, progress);
    return saved ? QString() : Tr::tr("The columns were not saved.") + ' ' + saved.error().message;
}

Column addressColumn()
{
    return {"url", "URL", ColumnType::Url};
}

} // namespace

Result<ComputedTable> searchSiteText(const QString& project, const CrawlRecord& crawl, const QString& words,
                                     const Progress& progress)
{
    static const auto report = std::make_shared<const Report>(
        Report{.id = "search",
               .title = Tr::tr("Search"),
               .whenEmpty = Tr::tr("No page or document holds all of these words."),
               .columns = {addressColumn(), {"title", Tr::tr("Title")}, {"snippet", Tr::tr("Text")}}});
    const auto opened = openWithBodies(project, crawl);
    auto hits = opened ? searchText(*opened->project, *opened->database, crawl.id, words, progress) : opened.error();
    if (!hits)
        return hits.error();
    const QString remark = hits->size() == mostSearchHits
                               ? Tr::tr("Only the best %1 are listed.").arg(QLocale().toString(qint64{mostSearchHits}))
                               : QString();
    return ComputedTable{report,
                         RowList::of(std::move(*hits),
                                     [](const SearchHit& hit) {
                                         return Row{.url = hit.url, .cells = {hit.address, hit.title, hit.snippet}};
                                     }),
                         remark};
}

Result<ComputedTable> searchSiteSource(const QString& project, const CrawlRecord& crawl, const SourceSearch& search,
                                       const Progress& progress)
{
    static const auto report =
        std::make_shared<const Report>(Report{.id = "source-search",
                                              .title = Tr::tr("Search"),
                                              .whenEmpty = Tr::tr("No page fits."),
                                              .columns = {addressColumn(),
                                                          {"matches", Tr::tr("Matches"), ColumnType::Integer},
                                                          {"line", Tr::tr("Line"), ColumnType::Code},
                                                          {"snippet", Tr::tr("Source")}}});
    const auto opened = openWithBodies(project, crawl);
    auto hits = opened ? searchSource(*opened->database, crawl.id, search, progress) : opened.error();
    if (!hits)
        return hits.error();
    return ComputedTable{report, RowList::of(std::move(*hits), [](const SearchHit& hit) {
                             return Row{.url = hit.url,
                                        .cells = {hit.address, qint64{hit.count},
                                                  hit.count > 0 ? Cell(qint64{hit.line}) : Cell(),
                                                  hit.count > 0 ? Cell(hit.snippet) : Cell()}};
                         })};
}

Result<ComputedTable> extractFromSite(const QString& project, const CrawlRecord& crawl,
                                      const std::vector<CustomColumn>& columns, const Progress& progress)
{
    struct WithKeys : Report {
        QByteArrayList keys{"url"};
    };
    auto report = std::make_shared<WithKeys>(WithKeys{{.id = "extracted",
                                                       .title = Tr::tr("Extract"),
                                                       .whenEmpty = Tr::tr("No HTML page has been fetched."),
                                                       .columns = {addressColumn()}}});
    for (const CustomColumn& column : columns) {
        if (column.name.isEmpty() || report->keys.contains(column.name.toUtf8()))
            return Error{Tr::tr("Each column needs a name of its own, other than “url”.")};
        report->columns.push_back({report->keys.emplace_back(column.name.toUtf8()).constData(), column.name});
    }
    if (columns.empty())
        return Error{Tr::tr("Give at least one column to extract.")};
    const Status checked = checkCustomColumns(columns);
    const auto opened = checked ? openWithBodies(project, crawl) : checked.error();
    if (!opened)
        return opened.error();
    // Before the pages are read, which may take minutes.
    const QString remark = rememberColumns(*opened, columns, progress);
    auto rows = extractColumns(*opened->database, crawl.id, columns, progress);
    if (!rows)
        return rows.error();
    return ComputedTable{report,
                         RowList::of(std::move(*rows),
                                     [](const ExtractedRow& extracted) {
                                         Row row{.url = extracted.url, .cells = {extracted.address}};
                                         for (const QString& value : extracted.values)
                                             row.cells.push_back(value.isNull() ? Cell() : Cell(value));
                                         return row;
                                     }),
                         remark};
}

} // namespace sitewalk
