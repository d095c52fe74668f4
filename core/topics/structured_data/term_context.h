#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sitewalk {

// What the names in a stretch of JSON-LD or RDFa stand for.
struct TermContext {
    std::string vocabulary;                                // Empty for schema.org.
    std::map<std::string, std::string, std::less<>> terms; // And prefixes.
    std::vector<std::string> mapProperties; // Their values stand in an object, by language or by an index.
    bool hasUnknownTerms = false;

    void setVocabulary(std::string_view iri);
    void define(std::string_view term, std::string_view iri);
    void defineMap(std::string_view term);
    // As Item names it. A keyword of JSON-LD stays as it is.
    std::string nameOf(std::string_view written) const;
};

} // namespace sitewalk
