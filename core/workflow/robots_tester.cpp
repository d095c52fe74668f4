#include "workflow/robots_tester.h"

#include "base/files.h"
#include "base/tr.h"
#include "crawl/robots_cache.h"
#include "html/sniffing.h"
#include "robots/clean_param.h"
#include "robots/robots_file.h"
#include "workflow/scheme_probe.h"

namespace sitewalk {
namespace {

using RobotsFetched = std::function<void(Result<FetchedRobots>)>;

Result<FetchedRobots> interpretRobotsReply(const Url& url, const Response& response)
{
    const RobotsReply reply = RobotsReply::from(response);
    if (reply.unreadable)
        return Error{Tr::tr("Cannot fetch %1. %2.").arg(url.toString(), reply.unreadable->sentence())};
    const int status = reply.status.value_or(0);
    if (isSuccess(status))
        return FetchedRobots{url, reply.content};
    return FetchedRobots{url,
                         {},
                         Tr::tr("%1 answers %2. Crawlers take that as no file, so everything is allowed.")
                             .arg(url.toString(), QString::number(status))};
}

void followToRobots(Fetcher& fetcher, Request request, int hopsLeft, const RobotsFetched& done)
{
    fetcher.fetch(request, [&fetcher, request, hopsLeft, done](const Response& response) mutable {
        const auto location = redirectLocation(response, request.url);
        if (!location || location->url.isEmpty() || hopsLeft == 0) {
            done(interpretRobotsReply(request.url, response));
            return;
        }
        request.url = location->url;
        followToRobots(fetcher, request, hopsLeft - 1, done);
    });
}

} // namespace

const std::vector<Column>& robotsVerdictColumns()
{
    static const std::vector<Column> columns{{"url", Tr::tr("Address"), ColumnType::Url},
                                             {"allowed", Tr::tr("Allowed"), ColumnType::Boolean},
                                             {"line", Tr::tr("Line"), ColumnType::Code},
                                             {"rule", Tr::tr("Deciding rule")},
                                             {"cleaned", Tr::tr("After Clean-param"), ColumnType::Url, {}, false}};
    return columns;
}

std::vector<Row> testRobots(const QByteArray& robots, const Bot& bot, const QStringList& addresses)
{
    static const Url anySite = *Url::parse("http://site.invalid/");
    const RobotsRules rules(view(robots), bot);
    const CleanParams cleanParams(view(robots));
    const auto written = [](const Url& url) {
        return url.origin() == anySite.origin() ? toQString(url.pathAndQuery()) : url.toString();
    };
    std::vector<Row> rows;
    for (const QString& address : addresses) {
        Row& row = rows.emplace_back(Row{.key = static_cast<RowKey>(rows.size()), .cells = {address, {}, {}, {}, {}}});
        const auto url = resolveTypedReference(address, anySite);
        if (!url)
            continue;
        const RobotsVerdict verdict = rules.check(*url);
        row.cells = {written(*url), qint64{verdict.allowed},
                     verdict.decidedBy ? Cell(qint64{verdict.decidedBy->line}) : Cell(),
                     verdict.decidedBy ? Cell(verdict.decidedBy->rule) : Cell(), written(cleanParams.cleaned(*url))};
    }
    return rows;
}

QString robotsFileWarning(const QByteArray& robots)
{
    if (Encoding::fromBom(view(robots)).value_or(Encoding()).isUtf16() || robots.left(64).count('\0') > 8)
        return Tr::tr("This file is saved as UTF-16, in which crawlers find no rule at all. Save it as UTF-8.");
    if (std::cmp_greater(robots.size(), robotsSizeLimit))
        return Tr::tr(
            "This file is larger than 500 KiB. Crawlers ignore what comes after that, and so do the verdicts.");
    if (looksLikeHtml(view(robots)))
        return Tr::tr(
            "This is an HTML page, not a robots.txt. Crawlers obey only those lines of it that read as rules.");
    if (!isValidUtf8(view(robots)))
        return Tr::tr(
            "This file is not in UTF-8, so rules with accented or non-Latin letters will not match their URLs.");
    return {};
}

Result<QByteArray> readRobotsFile(const QString& path)
{
    return readFile(path, robotsDownloadLimit);
}

Result<std::unique_ptr<Fetcher>> fetchRobots(const QString& address, const Bot& bot, const Settings& settings,
                                             const RobotsFetched& done)
{
    const auto typed = parseTypedAddress(address);
    if (!typed)
        return typed.error();
    auto fetcher = std::make_unique<Fetcher>(Access{
        .site = typed->url, .routing = *Routing::of(settings), .acceptBadCertificate = settings.acceptBadCertificate});
    chooseScheme(*fetcher, *typed, bot, settings.timeout,
                 [sender = fetcher.get(), headers = headersOf(bot), timeout = settings.timeout, done](const Url& site) {
                     const Request request{.url = robotsUrlOf(site),
                                           .headers = headers,
                                           .timeout = timeout,
                                           .maxBodyBytes = robotsDownloadLimit};
                     followToRobots(*sender, request, 10, [site, done](Result<FetchedRobots> fetched) {
                         if (fetched)
                             fetched->site = site;
                         done(std::move(fetched));
                     });
                 });
    return fetcher;
}

std::optional<QByteArray> storedRobots(Database& project, CrawlId crawl, const Url& site)
{
    Statement stored =
        project.run("SELECT content FROM robots_files WHERE crawl_id = ? AND origin = ?", crawl, site.origin());
    return stored.next() ? std::optional(stored.get<QByteArray>(0)) : std::nullopt;
}

} // namespace sitewalk
