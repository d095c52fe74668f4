#include "bench/bench.h"
#include "bench/shop_crawl.h"

#include <QEventLoop>
#include <QFileInfo>

#include <cstdio>

namespace sitewalk::bench {
namespace {

// Whether memory stays flat shows in the medians of the run's quarters.
void printQuarters(const std::vector<double>& megabytes)
{
    const std::ptrdiff_t length = std::ssize(megabytes) / 4;
    for (int quarter = 0; length > 0 && quarter < 4; ++quarter) {
        const auto first = megabytes.begin() + quarter * length;
        printFigure(QString("memory with the browser, quarter %1").arg(quarter + 1), medianOf({first, first + length}),
                    "MB");
    }
}

double bytesOfProject(const QString& project)
{
    return static_cast<double>(QFileInfo(project).size());
}

} // namespace

void benchCrawl(const Order& order)
{
    const Shop shop(order.shop);
    const bool isRendered = order.shop.isScripted || order.crawlFlags.contains("--render");
    const ProgramRun run =
        crawlShop(shop, order.project, order.crawlFlags, isRendered ? MemoryWatch::On : MemoryWatch::Off);
    printUsage("crawl", run.usage);
    printQuarters(run.megabytesOverTime);
    printFigure("pages a second", order.size / run.usage.seconds, "");
    printFigure("project size a page", bytesOfProject(order.project) / 1000 / order.size, "kB");

    const WebServer& server = shop.server();
    printFigure("bytes served a page", static_cast<double>(server.bytesSent()) / 1000 / order.size, "kB");
    printFigure("the server's CPU time a request",
                std::chrono::duration<double, std::micro>(server.cpuTime() / server.requests()).count(), "µs");
}

void benchRecrawl(const Order& order)
{
    Shop shop(order.shop);
    printUsage("first crawl", crawlShop(shop, order.project, order.crawlFlags).usage);
    const auto firstBytes = static_cast<double>(shop.server().bytesSent());
    const double firstSize = bytesOfProject(order.project);

    shop.publishEdition();
    printUsage("recrawl", crawlShop(shop, order.project, order.crawlFlags).usage);
    printCount("replies with 304", shop.notModifiedReplies());
    printFigure("bytes moved, of the first crawl's",
                100 * (static_cast<double>(shop.server().bytesSent()) / firstBytes - 1), "%");
    printFigure("growth of the project", 100 * (bytesOfProject(order.project) / firstSize - 1), "%");

    timeTable("compare", {"compare", order.project});
    timeTable("compare --findings", {"compare", order.project, "--findings"});
    printUsage("client report with the changes",
               runCli({"report", order.project, "--output", order.scratch.filePath("report.html")}).usage);
}

void serveShop(const Order& order)
{
    const Shop shop(order.shop);
    std::puts(qPrintable(shop.address()));
    std::fflush(stdout);
    QEventLoop().exec();
}

} // namespace sitewalk::bench
