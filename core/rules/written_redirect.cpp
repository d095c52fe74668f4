#include "rules/written_redirect.h"

#include "base/ascii.h"
#include "rules/escaping.h"
#include "rules/literal_pattern.h"

#include <QHash>
#include <QRegularExpression>

namespace sitewalk::rules {
namespace {

// The one text that passes the test, if there is one.
std::optional<QString> onlyTextPassing(const Test& test, const QString& pattern)
{
    if (test.isNegated || test.isOrNext)
        return std::nullopt;
    if (test.kind == Test::Kind::Matches)
        return literalOfPattern(pattern);
    const bool isPlain =
        test.kind == Test::Kind::Equals || test.kind == Test::Kind::StartsWith || test.kind == Test::Kind::IsUnder;
    return isPlain ? std::optional(toQString(test.value)) : std::nullopt;
}

// Without the site's own origin, and without the query that is handed on. Nothing if it depends on the request.
std::optional<QString> fixedTarget(const Text& target)
{
    using enum Part::Kind;
    QString text;
    for (const Part& part : target.parts) {
        if (part.kind == Literal)
            text += toQString(part.text);
        else if ((part.kind == Host || part.kind == HostAndPort || part.kind == ServerName) && text.endsWith("://"))
            text.clear();
        else if (part.kind == Query)
            text.chop(text.endsWith('?') ? 1 : 0);
        else if (part.kind != QueryMark && (part.kind != Scheme || !text.isEmpty()))
            return std::nullopt;
    }
    return text.startsWith("://") ? text.mid(1) : text;
}

// What the RewriteCond lines before a rule ask for.
struct RewriteConditions {
    QString host;
    std::optional<QString> path;
    std::optional<QString> query;
    bool hasOthers = false;

    void add(const Test& test)
    {
        using enum Part::Kind;
        static const QRegularExpression method(R"(^\^(?:\\S\+|\[A-Z\](?:\+|\{[\d,]+\})|GET)(?:\\s\+?|\\? ))");
        static const QRegularExpression version(R"((?:\\s|\\? )HTTP.*$)");
        static const QRegularExpression anyWww(R"(\((?:\?:)?www\\?\.\)\?)");
        QString pattern = toQString(test.value);
        if (test.subject.isOnly(RequestLine))
            pattern.replace(method, "^").replace(version, "$");
        const auto text = onlyTextPassing(test, pattern.remove(anyWww));
        if (text && test.subject.isOnly(HostAndPort))
            host = *text;
        else if (text && test.subject.isOnly(Query))
            query = text;
        else if (text && test.subject.isOnly(Path))
            path = asWrittenInUrl(*text);
        else if (text && test.subject.isOnly(RequestLine))
            path = text;
        else if (test.doubt != Doubt::Module)
            hasOthers = true;
    }
};

WrittenRedirect redirectOfAliasRule(const Rule& rule)
{
    const bool isPattern = rule.pattern.kind == Test::Kind::Matches;
    WrittenRedirect redirect{rule.line, toQString(rule.pattern.value), toQString(rule.target.written)};
    const auto path = onlyTextPassing(rule.pattern, redirect.source);
    if (!path)
        redirect.skipped = MapSkip::Pattern;
    else if (!isRedirecting(rule.status))
        redirect.skipped = MapSkip::NoRedirect;
    else if (std::ranges::any_of(rule.conditions, [](const Test& test) { return test.doubt != Doubt::Module; }))
        redirect.skipped = MapSkip::Conditional;
    if (path && isPattern && redirect.skipped != MapSkip::NoRedirect)
        redirect.source = asWrittenInUrl(*path);
    return redirect;
}

WrittenRedirect redirectOfRewriteRule(const Rule& rule, const QString& base)
{
    static const QRegularExpression anyPath(R"(^\^?(?:\.|\.\*|\(\.\*\))?\$?$)");
    // "%20" is its author's mistake for "\%20", unless a condition has such a capture.
    static const QRegularExpression escape("%[[:xdigit:]]{2}");
    RewriteConditions conditions;
    for (const Test& test : rule.conditions)
        conditions.add(test);
    const QString pattern = toQString(rule.pattern.value);
    Text meant = rule.target;
    for (Part& part : meant.parts) {
        if (part.kind == Part::Kind::ConditionCapture && toQString(meant.written).contains(escape))
            part = {Part::Kind::Literal, '%' + std::to_string(part.number)};
    }
    auto target = fixedTarget(meant);
    auto path = onlyTextPassing(rule.pattern, pattern);
    if (path)
        path = asWrittenInUrl(path->startsWith('/') ? *path : base + *path);
    if (conditions.path && (path || pattern.contains(anyPath)))
        path = conditions.path;
    if (!path || !target)
        return {rule.line, pattern, {}, MapSkip::Pattern};
    if (conditions.query && !conditions.query->isEmpty())
        *path += '?' + *conditions.query;
    const bool isAbsolute = isWebUrl(target->toStdString());
    if (rule.has(Flag::KeepsPath) || (rule.status == 0 ? !isAbsolute : !isRedirecting(rule.status)))
        return {rule.line, *path, *target, MapSkip::NoRedirect};
    if (!isAbsolute && !target->startsWith('/'))
        target->prepend(base);
    // Apache hands the query on unless it is told otherwise.
    if (path->contains('?') && !target->contains('?') && !target->contains('#') && !rule.has(Flag::DropsQuery))
        *target += path->mid(path->indexOf('?'));
    return {rule.line, *path, *target, conditions.hasOthers ? std::optional(MapSkip::Conditional) : std::nullopt,
            conditions.host};
}

// The requests that a block or a rule of nginx is for.
struct RequestTest {
    QString written = "*";
    QString host = {};
    std::optional<QString> path = {}; // With any query. Nothing unless it is a single one.
    bool hasOtherConditions = false;
};

class NginxRedirects {
public:
    explicit NginxRedirects(std::vector<WrittenRedirect>& found) : m_found(found) {}

