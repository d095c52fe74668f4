#include "tables/row_filter.h"

#include "base/case_folding.h"
#include "tables/conditions.h"
#include "url/percent.h"

#include <algorithm>
#include <cmath>

namespace sitewalk {
namespace {

// The forms in which a text is sought in a column: a URL holds "ž" as "%C5%BE".
QStringList soughtForms(const Column& column, const QString& text)
{
    QStringList forms{text};
    if (column.type == ColumnType::Url) {
        for (const QString& cased : {text, text.toLower(), text.left(1).toUpper() + text.mid(1).toLower()}) {
            std::string escaped;
            appendEscaped(escaped, cased.toStdString(), EscapeSet::Fragment);
            if (!forms.contains(toQString(escaped), Qt::CaseInsensitive))
                forms << toQString(escaped);
        }
    }
    return forms;
}

CellFilter::Text textTestOf(const Column& column, const QString& text)
{
    CellFilter::Text test;
    for (const QString& form : soughtForms(column, text))
        test.forms.push_back(foldCase(form.toStdString()));
    return test;
}

constexpr qsizetype isoDateLength = 10;

// The lowest and highest value that passes. A date stands for its whole day, a fraction for all that exports round to
// it.
CellFilter::Range rangeOf(const Column& column, const Condition& condition)
{
    const auto operand = operandOf(column, condition);
    if (!operand)
        return {1, 0};
    const double value = numberInCell(*operand);
    const bool isFraction = column.type == ColumnType::Decimal || column.type == ColumnType::Percent;
    const double rounding = isFraction ? std::abs(value) * 5e-6 : 0;
    const bool isDay = column.type == ColumnType::Time && condition.value.size() == isoDateLength;
    return {condition.relation == Relation::AtMost ? -1e300 : value - rounding,
            condition.relation == Relation::AtLeast ? 1e300 : value + rounding + (isDay ? 86'399 : 0)};
}

CellFilter testOfCondition(std::size_t index, const Column& column, const Condition& condition)
{
    using enum Relation;
    const Relation relation = condition.relation;
    const bool isNegated = relation == Lacks || relation == IsNot || relation == Empty;
    if (!takesValue(relation))
        return {index, CellFilter::Filled(), isNegated};
    if (column.type == ColumnType::Flags) {
        const auto flag = operandOf(column, condition);
        return {index, CellFilter::AnyBit{flag ? std::get<qint64>(*flag) : 0}, isNegated};
    }
    if (!column.isTextual())
        return {index, rangeOf(column, condition), isNegated};
    CellFilter::Text text = textTestOf(column, condition.value);
    if (relation != Contains && relation != Lacks) {
        text.place = relation == StartsWith ? CellFilter::Text::Place::Start : CellFilter::Text::Place::Whole;
        text.skipsOrigin = column.type == ColumnType::Url && condition.value.startsWith('/');
    }
    return {index, std::move(text), isNegated};
}

// A text is sought in texts and in labels, and matches a code exactly. Nothing if no cell of the column can hold it.
std::optional<CellFilter> testOfText(std::size_t index, const Column& column, const QString& text)
{
    if (column.isTextual())
        return CellFilter{index, textTestOf(column, text)};
    CellFilter::OneOf named;
    CellFilter::AnyBit flags;
    bool isNumber = false;
    if (column.labels) {
        for (const EnumEntry& entry : *column.labels) {
            if (entry.label.contains(text, Qt::CaseInsensitive)) {
                named.values.push_back(entry.value);
                flags.bits |= entry.value;
            }
        }
    } else if (const qint64 number = text.toLongLong(&isNumber); isNumber && column.type == ColumnType::Code) {
        named.values.push_back(number);
    }
    if (named.values.empty())
        return std::nullopt;
    return column.type == ColumnType::Flags ? CellFilter{index, flags} : CellFilter{index, std::move(named)};
}

} // namespace

RowFilter::RowFilter(const Report& report, const Query& query)
{
    for (const Condition& condition : query.conditions) {
        if (const auto column = report.columnIndex(condition.column))
            m_allOf.push_back(testOfCondition(*column, report.columns[*column], condition));
        else
            m_namesUnknownColumn = true;
    }
    if (!query.folder.isEmpty())
        m_allOf.push_back({*report.columnIndex(u"url"), CellFilter::Prefix{query.folder}});
    if (query.text.isEmpty())
        return;
    m_anyOf.emplace();
    for (const std::size_t column : query.columns) {
        if (auto test = testOfText(column, report.columns[column], query.text))
            m_anyOf->push_back(std::move(*test));
    }
}

bool RowFilter::passes(const Row& row) const
{
    const auto isPassed = [&](const CellFilter& test) { return test.passes(row); };
    return !m_namesUnknownColumn && std::ranges::all_of(m_allOf, isPassed) &&
           (!m_anyOf || std::ranges::any_of(*m_anyOf, isPassed));
}

QString RowFilter::sql(const std::function<QString(std::size_t)>& expressionOf) const
{
    if (m_namesUnknownColumn)
        return " AND 0";
    QString tests;
    for (const CellFilter& test : m_allOf)
        tests += " AND " + test.sql(expressionOf(test.column));
    if (!m_anyOf)
        return tests;
    QStringList alternatives{"0"};
    for (const CellFilter& test : *m_anyOf)
        alternatives << test.sql(expressionOf(test.column));
    return tests + " AND (" + alternatives.join(" OR ") + ')';
}

} // namespace sitewalk
