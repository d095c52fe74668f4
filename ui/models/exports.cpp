#include "models/exports.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QLocale>
#include <QUrl>

namespace sitewalk {
namespace {

Message exportedMessage(const QString& path, qint64 rows, const QString& caveat)
{
    const QString exported = rows < 0 ? Tr::tr("Exported to %1.").arg(path)
                                      : Tr::tr("Exported to %1. Rows: %2.").arg(path, QLocale().toString(rows));
    return {caveat.isEmpty() ? Tone::Good : Tone::Caution, (exported + ' ' + caveat).trimmed(), Tr::tr("Open"),
            [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }};
}

void startExport(Document& document, const std::shared_ptr<Project>& project, CrawlId crawl, const QString& targetPath,
                 const ExportJob& job, const QString& caveat, const std::shared_ptr<const QString>& caveatOfJob)
{
    Messages& messages = document.messages();
    const Cancel cancel = document.tasks().newCancel();
    messages.post(
        {Tone::Accent, Tr::tr("Exporting to %1…").arg(targetPath), Tr::tr("Cancel"), [cancel] { cancel.request(); }});
    const auto work = [project, crawl, job, cancel]() -> Result<qint64> {
        const auto database = project->read();
        const ExportView view(*database, crawl, cancel);
        return database->failed() ? database->status().error() : job(*database, cancel);
    };
    inBackground(&messages, work, [&messages, targetPath, caveat, caveatOfJob](const Result<qint64>& rows) {
        if (rows)
            messages.post(
                exportedMessage(targetPath, *rows, caveatOfJob ? (caveat + ' ' + *caveatOfJob).trimmed() : caveat));
        else if (rows.error().kind != Error::Kind::Cancelled)
            messages.post({Tone::Bad, rows.error().message});
    });
}

} // namespace

void runExport(Document& document, const QString& targetPath, ExportJob job,
               const std::shared_ptr<const QString>& caveatOfJob)
{
    document.whenAnalysed([&document, project = document.project(), crawl = document.shownCrawlId(), targetPath,
                           caveatOfJob, write = std::move(job)](const QString& whyNot) {
        startExport(document, project, crawl, targetPath, write, whyNot, caveatOfJob);
    });
}

void runReportExport(Document& document, const Report& report, const Query& query, const QString& path,
                     const Result<ExportFormat>& format)
{
    runExport(document, path,
              [&report, query, path, format](Database& project, const Cancel& cancel) -> Result<qint64> {
                  return format ? exportToFile(project, report, query, *format, path, cancel) : format.error();
              });
}

QString exportName(const Document& document, const QString& report)
{
    return QFileInfo(document.path()).completeBaseName() + '-' + report;
}

} // namespace sitewalk
