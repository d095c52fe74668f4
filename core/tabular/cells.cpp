#include "tabular/cells.h"

#include "base/tr.h"
#include "url/typed_address.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sitewalk {

bool isSurelyAddress(const QString& cell)
{
    static const QRegularExpression start("^[\\p{Cf}\"'<]*(?:https?:/|/)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hostLike(
        "^(?:[^/\\s]*\\.\\p{L}{2,}|localhost|(?:\\d+\\.){3}\\d+(?=[:/]))(?::\\d+)?(?:/|$)");
    return cell.startsWith('/') || cell.startsWith("https://") || start.match(cell).hasMatch() ||
           (hostLike.match(cell).hasMatch() && startsWithHost(cell));
}

bool holdsUrlInText(const QString& cell)
{
    return cell.contains("http://", Qt::CaseInsensitive) || cell.contains("https://", Qt::CaseInsensitive);
}

Status checkEncoding(const Sheet& sheet, int line, const QString& cell)
{
    if (!sheet.encodingIsAssumed)
        return {};
    static const QRegularExpression wholeWord("[^\\x00-\\x7f]{3}");
    static const Encoding central = *Encoding::forLabel("windows-1250");
    if (reinterpreted(cell, central) == cell && !wholeWord.match(cell).hasMatch())
        return {};
    const QString shown = cell.left(200);
    return Error{
        Tr::tr(
            "%1 is not saved as Unicode, so line %2 could mean “%3” (windows-1252), “%4” (windows-1250) or “%5” (windows-1251). "
            "Name its encoding, or save it as UTF-8.")
            .arg(sheet.name, QString::number(line), shown, reinterpreted(shown, central),
                 reinterpreted(shown, *Encoding::forLabel("windows-1251"))),
        Error::Kind::NeedsFormat};
}

std::vector<SheetRow>::const_iterator firstRowWithAddress(const Sheet& sheet)
{
    return std::ranges::find_if(sheet.rows, [](const SheetRow& row) {
        return !isComment(row) && std::ranges::any_of(row.cells, isSurelyAddress);
    });
}

bool isComment(const SheetRow& row)
{
    static const QRegularExpression comment("^#(?!\\d*$)");
    const QString& first = row.cells.first();
    return first.startsWith("```") || (first.startsWith('#') && (row.cells.size() == 1 || first.contains(comment)));
}

std::vector<qsizetype> addressesPerColumn(const Sheet& sheet)
{
    std::vector<qsizetype> counts;
    // Enough to tell the columns, wherever in the file they are filled.
    const std::size_t step = sheet.rows.size() / 2000 + 1;
    for (auto at = static_cast<std::size_t>(firstRowWithAddress(sheet) - sheet.rows.begin()); at < sheet.rows.size();
         at += step) {
        const QStringList& cells = sheet.rows[at].cells;
        for (qsizetype column = 0; column < cells.size() && !isComment(sheet.rows[at]); ++column) {
            if (isSurelyAddress(cells[column])) {
                counts.resize(std::max<std::size_t>(counts.size(), column + 1));
                ++counts[column];
            }
        }
    }
    return counts;
}

QStringList addressesInCell(const QString& cell)
{
    static const QRegularExpression between(R"([,;]?\h*+\R\s*+|[,;]?\s++(?=https?://|/\S))",
                                            QRegularExpression::CaseInsensitiveOption);
    return cell.split(between, Qt::SkipEmptyParts);
}

void noteOddSpelling(TableReading& reading, int line, const QString& address)
{
    static const QRegularExpression second(R"(^https?://[^?#]*?https?:/|^/[^?#]*?https?:/)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (address.normalized(QString::NormalizationForm_C) != address)
        reading
            .notes[Tr::tr(
                "The accents are separate characters, as macOS saves them. They were kept, though few sites spell URLs so.")]
            .add(line);
    if (address.lastIndexOf("http", -1, Qt::CaseInsensitive) > 0 && address.contains(second))
        reading.notes[Tr::tr("One URL runs into another, and they were read as one.")].add(line);
    if (address.contains(' '))
        reading.notes[Tr::tr("Spaces were read as part of the URL.")].add(line);
}

QString withAsciiDigits(const QString& cell)
{
    static const QString arabicSigns = "\u066a\u066b\u066c";
    static const QString asciiSigns = "%.,";
    QString plain;
    for (const QChar character : cell) {
        if (character.isDigit())
            plain += QString::number(character.digitValue());
        else if (const qsizetype sign = arabicSigns.indexOf(character); sign >= 0)
            plain += asciiSigns[sign];
        else if (character.category() != QChar::Other_Format)
            plain += character;
    }
    return plain;
}

std::optional<qint64> countInCell(const QString& written)
{
    const QString cell = withAsciiDigits(written);
    static const QRegularExpression count(
        R"(^(\d{1,12}|\d{1,3}(?:(?:[\s.,'’]\d{3}){1,3}|(?:,\d\d){1,4},\d{3}))(?:[.,]0{1,2})?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression exponent(R"(^\d(?:[.,]\d+)?[eE]\+?(?:0?\d|1[01])$)");
    if (cell.contains(exponent))
        return std::llround(QString(cell).replace(',', '.').toDouble());
    const auto match = count.match(cell);
    return match.hasMatch()
               ? std::optional(match.captured(1).removeIf([](QChar c) { return !c.isDigit(); }).toLongLong())
               : std::nullopt;
}

} // namespace sitewalk