    void addBlock(const Block& block, const RequestTest& test)
    {
        for (const Rule& rule : block.rewrites)
            addRule(rule, test);
        for (const Rule& location : block.locations) {
            RequestTest inner = narrowed(test, location.pattern);
            if (location.pattern.kind == Test::Kind::StartsWith && location.pattern.value == "/") // The whole site.
                inner.path.reset();
            addBlock(*location.body, inner);
        }
    }

    void addLookup(const Lookup& lookup)
    {
        for (const Rule& entry : lookup.entries) {
            const bool namesPath =
                entry.pattern.kind == Test::Kind::Matches || entry.pattern.value.find('/') != std::string::npos;
            if (const RequestTest test = narrowed({}, entry.pattern); namesPath && !test.hasOtherConditions)
                add(entry, test, true);
        }
    }

private:
    void addRule(const Rule& rule, const RequestTest& test)
    {
        if (rule.kind == Rule::Kind::Set) {
            m_variables[toQString('$' + rule.assignments.front().name)] =
                toQString(rule.assignments.front().value.written);
        } else if (rule.kind == Rule::Kind::If && !rule.has(Flag::IsImplied)) {
            addBlock(*rule.body, narrowed(test, rule.pattern));
        } else if (rule.kind == Rule::Kind::Rewrite) {
            const bool takesAnyPath = ascii::isOneOf(rule.pattern.value, {"^", ".*", "^.*$", "^(.*)$"});
            add(rule, takesAnyPath && test.path ? test : narrowed(test, rule.pattern), rule.status != 0);
        } else if (rule.kind == Rule::Kind::Return && (test.path || !rule.target.written.empty())) {
            add(rule, test, isRedirecting(rule.status));
        }
    }

