#include "export/ticket_markup.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

QString fenceAround(const QString& text, qsizetype atLeast)
{
    QString fence(atLeast, '`');
    while (text.contains(fence))
        fence += '`';
    return fence;
}

QString markdownCode(const QString& text)
{
    const QString fence = fenceAround(text, 1);
    const QString padding = fence.size() > 1 ? " " : "";
    return fence + padding + text + padding + fence;
}

// Trackers find mentions, issue numbers and URLs after Markdown has dropped its backslashes, and pass over nothing
// but code. So each tag, and each word with a character that could mean something, becomes a code span.
QString markdownLine(const QString& text)
{
    static const QRegularExpression word(R"((?:<[a-z][^<>]*>[^<>]{1,200}</[a-z0-9]+>|<[^<>]*>|\S)+)");
    static const QRegularExpression active(R"([\\`*_\[\]<>|~&#@$/={}^]|www\.|GH-\d|:\S|[!%]\d)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression punctuated(R"(^([(“„«]*)(.+?)([.,;:)”“»]*)$)");
    static const QRegularExpression startOfBlock(R"(^(\d*)([-+]|(?<=\d)[.)](?= |$)))");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        const QRegularExpressionMatch parts = punctuated.match(match.captured());
        words << (parts.captured(2).contains(active)
                      ? parts.captured(1) + markdownCode(parts.captured(2)) + parts.captured(3)
                      : match.captured());
    }
    return words.join(' ').replace(startOfBlock, R"(\1\\2)");
}

QString markdownBlock(const QString& text, const QString& language)
{
    const QString fence = fenceAround(text, 3);
    return fence + language + '\n' + text + '\n' + fence;
}

QString markdownPart(const Ticket::Part& part)
{
    using enum Ticket::Part::Kind;
    switch (part.kind) {
    case Heading:
        return "### " + markdownLine(part.text);
    case Paragraph:
        return markdownLine(part.text);
    case List: {
        QStringList items;
        for (const QString& item : part.text.split('\n'))
            items << "- " + markdownLine(item);
        return items.join('\n');
    }
    case Html:
        return markdownBlock(part.text, "html");
    case Selector:
        return markdownBlock(part.text, "css");
    case Command:
        return markdownBlock(part.text, "sh");
    case Link:
        return Tr::tr("Documentation") + ": <" + part.text + '>';
    }
    return {};
}

QString jiraLine(QString text)
{
    // Effects, links, macros, images, tables and entities; dashes; citations; emoticons and bare URLs; a list.
    static const QRegularExpression active(
        R"(([*_+^~\[\]{}!|&]|(?<![\pL\d])-|-(?![\pL\d])|\?(?=\?)|[:;](?=\S)|\((?=.{1,7}\))|^#))");
    static const QRegularExpression startOfBlock(R"(^(h\d|bq)\.)", QRegularExpression::CaseInsensitiveOption);
    // Two backslashes are a line break, so a backslash cannot escape itself.
    QStringList pieces = text.split('\\');
    for (QString& piece : pieces)
        piece.replace(active, R"(\\1)");
    text = pieces.join("&#92;");
    return text.replace(startOfBlock, R"(\1&#46;)");
}

// Nothing can be escaped in such a block, so the only text that would end it is broken up.
QString jiraBlock(QString text)
{
    static const QRegularExpression end(R"(\{(noformat))", QRegularExpression::CaseInsensitiveOption);
    return "{noformat}\n" + text.replace(end, R"({ \1)") + "\n{noformat}";
}

QString jiraPart(const Ticket::Part& part)
{
    using enum Ticket::Part::Kind;
    switch (part.kind) {
    case Heading:
        return "h3. " + jiraLine(part.text);
    case Paragraph:
        return jiraLine(part.text);
    case List:
    case Html:
    case Selector:
    case Command:
        return jiraBlock(part.text);
    case Link:
        return Tr::tr("Documentation") + ": [" + part.text + ']';
    }
    return {};
}

} // namespace

QString markdownOf(const Ticket& ticket)
{
    QStringList fields;
    for (const auto& [label, value] : ticket.fields)
        fields << "- **" + label + ":** " + markdownLine(value);
    QStringList blocks{"## " + markdownLine(ticket.summary), fields.join('\n')};
    for (const Ticket::Part& part : ticket.parts)
        blocks << markdownPart(part);
    return blocks.join("\n\n") + '\n';
}

QString jiraDescriptionOf(const Ticket& ticket)
{
    QStringList fields;
    for (const auto& [label, value] : ticket.fields)
        fields << "* *" + label + ":* " + jiraLine(value);
    QStringList blocks{fields.join('\n')};
    for (const Ticket::Part& part : ticket.parts)
        blocks << jiraPart(part);
    return blocks.join("\n\n");
}

} // namespace sitewalk
