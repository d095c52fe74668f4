#include "topics/structured_data/problem.h"

#include "base/ascii.h"
#include "base/tr.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<ProblemKind>()
{
    using enum ProblemKind;
    static const EnumLabels labels{
        {MissingRequired, "missing-required", Tr::tr("Required field missing"), Tone::Bad},
        {BadValue, "bad-value", Tr::tr("Invalid value"), Tone::Bad},
        {UnknownType, "unknown-type", Tr::tr("Unknown type"), Tone::Bad},
        {UnknownProperty, "unknown-property", Tr::tr("Unknown property"), Tone::Caution},
        {MissingRecommended, "missing-recommended", Tr::tr("Recommended field missing"), Tone::Muted}};
    return labels;
}

ProblemKind Problem::kind() const
{
    switch (cause) {
    case ProblemCause::UnknownType:
        return ProblemKind::UnknownType;
    case ProblemCause::UnknownProperty:
    case ProblemCause::MisplacedProperty:
        return ProblemKind::UnknownProperty;
    case ProblemCause::MissingRequired:
        return ProblemKind::MissingRequired;
    case ProblemCause::MissingRecommended:
        return ProblemKind::MissingRecommended;
    default:
        return ProblemKind::BadValue;
    }
}

bool Problem::isError() const
{
    return kind() != ProblemKind::UnknownProperty && kind() != ProblemKind::MissingRecommended;
}

QString Problem::sentence() const
{
    const QString alternatives = toQString(property).replace('|', ", ");
    const QString orOthers = property.find('|') == std::string::npos
                                 ? QString()
                                 : ' ' + Tr::tr("Any one of these will do: %1.").arg(alternatives);
    switch (cause) {
    case ProblemCause::UnknownType:
        return Tr::tr("schema.org has no such type. Check its spelling and capitals.");
    case ProblemCause::UnknownProperty:
        return Tr::tr("schema.org has no such property. Check its spelling and capitals.");
    case ProblemCause::MisplacedProperty:
        return Tr::tr("schema.org defines this property only for: %1.").arg(toQString(detail));
    case ProblemCause::WrongItemType:
        return Tr::tr("The value must be one of these types: %1.").arg(toQString(detail));
    case ProblemCause::NoNumber:
        return Tr::tr("The value must be a number with no unit and no comma, such as 1299 or 1299.50.");
    case ProblemCause::NotPositive:
        return Tr::tr("Google requires a number above zero for the rich result “%1”.").arg(toQString(detail));
    case ProblemCause::OutsideScale:
        return Tr::tr(
            "The rating must lie between worstRating and bestRating, which are 1 and 5 unless they are given.");
    case ProblemCause::NoDate:
        return Tr::tr("The value must be a date or time in ISO 8601, such as 2026-03-31 or 2026-03-31T14:30:00+01:00.");
    case ProblemCause::NoDuration:
        return Tr::tr("The value must be a duration in ISO 8601, such as PT1H30M.");
    case ProblemCause::NoBoolean:
        return Tr::tr("The value must be true or false.");
    case ProblemCause::NoMember:
        return Tr::tr("The value must be one of those listed at https://schema.org/%1.").arg(toQString(detail));
    case ProblemCause::NoCurrency:
        return Tr::tr("The value must be a three-letter currency code, such as EUR.");
    case ProblemCause::NoUrl:
        return Tr::tr("The value must be a URL.");
    case ProblemCause::MissingRequired:
        return Tr::tr("Google requires it for the rich result “%1”.").arg(toQString(detail)) + orOthers;
    case ProblemCause::MissingRecommended:
        return Tr::tr("Google asks for it for the rich result “%1”.").arg(toQString(detail)) + orOthers;
    }
    return {};
}

} // namespace sitewalk
