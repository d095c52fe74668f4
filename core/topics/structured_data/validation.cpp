#include "topics/structured_data/validation.h"

#include "base/ascii.h"
#include "base/enum_sets.h"
#include "topics/structured_data/rich_results.h"
#include "topics/structured_data/vocabulary_problems.h"

#include <set>

namespace sitewalk {
namespace {

// Replies to replies may go on without end.
constexpr int deepestShape = 30;

using ItemSet = std::set<const Item*>;
using BadValues = std::set<std::pair<const Item*, std::string>>; // By their property.

// The item and those below it that have not been taken yet.
std::vector<const Item*> takeItemsFrom(const Item& top, ItemSet& taken)
{
    std::vector<const Item*> items{&top};
    taken.insert(&top);
    for (std::size_t next = 0; next < items.size(); ++next) {
        for (const auto& [name, values] : items[next]->properties) {
            for (const PropertyValue& value : values) {
                if (value.item && taken.insert(value.item).second)
                    items.push_back(value.item);
            }
        }
    }
    return items;
}

bool canStandAlone(const Item& item)
{
    return std::ranges::any_of(richResults(), [&](const RichResult& result) {
        return !result.isOptional && result.shape->requiredAtTop.empty() && result.appliesTo(item);
    });
}

// Editors and wikis keep their own notes in RDFa, and converters in JSON-LD nodes without a type.
bool isWorthListing(const Item& item)
{
    const bool isForeignNote = item.types.empty() && std::ranges::all_of(item.properties, [](const auto& property) {
                                   return isForeignName(property.first);
                               });
    return item.isWrittenAtTop && !isForeignNote &&
           (item.format != MarkupFormat::Rdfa || !std::ranges::all_of(item.types, isForeignName));
}

ItemSet itemsThatAreParts(const ItemGraph& graph)
{
    ItemSet parts;
    for (const Item& item : graph.items()) {
        for (const auto& [name, values] : item.properties) {
            for (const PropertyValue& value : values) {
                // These two only mention their value, or share their own properties with it.
                if (value.item && value.item != &item && value.item->isWrittenAtTop &&
                    (name == "itemReviewed" || name == "hasVariant" || !canStandAlone(*value.item)))
                    parts.insert(value.item);
            }
        }
    }
    return parts;
}

std::optional<double> numberOf(const Item& item, std::string_view property)
{
    const auto values = item.valuesOf(property);
    bool isNumber = false;
    const double number = values.empty() ? 0 : toQString(values.front().text).toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

// A fraction or a percentage brings its own scale.
bool isOutsideScale(const Item& rating, std::string_view written)
{
    if (const auto value = numberOf(rating, "ratingValue"))
        return value < numberOf(rating, "worstRating").value_or(1) ||
               value > numberOf(rating, "bestRating").value_or(5);
    const QString fraction = toQString(written).replace('%', "/100");
    const double best = fraction.section('/', 1).toDouble();
    return best > 0 && fraction.section('/', 0, 0).toDouble() > best;
}

double positionOf(const PropertyValue& value)
{
    return value.item ? numberOf(*value.item, "position").value_or(0) : 0;
}

// Holds one item to the requirements of one rich result.
class RequirementCheck {
public:
    RequirementCheck(const RichResult& result, const BadValues& badValues, ValidatedItem& validated)
        : m_result(result), m_badValues(badValues), m_validated(validated)
    {
    }

    bool isMetBy(const Item& item, bool isAtTop)
    {
        apply(*m_result.shape, item, {.isAtTop = isAtTop});
        return m_isMet;
    }

private:
    struct Place {
        bool isAtTop = false;
        bool isLast = true;
        int depth = 0;
    };

    void apply(const Shape& shape, const Item& item, Place place)
    {
        if (place.depth > deepestShape || !m_applied.emplace(&shape, &item).second)
            return;
        if (shape.unless.empty() || !hasField(item, shape.unless)) {
            askFor(shape.required, item, true);
            askFor(place.isAtTop ? shape.requiredAtTop : std::vector<std::string>(), item, true);
            askFor(place.isLast ? std::vector<std::string>() : shape.requiredBeforeLast, item, true);
            askFor(shape.recommended, item, false);
            checkNumbers(shape, item);
        }
        for (const auto& [property, shapes] : shape.within) {
            const std::span<const PropertyValue> values = item.valuesOf(property);
            const auto last = std::max_element(values.rbegin(), values.rend(), [](const auto& a, const auto& b) {
                return positionOf(a) < positionOf(b);
            });
            for (const PropertyValue& value : values) {
                // Search engines do not look elsewhere for what an id names.
                const bool isDescribed = value.item && !value.item->isOnlyReference();
                const auto fitting = std::ranges::find_if(shapes, [&](const Shape* inner) {
                    return isDescribed ? inner->fits(*value.item) : inner->types.empty();
                });
                if (fitting != shapes.end() && isDescribed)
                    apply(**fitting, *value.item, {.isLast = &value == &*last, .depth = place.depth + 1});
                else if (fitting != shapes.end())
                    askOfHolder(**fitting, item, property, !value.item);
            }
        }
    }

    // Its property has a text or a bare id where an item is needed. A text stands for a name.
    void askOfHolder(const Shape& shape, const Item& holder, const std::string& property, bool isText)
    {
        for (const std::string& field : shape.required) {
            if (const std::string_view first = ascii::split(field, "|").front(); !isText || first != "name")
                noteMissing(holder, property + '.' + std::string(first), true);
        }
    }

    void checkNumbers(const Shape& shape, const Item& item)
    {
        for (const std::string& property : shape.positive) {
            if (const auto number = numberOf(item, property); number && *number <= 0)
                noteBadValue(ProblemCause::NotPositive, item, property);
        }
        const auto ratings = shape.isRating ? item.valuesOf("ratingValue") : std::span<const PropertyValue>();
        if (ratings.empty() || ratings.front().item)
            return;
        const std::string& written = ratings.front().text;
        if (written.find(',') != std::string::npos || std::ranges::none_of(written, ascii::isDigit))
            noteBadValue(ProblemCause::NoNumber, item, "ratingValue");
        else if (isOutsideScale(item, written))
            noteBadValue(ProblemCause::OutsideScale, item, "ratingValue");
    }

    void noteBadValue(ProblemCause cause, const Item& item, const std::string& property)
    {
        m_isMet = false;
        if (!m_result.isOptional)
            m_validated.problems.emplace_back(&item, Problem{cause, typesAsText(item), property,
                                                             item.valuesOf(property).front().text, m_result.name});
    }

    void noteMissing(const Item& item, const std::string& field, bool isRequired)
    {
        m_isMet = m_isMet && !isRequired;
        const bool isError = isRequired && !m_result.isOptional;
        m_validated.problems.emplace_back(
            &item, Problem{isError ? ProblemCause::MissingRequired : ProblemCause::MissingRecommended,
                           typesAsText(item),
                           field,
                           {},
                           m_result.name});
    }

    void askFor(const std::vector<std::string>& fields, const Item& item, bool isRequired)
    {
        for (const std::string& field : fields) {
            if (hasField(item, field))
                m_isMet = m_isMet && !(isRequired && hasBadValue(item, field));
            else
                noteMissing(item, field, isRequired);
        }
    }

    bool hasBadValue(const Item& item, std::string_view field) const
    {
        return !m_badValues.empty() && std::ranges::any_of(ascii::split(field, "|"), [&](std::string_view property) {
            return m_badValues.contains({&item, std::string(property)});
        });
    }

    const RichResult& m_result;
    const BadValues& m_badValues;
    ValidatedItem& m_validated;
    std::set<std::pair<const Shape*, const Item*>> m_applied;
    bool m_isMet = true;
};

// Several rich results may ask for one field. It is named once, as required if any requires it.
void dropRepeatedDemands(ValidatedItem& validated)
{
    std::ranges::stable_partition(
        validated.problems, [](const auto& entry) { return entry.second.cause != ProblemCause::MissingRecommended; });
    std::set<std::tuple<const Item*, std::string, std::string, std::string>> seen;
    std::erase_if(validated.problems, [&](const auto& entry) {
        const auto& [item, problem] = entry;
        return !seen.emplace(item, problem.type, problem.firstProperty(), problem.value).second;
    });
}

ValidatedItem validateItem(const Item& top, ItemSet& taken)
{
    ValidatedItem validated{.item = &top, .retiredRichResult = retiredRichResultOf(top)};
    const std::vector<const Item*> items = takeItemsFrom(top, taken);
    BadValues badValues;
    for (const Item* item : items) {
        for (Problem& problem : problemsWithVocabulary(*item)) {
            if (problem.kind() == ProblemKind::BadValue)
                badValues.emplace(item, problem.property);
            validated.problems.emplace_back(item, std::move(problem));
        }
    }
    ItemSet main{&top};
    for (const PropertyValue& value : top.valuesOf("mainEntity"))
        main.insert(value.item);
    for (const Item* item : items) {
        for (const RichResult& result : richResults()) {
            if ((result.isAnywhere || main.contains(item)) && result.appliesTo(*item) &&
                RequirementCheck(result, badValues, validated).isMetBy(*item, item == &top) &&
                !isAmong(validated.richResults, result.name))
                validated.richResults.push_back(result.name);
        }
    }
    dropRepeatedDemands(validated);
    return validated;
}

} // namespace

std::vector<ValidatedItem> validateItems(const ItemGraph& graph)
{
    const ItemSet parts = itemsThatAreParts(graph);
    std::vector<const Item*> tops;
    for (const Item& item : graph.items()) {
        if (isWorthListing(item) && !parts.contains(&item))
            tops.push_back(&item);
    }
    ItemSet taken(tops.begin(), tops.end());
    std::vector<ValidatedItem> validated;
    validated.reserve(tops.size());
    for (const Item* top : tops)
        validated.push_back(validateItem(*top, taken));
    // Items that only name each other.
    for (const Item& item : graph.items()) {
        if (isWorthListing(item) && !taken.contains(&item))
            validated.push_back(validateItem(item, taken));
    }
    return validated;
}

} // namespace sitewalk
