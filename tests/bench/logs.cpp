#include "bench/bench.h"
#include "bench/input_files.h"
#include "bench/shop_crawl.h"
#include "bots/bot.h"
#include "support/fixture.h"
#include "support/log_lines.h"

#include <QDateTime>
#include <QHostAddress>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTimeZone>

#include <cstdio>

namespace sitewalk::bench {
namespace {

constexpr int urlsInOrdinaryLog = 100'000;

enum class LogKind {
    Ordinary,    // One line in four is a bot's, and some pages are asked for far more often than others.
    AllDistinct, // The worst case for memory: only bots, and each line has its own URL and IP address.
};

// The lines span thirty days. It returns how many are bots'.
int writeLog(const QString& path, int lines, LogKind kind)
{
    QByteArrayList bots;
    for (const char* id : {"googlebot", "bingbot", "yandexbot", "seznambot", "gptbot"})
        bots << builtInBot(id).userAgent.c_str();
    const QByteArray browser = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/120.0.";
    const QDateTime start = QDateTime::fromSecsSinceEpoch(1'790'000'000, QTimeZone::utc());
    const quint32 firstAddress = QHostAddress("198.18.0.0").toIPv4Address();
    const bool isDistinct = kind == LogKind::AllDistinct;

    QRandomGenerator random(1);
    int linesOfBots = 0;
    writeLines(path, lines, [&](int line) {
        const bool isBot = isDistinct || random.bounded(4) == 0;
        linesOfBots += isBot ? 1 : 0;
        const int page = isDistinct ? line : random.bounded(random.bounded(1, urlsInOrdinaryLog));
        const QHostAddress address(firstAddress + (isDistinct ? line : random.bounded(isBot ? 256 : 65'536)));
        const QDateTime time = start.addSecs(qint64(line) * 30 * 86'400 / lines);
        const int status = random.bounded(10) == 0 ? 404 : 200;
        const QByteArray agent =
            isBot ? bots[random.bounded(bots.size())] : browser + QByteArray::number(random.bounded(2000));
        return test::logLine(QLocale::c().toString(time, u"dd/MMM/yyyy:HH:mm:ss").toLatin1(), shopPath(page), status,
                             agent, address.toString().toLatin1())
            .trimmed();
    });
    return linesOfBots;
}

// Into a crawl of a small shop.
void timeImport(const QString& label, const QString& log, int linesOfBots, const QString& project)
{
    crawlShop(Shop({.pages = 1000}), project);
    const Usage usage = runCli({"import", project, "logs", log}).usage;
    qint64 hits = 0;
    for (const QJsonObject& bot : exportedRows(project, {"bots"}))
        hits += bot["hits"].toInteger();
    expectCount("Hits of bots", hits, linesOfBots);
    printUsage(label, usage);
}

void timeGoAccess(const QString& log, const Order& order)
{
    if (QStandardPaths::findExecutable("goaccess").isEmpty()) {
        std::fputs("GoAccess is not installed, and is left out.\n", stderr);
        return;
    }
    const QString report = order.scratch.filePath("report.json");
    const Usage usage = runProgram({"goaccess", log, "--log-format=COMBINED", "--no-progress", "-o", report}).usage;
    expectCount("Lines that GoAccess read",
                QJsonDocument::fromJson(test::contentOf(report))["general"]["valid_requests"].toInteger(), order.size);
    printUsage("GoAccess", usage);
}

} // namespace

void benchLogs(const Order& order)
{
    const QString log = order.scratch.filePath("access.log");
    timeImport("Sitewalk", log, writeLog(log, order.size, LogKind::Ordinary), order.project);
    timeGoAccess(log, order);
    timeImport("Sitewalk, each line with its own URL and address", log, writeLog(log, order.size, LogKind::AllDistinct),
               order.scratch.filePath("distinct.sitewalk"));
}

} // namespace sitewalk::bench
