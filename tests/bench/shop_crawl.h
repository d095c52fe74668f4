#pragma once

#include "bench/programs.h"
#include "bench/shop.h"

namespace sitewalk::bench {

// The arguments of sitewalk-cli for a crawl at full speed.
QStringList flatOutCrawl(const QString& address, const QString& project);

// Adds a crawl to the project, and renders if the shop needs that. It is a Failure unless the crawl has found exactly
// what the shop holds.
ProgramRun crawlShop(const Shop& shop, const QString& project, const QStringList& flags = {},
                     MemoryWatch watch = MemoryWatch::Off);

// Of the project's latest audit.
int indexablePagesIn(const QString& project);

} // namespace sitewalk::bench
