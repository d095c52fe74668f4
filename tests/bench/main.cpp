#include "bench/bench.h"
#include "bench/shop_crawl.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>

using namespace sitewalk::bench;

namespace {

void runWindow(const Order& order)
{
    const Shop shop(order.shop);
    if (!benchWindow(order.size > 0 ? shop.address() : order.project))
        throw Failure("The window could not be worked.");
}

void runSites(const Order& order)
{
    crawlShop(Shop({.pages = 1000}), order.project);
    if (!benchSites(order.size, order.project))
        throw Failure("The projects could not be copied.");
}

// For a benchmark that works on a finished crawl.
template <void (*benchmark)(const Order&)>
void onCrawledShop(const Order& order)
{
    if (order.size > 0)
        crawlShop(Shop(order.shop), order.project, order.crawlFlags);
    benchmark(order);
}

struct Benchmark {
    const char* name;
    const char* operand;
    void (*run)(const Order&);
    const char* purpose;
    int rounds = 0; // By default, for one that repeats its runs.

    bool takesProject() const { return QByteArray(operand).endsWith("PROJECT"); }
};

constexpr Benchmark benchmarks[] = {
    {"crawl", "PAGES", benchCrawl, "crawl the shop, and check what was found"},
    {"recrawl", "PAGES", benchRecrawl, "crawl it again after 2% of it has changed, and compare"},
    {"hosts", "COUNT", benchHosts, "check links to that many other hosts", 3},
    {"race", "PAGES", benchRace, "crawl in turns with spider-rs", 5},
    {"render-race", "PAGES", benchRenderRace, "render in turns with Playwright", 3},
    {"measure", "PAGES", benchMeasure, "measure a sample in turns with Lighthouse", 3},
    {"window", "PAGES|PROJECT", runWindow, "crawl or open it in the window, then scroll, sort and filter"},
    {"sites", "COUNT", runSites, "open the start screen with that many projects"},
    {"exports", "PAGES|PROJECT", onCrawledShop<benchExports>, "write reports, and answer a coding assistant"},
    {"rehearse", "PAGES|PROJECT", onCrawledShop<benchRehearsal>, "try 1,000 rules of each dialect"},
    {"logs", "LINES", benchLogs, "import a generated log, and have GoAccess read it"},
    {"inputs", "LINES", benchInputs, "read a list of URLs, and a redirect map in each format"},
    {"serve", "PAGES", serveShop, "serve the shop until Ctrl-C"},
};

struct ShopSwitch {
    const char* name;
    bool ShopShape::* member;
    const char* purpose;
};

constexpr ShopSwitch shopSwitches[] = {
    {"--scripted", &ShopShape::isScripted, "a script builds the shop's pages, and Sitewalk renders them"},
    {"--with-images", &ShopShape::hasImages, "each page shows five images"},
    {"--with-hreflang", &ShopShape::hasHreflang, "each page is one of four translations"},
    {"--with-sitemap", &ShopShape::hasSitemap, "sitemaps list all pages"},
};

int showUsage()
{
    const auto printLine = [](const QString& form, const QString& purpose) {
        std::fprintf(stderr, "  %-24s%s\n", qPrintable(form), qPrintable(purpose));
    };
    std::fputs("usage: ./dev bench NAME OPERAND [OPTIONS]\n\n", stderr);
    for (const Benchmark& benchmark : benchmarks)
        printLine(QString(benchmark.name) + ' ' + benchmark.operand,
                  benchmark.purpose + (benchmark.rounds > 0 ? QString(" (%1 rounds)").arg(benchmark.rounds) : ""));
    std::fputs("\noptions:\n", stderr);
    for (const ShopSwitch& option : shopSwitches)
        printLine(option.name, option.purpose);
    printLine("--delay MS", "the shop waits that long before each reply");
    printLine("--rounds N", "take the medians of that many rounds");
    printLine("--project PATH", "keep the crawl of the shop in this new file");
    printLine("any other", "goes to sitewalk-cli crawl, such as --no-keep-bodies");
    return 2;
}

int positiveNumber(const QString& what, const QString& text)
{
    if (text.toInt() <= 0)
        throw Failure(what + " must be a positive number.");
    return text.toInt();
}

Order orderFrom(const Benchmark& benchmark, QStringList arguments, const QDir& scratch)
{
    Order order{.rounds = benchmark.rounds, .project = scratch.filePath("shop.sitewalk"), .scratch = scratch};
    const QString operand = arguments.takeFirst();
    const bool isProject = benchmark.takesProject() && QFileInfo(operand).isFile();
    order.size = order.shop.pages = isProject ? 0 : positiveNumber(operand, operand);
    while (!arguments.isEmpty()) {
        const QString option = arguments.takeFirst();
        const auto takeValue = [&] {
            if (arguments.isEmpty())
                throw Failure(option + " needs a value.");
            return arguments.takeFirst();
        };
        const auto* shopSwitch =
            std::ranges::find_if(shopSwitches, [&](const ShopSwitch& known) { return option == known.name; });
        if (shopSwitch != std::end(shopSwitches))
            order.shop.*shopSwitch->member = true;
        else if (option == "--delay")
            order.shop.delay = std::chrono::milliseconds(positiveNumber(option, takeValue()));
        else if (option == "--rounds")
            order.rounds = positiveNumber(option, takeValue());
        else if (option == "--project")
            order.project = takeValue();
        else
            order.crawlFlags << option;
    }
    if (QFileInfo::exists(order.project))
        throw Failure(order.project + " exists already, and a crawl into it would be a recrawl.");
    if (isProject)
        order.project = operand;
    return order;
}

} // namespace

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto* benchmark =
        std::ranges::find_if(benchmarks, [&](const Benchmark& known) { return arguments.value(1) == known.name; });
    if (benchmark == std::end(benchmarks) || arguments.size() < 3)
        return showUsage();
    try {
        const QTemporaryDir scratch;
        if (!scratch.isValid())
            throw Failure(scratch.errorString());
        benchmark->run(orderFrom(*benchmark, arguments.mid(2), scratch.path()));
        return 0;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
