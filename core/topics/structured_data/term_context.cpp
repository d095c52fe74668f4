#include "topics/structured_data/term_context.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "topics/structured_data/item_graph.h"

namespace sitewalk {
namespace {

// A context is copied wherever it is extended.
constexpr std::size_t mostTermsOfContext = 200;
constexpr std::size_t longestTerm = 200;

} // namespace

void TermContext::setVocabulary(std::string_view iri)
{
    iri = utf8Prefix(ascii::trimmed(iri), longestTerm);
    if (iri.empty() || schemaOrgName(iri))
        vocabulary.clear();
    else
        vocabulary = std::string(isForeignName(iri) ? "" : ":")
                         .append(iri)
                         .append(iri.ends_with('/') || iri.ends_with('#') ? "" : "#");
}

void TermContext::define(std::string_view term, std::string_view iri)
{
    if (terms.size() < mostTermsOfContext)
        terms.insert_or_assign(std::string(utf8Prefix(term, longestTerm)), utf8Prefix(iri, longestTerm));
    else
        hasUnknownTerms = true;
}

void TermContext::defineMap(std::string_view term)
{
    if (mapProperties.size() < mostTermsOfContext)
        mapProperties.push_back(nameOf(term));
}

std::string TermContext::nameOf(std::string_view written) const
{
    written = utf8Prefix(ascii::trimmed(written), longestTerm);
    if (const auto term = terms.find(written); term != terms.end())
        written = term->second;
    if (written.empty() || written.starts_with('@'))
        return std::string(written);
    std::string iri(written);
    if (const std::size_t colon = written.find(':'); colon != std::string_view::npos) {
        if (const auto prefix = terms.find(written.substr(0, colon)); prefix != terms.end())
            iri = prefix->second + iri.substr(colon + 1);
        else if (written.starts_with("schema:")) // Both syntaxes know it without a definition.
            return iri.substr(colon + 1);
    }
    if (const auto name = schemaOrgName(iri))
        return std::string(*name);
    return isForeignName(iri) ? iri : vocabulary + iri;
}

} // namespace sitewalk
