#include "tables/conditions.h"

#include "base/tr.h"
#include "base/utc.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace sitewalk {

template <>
const EnumLabels& enumLabels<Relation>()
{
    using enum Relation;
    static const EnumLabels labels{{Contains, "contains", Tr::tr("contains")},
                                   {Lacks, "lacks", Tr::tr("does not contain")},
                                   {StartsWith, "starts-with", Tr::tr("starts with")},
                                   {Is, "=", Tr::tr("is")},
                                   {IsNot, "!=", Tr::tr("is not")},
                                   {AtLeast, ">=", Tr::tr("is at least")},
                                   {AtMost, "<=", Tr::tr("is at most")},
                                   {Empty, "empty", Tr::tr("is empty")},
                                   {Filled, "filled", Tr::tr("is not empty")}};
    return labels;
}

std::vector<Relation> relationsFor(const Column& column)
{
    using enum Relation;
    if (column.isTextual())
        return {Contains, Lacks, StartsWith, Is, IsNot, Empty, Filled};
    if (column.labels || column.type == ColumnType::Boolean)
        return {Is, IsNot, Empty, Filled};
    return {Is, IsNot, AtLeast, AtMost, Empty, Filled};
}

Result<Cell> operandOf(const Column& column, const Condition& condition)
{
    const QString& value = condition.value;
    if (!takesValue(condition.relation) || column.isTextual())
        return Cell(value);
    QStringList wanted{Tr::tr("a number")};
    bool isNumber = false;
    if (column.labels) {
        wanted.clear();
        for (const EnumEntry& entry : *column.labels) {
            if (value == entry.key)
                return Cell(qint64{entry.value});
            wanted << entry.key;
        }
    } else if (column.type == ColumnType::Boolean) {
        wanted = {"false", "true"};
        if (wanted.contains(value))
            return Cell(qint64{wanted.indexOf(value)});
    } else if (column.type == ColumnType::Time) {
        wanted = {"2026-12-31", "2026-12-31T23:59:59Z"};
        QDateTime time = QDateTime::fromString(value, Qt::ISODate);
        if (time.timeSpec() == Qt::LocalTime)
            time = QDateTime(time.date(), time.time(), inUtc);
        if (time.isValid())
            return Cell(time.toSecsSinceEpoch());
    } else if (const double number = value.toDouble(&isNumber); isNumber && std::isfinite(number)) {
        return Cell(number);
    }
    return Error{Tr::tr("“%1” is no value of the column %2. It takes: %3.").arg(value, column.key, wanted.join(", "))};
}

Result<std::size_t> columnNamed(const Report& report, const QString& key)
{
    if (const auto index = report.columnIndex(key))
        return *index;
    QStringList keys;
    for (const Column& column : report.columns)
        keys << column.key;
    return Error{Tr::tr("The report %1 has no column “%2”. Its columns are: %3.").arg(report.id, key, keys.join(", "))};
}

Result<std::size_t> facetNamed(const Report& report, const QString& key)
{
    if (const auto index = report.facetIndex(key))
        return *index;
    QStringList keys;
    for (const Facet& facet : report.facets)
        keys << facet.key;
    return Error{
        keys.isEmpty()
            ? Tr::tr("The report %1 has no filters.").arg(report.id)
            : Tr::tr("The report %1 has no filter “%2”. Its filters are: %3.").arg(report.id, key, keys.join(", "))};
}

Result<Conditions> parseConditions(const Report& report, const QStringList& texts)
{
    Conditions conditions;
    for (const QString& text : texts) {
        const auto condition = parseCondition(text);
        if (!condition)
            return condition.error();
        conditions.push_back(*condition);
    }
    const Status checked = checkConditions(report, conditions);
    return checked ? Result<Conditions>(conditions) : checked.error();
}

Status checkConditions(const Report& report, const Conditions& conditions)
{
    for (const Condition& condition : conditions) {
        const auto index = columnNamed(report, condition.column);
        if (!index)
            return index.error();
        QStringList relations;
        for (const Relation relation : relationsFor(report.columns[*index]))
            relations << enumEntry(relation).key;
        if (!relations.contains(enumEntry(condition.relation).key))
            return Error{Tr::tr("The column %1 cannot be tested with “%2”. It takes: %3.")
                             .arg(condition.column, enumEntry(condition.relation).key, relations.join(", "))};
        if (const auto operand = operandOf(report.columns[*index], condition); !operand)
            return operand.error();
    }
    return {};
}

