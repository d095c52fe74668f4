#include "rules/map_rules.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "rules/escaping.h"
#include "rules/evaluation.h"
#include "url/percent.h"
#include "url/typed_address.h"

namespace sitewalk::rules {
namespace {

Rule ruleOfMapLine(const MapLine& line, const Url& source, int status)
{
    Rule rule{.line = line.line,
              .pattern = {Test::Kind::Equals, Text::of(Part::Kind::Path), normalPath(source.path()), line.line},
              .conditions = {{Test::Kind::Equals, Text::of(Part::Kind::Origin), source.origin(), line.line}},
              .status = status,
              .target = Text::literal(line.expected)};
    rule.pattern.subject.written = line.source;
    if (!source.query().empty())
        rule.conditions.push_back({Test::Kind::Equals, Text::of(Part::Kind::Query),
                                   withEscapesIn(EscapeCase::Upper, source.query()), line.line});
    rule.flags.setFlag(Flag::AppendsQuery, source.query().empty() && line.expected.find('?') == std::string::npos);
    return rule;
}

// Whether it is a wildcard, a regular expression or a part of a URL, it holds its first stretch of plain text.
Rule ruleOfPatternInMap(const MapLine& line)
{
    std::string_view text = line.source;
    text.remove_prefix(text.starts_with('^') ? 1 : 0);
    if (isWebUrl(text))
        text.remove_prefix(std::min(text.find('/', text.find("//") + 2), text.size()));
    const std::size_t end = std::min(text.find_first_of("*?+.:$([{\\"), text.size());
    const bool lastIsOptional =
        end > 0 && end < text.size() && std::string_view("*?{").find(text[end]) != std::string_view::npos;
    const bool hasBranches = text.substr(0, text.find('(')).find('|') != std::string_view::npos;
    const std::string_view plain = text.substr(0, hasBranches ? 0 : end - (lastIsOptional ? 1 : 0));
    std::string pattern;
    for (const std::string_view word : ascii::split(plain, "/"))
        pattern += (pattern.empty() ? "" : "/") + escapedExcept(percentDecoded(word), "-_");
    return {.kind = Rule::Kind::Unsupported,
            .line = line.line,
            .pattern = {Test::Kind::Matches, Text::of(Part::Kind::RawTarget), pattern, line.line, false, true},
            .doubt = Doubt::PatternInMap};
}

} // namespace

RuleSet rulesOfMap(const std::vector<MapLine>& lines, const std::vector<MapLineDetails>& details, const Url& base)
{
    RuleSet rules;
    Rules& list = rules.main.redirects;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const MapLine& line = lines[at];
        const int status = details[at].status;
        const auto source =
            line.skipped ? resolveTypedReference(toQString(line.source), base) : Url::parse(line.source);
        if (source && (!line.skipped ||
                       (line.skipped != MapSkip::Pattern && line.skipped != MapSkip::Conditional && status >= 400))) {
            list.push_back(ruleOfMapLine(line, *source, line.skipped || isRedirecting(status) ? status : 301));
            if (details[at].coversSubpaths)
                list.push_back({.kind = Rule::Kind::Unsupported,
                                .line = line.line,
                                .pattern = {Test::Kind::IsUnder, Text::of(Part::Kind::Path), normalPath(source->path()),
                                            line.line},
                                .doubt = Doubt::PatternInMap});
        } else if (line.skipped == MapSkip::Pattern) {
            list.push_back(ruleOfPatternInMap(line));
            rules.remarks.push_back(
                {line.line, Problem::Unsupported, Severity::Warning,
                 Tr::tr(
                     "A redirect map holds plain URLs, so the result is unknown for the URLs that this pattern could touch. To rehearse it, write the rules for Apache, nginx or Netlify.")});
        } else {
            rules.remarks.push_back(
                {line.line, Problem::Invalid, Severity::Warning,
                 Tr::tr("Skipped. %1.").arg(enumEntry(line.skipped.value_or(MapSkip::NoAddress)).label)});
        }
    }
    // The narrowest first: with a query, without one, and then the patterns.
    std::ranges::stable_sort(list, std::greater(), [](const Rule& rule) { return rule.conditions.size(); });
    return rules;
}

} // namespace sitewalk::rules
