#include "rules/rule_index.h"

#include "base/ascii.h"
#include "rules/required_text.h"

#include <limits>
#include <unordered_map>

namespace sitewalk::rules {
namespace {

// So few are tried faster than they are looked up.
constexpr std::size_t rulesNotWorthFiling = 4;
constexpr std::size_t recentValues = 4;

// Empty for a subject that is not known before the rule runs, or that it takes a guess to work out.
std::string keyOfSubject(const Text& subject)
{
    using enum Part::Kind;
    std::string key;
    for (const Part& part : subject.parts) {
        if (part.kind == Capture || part.kind == ConditionCapture || part.kind == UserAgent || part.kind == Unknown)
            return {};
        key += std::to_string(raw(part.kind)) + ':' + part.text + '\n';
    }
    return key;
}

std::vector<std::string> textsNeededBy(const Test& test)
{
    using enum Test::Kind;
    if (test.isNegated || test.isOrNext)
        return {};
    if (test.kind == Matches)
        return textsRequiredBy(test.value);
    if (test.kind == Equals || test.kind == StartsWith || test.kind == IsUnder)
        return {ascii::lowered(test.value)};
    return {};
}

std::size_t lettersInShortest(const std::vector<std::string>& texts)
{
    std::size_t least = texts.empty() ? 0 : std::numeric_limits<std::size_t>::max();
    for (const std::string& text : texts)
        least = std::min<std::size_t>(least, std::ranges::count_if(text, ascii::foldedInWord));
    return least;
}

} // namespace

RuleIndex::RuleIndex(const Rules& rules)
{
    std::unordered_map<std::string, std::size_t> uses;
    for (std::uint32_t place = 0; place < rules.size(); ++place) {
        const Rule& rule = rules[place];
        m_regexesBefore.push_back(m_regexesBefore.back() + (rule.pattern.kind == Test::Kind::Matches ? 1 : 0));
        const Test* best = nullptr;
        std::vector<std::string> bestTexts;
        // The test that the fewest rules share wins, and of those the longest.
        const auto consider = [&](const Test& test) {
            std::vector<std::string> texts = textsNeededBy(test);
            if (lettersInShortest(texts) == 0 || keyOfSubject(test.subject).empty())
                return;
            if (!best || std::pair(uses[test.value], lettersInShortest(bestTexts)) <
                             std::pair(uses[best->value], lettersInShortest(texts))) {
                best = &test;
                bestTexts = std::move(texts);
            }
        };
        // A chained rule has an effect even where it fails.
        if (rules.size() > rulesNotWorthFiling && !rule.has(Flag::Chain)) {
            consider(rule.pattern);
            for (std::size_t at = 0; at < rule.conditions.size(); ++at) {
                if (at == 0 || !rule.conditions[at - 1].isOrNext)
                    consider(rule.conditions[at]);
            }
        }
        if (!best) {
            m_unfiled.push_back(place);
            continue;
        }
        ++uses[best->value];
        Subject& subject = m_subjects[keyOfSubject(best->subject)];
        subject.text = &best->subject;
        for (const std::string& text : bestTexts) {
            subject.patterns.add(text);
            subject.ruleOfPattern.push_back(place);
        }
    }
}

const std::vector<std::uint32_t>& RuleIndex::Subject::rulesFor(const std::string& value)
{
    auto known = std::ranges::find_if(recent, [&](const auto& each) { return each.first == value; });
    if (known == recent.end()) {
        recent.resize(std::min(recent.size() + 1, recentValues));
        known = std::prev(recent.end());
        *known = {value, patterns.candidatesFor(ascii::lowered(value))};
        for (std::uint32_t& number : known->second)
            number = ruleOfPattern[number];
    }
    recent.splice(recent.begin(), recent, known);
    return known->second;
}

std::vector<std::uint32_t> RuleIndex::candidates(const Expand& expand)
{
    std::vector<std::uint32_t> places = m_unfiled;
    for (auto& [key, subject] : m_subjects) {
        const auto value = expand(*subject.text);
        const std::vector<std::uint32_t>& found = value ? subject.rulesFor(*value) : subject.ruleOfPattern;
        const auto added = places.insert(places.end(), found.begin(), found.end());
        std::ranges::inplace_merge(places, added);
    }
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

} // namespace sitewalk::rules
