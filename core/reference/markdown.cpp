#include "reference/markdown.h"

#include <QRegularExpression>

namespace sitewalk::markdown {
namespace {

QString escaped(QString text)
{
    static const QRegularExpression special(R"(([\\`*~<\[\]]|\b_|_\b|&(?=#?\w+;)))");
    return text.replace(special, R"(\\1)").replace('\n', ' ');
}

} // namespace

QString prose(const QString& text)
{
    static const QRegularExpression literal(
        R"(<[!/]?\w[^<>]*>|\b\w+://[^\s,;)”"]*[^\s,;.:)”"]|\bSITEWALK_\w+|\bwww\.\w[\w./]*\w|(?<![\w-])--[a-z][a-z0-9-]*)");
    QString result;
    qsizetype done = 0;
    for (const auto& match : literal.globalMatch(text)) {
        result += escaped(text.mid(done, match.capturedStart() - done)) + code(match.captured());
        done = match.capturedEnd();
    }
    return result + escaped(text.mid(done));
}

QString code(const QString& text)
{
    return '`' + text + '`';
}

QString codeList(const QStringList& texts)
{
    return texts.isEmpty() ? QString() : code(texts.join("`, `"));
}

QString tableHead(const QStringList& headings)
{
    return tableRow(headings) + QString("|---").repeated(headings.size()) + "|\n";
}

QString tableRow(QStringList cells)
{
    return "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |\n";
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\p{L}\p{N}_ -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace sitewalk::markdown
