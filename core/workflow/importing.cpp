#include "workflow/importing.h"

#include "base/logging.h"
#include "base/tr.h"
#include "logs/log_file.h"
#include "project/crawl_table.h"
#include "sources/bot_verification.h"
#include "sources/import_undo.h"
#include "sources/imports.h"
#include "tabular/frog_reader.h"
#include "tabular/map_reader.h"
#include "tabular/search_console_reader.h"
#include "workflow/analysis_step.h"
#include "workflow/import_tables.h"

#include <QDirIterator>

namespace sitewalk {
namespace {

Result<QStringList> importFrogExports(Database& database, std::vector<FrogExport> exports)
{
    QStringList messages;
    for (FrogExport& read : exports) {
        messages << read.reading.summary() << read.reading.remarks();
        if (read.hasRewrittenDates)
            messages << Tr::tr("Its dates have been rewritten, so it is taken as older than the project's crawls.");
        const auto crawl = importFrogCrawl(database, std::move(read));
        if (!crawl)
            return crawl.error();
        messages << Tr::tr("Imported as crawl %1.").arg(raw(crawl->id));
    }
    return messages;
}

Result<CrawlRecord> crawlToJoinTo(Database& database)
{
    const auto crawls = loadCrawls(database);
    if (!crawls)
        return crawls.error();
    const CrawlRecord* site = defaultCrawl(*crawls);
    if (!site || site->homeUrl.isEmpty())
        return Error{Tr::tr("Crawl the site first, so that there is something to join this to.")};
    return *site;
}

Result<QStringList> writeImport(Database& database, const ImportRequest& request, ImportTables tables,
                                const Progress& progress)
{
    prepareUndo(database, request.kind, request.paths);
    if (request.kind == ImportKind::ScreamingFrog)
        return importFrogExports(database, std::move(tables.crawls));
    const auto site = crawlToJoinTo(database);
    if (!site)
        return site.error();
    if (request.kind == ImportKind::Logs)
        return importLogs(database, *site, request.paths, request.logFormat, progress);
    if (request.kind == ImportKind::SearchConsole)
        return importSearchConsole(database, *site, std::move(tables.searchConsole), request.earlier);
    if (request.paths.size() != 1)
        return Error{Tr::tr("A site has one document root.")};
    return importDiskFiles(database, *site, request.paths.front(), request.earlier, progress);
}

Status removeImportedCrawls(const OpenedProject& opened, CrawlId first, const Progress& progress)
{
    for (const CrawlRecord& crawl : opened.crawls) {
        if (Status removed = crawl.kind == CrawlKind::Import && crawl.id >= first
                                 ? removeCrawls(opened.project->path(), {crawl.id}, progress)
                                 : Status();
            !removed)
            return removed;
    }
    return {};
}

QString withAnalysisAfter(const QString& message, Project& project, CrawlId crawl, const Progress& progress)
{
    qCInfo(logSources).noquote() << message;
    return (message + ' ' + analyseAfterChange(project, crawl, progress)).trimmed();
}

} // namespace

Result<QString> importInto(const ImportRequest& request, const Progress& progress)
{
    // Read first, so that a wrong file leaves no new project behind.
    progress.step(Tr::tr("Reading the file"));
    auto tables = ImportTables::read(request, progress.cancel);
    if (const Status clear = tables ? tables->checkClear() : tables.error(); !clear)
        return clear.error();
    const bool addsCrawls = request.kind == ImportKind::ScreamingFrog;
    const QString nothingWritten = Tr::tr("This is a preview: nothing was imported.");
    const QStringList howRead = describeReadings(tables->readings());
    if (request.isPreview && addsCrawls)
        return (QStringList(howRead) << nothingWritten).join(' ');
    const auto project = (addsCrawls ? openOrCreateProject : openProject)(request.project, progress);
    if (!project)
        return project.error();

    QStringList messages;
    CrawlId shown = CrawlId::None;
    const auto import = [&](Database& database, const Progress&) -> Status {
        const StopOnCancel stop(database, progress.cancel);
        const auto imported = writeImport(database, request, std::move(*tables), progress);
        const auto site = imported ? crawlToJoinTo(database) : imported.error();
        if (!site)
            return site.error();
        messages = *imported;
        shown = site->id;
        // Rolled back, so that a file that is imported twice leaves the first import to be undone.
        if (request.isPreview || !hasImportChangedAnything(database, request.kind))
            return Error{.kind = Error::Kind::NothingToDo};
        markAnalysesOutdated(database);
        return {};
    };
    const auto importUnderLock = [&]() -> Status {
        const auto lock = (*project)->lock();
        return lock ? (*project)->write(import, progress) : lock.error();
    };
    const Status done = addsCrawls ? importUnderLock() : (*project)->write(import, progress);
    if (!done && done.error().kind == Error::Kind::NothingToDo)
        return (messages << (request.isPreview ? nothingWritten : Tr::tr("The project is unchanged."))).join(' ');
    if (!done && done.error().kind == Error::Kind::NeedsConsent)
        return Error{(QStringList(howRead) << done.error().message).join('\n'), done.error().kind};
    if (!done)
        return done.error();
    return withAnalysisAfter(messages.join(' '), **project, shown, progress);
}

Result<std::vector<TableReading>> readingsOfImport(const ImportRequest& request, const Cancel& cancel)
{
    const auto tables = ImportTables::read(request, cancel);
    return tables ? Result<std::vector<TableReading>>(tables->readings()) : tables.error();
}

Result<QString> undoImport(const QString& project, std::optional<ImportKind> kind, const Progress& progress)
{
    const auto opened = openForReading(project, progress);
    if (!opened)
        return opened.error();
    const auto latestIn = [&](Database& database) -> Result<UndoableImport> {
        for (const UndoableImport& import : undoableImports(database)) {
            if (import.kind == kind.value_or(import.kind))
                return import;
        }
        return database.failed()
                   ? database.status().error()
                   : Error{Tr::tr("There is no import to undo. Only the last one of each kind can be undone.")};
    };
    const auto last = latestIn(*opened->database);
    if (!last)
        return last.error();
    kind = last->kind;
    if (const Status removed =
            kind == ImportKind::ScreamingFrog ? removeImportedCrawls(*opened, last->firstCrawl, progress) : Status();
        !removed)
        return removed.error();
    CrawlId shown = CrawlId::None;
    const auto restore = [&](Database& database, const Progress&) -> Status {
        // Restoring twice would empty the tables, so another program must not have been quicker.
        const auto still = latestIn(database);
        const auto site = still ? crawlToJoinTo(database) : still.error();
        if (!site)
            return site.error();
        shown = site->id;
        restoreTablesBefore(database, last->kind);
        markAnalysesOutdated(database);
        return {};
    };
    if (const Status restored = opened->project->write(restore, progress); !restored)
        return restored.error();
    return withAnalysisAfter(Tr::tr("The import of %1 has been undone.").arg(last->files), *opened->project, shown,
                             progress);
}

std::optional<ImportKind> kindOfImport(const QString& path)
{
    if (QFileInfo(path).isDir()) {
        QDirIterator files(path, QDir::Files);
        for (int tried = 0; tried < 50 && files.hasNext(); ++tried) {
            if (startsLikeLog(files.next()))
                return ImportKind::Logs;
        }
        // A document root has pages, which an unzipped export has not.
        const bool hasPages = !QDir(path).entryList({"*.htm*", "*.php"}, QDir::Files).isEmpty();
        const auto tables = hasPages ? Error() : readSheetFile(path, {});
        return tables && readSearchConsole(*tables, {}) ? ImportKind::SearchConsole : ImportKind::Files;
    }
    const auto sheets = startsLikeLog(path) ? Error() : readSheetFile(path, {});
    if (!sheets)
        return ImportKind::Logs;
    if (const auto crawl = readFrogExport(*sheets, {}); crawl && crawl->reading.doubt.isEmpty())
        return ImportKind::ScreamingFrog;
    if (const auto figures = readSearchConsole(*sheets, {}); figures && figures->reading.doubt.isEmpty())
        return ImportKind::SearchConsole;
    if (readRedirectMap(*sheets, *Url::parse("http://site.invalid/"), {}))
        return std::nullopt;
    return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".xlsx", Qt::CaseInsensitive)
               ? ImportKind::SearchConsole
               : ImportKind::Logs;
}

