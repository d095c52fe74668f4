#pragma once

#include "project/link_reader.h"
#include "tables/table.h"

namespace sitewalk {

// Reports with a row for each link. Links are packed, so a cursor makes their rows.

enum class LinkChoice { All, ToTargets, ToSubject, FromSubject };

struct LinkOfPage {
    LinkReader& reader;
    UrlId source;
    const StoredLink& link;
    const LinkReader::UrlState& target;
};

struct LinkColumn {
    Column column;
    Cell (*cell)(const LinkOfPage&);

    LinkColumn hidden() const;
    LinkColumn named(const char* key) const;
};

namespace linkColumns {
LinkColumn source();
LinkColumn target();
LinkColumn status();
LinkColumn outcome();
LinkColumn kind();
LinkColumn anchor();
LinkColumn nofollow();
LinkColumn position();
LinkColumn renderedOnly();
LinkColumn fragment();
LinkColumn rel();
} // namespace linkColumns

// Narrows the links of a choice.
struct LinkSelection {
    bool (*keeps)(const PackedLink&) = nullptr;
    QString targets = {};       // Of ToTargets: a condition in the SQL of visits::table.
    QString needs = {};         // SQL with the crawl as its parameter. If it gives no row, no page has to be read.
    bool isAboutSource = false; // Else a row is about its target.
};

Report linkReport(const char* id, const QString& title, const QString& whenEmpty, LinkChoice choice,
                  const std::vector<LinkColumn>& layout, const LinkSelection& selection = {});

} // namespace sitewalk
