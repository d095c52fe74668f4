#pragma once

#include "base/enum_labels.h"
#include "tabular/sheet.h"

#include <QSet>

#include <functional>
#include <map>

namespace sitewalk {

enum class ColumnRole { PageUrl, OldUrl, NewUrl, Clicks, Impressions, StatusCode, Title, Description };

template <>
const EnumLabels& enumLabels<ColumnRole>();

// What the user says: a heading, or a number from 1. An empty text means that the table has no such column.
using ColumnChoice = std::map<ColumnRole, QString>;

// How many lines something concerns, and the first of them.
class LineList {
public:
    void add(int line);
    qint64 count() const { return m_count; }
    // "line 3", or "lines 3, 4 and 120 more"
    QString describe() const;

private:
    std::vector<int> m_first;
    qint64 m_count = 0;
};

QString noteOnUnreadUrl();

// How one table was read, for the user to check.
struct TableReading {
    QString name;
    QStringList header = {};
    std::vector<SheetRow> firstRows = {};
    std::map<ColumnRole, qsizetype> columns = {}; // None for a file that is no table.
    qint64 usedRows = 0;
    // By the sentence that is said of them: the lines that were skipped, and those that may have been misread.
    std::map<QString, LineList> notes = {};
    QString doubt = {};    // Why the columns may be others. Empty if they are clear.
    bool isChosen = false; // The user has said which column is what.

    // Its header is the last line above that row that has the most cells.
    static TableReading of(const Sheet& sheet, std::vector<SheetRow>::const_iterator firstRow);

    qsizetype column(ColumnRole role) const { return columns.contains(role) ? columns.at(role) : -1; }
    // Takes the user's choice for the roles that the reader knows, and fails for any other.
    Status choose(const ColumnChoice& choice, const std::vector<ColumnRole>& roles);

    qsizetype width() const;
    // 2 (“Clicks”)
    QString nameOfColumn(qsizetype column) const;
    // Which column is what, and how many rows were used.
    QString summary() const;
    // The notes and the doubt.
    QStringList remarks() const;
};

// The one whose columns the user is asked about. Nothing if there is none.
const TableReading* tableInQuestion(const std::vector<TableReading>& readings);

// Where there are several tables, a choice is for the one in question among those that have the chosen headings, and
// for any with the same header.
class ChoiceForTables {
public:
    // readUnchosen gives the readings without a choice, or none if that fails. It is called only if it matters.
    ChoiceForTables(ColumnChoice choice, std::size_t tables,
                    const std::function<std::vector<TableReading>()>& readUnchosen);

    ColumnChoice of(const QString& tableName) const;

private:
    ColumnChoice m_choice;
    QSet<QString> m_otherTables;
};

// Each one's summary and remarks.
QStringList describeReadings(const std::vector<TableReading>& readings);
QStringList remarksOf(const std::vector<TableReading>& readings);

} // namespace sitewalk
