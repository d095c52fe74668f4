#pragma once

#include "base/result.h"
#include "tables/table.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<Relation>();

constexpr bool takesValue(Relation relation)
{
    return relation != Relation::Empty && relation != Relation::Filled;
}

std::vector<Relation> relationsFor(const Column& column);
// Their errors name the keys that there are.
Result<std::size_t> columnNamed(const Report& report, const QString& key);
Result<std::size_t> facetNamed(const Report& report, const QString& key);

// The value as a cell of that column. It fails for what the column cannot hold.
Result<Cell> operandOf(const Column& column, const Condition& condition);
Status checkConditions(const Report& report, const Conditions& conditions);
// A sentence for each valid condition that was probably meant in another syntax. It is obeyed as written all the same.
QStringList doubtsAboutConditions(const Report& report, const Conditions& conditions);

// "status >= 400", "url contains /blog/", "title empty".
Result<Condition> parseCondition(const QString& text);
// And checks them against the report.
Result<Conditions> parseConditions(const Report& report, const QStringList& texts);
QString conditionAsText(const Condition& condition);
// For people.
QString describeConditions(const Report& report, const Conditions& conditions);

} // namespace sitewalk
