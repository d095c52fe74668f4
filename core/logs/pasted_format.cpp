// Finds the log formats in a piece of Apache's or nginx's configuration.
#include "base/tr.h"
#include "logs/log_format.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace sitewalk {
namespace {

constexpr qsizetype longestPastedFormat = 20'000;
constexpr std::size_t mostPastedFormats = 20;
constexpr qsizetype mostFieldsOfFormat = 200;

struct ConfigurationWord {
    QString text;
    bool isQuoted = false;

    bool is(const char* keyword) const { return !isQuoted && text.compare(keyword, Qt::CaseInsensitive) == 0; }
    bool startsFormat() const { return is("LogFormat") || is("CustomLog") || is("log_format"); }
};

QString withoutBackslashes(QString text)
{
    static const QRegularExpression escaped(R"(\\(["'\\]))");
    return text.remove("\\\n").replace("\\t", "\t").replace(escaped, "\\1");
}

QList<ConfigurationWord> configurationWords(const QString& text)
{
    static const QRegularExpression word(
        R"re((?|"((?:[^"\\]++|\\.)*+)"|'((?:[^'\\]++|\\.)*+)')|#[^\n]*|\\\s|(;|[^\s;]+))re",
        QRegularExpression::DotMatchesEverythingOption);
    QList<ConfigurationWord> words;
    for (const auto& match : word.globalMatch(text)) {
        if (match.lastCapturedIndex() > 0)
            words.push_back(
                {withoutBackslashes(match.captured(match.lastCapturedIndex())), match.lastCapturedIndex() == 1});
    }
    return words;
}

// nginx joins the strings of a format. Its name and "escape=" are bare words without a variable.
QString joinedStrings(const QList<ConfigurationWord>& words, qsizetype from)
{
    QString format;
    for (qsizetype at = from; at < words.size() && !words[at].is(";") && !words[at].startsFormat(); ++at)
        format += words[at].isQuoted || words[at].text.contains('$') ? words[at].text : QString();
    return format;
}

QStringList formatTextsIn(const QString& pasted)
{
    const QList<ConfigurationWord> words = configurationWords(pasted);
    QStringList texts;
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (words[at].is("log_format"))
            texts << joinedStrings(words, at + 2);
        else if (words[at].startsFormat())
            texts << words.value(at + (words[at].is("CustomLog") ? 2 : 1)).text;
    }
    // Of two that read a line, the longer has more of its fields.
    std::ranges::stable_sort(texts, std::greater(), &QString::size);
    // Quotes may belong to the format or stand around it. The log will tell.
    return texts.isEmpty() ? QStringList{withoutBackslashes(pasted), joinedStrings(words, 0)} : texts;
}

} // namespace

Result<std::vector<LogFormat>> formatsFromConfiguration(const QString& pasted)
{
    if (pasted.size() > longestPastedFormat)
        return Error{Tr::tr("The log format is too long. Give only the directive that defines it.")};
    // Web pages and word processors curl the quotes.
    static const QRegularExpression doubleQuote("[“”„]");
    static const QRegularExpression singleQuote("[‘’]");
    const QString plain =
        pasted.trimmed().remove('\r').replace(QChar::Nbsp, ' ').replace(doubleQuote, "\"").replace(singleQuote, "'");
    std::vector<LogFormat> formats;
    std::optional<Error> firstFault;
    for (const QString& text : formatTextsIn(plain)) {
        if (text.count('%') + text.count('$') > mostFieldsOfFormat || formats.size() == mostPastedFormats)
            return Error{Tr::tr("The log format is too long. Give only the directive that defines it.")};
        if (auto format = formatFromString(text.trimmed().toStdString()))
            formats.push_back(std::move(*format));
        else if (!firstFault)
            firstFault = format.error();
    }
    if (formats.empty())
        return *firstFault;
    return formats;
}

} // namespace sitewalk
