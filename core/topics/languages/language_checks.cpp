#include "base/tr.h"
#include "topics/languages/hreflang.h"
#include "topics/languages/language_codes.h"
#include "topics/languages/language_facts.h"
#include "topics/languages/languages.h"
#include "topics/needs.h"

namespace sitewalk {
namespace {

// Engines read them only on pages that they index.
Found alternateWhere(const Subject& s, const std::function<bool(const StoredLink&)>& test)
{
    return s.facts.reason ? std::nullopt : s.declares(LinkKind::Alternate, [&](const StoredLink& link) {
        return isHreflang(link) && test(link);
    });
}

// Each is a finding of its own, since each has another target to fix.
Found eachAlternateWhere(const Subject& s, const std::function<bool(const StoredLink&)>& test)
{
    for (const StoredLink& link : s.links.declared) {
        if (!s.facts.reason && isHreflang(link) && test(link))
            s.alsoFound.push_back(
                {link.target == UrlId::None ? link.rest : std::string(s.site.address(link.target)), link.anchor});
    }
    return std::nullopt;
}

Found invalidHreflangCodes(const Subject& s)
{
    for (const StoredLink& link : s.links.declared) {
        if (!s.facts.reason && isHreflang(link) && !isValidHreflang(link.anchor))
            s.alsoFound.push_back({link.anchor});
    }
    return std::nullopt;
}

Found conflictingAlternate(const Subject& s)
{
    const std::set<std::string> codes = conflictingCodes(s.links.declared);
    return codes.empty()
               ? std::nullopt
               : alternateWhere(s, [&](const StoredLink& link) { return codes.contains(ascii::lowered(link.anchor)); });
}

Found lacksAlternate(const Subject& s, const std::function<bool(const StoredLink&)>& test)
{
    const auto isOther = [&](const StoredLink& link) { return link.target != s.id; };
    return when(alternateWhere(s, isOther) && !alternateWhere(s, test));
}

Found hreflangAgainstLang(const Subject& s)
{
    const Found language = s.found(facts::language);
    const auto isOwn = [&](const StoredLink& link) { return link.target == s.id && !isDefaultHreflang(link); };
    const Found own = language ? alternateWhere(s, isOwn) : std::nullopt;
    if (!own || alternateWhere(s, [&](const StoredLink& link) {
            return isOwn(link) && primaryLanguage(link.anchor) == primaryLanguage(language->value);
        }))
        return std::nullopt;
    return Evidence{own->extra, language->value};
}

// The return links of other sites' pages are known only if those were read.
bool hasReadAllAlternates(const AuditedSite& site, const AddFinding&)
{
    return !site.hasUnreadAlternates();
}

} // namespace

CheckList languageChecks()
{
    using enum Severity;
    CheckList checks;
    checks
        .add(
            "hreflang-invalid-code", Error,
            {Tr::tr("Invalid hreflang code"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages use the invalid hreflang code “%1”."),
             Tr::tr(
                 "Google ignores an hreflang entry whose code it does not support, so searchers may be shown the wrong language or regional version."),
             Tr::tr(
                 "Use an ISO 639-1 language code, optionally followed by a hyphen and an ISO 3166-1 country code: en, en-GB or de-AT. Common mistakes are en-UK, en_GB and a country code on its own."),
             Tr::tr("“%1”")})
        .on(Applies::Reply, invalidHreflangCodes)
        .byValue()
        .at("link[hreflang]")
        .costing(Impact::Listing)
        .documentedAt("https://developers.google.com/search/docs/specialty/international/localized-versions");

    checks
        .add(
            "hreflang-to-error", Error,
            {Tr::tr("Broken hreflang URL"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages point hreflang to %1, which returns an error or is not a valid URL."),
             Tr::tr(
                 "Search engines cannot reach that language version, so they ignore the entry and may show its audience a page in another language."),
             Tr::tr(
                 "On the pages that declare it, change the hreflang entry to the working URL of that version, or restore the page if it should exist. If there is no such translation, remove the entry."),
             "%2: %1"})
        .on(Applies::Reply,
            [](const Subject& s) { return eachAlternateWhere(s, std::bind_front(hasBrokenTarget, std::cref(s.site))); })
        .byValue()
        .at("link[hreflang]")
        .needing(needs::targets())
        .symptomOf({"page-lost"}, Via::Target)
        .symptomOf({"broken-link"}, Via::SameTarget)
        .costing(Impact::Listing)
        .documentedAt("https://developers.google.com/search/docs/specialty/international/localized-versions");

    checks
        .add(
            "hreflang-conflicting", Error,
            {Tr::tr("Conflicting hreflang URLs"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages assign the same hreflang code to more than one URL."),
             Tr::tr(
                 "Search engines cannot tell which URL is meant for that language, and may ignore the entries or choose the wrong one."),
             Tr::tr(
                 "Keep one URL for each code, and make the HTML head, the HTTP Link header and the sitemap agree. Check whether both the theme and a plugin write hreflang. Give regional versions their own codes, such as en-US and en-GB."),
             "%2: %1"})
        .on(Applies::Reply, conflictingAlternate)
        .at("link[hreflang]")
        .costing(Impact::Listing)
        .documentedAt("https://developers.google.com/search/docs/specialty/international/localized-versions");

    checks
        .add(
            "hreflang-no-return", Warning,
            {Tr::tr("Missing hreflang return link"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages name %1 as their hreflang alternate, but it does not link back."),
             Tr::tr(
                 "Google ignores an hreflang pair unless both pages point to each other, so searchers may be shown the wrong language version."),
             Tr::tr(
                 "Edit the alternate page named in the finding, and add an entry that points back to the page that declares it: <link rel=\"alternate\" hreflang=\"en\" href=\"https://example.com/en/page/\">. If the two are not versions of the same content, correct the entry on the declaring page instead."),
             Tr::tr("%1 (%2) does not link back")})
        .on(Applies::Reply,
            [](const Subject& s) {
                return eachAlternateWhere(s, std::bind_front(lacksReturnLink, std::cref(s.site), s.id));
            })
        .byValue()
        .ignoredByPageToo()
        .at("link[hreflang]")
        .on(hasReadAllAlternates)
        .needing(needs::targets())
        .symptomOf({"hreflang-invalid-code", "hreflang-to-error"}, Via::Target)
        .documentedAt("https://developers.google.com/search/docs/specialty/international/localized-versions");

    checks
        .add(
            "hreflang-to-unindexable", Warning,
            {Tr::tr("Non-indexable hreflang URL"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages point hreflang to %1, which is not indexable."),
             Tr::tr(
                 "A URL that redirects, is blocked by robots.txt, is noindex or has another canonical cannot serve as a language version, so search engines may ignore the entry."),
             Tr::tr(
                 "First check whether the target’s noindex, robots.txt rule or canonical is the mistake: a translation should not name another language as its canonical. Otherwise, on the pages that declare it, change the entry to that version’s final, canonical URL, or remove it if the version is meant to stay out of search."),
             "%2: %1"})
        .on(Applies::Reply,
            [](const Subject& s) {
                return eachAlternateWhere(s, std::bind_front(hasUnindexableTarget, std::cref(s.site)));
            })
        .byValue()
        .at("link[hreflang]")
        .symptomOf({"page-deindexed", "canonical-to-error", "canonical-loop", "canonical-to-redirect",
                    "canonical-to-noindex", "canonical-to-blocked", "canonical-to-http",
                    "pagination-canonical-elsewhere", "canonical-unlike-content"},
                   Via::Target)
        .documentedAt("https://developers.google.com/search/docs/specialty/international/localized-versions");

    checks
        .add(
            "hreflang-outside-head", Warning,
            {Tr::tr("hreflang outside the head"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages have hreflang tags outside the <head> element."),
             Tr::tr("Google reads hreflang tags only in the head, so these have no effect."),
             Tr::tr(
                 "Move the tags into <head>. If they are already there in the source, an element such as <div>, <img> or <iframe> is closing the head early: move it into the body, or put the hreflang tags above it."),
             "%2: %1"})
        .on(Applies::Reply,
            [](const Subject& s) -> Found {
                return alternateWhere(s, [&](const StoredLink& link) { return link.position != LinkPosition::Head; });
            })
        .at("body link[hreflang]")
        .symptomOf({"head-invalid", "title-outside-head"})
        .documentedAt("https://developers.google.com/search/docs/specialty/international/localized-versions");

    checks
        .add(
            "hreflang-relative", Warning,
            {Tr::tr("Relative hreflang URL"), QT_TRANSLATE_N_NOOP("Tr", "%Ln pages use a relative URL in hreflang."),
             Tr::tr(
                 "Google requires absolute URLs in hreflang. A relative one may be ignored, or resolved against the wrong host or protocol."),
             Tr::tr(
                 "Write each URL in full, with its protocol and host: <link rel=\"alternate\" hreflang=\"de\" href=\"https://example.com/de/page/\">."),
             "%2: %1"})
        .on(Applies::Reply, [](const Subject& s) { return alternateWhere(s, isRelativeHreflang); })
        .at("link[hreflang]")
        .documentedAt("https://developers.google.com/search/docs/specialty/international/localized-versions");

    checks
        .add(
            "hreflang-no-self", Notice,
            {Tr::tr("Missing self-referencing hreflang"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages list other language versions in hreflang, but not themselves."),
             Tr::tr(
                 "Google asks each language version to list itself along with the others. The set often works without that entry, but the page then does not say which language or region it is for."),
             Tr::tr(
                 "Add an entry with the page’s own code and canonical URL, so that all versions carry the same list: <link rel=\"alternate\" hreflang=\"en\" href=\"https://example.com/en/page/\">. If the page is only a sorted or filtered copy, give it a canonical to the original instead.")})
        .on(Applies::Reply,
            [](const Subject& s) -> Found {
                return lacksAlternate(s, [&](const StoredLink& link) { return link.target == s.id; });
            })
        .at("link[hreflang]")
        .symptomOf({"canonical-other-host", "preview-of-live-site"}, Via::Site)
        .documentedAt("https://developers.google.com/search/docs/specialty/international/localized-versions");

    checks
        .add(
            "hreflang-no-default", Notice,
            {Tr::tr("Missing x-default hreflang"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages have hreflang entries but no x-default."),
             Tr::tr(
                 "Search engines choose a version themselves for people whose language is not listed. The x-default entry is optional, and leaving it out does not affect rankings."),
             Tr::tr(
                 "On every version, add an entry for the fallback page, such as the main language version or a language selector: <link rel=\"alternate\" hreflang=\"x-default\" href=\"https://example.com/page/\">.")})
        .on(Applies::Reply, [](const Subject& s) -> Found { return lacksAlternate(s, isDefaultHreflang); })
        .at("link[hreflang]")
        .documentedAt("https://developers.google.com/search/docs/specialty/international/localized-versions");

    checks
        .add(
            "hreflang-against-lang", Notice,
            {Tr::tr("hreflang and HTML lang mismatch"),
             QT_TRANSLATE_N_NOOP(
                 "Tr", "%Ln pages declare themselves as “%1” in hreflang, but as “%2” in the lang attribute."),
             Tr::tr(
                 "One of the two is wrong. A wrong hreflang can send searchers to a language they do not read, while a wrong lang attribute mainly misleads screen readers and translation tools."),
             Tr::tr(
                 "Check which language the page is written in, and correct the value that differs. Often the template has a fixed <html lang=\"en\"> for every language."),
             Tr::tr("hreflang “%1”, lang “%2”")})
        .on(Applies::Page, hreflangAgainstLang)
        .byValue()
        .at("html")
        .reading({&facts::language});

    checks
        .add(
            "language-invalid", Warning,
            {Tr::tr("Invalid HTML lang attribute"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages have the invalid lang attribute “%1”."),
             Tr::tr(
                 "Screen readers and translation tools may not recognise the language, so the text can be mispronounced. Google detects the language from the content, so its rankings are not affected."),
             Tr::tr(
                 "Set one valid language tag in the template, with a hyphen rather than an underscore before any region: <html lang=\"en\"> or <html lang=\"en-GB\">."),
             Tr::tr("“%1”")})
        .on(Applies::Page,
            [](const Subject& s) -> Found {
                const Found tag = s.found(facts::language);
                return tag && !tag->value.empty() && !isValidLanguageTag(tag->value) ? tag : std::nullopt;
            })
        .byValue()
        .at("html")
        .reading({&facts::language});

    checks
        .add(
            "language-missing", Notice,
            {Tr::tr("Missing HTML lang attribute"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages have a missing or empty lang attribute on the <html> element."),
             Tr::tr(
                 "Screen readers and translation tools have to guess the language. This is an accessibility issue: Google detects the language from the content, so its rankings are not affected."),
             Tr::tr("Declare the page’s language in the template: <html lang=\"en\">.")})
        .on(Applies::Indexable,
            [](const Subject& s) -> Found { return when(s.found(facts::language).value_or(Evidence()).value.empty()); })
        .at("html")
        .reading({&facts::language});
    return checks;
}

} // namespace sitewalk
