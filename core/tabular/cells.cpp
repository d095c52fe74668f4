#include "tabular/cells.h"

#include "base/tr.h"
#include "url/typed_address.h"

#include <QRegularExpression>

namespace sitewalk {

bool isSurelyAddress(const QString& cell)
{
    static const QRegularExpression start("^[\\p{Cf}\"'<]*(?:https?:/|/)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hostLike(
        "^(?:[^/\\s]*\\.\\p{L}{2,}|localhost|(?:\\d+\\.){3}\\d+(?=[:/]))(?::\\d+)?(?:/|$)");
    return start.match(cell).hasMatch() || (hostLike.match(cell).hasMatch() && startsWithHost(cell));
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

QString listOfLines(const QStringList& lines)
{
    return lines.mid(0, 20).join(", ") +
           (lines.size() > 20 ? ' ' + Tr::tr("and %1 more").arg(lines.size() - 20) : QString());
}

std::optional<qint64> countInCell(const QString& cell)
{
    static const QRegularExpression count(R"(^(\d{1,12}|\d{1,3}(?:[\s.,'’]\d{3})+)(?:[.,]0{1,2})?$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const auto match = count.match(cell);
    return match.hasMatch()
               ? std::optional(match.captured(1).removeIf([](QChar c) { return !c.isDigit(); }).toLongLong())
               : std::nullopt;
}

} // namespace sitewalk
