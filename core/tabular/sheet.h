#pragma once

#include "base/encoding.h"
#include "base/result.h"

#include <QStringList>

#include <vector>

namespace sitewalk {

struct SheetRow {
    int line = 0;      // As the user's editor or spreadsheet numbers it.
    QStringList cells; // Trimmed. At least one is not empty.
};

struct Sheet {
    QString name; // Of the file, or of the sheet or file within it.
    std::vector<SheetRow> rows;
    // It is not Unicode and no encoding was given, so it was read as windows-1252.
    bool encodingIsAssumed = false;
};

constexpr qsizetype largestTableFile = 100 << 20;
constexpr qsizetype largestUnpackedTable = 300 << 20;

// The one reader of the tables that users bring: delimited text in any encoding, XLSX, and those in gzip or ZIP.
// The content tells which it is. codePage is for text that is not Unicode.
Result<std::vector<Sheet>> readSheets(const QByteArray& bytes, const QString& name,
                                      const std::optional<Encoding>& codePage = {});

// Those of a file, named as the file is.
Result<std::vector<Sheet>> readSheetFile(const QString& path, const std::optional<Encoding>& codePage);

// The cell as it would read if its sheet's assumed encoding were this one instead.
QString reinterpreted(const QString& cell, const Encoding& codePage);

} // namespace sitewalk
