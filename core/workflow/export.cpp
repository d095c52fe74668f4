#include "workflow/export.h"

#include "base/files.h"
#include "base/tr.h"
#include "report/catalogue.h"
#include "store/project_file.h"

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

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

} // namespace

Status writeExport(const QString& path, const std::function<Status(QIODevice&)>& write)
{
    if (isProjectFile(path))
        return Error{Tr::tr("%1 is a Sitewalk project. Choose another name for the export.").arg(path)};
    return writeFileWhole(path, write);
}

Result<qint64> exportRows(Database& project, const Report& report, const Query& query, const RowWriter::Target& target,
                          const Cancel& cancel)
{
    const Transaction snapshot(project);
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

Result<qint64> exportAllAsZip(Database& project, CrawlId crawl, ExportFormat format, const QString& path,
                              const Cancel& cancel)
{
    const Transaction snapshot(project);
    return exportWhole(path, [&](QIODevice& file) -> Result<qint64> {
        const Error zipFailed{Tr::tr("Cannot write the archive %1.").arg(path), Error::Kind::CannotWrite};
        QuaZip zip(&file);
        zip.setAutoClose(false);
        zip.setZip64Enabled(true); // The links of a large site pass 4 GB.
        if (!zip.open(QuaZip::mdCreate))
            return zipFailed;
        qint64 total = 0;
        for (const Report* report : crawlReports()) {
            QuaZipNewInfo info(QString(report->id) + (format == ExportFormat::Csv ? ".csv" : ".jsonl"));
            info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
            QuaZipFile entry(&zip);
            if (!entry.open(QIODevice::WriteOnly, info, nullptr, 0, Z_DEFLATED, Z_BEST_SPEED))
                return zipFailed;
            auto rows = exportRows(project, *report, wholeReport(*report, crawl), {entry, format}, cancel);
            if (!rows)
                return rows;
            entry.close();
            if (entry.getZipError() != ZIP_OK)
                return zipFailed;
            total += *rows;
        }
        zip.close();
        if (zip.getZipError() != ZIP_OK)
            return zipFailed;
        return total;
    });
}

Query wholeReport(const Report& report, CrawlId crawl)
{
    return {.crawl = crawl, .columns = indexesOf(report.columns)};
}

} // namespace sitewalk