    RequestTest narrowed(RequestTest test, const Test& by) const
    {
        QString variable = toQString(by.subject.written);
        variable = m_variables.value(variable, variable);
        const bool hasHost = variable.startsWith("$host") || variable.startsWith("$http_host");
        const bool hasQuery = variable.endsWith("?$args");
        variable.remove("$http_host").remove("$host").remove("?$args");
        QString pattern = toQString(by.value);
        // As release 0.1 wrote them: for any host, and with a question mark for any query.
        pattern.replace("^[^/]*", "^");
        if (hasQuery && pattern.endsWith("\\?"))
            pattern.replace(pattern.size() - 2, 2, "$");
        const auto text = onlyTextPassing(by, pattern);
        if (hasHost && text)
            test.host = text->section('/', 0, 0);
        if (!by.isNegated && (variable == "$uri" || variable == "$request_uri")) {
            test.written = toQString(by.value);
            test.path = text && hasHost ? text->mid(test.host.size()) : text;
            if (test.path && variable == "$uri" && !hasQuery)
                test.path = asWrittenInUrl(*test.path);
        } else if (text && test.path && (variable == "$args" || variable == "$query_string")) {
            *test.path += '?' + *text;
        } else if (!text || !variable.isEmpty()) {
            test.hasOtherConditions = true;
        }
        return test;
    }

    void add(const Rule& rule, const RequestTest& test, bool redirects)
    {
        const auto target = fixedTarget(rule.target);
        const auto skipped = !test.path || !target     ? MapSkip::Pattern
                             : !redirects              ? MapSkip::NoRedirect
                             : test.hasOtherConditions ? std::optional(MapSkip::Conditional)
                                                       : std::nullopt;
        m_found.push_back({rule.line, test.path.value_or(test.written), target.value_or(toQString(rule.target.written)),
                           skipped, test.host});
    }

    std::vector<WrittenRedirect>& m_found;
    QHash<QString, QString> m_variables;
};

WrittenRedirect redirectOfNetlify(const Rule& rule)
{
    const auto has = [&](auto isSuch) { return std::ranges::any_of(rule.conditions, isSuch); };
    const bool isPattern = rule.pattern.value.find('(') != std::string::npos ||
                           has([](const Test& test) { return test.subject.isOnly(Part::Kind::Query); });
    const auto skipped = isPattern                                                            ? MapSkip::Pattern
                         : has([](const Test& test) { return test.doubt == Doubt::Visitor; }) ? MapSkip::Conditional
                         : !isRedirecting(rule.status) ? std::optional(MapSkip::NoRedirect)
                                                       : std::nullopt;
    return {rule.line, toQString(rule.pattern.subject.written), toQString(rule.target.written), skipped};
}

} // namespace

bool isNoRedirectStatus(const QString& word)
{
    static const QRegularExpression other(R"(^(?:[245]\d\d!?|gone)$)", QRegularExpression::CaseInsensitiveOption);
    return other.match(word).hasMatch();
}

std::vector<WrittenRedirect> redirectsWrittenIn(const RuleSet& rules)
{
    std::vector<WrittenRedirect> found;
    NginxRedirects nginx(found);
    const auto addBlock = [&](const Block& block) {
        if (rules.dialect == Dialect::Nginx)
            return nginx.addBlock(block, {});
        for (const Rule& rule : block.rewrites)
            found.push_back(redirectOfRewriteRule(rule, toQString(rules.base.value_or("/"))));
        for (const Rule& rule : block.redirects)
            found.push_back(rules.dialect == Dialect::Apache ? redirectOfAliasRule(rule) : redirectOfNetlify(rule));
    };
    addBlock(rules.main);
    for (const Server& server : rules.servers)
        addBlock(server.block);
    for (const auto& [name, lookup] : rules.lookups)
        nginx.addLookup(lookup);
    for (const UnreadLine& unread : rules.passedOver)
        found.push_back({unread.line, toQString(unread.first), toQString(unread.second), MapSkip::NoAddress});
    std::ranges::stable_sort(found, {}, &WrittenRedirect::line);
    return found;
}

} // namespace sitewalk::rules
