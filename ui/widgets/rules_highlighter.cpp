#include "widgets/rules_highlighter.h"

#include "widgets/look.h"

#include <QRegularExpression>

namespace sitewalk {

RulesHighlighter::RulesHighlighter(QTextDocument* text) : QSyntaxHighlighter(text)
{
    connect(&Theme::instance(), &Theme::changed, this, &QSyntaxHighlighter::rehighlight);
}

void RulesHighlighter::highlightBlock(const QString& text)
{
    static const QRegularExpression start(
        R"(^\s*+(?:(#.*)|((?i:Rewrite|Redirect)\w*+|location|return|map|if|server|set|try_files)(?=[\s(]|$)))");
    const QRegularExpressionMatch match = start.match(text);
    if (!match.hasMatch())
        return;
    const int group = match.lastCapturedIndex();
    QTextCharFormat format;
    format.setForeground(textColor(group == 1 ? Tone::Muted : Tone::Accent));
    format.setFontWeight(group == 1 ? QFont::Normal : QFont::Bold);
    setFormat(static_cast<int>(match.capturedStart(group)), static_cast<int>(match.capturedLength(group)), format);
}

} // namespace sitewalk
