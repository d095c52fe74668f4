#pragma once

#include "tabular/url_list.h"

namespace sitewalk {

// A list of URLs as the user brings it: a file, or else pasted text.
struct ListSource {
    QString path;
    QString text;
    std::optional<Encoding> codePage; // For a file that is not Unicode.
    ColumnChoice columns = {};
};

// Takes a table in any of its forms, or a sitemap. Paths resolve against base, which may be empty.
Result<UrlList> readUrlList(const ListSource& source, const Url& base, const Cancel& cancel = {});

} // namespace sitewalk
