#include "rules/apache_rules.h"

#include "rules/literal_pattern.h"

#include <QRegularExpression>
#include <QStringList>

#include <utility>

namespace sitewalk {

namespace {

QStringList wordsOfDirective(const QString& line)
{
    static const QRegularExpression word(R"re("([^"]*+)"|((?:\\.|\S)++))re");
    QStringList words;
    for (const auto& match : word.globalMatch(line))
        words << match.captured(match.lastCapturedIndex());
    return words;
}

QStringList flagsIn(const QString& word)
{
    return word.startsWith('[') ? word.toUpper().remove('[').remove(']').remove(' ').split(',') : QStringList();
}

// What the RewriteCond lines before a rule ask for.
struct RewriteConditions {
    QString host;
    std::optional<QString> path;
    std::optional<QString> query;
    bool hasOthers = false;

    void add(const QStringList& words)
    {
        static const QRegularExpression method(R"(^\^(?:\\S\+|\[A-Z\](?:\+|\{[\d,]+\})|GET)(?:\\s\+?|\\? ))");
        static const QRegularExpression version(R"((?:\\s|\\? )HTTP.*$)");
        static const QRegularExpression anyWww(R"(\((?:\?:)?www\\?\.\)\?)");
        const QString variable = words.value(1).toUpper();
        QString pattern = words.value(2);
        if (variable == "%{THE_REQUEST}")
            pattern.replace(method, "^").replace(version, "$");
        const auto text = pattern.startsWith('=') ? pattern.mid(1) : literalOfPattern(pattern.remove(anyWww));
        const bool isSimple = text && !flagsIn(words.value(3)).contains("OR");
        if (isSimple && variable == "%{HTTP_HOST}")
            host = *text;
        else if (isSimple && variable == "%{QUERY_STRING}")
            query = text;
        else if (isSimple && variable == "%{REQUEST_URI}")
            path = asWrittenInUrl(*text);
        else if (isSimple && variable == "%{THE_REQUEST}")
            path = text;
        else
            hasOthers = true;
    }
};

class ApacheReader {
public:
    void read(int line, const QStringList& words)
    {
        static const QRegularExpression conditionalSection("^</?(?:if|elseif|else)\\b");
        const QString name = words.value(0).toLower();
        if (name.contains(conditionalSection))
            m_openConditions += name.startsWith("</") ? -1 : 1;
        else if (name == "rewritebase")
            m_base = words.value(1).endsWith('/') ? words.value(1) : words.value(1) + '/';
        else if (name == "rewritecond")
            m_conditions.add(words);
        else if (name == "rewriterule")
            add(line, rewriteRule(words, std::exchange(m_conditions, {})));
        else if (QStringList{"redirect", "redirectpermanent", "redirecttemp", "redirectmatch"}.contains(name))
            add(line, aliasRedirect(words, name == "redirectmatch"));
    }

    std::vector<WrittenRedirect> take() { return std::move(m_redirects); }

private:
    void add(int line, WrittenRedirect redirect)
    {
        redirect.line = line;
        if (m_openConditions > 0 && !redirect.skipped)
            redirect.skipped = MapSkip::Conditional;
        m_redirects.push_back(std::move(redirect));
    }

    static WrittenRedirect aliasRedirect(const QStringList& words, bool isPattern)
    {
        static const QRegularExpression status(R"(^(?:\d{3}|permanent|temp|seeother|gone)$)",
                                               QRegularExpression::CaseInsensitiveOption);
        const qsizetype at = words.value(1).contains(status) ? 2 : 1;
        WrittenRedirect redirect{.source = words.value(at), .target = words.value(at + 1)};
        const auto path = isPattern ? literalOfPattern(redirect.source) : redirect.source;
        if (!path)
            redirect.skipped = MapSkip::Pattern;
        else if (isNoRedirectStatus(words.value(1)))
            redirect.skipped = MapSkip::NoRedirect;
        else if (isPattern)
            redirect.source = asWrittenInUrl(*path);
        return redirect;
    }

    WrittenRedirect rewriteRule(const QStringList& words, const RewriteConditions& conditions) const
    {
        static const QRegularExpression anyPath(R"(^\^?(?:\.|\.\*|\(\.\*\))?\$?$)");
        static const QRegularExpression reference(R"((?<!\\)(?:\$[\d{]|%\{|%\d(?![[:xdigit:]])))");
        static const QRegularExpression escape(R"(\\(.))");
        static const QRegularExpression redirects(R"(R(?:EDIRECT)?(?:=(?:3\d\d|PERMANENT|TEMP|SEEOTHER))?)");
        const QString pattern = words.value(1);
        const QStringList flags = flagsIn(words.mid(3).join(QString()));
        QString target =
            words.value(2).replace("%{REQUEST_SCHEME}://%{HTTP_HOST}", "").replace("https://%{HTTP_HOST}/", "/");
        auto path = literalOfPattern(pattern);
        if (path)
            path = asWrittenInUrl(path->startsWith('/') ? *path : m_base + *path);
        if (conditions.path && (path || pattern.contains(anyPath)))
            path = conditions.path;
        if (!path || target.contains(reference))
            return {.source = pattern, .skipped = MapSkip::Pattern};
        if (conditions.query && !conditions.query->isEmpty())
            *path += '?' + *conditions.query;

        target.replace(escape, R"(\1)");
        const bool isAbsolute = target.startsWith("http://") || target.startsWith("https://");
        if (target == "-" || (!isAbsolute && flags.indexOf(redirects) < 0))
            return {.source = *path, .target = target, .skipped = MapSkip::NoRedirect};
        if (!isAbsolute && !target.startsWith('/'))
            target.prepend(m_base);
        // Apache hands the query on unless it is told otherwise.
        if (target.endsWith('?'))
            target.chop(1);
        else if (path->contains('?') && !target.contains('?') && !target.contains('#') && !flags.contains("QSD"))
            target += path->mid(path->indexOf('?'));
        return {.source = *path,
                .target = target,
                .skipped = conditions.hasOthers ? std::optional(MapSkip::Conditional) : std::nullopt,
                .host = conditions.host};
    }

    std::vector<WrittenRedirect> m_redirects;
    RewriteConditions m_conditions;
    QString m_base = "/";
    int m_openConditions = 0;
};

} // namespace

bool looksLikeApacheRules(const QString& text)
{
    static const QRegularExpression directive(
        R"((*ANYCRLF)^\h*+(?:RewriteRule\h|RedirectMatch\h|Redirect(?:Permanent|Temp)?\h++(?:\w++\h++)?"?(?:/|https?:)))",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return text.contains(directive);
}

std::vector<WrittenRedirect> readApacheRedirects(const QString& text, const Cancel& cancel)
{
    ApacheReader reader;
    QString continued;
    int line = 0;
    for (const QStringView part : QStringView(text).tokenize(text.contains('\n') ? u'\n' : u'\r')) {
        if (cancel.requested())
            return {};
        ++line;
        continued += part.trimmed();
        if (continued.endsWith('\\'))
            continued.chop(1);
        else if (!continued.isEmpty())
            reader.read(line, wordsOfDirective(std::exchange(continued, {})));
    }
    return reader.take();
}

} // namespace sitewalk
