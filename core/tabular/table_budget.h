#pragma once

#include "base/cancel.h"

#include <QStringList>

#include <vector>

namespace sitewalk {

struct SheetRow {
    int line = 0;      // As the user's editor or spreadsheet numbers it.
    QStringList cells; // Trimmed. The last is not empty.
};

constexpr qsizetype largestTableFile = 100 << 20;
constexpr qsizetype largestUnpackedTable = 300 << 20;

// What the tables of one file may come to together. A small file can unpack to, or repeat, much more than it holds.
class TableBudget {
public:
    static constexpr qsizetype mostRows = 2'000'000;
    static constexpr qsizetype mostCells = 12'000'000;

    explicit TableBudget(Cancel cancel = {}) : m_cancel(std::move(cancel)) {}

    // Each is false once a limit is passed, or the work is cancelled. Empty cells count where a filled one follows.
    bool addCell(SheetRow& row, qsizetype column, const QString& text);
    bool addRow(std::vector<SheetRow>& rows, SheetRow row);
    bool spendCells(qsizetype cells);
    void spendUnpacked(qsizetype bytes) { m_unpacked += bytes; }

    qsizetype roomToUnpack() const { return largestUnpackedTable - m_unpacked; }
    bool isSpent() const;
    Status status(const QString& fileName) const;

private:
    Cancel m_cancel;
    qsizetype m_rows = 0;
    qsizetype m_cells = 0;
    qsizetype m_characters = 0;
    qsizetype m_unpacked = 0;
};

} // namespace sitewalk
