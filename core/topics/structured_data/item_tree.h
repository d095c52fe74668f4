#pragma once

#include "base/enum_labels.h"
#include "project/database.h"

namespace sitewalk {

// A line of a page's structured data as people read it: an item, or one value of a property.
struct ItemTreeLine {
    int depth = 0;
    QString name;
    QString value;
    QString note;
    std::optional<Tone> tone;
};

// In the order of the tree, with each problem at its property. Nothing if the page's source was not kept.
std::optional<std::vector<ItemTreeLine>> loadItemTree(Database& database, CrawlId crawl, UrlId url);

} // namespace sitewalk
