#include "export/export.h"

#include "audit/results.h"
#include "base/files.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "export/client_report.h"
#include "export/pdf.h"
#include "export/report_html.h"
#include "export/terminal_output.h"
#include "export/zip_writer.h"
#include "project/crawl_table.h"
#include "project/project_file.h"
#include "settings/options.h"

#include <QJsonDocument>

#include <future>

namespace sitewalk {
namespace {

Result<qint64> exportWhole(const QString& path, const std::function<Result<qint64>(QIODevice&)>& write)
{
    qint64 rows = 0;
    const Status written = writeExport(path, [&](QIODevice& file) -> Status {
        const auto count = write(file);
        rows = count ? *count : 0;
        return count ? Status() : count.error();
    });
    if (!written)
        return written.error();
    return rows;
}

bool wouldPassForClean(Database& project, const Report& report, CrawlId id)
{
    if (const std::string_view name = report.id; name != reports::causes().id && name != reports::findings().id)
        return false;
    const auto crawl = loadCrawl(project, id);
    return crawl && crawl->state == CrawlState::Finished && crawl->analysis != AnalysisState::Current &&
           !hasAudit(project, id);
}

} // namespace

ExportView::ExportView(Database& project, CrawlId crawl, const Cancel& cancel)
    : m_snapshot(project), m_stop(project, cancel)
{
    if (crawl != CrawlId::None && !loadCrawl(project, crawl))
        project.fail(
            Error{Tr::tr("Crawl %1 has been deleted from the project, so nothing was exported.").arg(raw(crawl))});
}

Status checkExportPath(const QString& path)
{
    if (isProjectFile(path))
        return Error{Tr::tr("%1 is a Sitewalk project. Choose another name for the export.").arg(path)};
    return {};
}

Status writeExport(const QString& path, const std::function<Status(QIODevice&)>& write)
{
    const Status allowed = checkExportPath(path);
    return allowed ? writeFileWhole(path, [&](QIODevice& file) { return writeEscapedOnTerminal(file, write); })
                   : allowed;
}

Result<qint64> exportRows(Database& project, const Report& report, const Query& query, const RowWriter::Target& target,
                          const Cancel& cancel)
{
    const ExportView view(project, query.crawl, cancel);
    if (project.failed())
        return project.status().error();
    if (wouldPassForClean(project, report, query.crawl))
        return Error{
            Tr::tr("Crawl %1 has not been analysed, so it has no findings to export yet.").arg(raw(query.crawl))};
    RowWriter writer(target, report.columns, query.columns);
    qint64 rows = 0;
    // One batch is written while the next is read.
    std::vector<Row> batch;
    std::future<bool> writing;
    const auto handOver = [&] {
        if (writing.valid() && !writing.get())
            return false;
        writing = std::async(std::launch::async, [&writer, full = std::exchange(batch, {})] {
            return std::ranges::all_of(full, [&](const Row& row) { return writer.write(row); });
        });
        return true;
    };
    report.open(project, report, query)
        ->scan(
            [&](const Row& row) {
                ++rows;
                batch.push_back(row);
                return batch.size() < 2000 || handOver();
            },
            cancel);
    if (handOver())
        writing.wait();
    if (project.failed())
        return project.status().error();
    if (cancel.requested())
        return Cancel::error();
    if (const Status written = writer.finish(); !written)
        return written.error();
    return rows;
}

Result<qint64> exportToFile(Database& project, const Report& report, const Query& query, ExportFormat format,
                            const QString& path, const Cancel& cancel)
{
    return exportWhole(path,
                       [&](QIODevice& file) { return exportRows(project, report, query, {file, format}, cancel); });
}

Result<qint64> exportAllAsZip(Database& project, const ExportScope& scope, ExportFormat format, const QString& path,
                              const Cancel& cancel)
{
    const ExportView view(project, scope.crawl, cancel);
    return exportWhole(path, [&](QIODevice& file) -> Result<qint64> {
        ZipWriter zip(file, ZipWriter::Sizes::Beyond4Gb); // The links of a large site pass that.
        const char* extension = format == ExportFormat::JsonLines ? ".jsonl"
                                : format == ExportFormat::Xlsx    ? ".xlsx"
                                                                  : ".csv";
        qint64 total = 0;
        for (const Report* report : allReports().ofCrawl) {
            zip.beginFile(QString(report->id) + extension);
            zip.write([&](QIODevice& entry) -> Status {
                const auto rows = exportRows(project, *report, scope.queryFor(*report), {entry, format}, cancel);
                total += rows ? *rows : 0;
                return rows ? Status() : rows.error();
            });
        }
        const auto document =
            zip.status() ? composeClientReport(project, scope, {loadReportOptions(project)}) : zip.status().error();
        if (!document)
            return document.error();
        zip.beginFile("report.html");
        zip.write(paper::htmlOf(*document).toUtf8());
        if (canWritePdf()) {
            zip.beginFile("report.pdf");
            zip.write([&](QIODevice& entry) { return writePdf(*document, entry, cancel); });
        }
        const Status packed = zip.finish();
        return packed ? Result<qint64>(total) : packed.error();
    });
}

Result<qint64> exportWorkbook(Database& project, const ExportScope& scope, const QString& path, const Cancel& cancel)
{
    const ExportView view(project, scope.crawl, cancel);
    return exportWhole(path, [&](QIODevice& file) -> Result<qint64> {
        Workbook book(file);
        qint64 total = 0;
        for (const Report* report : allReports().ofCrawl) {
            report->open(project, *report, scope.queryFor(*report))
                ->scan(
                    [&, before = total](const Row& row) {
                        if (total++ == before)
                            book.beginTable(report->id, report->columns, indexesOf(report->columns));
                        return book.write(row);
                    },
                    cancel);
        }
        const Status written = cancel.requested() ? Cancel::error()
                               : project.failed() ? project.status()
                                                  : book.finish();
        return written ? Result<qint64>(total) : written.error();
    });
}

Query wholeReport(const Report& report, CrawlId crawl)
{
    return {.crawl = crawl, .columns = indexesOf(report.columns)};
}

Status writeSettingsFile(const QString& path, const Settings& settings)
{
    return writeExport(
        path, [&](QIODevice& file) { return writeAll(file, QJsonDocument(settingsToJson(settings)).toJson()); });
}

} // namespace sitewalk
