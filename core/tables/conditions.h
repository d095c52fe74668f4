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
// The value as a cell of that column. It fails for what the column cannot hold.
Result<Cell> operandOf(const Column& column, const Condition& condition);
Status checkConditions(const Report& report, const Conditions& conditions);
// A sentence for each valid condition that was probably meant in another syntax. It is obeyed as written all the same.
QStringList doubtsAboutConditions(const Report& report, const Conditions& conditions);

// "status >= 400", "url contains /blog/", "title empty".
Result<Condition> parseCondition(const QString& text);
QString conditionAsText(const Condition& condition);
// For people.
QString describeConditions(const Report& report, const Conditions& conditions);

} // namespace sitewalk
