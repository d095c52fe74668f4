#pragma once

#include "base/encoding.h"
#include "tabular/table_budget.h"

#include <QStringList>

#include <vector>

namespace sitewalk {

struct Sheet {
    QString name; // Of the file, or of the sheet or file within it.
    std::vector<SheetRow> rows;
    // It is not Unicode and no encoding was given, so it was read as windows-1252.
    bool encodingIsAssumed = false;
    QString text = {};    // Of a text file, for the readers of what is no table.
    bool isLoose = false; // Its cells were picked out of code, and form no columns.
    QString key = {};     // What JSON or code calls this list.
    std::vector<int> linesWithUnreadUrls = {};
};

// The one reader of the tables that users bring: delimited text in any encoding, JSON, URLs in code, XLSX, and those in
// gzip or ZIP. The content tells which it is. codePage is for text that is not Unicode.
Result<std::vector<Sheet>> readSheets(const QByteArray& bytes, const QString& name,
                                      const std::optional<Encoding>& codePage = {}, const Cancel& cancel = {});

// A text file as it stands, without rows.
Result<Sheet> decodeTextFile(std::string_view bytes, const QString& name, const std::optional<Encoding>& codePage);

// Those of a file, named as the file is, or of a folder, which is read as the ZIP that it came from.
Result<std::vector<Sheet>> readSheetFile(const QString& path, const std::optional<Encoding>& codePage,
                                         const Cancel& cancel = {});

// The cell as it would read if its sheet's assumed encoding were this one instead.
QString reinterpreted(const QString& cell, const Encoding& codePage);

} // namespace sitewalk
