#include "url/pattern_doubts.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace sitewalk {

namespace {

// What looks like another syntax, and how a regular expression spells it.
struct Respelling {
    QRegularExpression written;
    QString meant;
};

QString asProbablyMeant(QString pattern)
{
    static const Respelling respellings[] = {
        {QRegularExpression(R"(^(?i:disallow|allow):\s*)"), ""},
        {QRegularExpression(R"(^(["'“‘])(.+)["'”’]$)"), R"(\2)"},
        {QRegularExpression(R"(\s*[,;]\s*(?=/|https?:)|\s+(?=/|https?:))"), "|"},
        // A query: "?page=", "/search?q", or a question mark at the very end.
        {QRegularExpression(
             R"((?<![\\(\])}*+?])\?(?=[\w%\[\]-]+=|\w{2,}$)|(?<=/)\?(?=\w)|(?<=\.php|\.html|\.aspx)\?$)"),
         R"(\?)"},
        // A wildcard after a letter or a separator, which repeats only that.
        {QRegularExpression(R"((?<!\\)([\w/=&-])\*)"), R"(\1.*)"},
        {QRegularExpression(R"((?<=\\\?)\*)"), ".*"},
        // A parameter such as filter[color].
        {QRegularExpression(R"((?<=\w)\[([a-zA-Z_]{3,})\](?==|$))"), R"(\[\1\])"},
    };
    for (const auto& [written, meant] : respellings)
        pattern.replace(written, meant);
    return pattern;
}

} // namespace

QStringList doubtsAboutPatterns(const QStringList& patterns)
{
    QStringList doubts;
    for (const QString& pattern : patterns) {
        if (const QString meant = asProbablyMeant(pattern); meant != pattern)
            doubts
                << Tr::tr(
                       "The pattern “%1” is read as a regular expression, and may not match what you expect. Did you mean “%2”?")
                       .arg(pattern, meant);
    }
    return doubts;
}

} // namespace sitewalk
