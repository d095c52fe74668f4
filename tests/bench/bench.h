#pragma once

#include "bench/figures.h"
#include "bench/shop_pages.h"

#include <QDir>
#include <QStringList>

namespace sitewalk::bench {

// What the command line asks of a benchmark.
struct Order {
    int size = 0; // 0 if a project was given instead.
    int rounds = 0;
    ShopShape shop;         // Its pages are the size.
    QStringList crawlFlags; // For sitewalk-cli.
    QString project;        // It exists only if it was given instead of a size.
    QDir scratch;           // It is removed afterwards.
};

// Each prints its figures, or throws a Failure.
void benchCrawl(const Order& order);
void benchRecrawl(const Order& order);
void benchHosts(const Order& order);
void benchRace(const Order& order);
void benchRenderRace(const Order& order);
void benchMeasure(const Order& order);
void benchExports(const Order& order);
void benchRehearsal(const Order& order);
void benchLogs(const Order& order);
void benchInputs(const Order& order);
void serveShop(const Order& order);

bool benchSites(int count, const QString& project);
bool benchWindow(const QString& projectOrAddress);

} // namespace sitewalk::bench
