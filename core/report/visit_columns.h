#pragma once

#include "model/visit.h"
#include "report/sql_rows.h"

// What the reports with a row for each URL share. In their SQL, v is the visit, u its URL, p its page and m its
// metrics.
namespace sitewalk::visits {

SqlTable table(const QString& condition, const QString& furtherJoins = {});
// Every fact that a visit has a column for.
const std::vector<Column>& allColumns();
Column shown(const char* key);
Column hidden(const char* key);

QString isUnverified();
QString urlOf(const QString& idExpression);
// It failed, or answered 4xx or 5xx. A firewall's or a rate limiter's answer does not count.
QString isError();
// An internal HTML page that answers 2xx and stays where it is.
QString isLivePage();

template <class Enum>
QString is(const char* column, Enum value)
{
    return QString(column) + " = " + QString::number(raw(value));
}

template <class Enum>
Column termColumn(const char* key, const QString& heading, const QString& expression, bool shownAtFirst = true)
{
    return {key, heading, ColumnType::Term, expression, shownAtFirst, &vocabulary<Enum>()};
}

} // namespace sitewalk::visits