Result<Condition> parseCondition(const QString& text)
{
    static const QRegularExpression form(
        R"(^\s*([^=!<>]+?)(?:\s*(!=|>=|<=|==?)|\s+(contains|lacks|starts-with|empty|filled)\b)\s*(.*?)\s*$)");
    const auto match = form.match(text);
    const auto relation = std::ranges::find(enumLabels<Relation>(),
                                            match.captured(2).replace("==", "=") + match.captured(3), &EnumEntry::key);
    if (relation == enumLabels<Relation>().end())
        return Error{Tr::tr("“%1” is no condition. Write a column, then one of %2, then a value.")
                         .arg(text, "=, !=, >=, <=, contains, lacks, starts-with, empty, filled")};
    const Condition condition{match.captured(1), Relation{relation->value}, match.captured(4)};
    if (!takesValue(condition.relation) && !condition.value.isEmpty())
        return Error{Tr::tr("In “%1”, the test %2 takes no value.").arg(text, relation->key)};
    if (takesValue(condition.relation) && condition.value.isEmpty())
        return Error{Tr::tr("“%1” lacks a value. For empty cells, write: %2 empty").arg(text, condition.column)};
    return condition;
}

QStringList doubtsAboutConditions(const Report& report, const Conditions& conditions)
{
    static const QRegularExpression quoted(R"(^["'“„‘«].*["'”“’»]$)");
    static const QRegularExpression joined(
        R"((?:\s(?:and|or)\s|&&|\|\|)\s*\w+\s*(?:[=!<>]|\s(?:contains|lacks|starts-with|empty|filled)\b))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression alternatives(R"(\S\|\S|\s(?:or|OR)\s+/|,\s*/)");
    static const QRegularExpression wildcard(R"(\*|^\^|\w\$$|^%(?![0-9a-fA-F]{2}))");
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}\.\d{3}$)");
    QStringList doubts;
    for (const Condition& condition : conditions) {
        const auto index = report.columnIndex(condition.column);
        if (!index)
            continue;
        const Column& column = report.columns[*index];
        const auto has = [&](const QRegularExpression& sign) { return sign.match(condition.value).hasMatch(); };
        const bool comparesStart = condition.relation != Relation::Contains && condition.relation != Relation::Lacks;
        QString doubt;
        if (column.type == ColumnType::Integer && has(thousands))
            doubt = Tr::tr("In “%1”, the point is a decimal point.");
        else if (!column.isTextual())
            continue;
        else if (has(joined))
            doubt = Tr::tr(
                "In “%1”, all that follows the first test is one value. Give each condition separately; all of them must hold.");
        else if (has(quoted))
            doubt = Tr::tr("In “%1”, the quotes are part of the value. Leave them out unless the text has them.");
        else if (has(wildcard) || (column.type == ColumnType::Url && has(alternatives)))
            doubt = Tr::tr(
                "In “%1”, the value is one plain text: wildcards, regular expressions and lists have no meaning there.");
        else if (column.type == ColumnType::Url && comparesStart && takesValue(condition.relation) &&
                 !condition.value.startsWith("http", Qt::CaseInsensitive) && !condition.value.startsWith('/'))
            doubt = Tr::tr("In “%1”, the value is compared with whole URLs. Begin it with http, or with / for a path.");
        if (!doubt.isEmpty())
            doubts << doubt.arg(conditionAsText(condition));
    }
    return doubts;
}

QString conditionAsText(const Condition& condition)
{
    return condition.column + ' ' + enumEntry(condition.relation).key +
           (condition.value.isEmpty() ? QString() : ' ' + condition.value);
}

QString describeConditions(const Report& report, const Conditions& conditions)
{
    QStringList parts;
    for (const Condition& condition : conditions) {
        const auto index = report.columnIndex(condition.column);
        const auto operand = index ? operandOf(report.columns[*index], condition) : Error();
        const bool isNamed =
            operand && (report.columns[*index].labels || report.columns[*index].type == ColumnType::Boolean);
        parts << QStringList{index ? report.columns[*index].heading : condition.column,
                             enumEntry(condition.relation).label,
                             isNamed ? displayText(report.columns[*index], *operand) : condition.value}
                     .join(' ')
                     .trimmed();
    }
    return parts.join("; ");
}

} // namespace sitewalk
