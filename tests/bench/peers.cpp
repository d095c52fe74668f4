#include "bench/bench.h"
#include "bench/shop_crawl.h"
#include "browser/browser.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QSet>
#include <QStandardPaths>

#include <cstdio>

namespace sitewalk::bench {
namespace {

struct NpmPackage {
    QString name;
    QString version;
};

// Installs it into the build folder on first use, and returns where it is.
QString folderOfPackage(const NpmPackage& package)
{
    if (QStandardPaths::findExecutable("node").isEmpty() || QStandardPaths::findExecutable("npm").isEmpty())
        throw Failure("This benchmark needs Node.js 20 or later, with npm.");
    const QString prefix =
        QCoreApplication::applicationDirPath() + "/peers/" + package.name.section('/', -1) + '-' + package.version;
    // npm writes this file last.
    if (!QFile::exists(prefix + "/package.json")) {
        std::fprintf(stderr, "Installing %s into %s\n", qPrintable(package.name), qPrintable(prefix));
        runProgram({"npm", "install", "--prefix", prefix, "--ignore-scripts", "--no-package-lock", "--no-audit",
                    "--no-fund", package.name + '@' + package.version});
    }
    return prefix + "/node_modules/" + package.name;
}

QString peerScript(const QString& name)
{
    return SITEWALK_SOURCE_DIR "/tests/bench/peers/" + name;
}

// The one that Sitewalk takes.
QString browserProgram()
{
    const Result<QString> program = findBrowser({});
    if (!program)
        throw Failure(program.error().message);
    return *program;
}

struct Runner {
    QString name;
    std::function<Usage()> run;
};

// Taking turns spreads a busy spell of the machine over all. It returns the medians of each.
std::vector<Usage> runInTurns(int rounds, const std::vector<Runner>& runners)
{
    std::vector<std::vector<Usage>> runs(runners.size());
    for (int round = 1; round <= rounds; ++round) {
        for (std::size_t place = 0; place < runners.size(); ++place) {
            runs[place].push_back(runners[place].run());
            printFigure(QString("round %1, %2").arg(round).arg(runners[place].name), runs[place].back().seconds, "s");
        }
    }
    std::vector<Usage> medians(runners.size());
    std::ranges::transform(runs, medians.begin(), medianUsage);
    return medians;
}

Usage crawlAfresh(const Shop& shop, const Order& order)
{
    const QString project = order.scratch.filePath("race.sitewalk");
    const Usage usage = crawlShop(shop, project, order.crawlFlags).usage;
    QFile::remove(project);
    return usage;
}

// Each page in a run of its own, which is all that Lighthouse's command line offers. Chromium has no sandbox for
// root, and needs none for the shop.
Usage runLighthouse(const QString& package, const QStringList& urls, const QString& throttling)
{
    Usage total;
    for (const QString& url : urls) {
        const ProgramRun run =
            runProgram({"node", package + "/cli/index.js", url, "--no-enable-error-reporting", "--quiet",
                        "--output=json", "--only-categories=performance,accessibility",
                        "--throttling-method=" + throttling, "--chrome-flags=--headless --no-sandbox"});
        const QJsonDocument result = QJsonDocument::fromJson(run.output);
        for (const char* category : {"performance", "accessibility"}) {
            if (!result["categories"][category]["score"].isDouble())
                throw Failure(QString("Lighthouse has no score for the %1 of %2").arg(category, url));
        }
        total.seconds += run.usage.seconds;
    }
    return total;
}

} // namespace

void benchRace(const Order& order)
{
    const QString package = folderOfPackage({"@spider-rs/spider-rs", "0.0.157"});
    const Shop shop(order.shop);
    const auto runSpider = [&] {
        const ProgramRun run = runProgram({"node", peerScript("spider.cjs"), package, shop.address()});
        QSet<QByteArray> listed;
        for (const QByteArray& url : run.output.split('\n'))
            listed << url;
        const QByteArray origin = shop.server().origin().toLatin1();
        int found = 0;
        for (int page = 0; page < order.size; ++page)
            found += listed.contains(origin + shopPath(page)) ? 1 : 0;
        expectCount("Pages that spider-rs listed", found, order.size);
        return run.usage;
    };
    const auto medians =
        runInTurns(order.rounds, {{"Sitewalk", [&] { return crawlAfresh(shop, order); }}, {"spider-rs", runSpider}});
    printUsage("Sitewalk", medians[0]);
    printUsage("spider-rs", medians[1]);
    printFigure("Sitewalk's time, as a multiple of spider-rs's", medians[0].seconds / medians[1].seconds, "");
}

void benchRenderRace(const Order& order)
{
    const QString package = folderOfPackage({"playwright-core", "1.66.1"});
    const QString browser = browserProgram();
    ShopShape shape = order.shop;
    shape.isScripted = true;
    const Shop shop(shape);
    QStringList urls;
    for (int page = 0; page < order.size; ++page)
        urls << shop.server().origin() + shopPath(page);
    const auto runPlaywright = [&] {
        const ProgramRun run = runProgram(QStringList{"node", peerScript("playwright.cjs"), package, browser} + urls);
        expectCount("Pages that Playwright rendered", run.output.trimmed().toInt(), order.size);
        return run.usage;
    };
    const auto medians = runInTurns(
        order.rounds, {{"Sitewalk", [&] { return crawlAfresh(shop, order); }}, {"Playwright", runPlaywright}});
    printFigure("Sitewalk, pages a second", order.size / medians[0].seconds, "");
    printFigure("Playwright, pages a second", order.size / medians[1].seconds, "");
    printFigure("Sitewalk's speed, as a multiple of Playwright's", medians[1].seconds / medians[0].seconds, "");
}

void benchMeasure(const Order& order)
{
    // Release 13 would need Node.js 22.
    const QString package = folderOfPackage({"lighthouse", "12.8.2"});
    qputenv("CHROME_PATH", QFile::encodeName(browserProgram()));
    const Shop shop(order.shop);
    crawlShop(shop, order.project, order.crawlFlags);

    QStringList urls; // Sitewalk picks them.
    const auto runSitewalk = [&] {
        const Usage usage = runCli({"measure", order.project}).usage;
        urls.clear();
        for (const QJsonObject& row : exportedRows(order.project, {"speed"})) {
            if (!row["lcp_ms"].isDouble())
                throw Failure("Sitewalk has no LCP for " + row["url"].toString());
            urls << row["url"].toString();
        }
        expectCount("Pages checked for accessibility", std::ssize(exportedRows(order.project, {"accessibility-pages"})),
                    urls.size());
        return usage;
    };
    const std::vector<Runner> runners = {
        {"Sitewalk", runSitewalk},
        {"Lighthouse with applied throttling", [&] { return runLighthouse(package, urls, "devtools"); }},
        {"Lighthouse with simulated throttling", [&] { return runLighthouse(package, urls, "simulate"); }}};
    const auto medians = runInTurns(order.rounds, runners);
    printCount("pages measured", urls.size());
    for (std::size_t place = 0; place < runners.size(); ++place)
        printFigure(runners[place].name + ", wall time", medians[place].seconds, "s");
}

} // namespace sitewalk::bench
