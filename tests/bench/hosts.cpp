#include "bench/bench.h"
#include "bench/shop_crawl.h"

#include <QHostAddress>

#include <algorithm>

namespace sitewalk::bench {
namespace {

constexpr int linksOnDirectoryPage = 100;
// In one of the crawls to compare with. More would make it slow, as an external host gets two requests a second.
constexpr int filesOnSharedHost = 10;

// Leaves out the addresses that end in 0 or 255, and 127.0.0.1, where the directory is.
QByteArray loopbackHost(int number)
{
    return QHostAddress(0x7f010001U + number / 254 * 256 + number % 254).toString().toLatin1();
}

// The home page links to lists, which link to that many text files on that many hosts.
WebServer::Reply directoryReply(const WebServer::Request& request, int files, int hosts)
{
    const QByteArray target = QByteArrayView(request.target).toByteArray();
    const auto linkTo = [](const QByteArray& url) { return "<li><a href=\"" + url + "\">More</a></li>\n"; };
    if (target == "/robots.txt")
        return {.type = "text/plain", .body = "User-agent: *\nDisallow: /admin/\nDisallow: /*?sort=\n"};
    if (target.startsWith("/file/"))
        return {.type = "text/plain", .body = target};

    QByteArray links;
    if (target == "/") {
        for (int first = 0; first < files; first += linksOnDirectoryPage)
            links += linkTo("/list/" + QByteArray::number(first));
    } else if (target.startsWith("/list/")) {
        const int first = target.mid(6).toInt();
        for (int file = first; file < std::min(first + linksOnDirectoryPage, files); ++file) {
            const QByteArray host = loopbackHost(file % hosts);
            links +=
                linkTo("http://" + host + ':' + QByteArray::number(request.port) + "/file/" + QByteArray::number(file));
        }
    } else {
        return {.status = "404 Not Found"};
    }
    return {.body = "<!doctype html><title>" + target + "</title><ul>" + links + "</ul>"};
}

Usage crawlDirectory(const Order& order, int links, int hosts)
{
    const WebServer server([&](const auto& request) { return directoryReply(request, links, hosts); }, {},
                           WebServer::Addresses::AllLoopback);
    const QString project = order.scratch.filePath("directory.sitewalk");
    const Usage usage = runCli(flatOutCrawl(server.origin(), project) + order.crawlFlags).usage;
    const auto files = exportedRows(project, {"urls", "--where", "url contains /file/", "--where", "status = 200"});
    expectCount("Files that were checked", std::ssize(files), links);
    expectCount("External hosts", std::ssize(exportedRows(project, {"external-domains"})), hosts);
    QFile::remove(project);
    return usage;
}

} // namespace

// Neither comparison is enough alone. The first also counts what a URL costs on any host, and the second misses what a
// host costs anew for each request to it.
void benchHosts(const Order& order)
{
    const int many = order.size;
    const int few = many / filesOnSharedHost;
    if (few == 0)
        throw Failure(QString("It takes at least %1 hosts.").arg(filesOnSharedHost));
    const auto megabytesFor = [&](int links, int hosts) {
        std::vector<Usage> runs(order.rounds);
        std::ranges::generate(runs, [&] { return crawlDirectory(order, links, hosts); });
        const Usage usage = medianUsage(runs);
        printUsage(QString("%1 links to %2 hosts").arg(links).arg(hosts), usage);
        return usage.peakMegabytes;
    };
    const double fewLinks = megabytesFor(few, few);
    const double sharedHosts = megabytesFor(many, few);
    const double hostEach = megabytesFor(many, many);
    printFigure("memory for each further host, with its link", (hostEach - fewLinks) * 1024 / (many - few), "kB");
    printFigure("memory for each further host, at as many links", (hostEach - sharedHosts) * 1024 / (many - few), "kB");
}

} // namespace sitewalk::bench
