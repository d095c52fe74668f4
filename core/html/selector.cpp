#include "html/selector.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "html/element.h"
#include "html/guarded_parse.h"
#include "html/markup_repair.h"
#include "html/selector_syntax.h"

#include <map>

namespace sitewalk {
namespace {

using Part = Selector::Compound;
constexpr std::size_t longestSelectedValue = 2000;
constexpr std::size_t none = SIZE_MAX;

// An element with its place among the others, so that no test has to walk the tree.
struct PlacedElement {
    const GumboNode* node = nullptr;
    std::string tag;
    std::size_t parent = none;
    std::size_t previous = none;
    std::array<int, 2> place{}; // Among all its siblings and among those of its type, from 1.
    std::array<int, 2> fromEnd{};
};

// Parents and earlier siblings come first.
std::vector<PlacedElement> placeElements(const GumboNode& root)
{
    std::vector<PlacedElement> all{{&root, "html", none, none, {1, 1}, {1, 1}}};
    for (std::size_t parent = 0; parent < all.size(); ++parent) {
        const GumboVector& children = all[parent].node->v.element.children;
        const std::size_t first = all.size();
        std::map<std::string, int> ofType;
        for (unsigned index = 0; index < children.length; ++index) {
            const auto* child = static_cast<const GumboNode*>(children.data[index]);
            if (child->type != GUMBO_NODE_ELEMENT)
                continue;
            const std::string tag = Element(*child).name();
            all.push_back({child,
                           tag,
                           parent,
                           all.size() > first ? all.size() - 1 : none,
                           {static_cast<int>(all.size() - first) + 1, ++ofType[tag]}});
        }
        for (std::size_t at = first; at < all.size(); ++at)
            all[at].fromEnd = {static_cast<int>(all.size() - at), ofType[all[at].tag] - all[at].place[1] + 1};
    }
    return all;
}

bool passes(const Element& element, const Part::Attribute& wanted)
{
    const auto found = element.attribute(wanted.name.c_str());
    if (!found || wanted.test == 0)
        return found.has_value();
    const std::string value = wanted.ignoresCase ? ascii::lowered(*found) : std::string(*found);
    const std::string sought = wanted.ignoresCase ? ascii::lowered(wanted.value) : wanted.value;
    switch (wanted.test) {
    case '~':
        return ascii::isOneOf(sought, ascii::split(value, " \t\n\r\f"));
    case '|':
        return value == sought || value.starts_with(sought + '-');
    case '^':
        return !sought.empty() && value.starts_with(sought);
    case '$':
        return !sought.empty() && value.ends_with(sought);
    case '*':
        return !sought.empty() && value.find(sought) != std::string::npos;
    default:
        return value == sought;
    }
}

bool fits(const PlacedElement& placed, const Part& part)
{
    const Element element(*placed.node);
    const auto isAt = [&](const Part::Place& place) {
        const int distance = (place.fromEnd ? placed.fromEnd : placed.place)[place.ofType ? 1 : 0] - place.first;
        return place.step == 0 ? distance == 0 : distance % place.step == 0 && distance / place.step >= 0;
    };
    return (part.tag.empty() || part.tag == placed.tag) && (!part.isEmpty || element.children().length == 0) &&
           std::ranges::all_of(part.attributes,
                               [&](const Part::Attribute& wanted) { return passes(element, wanted); }) &&
           std::ranges::all_of(part.places, isAt) &&
           std::ranges::none_of(part.negated, [&](const Part& negated) { return fits(placed, negated); });
}

// A pass over the elements for each compound, so the time is linear whatever the selector.
std::vector<bool> elementsMatching(const std::vector<PlacedElement>& all, const std::vector<Part>& chain)
{
    std::vector<bool> matched;
    for (const Part& part : chain) {
        std::vector<bool> related(all.size(), matched.empty());
        for (std::size_t at = 0; at < all.size() && !matched.empty(); ++at) {
            const std::size_t other =
                part.combinator == ' ' || part.combinator == '>' ? all[at].parent : all[at].previous;
            related[at] = other != none &&
                          (matched[other] || (related[other] && (part.combinator == ' ' || part.combinator == '~')));
        }
        for (std::size_t at = 0; at < all.size(); ++at)
            related[at] = related[at] && fits(all[at], part);
        matched = std::move(related);
    }
    return matched;
}

} // namespace

std::vector<Selector::Match> Selector::select(std::string utf8Html, std::size_t atMost) const
{
    hideNoscriptInHead(utf8Html);
    // The names of unknown elements are read from the source.
    const GuardedParse parse(utf8Html, GuardedParse::Shortcut::Avoided);
    if (!parse.root())
        return {};
    const std::vector<PlacedElement> all = placeElements(*parse.root());
    std::vector<const GumboNode*> found;
    for (const Chain& chain : *m_chains) {
        const std::vector<bool> matched = elementsMatching(all, chain);
        for (std::size_t at = 0; at < all.size(); ++at) {
            if (matched[at] && (m_attribute.empty() || Element(*all[at].node).attribute(m_attribute.c_str())))
                found.push_back(all[at].node);
        }
    }
    std::ranges::sort(found, {}, [](const GumboNode* node) { return std::pair(Element(*node).offset(), node); });
    found.erase(std::ranges::unique(found).begin(), found.end());
    found.resize(std::min(found.size(), atMost));
    std::vector<Match> matches;
    for (const GumboNode* node : found) {
        const Element element(*node);
        const std::string value = m_attribute.empty() ? element.text(20 * longestSelectedValue)
                                                      : std::string(element.attributeOrEmpty(m_attribute.c_str()));
        matches.push_back({element.offset(), std::string(utf8Prefix(value, longestSelectedValue))});
    }
    return matches;
}

} // namespace sitewalk
