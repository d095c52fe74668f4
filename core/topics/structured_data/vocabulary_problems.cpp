#include "topics/structured_data/vocabulary_problems.h"

#include "base/ascii.h"
#include "base/enum_sets.h"
#include "topics/structured_data/vocabulary.h"

#include <QDate>
#include <QRegularExpression>

namespace sitewalk {
namespace {

struct ValueFault {
    ProblemCause cause;
    std::string detail = {};
};

std::string listedNames(const std::vector<std::string>& names)
{
    constexpr std::size_t mostListed = 6;
    std::string text;
    for (const std::string& name : std::span(names).first(std::min(names.size(), mostListed)))
        text.append(text.empty() ? "" : ", ").append(name);
    return names.size() > mostListed ? text + ", …" : text;
}

bool matchesWhole(const QRegularExpression& form, std::string_view text)
{
    return form.match(toQString(text)).hasMatch();
}

bool isPlainNumber(std::string_view text)
{
    static const QRegularExpression form(R"(^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$)");
    return matchesWhole(form, text);
}

const QString isoTimeOfDay = R"(([01]\d|2[0-4])(:?[0-5]\d(:?[0-6]\d([.,]\d+)?)?)? ?(Z|[+-]\d\d?(:?\d\d)?)?)";

// Search engines take a space for the T, and a year or a month for a date.
bool isIsoDate(std::string_view text)
{
    static const QRegularExpression form(R"(^-?(\d{4})(?:-?(\d\d)(?:-?(\d\d)(?:[T ])" + isoTimeOfDay + ")?)?)?$");
    const auto match = form.match(toQString(text));
    const auto part = [&](int index) { return match.capturedLength(index) > 0 ? match.captured(index).toInt() : 1; };
    return match.hasMatch() && QDate::isValid(part(1), part(2), part(3));
}

bool isIsoTime(std::string_view text)
{
    // Google's own examples of opening hours leave out the first zero.
    static const QRegularExpression form("^T?(" + isoTimeOfDay + R"(|\d:[0-5]\d(:[0-5]\d)?)$)");
    return matchesWhole(form, text);
}

bool isIsoDuration(std::string_view text)
{
    static const QRegularExpression form(
        QString(R"(^P(?=.)(%1Y)?(%1M)?(%1W)?(%1D)?(T(?=.)(%1H)?(%1M)?(%1S)?)?$)").arg(R"(\d+([.,]\d+)?)"));
    return matchesWhole(form, text);
}

// Their type allows any text, while their definitions say which.
std::optional<ValueFault> faultOfPriceOrCurrency(std::string_view property, std::string_view text)
{
    if (ascii::isOneOf(property, {"price", "lowPrice", "highPrice"}) && !isPlainNumber(text))
        return ValueFault{ProblemCause::NoNumber};
    if (property == "priceCurrency" && (text.size() != 3 || !std::ranges::all_of(text, ascii::isLetter)))
        return ValueFault{ProblemCause::NoCurrency};
    return std::nullopt;
}

std::optional<ValueFault> faultAsMember(std::string_view text, const std::string& enumeration)
{
    const std::string_view name =
        text.starts_with("schema:") ? text.substr(text.find(':') + 1) : schemaOrgName(text).value_or(text);
    // Some take the members of other vocabularies, by their URLs.
    const bool isMember = name.find("://") != std::string_view::npos || Vocabulary::get().isMemberOf(name, enumeration);
    return isMember ? std::nullopt : std::optional(ValueFault{ProblemCause::NoMember, enumeration});
}

// A text may stand for a thing, as an author's name does.
std::optional<ValueFault> faultAs(std::string_view text, const std::string& type)
{
    using enum ProblemCause;
    const auto unless = [](bool isFit, ProblemCause cause) {
        return isFit ? std::nullopt : std::optional(ValueFault{cause});
    };
    if (Vocabulary::get().isA(type, "Number"))
        return unless(isPlainNumber(text), NoNumber);
    if (type == "Date" || type == "DateTime")
        return unless(isIsoDate(text), NoDate);
    if (type == "Time")
        return unless(isIsoTime(text), NoDate);
    if (type == "Duration")
        return unless(isIsoDuration(text), NoDuration);
    if (type == "Boolean")
        return unless(ascii::isOneOf(ascii::lowered(schemaOrgName(text).value_or(text)), {"true", "false", "1", "0"}),
                      NoBoolean);
    if (type == "URL")
        return unless(text.find(' ') == std::string_view::npos || text.find('/') != std::string_view::npos, NoUrl);
    return Vocabulary::get().listsMembersOf(type) ? faultAsMember(text, type) : std::nullopt;
}

std::optional<ValueFault> faultOfText(std::string_view name, const Vocabulary::Property& property,
                                      std::string_view text)
{
    if (auto fault = faultOfPriceOrCurrency(name, text))
        return fault;
    std::optional<ValueFault> first;
    for (const std::string& type : property.values) {
        // No text stands for a quantity where a duration is meant.
        if (type == "QuantitativeValue" && isAmong(property.values, "Duration"))
            continue;
        auto fault = faultAs(text, type);
        if (!fault)
            return std::nullopt;
        first = first ? first : fault;
    }
    return first;
}

bool hasOnlyKnownTypes(const Item& item)
{
    return !item.types.empty() &&
           std::ranges::all_of(item.types, [](const std::string& type) { return Vocabulary::get().hasType(type); });
}

// A Role stands between a property and its value, and repeats that property.
bool isOrStandsFor(const Item& item, const std::vector<std::string>& types)
{
    return std::ranges::any_of(item.types, [&](const std::string& type) {
        return Vocabulary::get().isAnyOf(type, types) || Vocabulary::get().isA(type, "Role");
    });
}

std::optional<ValueFault> faultOfItem(const Vocabulary::Property& property, const Item& value)
{
    if (property.values.empty() || !hasOnlyKnownTypes(value) || isOrStandsFor(value, property.values) ||
        (!value.id.empty() && isAmong(property.values, "URL")))
        return std::nullopt;
    return ValueFault{ProblemCause::WrongItemType, listedNames(property.values)};
}

// Actions mark their inputs and outputs so.
bool isAnnotation(std::string_view property)
{
    return (property.ends_with("-input") || property.ends_with("-output")) &&
           Vocabulary::get().property(property.substr(0, property.rfind('-')));
}

} // namespace

std::vector<Problem> problemsWithVocabulary(const Item& item)
{
    const Vocabulary& vocabulary = Vocabulary::get();
    std::vector<Problem> problems;
    for (const std::string& type : item.types) {
        if (!isForeignName(type) && !vocabulary.hasType(type) && !item.mayUseOtherTerms)
            problems.push_back({ProblemCause::UnknownType, type});
    }
    for (const auto& [name, values] : item.properties) {
        const Vocabulary::Property* property = vocabulary.property(name);
        if (!property && !isForeignName(name) && !isAnnotation(name) && !item.mayUseOtherTerms)
            problems.push_back({ProblemCause::UnknownProperty, typesAsText(item), name});
        if (!property)
            continue;
        if (hasOnlyKnownTypes(item) && !isOrStandsFor(item, property->holders)) {
            problems.push_back(
                {ProblemCause::MisplacedProperty, typesAsText(item), name, {}, listedNames(property->holders)});
            continue;
        }
        for (const PropertyValue& value : values) {
            if (const auto fault =
                    value.item ? faultOfItem(*property, *value.item) : faultOfText(name, *property, value.text))
                problems.push_back({fault->cause, typesAsText(item), name,
                                    value.item ? typesAsText(*value.item) : value.text, fault->detail});
        }
    }
    return problems;
}

std::string typesAsText(const Item& item)
{
    return listedNames(item.types);
}

} // namespace sitewalk
