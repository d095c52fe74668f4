#include "project/crawl_table.h"

#include "base/tr.h"
#include "base/utc.h"
#include "model/visit.h"
#include "project/crawl_data.h"
#include "settings/options.h"

#include <QJsonDocument>

#include <limits>

namespace sitewalk {
namespace {

// A stored setting that this version does not know or accept keeps its default, so that the crawl still opens.
Settings storedSettings(const QString& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    Settings settings;
    for (const Option& option : options()) {
        if (object.contains(option.key) && option.field != Option::Field(&Settings::browser))
            (void)setOption(settings, option, object[option.key]);
    }
    return settings;
}

qint64 queueAgainWhere(Database& database, CrawlId crawl, const QString& condition)
{
    database.run(
        "DELETE FROM directives WHERE crawl_id = ? AND url_id IN (SELECT url_id FROM visits WHERE crawl_id = ? AND (" +
            condition + "))",
        crawl, crawl);
    database.run(
        "REPLACE INTO visits (crawl_id, url_id, internal, outcome, queue_level, queue_hops, queue_flags) "
        "SELECT crawl_id, url_id, internal, ?, queue_level, queue_hops, queue_flags FROM visits WHERE crawl_id = ? AND (" +
            condition + ')',
        Outcome::Queued, crawl);
    return database.run("SELECT changes()").single<qint64>();
}

std::optional<qint64> toStoredTime(const QDateTime& time)
{
    return time.isValid() ? std::optional(time.toSecsSinceEpoch()) : std::nullopt;
}

QDateTime fromStoredTime(std::optional<qint64> seconds)
{
    return seconds ? QDateTime::fromSecsSinceEpoch(*seconds, inUtc) : QDateTime();
}

} // namespace

Result<std::vector<CrawlRecord>> loadCrawls(Database& database)
{
    std::vector<CrawlRecord> crawls;
    Statement rows = database.run(
        "SELECT id, kind, state, start_url, home_url, hosts, settings, extractor_version, partial, analysed, started_at, finished_at, credentials, based_on, held_fields, facts_version, "
        "name, note, baseline, EXISTS (SELECT 1 FROM speed_results WHERE crawl_id = id AND has_result), "
        "EXISTS (SELECT 1 FROM accessibility_results WHERE crawl_id = id AND has_result) FROM crawls LEFT JOIN crawl_labels ON crawl_id = id ORDER BY id");
    while (rows.next()) {
        if (const auto id = rows.get<qint64>(0); id < 1 || id >= std::numeric_limits<int>::max())
            database.failAsDamaged(Tr::tr("it has a crawl with the number %1").arg(id));
        crawls.push_back({.id = rows.get<CrawlId>(0),
                          .kind = rows.get<CrawlKind>(1),
                          .basedOn = rows.get<CrawlId>(13),
                          .state = rows.get<CrawlState>(2),
                          .startUrl = Url::parse(rows.get<std::string>(3)).value_or(Url()),
                          .homeUrl = Url::parse(rows.get<std::string>(4)).value_or(Url()),
                          .scope = Scope(rows.get<QString>(5).split(' ', Qt::SkipEmptyParts)),
                          .settings = storedSettings(rows.get<QString>(6)),
                          .credentials = rows.get<QString>(12).split(',', Qt::SkipEmptyParts),
                          .heldFields = rows.get<QString>(14).split(' ', Qt::SkipEmptyParts),
                          .extractorVersion = rows.get<int>(7),
                          .partial = rows.get<bool>(8),
                          .analysis = rows.get<AnalysisState>(9),
                          .factsVersion = rows.get<int>(15),
                          .startedAt = fromStoredTime(rows.get<std::optional<qint64>>(10)),
                          .finishedAt = fromStoredTime(rows.get<std::optional<qint64>>(11)),
                          .label = {rows.get<QString>(16), rows.get<QString>(17), rows.get<bool>(18)},
                          .hasSpeedResults = rows.get<bool>(19),
                          .hasAccessibilityResults = rows.get<bool>(20)});
    }
    if (database.failed())
        return database.status().error();
    return crawls;
}

void saveCrawl(Database& database, const CrawlRecord& crawl)
{
    QJsonObject settings = settingsToJson(crawl.settings);
    settings.remove("browser");
    database.run(
        "INSERT OR REPLACE INTO crawls (id, kind, state, start_url, home_url, hosts, settings, credentials, extractor_version, "
        "partial, analysed, started_at, finished_at, based_on, held_fields, facts_version) "
        "VALUES (?, ?, ?, ?, NULLIF(?, ''), ?, ?, coalesce(?, ''), ?, ?, ?, ?, ?, ?, ?, ?)",
        crawl.id, crawl.kind, crawl.state, crawl.startUrl.text(), crawl.homeUrl.text(), crawl.scope.hosts().join(' '),
        QString::fromUtf8(QJsonDocument(settings).toJson(QJsonDocument::Compact)), crawl.credentials.join(','),
        crawl.extractorVersion, crawl.partial, crawl.analysis, toStoredTime(crawl.startedAt),
        toStoredTime(crawl.finishedAt), crawl.basedOn, crawl.heldFields.join(' '), crawl.factsVersion);
}

void saveCrawlLabel(Database& database, CrawlId crawl, const CrawlLabel& label)
{
    if (label.isBaseline)
        database.run("UPDATE crawl_labels SET baseline = 0");
    database.run(
        "REPLACE INTO crawl_labels (crawl_id, name, note, baseline) SELECT id, ?, ?, ? FROM crawls WHERE id = ?",
        label.name, label.note, label.isBaseline, crawl);
}

void markAnalysesOutdated(Database& database)
{
    database.run("UPDATE crawls SET analysed = ?", AnalysisState::Outdated);
}

void markAuditsOutdated(Database& database)
{
    database.run("UPDATE crawls SET analysed = ? WHERE analysed = ?", AnalysisState::AuditOutdated,
                 AnalysisState::Current);
}

void markAuditOutdated(Database& database, CrawlId crawl)
{
    database.run("UPDATE crawls SET analysed = ? WHERE id = ? AND analysed = ?", AnalysisState::AuditOutdated, crawl,
                 AnalysisState::Current);
}

void markAnalysed(Database& database, CrawlId crawl, int factsVersion)
{
    database.run("UPDATE crawls SET analysed = ?, facts_version = ? WHERE id = ?", AnalysisState::Current, factsVersion,
                 crawl);
}

void finishCrawl(Database& database, CrawlRecord& crawl, Ending ending)
{
    if (crawl.basedOn != CrawlId::None && ending == Ending::Stopped)
        restoreUnfinishedParts(database, crawl.basedOn, crawl.id);
    database.run("UPDATE visits SET outcome = ?, note = ? WHERE crawl_id = ? AND outcome = ?", Outcome::Skipped,
                 NoteCode::Stopped, crawl.id, Outcome::Queued);
    crawl.partial =
        database
            .run("SELECT 1 FROM visits WHERE crawl_id = ? AND internal AND note IN (?, ?, ?, ?) LIMIT 1", crawl.id,
                 NoteCode::Stopped, NoteCode::PastDepthLimit, NoteCode::PastUrlLimit, NoteCode::ShutOut)
            .single<bool>();
    crawl.state = crawl.homeUrl.isEmpty() ? CrawlState::FailedToStart : CrawlState::Finished;
    crawl.finishedAt = QDateTime::currentDateTimeUtc();
    crawl.analysis = AnalysisState::Outdated;
    saveCrawl(database, crawl);
}

QString isFailedVisit()
{
    return QString("(outcome = %1 OR status >= 500 OR note = %2 OR %3)")
        .arg(raw(Outcome::Failed))
        .arg(raw(NoteCode::RobotsUnreadable))
        .arg(sql::isAnyOf("note", unverifiedNotes));
}

QString isFailedSitemap()
{
    return QString("kind = %1 AND (%2 OR %3)")
        .arg(raw(ProbeKind::Sitemap))
        .arg(sql::isAnyOf("note", failureNotes), sql::isAnyOf("note", unverifiedNotes));
}

qint64 queueFailedAgain(Database& database, CrawlId crawl)
{
    const qint64 urls = queueAgainWhere(database, crawl, isFailedVisit());
    database.run(
        "UPDATE probes SET status = NULL, note = NULL, note_detail = NULL, state = NULL WHERE crawl_id = ? AND " +
            isFailedSitemap(),
        crawl);
    return urls + database.run("SELECT changes()").single<qint64>();
}

qint64 queueAgain(Database& database, CrawlId crawl, const std::vector<UrlId>& urls)
{
    return queueAgainWhere(database, crawl, sql::isAnyOf("url_id", urls));
}

const CrawlRecord* defaultCrawl(const std::vector<CrawlRecord>& crawls)
{
    const auto isOwn = [](const CrawlRecord& crawl) {
        return crawl.state != CrawlState::FailedToStart && crawl.kind != CrawlKind::Import;
    };
    const auto latest = std::find_if(crawls.rbegin(), crawls.rend(), isOwn);
    return latest != crawls.rend() ? &*latest : crawls.empty() ? nullptr : &crawls.back();
}

void saveProbe(Database& database, CrawlId crawl, const Probe& probe, std::optional<qint64> pageId)
{
    const Note result = probe.result.value_or(Note());
    database.run(
        "INSERT INTO probes (crawl_id, kind, url, status, note, note_detail, engine, basis, state, page_id) "
        "VALUES (?, ?, ?, ?, NULLIF(?, 0), ?, coalesce(?, -1), ?, ?, ?) ON CONFLICT DO UPDATE SET "
        "status = excluded.status, note = excluded.note, note_detail = excluded.note_detail, basis = excluded.basis, "
        "state = excluded.state, page_id = excluded.page_id",
        crawl, probe.kind, probe.url, probe.status, result.code, result.detail, probe.engine, probe.basis,
        probe.state(), pageId);
}

Result<CrawlRecord> loadCrawl(Database& database, CrawlId crawl)
{
    const auto crawls = loadCrawls(database);
    if (!crawls)
        return crawls.error();
    const auto found = std::ranges::find(*crawls, crawl, &CrawlRecord::id);
    return found == crawls->end() ? Result<CrawlRecord>(Error{Tr::tr("The project has no crawl %1.").arg(raw(crawl))})
                                  : *found;
}

} // namespace sitewalk