Result<Url> siteOfFrogExport(const ImportRequest& request, const Cancel& cancel)
{
    const auto tables = ImportTables::read(request, cancel);
    const Status clear = tables ? tables->checkClear() : tables.error();
    return clear ? Result<Url>(tables->crawls.front().entries.front().url) : clear.error();
}

Result<QString> verifyBots(const QString& path, CrawlId crawl, const QStringList& rangeFiles, const Progress& progress)
{
    const auto opened = openForReading(path, progress);
    if (!opened)
        return opened.error();
    const auto claims = rangeFiles.isEmpty() ? checkBotsByDns(*opened->database, Resolver::ofSystem(), progress)
                                             : checkBotsByRanges(*opened->database, rangeFiles);
    if (!claims)
        return claims.error();
    // Also after a cancel, so that the answers so far are kept.
    QString summary;
    const Status stored = opened->project->write([&](Database& database, const Progress&) {
        summary = storeBotProofs(database, *claims);
        if (!rangeFiles.isEmpty() && std::ranges::count(*claims, BotProof::Genuine, &BotClaim::proof) == 0)
            summary +=
                ' ' +
                Tr::tr(
                    "A range file is used only for a bot whose hits came mostly from within it. Verify the others by DNS.");
        markAnalysesOutdated(database);
        return Status();
    });
    if (!stored)
        return stored.error();
    return withAnalysisAfter(summary, *opened->project, crawl, {.told = progress.told});
}

} // namespace sitewalk
