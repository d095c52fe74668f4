#include "rules/evaluation.h"

#include "base/ascii.h"
#include "url/percent.h"

namespace sitewalk::rules {
namespace {

// Variables that are set from one another could double with each line.
constexpr std::size_t longestValue = 64 * 1024;

std::string argumentIn(std::string_view query, std::string_view name)
{
    for (const std::string_view argument : ascii::split(query, "&")) {
        if (ascii::startsWithIgnoringCase(argument, name) && argument.substr(name.size()).starts_with('='))
            return std::string(argument.substr(name.size() + 1));
    }
    return {};
}

bool isUnderPath(std::string_view path, std::string_view top)
{
    return path.starts_with(top) && (top.ends_with('/') || path.size() == top.size() || path[top.size()] == '/');
}

} // namespace

std::string normalPath(std::string_view rawPath)
{
    std::string path = percentDecoded(rawPath);
    path.erase(std::ranges::unique(path, [](char a, char b) { return a == '/' && b == '/'; }).begin(), path.end());
    return path;
}

std::size_t endOfScript(std::string_view path)
{
    for (std::size_t dot = path.find('.'); dot != std::string_view::npos; dot = path.find('.', dot + 1)) {
        const std::size_t end = std::min(path.find('/', dot), path.size());
        if (ascii::isOneOf(path.substr(dot + 1, end - dot - 1), {"php", "cgi", "fcgi", "pl", "py", "wsgi", "phtml"}))
            return end;
    }
    return std::string_view::npos;
}

Evaluation::Evaluation(PreparedRules& prepared, const Request& request, Possibilities& possibilities)
    : m_prepared(prepared), m_request(request), m_possibilities(possibilities)
{
    state.path = normalPath(request.url.path());
    if (request.url.pathAndQuery().size() > request.url.path().size())
        state.query = request.url.query();
    if (request.isRemoved)
        m_possibilities.assume("file " + state.path.substr(0, state.path.find_last_not_of('/') + 1), false);
}

Answer Evaluation::answer()
{
    Answer found = run();
    found.applied = std::move(state.passed.applied);
    return found;
}

Evaluation::Value Evaluation::valueOf(const Part& part)
{
    using enum Part::Kind;
    const Url& url = m_request.url;
    const auto capture = [&](const Captures& captures) -> Value {
        return !captures ? Value() : part.number < captures->size() ? (*captures)[part.number] : std::string();
    };
    switch (part.kind) {
    case Literal:
        return part.text;
    case Capture:
        return capture(state.captures);
    case ConditionCapture:
        return capture(state.conditionCaptures);
    case Path:
    case RewrittenPath:
        return state.path;
    case RawPath:
        return withEscapesIn(EscapeCase::Upper, url.path());
    case Query:
        return state.query.value_or("");
    case QueryMark:
        return state.query.value_or("").empty() ? "" : "?";
    case Argument:
        return argumentIn(state.query.value_or(""), part.text);
    case RawTarget:
        return std::string(url.pathAndQuery());
    case RequestLine:
        return "GET " + std::string(url.pathAndQuery()) + " HTTP/1.1";
    case Scheme:
        return std::string(url.scheme());
    case Https:
        return url.isHttps() ? "on" : rules().dialect == Dialect::Apache ? "off" : "";
    case Origin:
        return url.origin();
    case Host:
        return std::string(url.host());
    case HostAndPort:
        return std::string(url.hostAndPort());
    case Port:
        return std::to_string(url.port());
    case ServerName:
        return state.server ? Value(state.server->name) : std::nullopt;
    case UserAgent: {
        const auto& agents = m_prepared.agents();
        return agents[m_possibilities.choose("agent", static_cast<int>(agents.size()), {Doubt::Visitor, m_line})];
    }
    case Root:
        return std::string(documentRoot);
    case FileName:
        return std::string(documentRoot) + state.path;
    case BaseName:
        return state.path.substr(state.path.rfind('/') + 1);
    case Variable:
        if (const auto set = state.variables.find(part.text); set != state.variables.end())
            return set->second;
        return rules().variables.contains(part.text) ? Value("") : std::nullopt;
    case Unknown:
        break;
    }
    return std::nullopt;
}

Evaluation::Value Evaluation::expand(const Text& text)
{
    if (text.parts.size() == 1)
        return valueOf(text.parts.front());
    std::string whole;
    for (const Part& part : text.parts) {
        const Value value = valueOf(part);
        if (!value || whole.size() > longestValue)
            return std::nullopt;
        whole += *value;
    }
    return whole;
}

bool Evaluation::passes(const Test& test, Captures& captures)
{
    // Only nginx keeps the captures of a test that is negated.
    Captures unused;
    return holds(test, test.isNegated && rules().dialect != Dialect::Nginx ? unused : captures) != test.isNegated;
}

bool Evaluation::holds(const Test& test, Captures& captures)
{
    using enum Test::Kind;
    m_line = test.line;
    if (test.kind == Always)
        return true;
    if (test.kind == Undecidable) {
        // Apache's expressions may capture.
        if (test.doubt == Doubt::Unsupported)
            captures.reset();
        return m_possibilities.isSo("line " + std::to_string(test.line), {test.doubt, test.line});
    }
    if (test.kind == Matches && test.subject.isOnly(Part::Kind::UserAgent) && m_prepared.matchesNoAgent(test))
        return false;
    const Value subject = expand(test.subject);
    if (!subject)
        return guess(test, test.subject.written, Doubt::UnknownValue, captures);
    switch (test.kind) {
    case Matches:
        return matches(test, *subject, captures);
    case Equals:
        return test.ignoresCase ? ascii::equalsIgnoringCase(*subject, test.value) : *subject == test.value;
    case StartsWith:
        return subject->starts_with(test.value);
    case IsUnder:
        return isUnderPath(*subject, test.value);
    case IsSet:
        return !subject->empty() && *subject != "0";
    default:
        return passesOnDisk(test, *subject);
    }
}

bool Evaluation::matches(const Test& test, const std::string& subject, Captures& captures)
{
    Regex& regex = m_prepared.regexOf(test);
    const Regex::Match match = regex.match(subject);
    if (match == Regex::Match::TooSlow)
        return guess(test, subject, Doubt::SlowPattern, captures);
    if (match == Regex::Match::No)
        return false;
    captures = regex.captures(subject);
    for (const auto& [name, number] : regex.names())
        state.variables[ascii::lowered(name)] = (*captures)[number];
    return true;
}

bool Evaluation::guess(const Test& test, const std::string& subject, Doubt doubt, Captures& captures)
{
    if (!m_possibilities.isSo(std::to_string(raw(test.kind)) + subject + '\n' + test.value, {doubt, test.line}))
        return false;
    if (test.kind == Test::Kind::Matches) {
        captures.reset();
        for (const Regex::Name& name : m_prepared.regexOf(test).names())
            state.variables[ascii::lowered(name.name)].reset();
    }
    return true;
}

bool Evaluation::passesOnDisk(const Test& test, const std::string& fileName)
{
    const Uncertainty uncertainty{Doubt::FileOnDisk, test.line};
    const bool isInSite = fileName.starts_with(documentRoot);
    std::string path = isInSite ? fileName.substr(documentRoot.size()) : "outside " + fileName;
    // Apache takes what follows a file's name for path info.
    if (rules().dialect == Dialect::Apache && path.size() > 1 && path.ends_with('/'))
        path.pop_back();
    if (test.kind == Test::Kind::IsSpecialFile)
        return (isFile(path, uncertainty) || isFolder(path, uncertainty)) &&
               m_possibilities.isSo(test.value + ' ' + path, uncertainty);
    return (test.kind != Test::Kind::IsFolder && isFile(path, uncertainty)) ||
           (test.kind != Test::Kind::IsFile && isFolder(path, uncertainty));
}

bool Evaluation::isFile(const std::string& path, Uncertainty uncertainty)
{
    m_hasTestedDisk = m_hasTestedDisk || uncertainty.doubt == Doubt::FileOnDisk;
    // No site has a page in a file that is called .html.
    if (path.ends_with('/') || path.ends_with("/.html") || !m_possibilities.isSo("file " + path, uncertainty))
        return false;
    m_possibilities.assume("folder " + path, false);
    state.filesFound.insert(path);
    return true;
}

bool Evaluation::isFolder(std::string path, Uncertainty uncertainty)
{
    m_hasTestedDisk = m_hasTestedDisk || uncertainty.doubt == Doubt::FileOnDisk;
    while (path.ends_with('/'))
        path.pop_back();
    if (path.empty())
        return true;
    if (endOfScript(path) != std::string::npos || !m_possibilities.isSo("folder " + path, uncertainty))
        return false;
    m_possibilities.assume("file " + path, false);
    return true;
}

bool Evaluation::mayHaveIndexFile(std::string_view name) const
{
    return !m_request.isRemoved && (!m_request.isGenerated || endOfScript(name) != std::string_view::npos);
}

void Evaluation::noteRewrite(int line, bool isNamedInFull)
{
    const bool isToScript = endOfScript(state.path) != std::string::npos;
    if (isToScript || (isNamedInFull && state.path.find('.') != std::string::npos)) {
        const std::string file = state.path.substr(0, state.path.find_last_not_of('/') + 1);
        m_possibilities.assume("file " + file, true);
        m_possibilities.assume("folder " + file, false);
    }
    Answer::Rewrite rewrite{line, state.path, isToScript, m_hasTestedDisk};
    if (!state.passed.rewrite || rewrite.weight() >= state.passed.rewrite->weight())
        state.passed.rewrite = std::move(rewrite);
}

std::optional<std::vector<Answer::RobotsHeader>> Evaluation::robotsHeadersIn(const Rules& list)
{
    std::vector<Answer::RobotsHeader> headers;
    for (const Rule& header : list) {
        const Value value = applies(header) ? expand(header.target) : "";
        if (!value)
            return std::nullopt;
        if (!value->empty())
            headers.push_back({header.line, *value});
    }
    return headers;
}

bool Evaluation::applies(const Rule& rule)
{
    if (!passes(rule.pattern, state.captures))
        return false;
    if (rule.pattern.isNegated && rules().dialect == Dialect::Apache)
        state.captures.emplace();
    state.conditionCaptures.emplace();
    const std::vector<Test>& tests = rule.conditions;
    for (std::size_t at = 0; at < tests.size(); ++at) {
        const bool isPassed = passes(tests[at], state.conditionCaptures);
        if (!isPassed && !tests[at].isOrNext)
            return false;
        while (isPassed && at < tests.size() && tests[at].isOrNext)
            ++at;
    }
    return true;
}

std::vector<std::uint32_t> Evaluation::candidatesIn(const Rules& list)
{
    if (list.empty())
        return {};
    return m_prepared.indexOf(list).candidates([this](const Text& subject) -> Value {
        // nginx works a map out once, so asking too early would change its value.
        const bool isEarly = std::ranges::any_of(subject.parts, [this](const Part& part) {
            return part.kind == Part::Kind::Variable && rules().lookups.contains(part.text);
        });
        return isEarly ? std::nullopt : expand(subject);
    });
}

const Rule* Evaluation::firstThatApplies(const Rules& list)
{
    for (const std::uint32_t place : candidatesIn(list)) {
        if (applies(list[place])) {
            state.passed.applied.push_back(&list[place]);
            return &list[place];
        }
    }
    return nullptr;
}

const Server* Evaluation::chooseServer()
{
    const Url& url = m_request.url;
    const Server* best = nullptr;
    std::tuple<bool, int, bool, bool> bestRank;
    bool isHostNamed = false;
    for (const Server& server : rules().servers) {
        int named = 0; // 2 by its very name, and 1 by a pattern.
        for (const Test& host : server.hosts) {
            if (Captures unused; passes(host, unused))
                named = std::max(named, host.kind == Test::Kind::Equals ? 2 : 1);
        }
        isHostNamed = isHostNamed || named > 0;
        // A proxy in front may hand requests for https to a server for http, but not the other way round.
        const bool takesScheme = url.isHttps() ? server.takesHttps : server.takesHttp;
        const std::tuple rank{takesScheme, named, server.ports.contains(url.port()), server.isDefault};
        if ((takesScheme || url.isHttps()) && (!best || rank > bestRank)) {
            best = &server;
            bestRank = rank;
        }
    }
    // A local copy of the site has neither its name nor its scheme, and a file with one server is meant for it.
    if (!isHostNamed && rules().servers.size() == 1)
        return &rules().servers.front();
    return best && (std::get<1>(bestRank) > 0 || best->isDefault || best->hosts.empty()) ? best : nullptr;
}

Answer Evaluation::redirect(const Rule& rule, int status, const std::string& location) const
{
    if (location.find(documentRoot.substr(1)) != std::string::npos)
        return Answer::unknown(Doubt::UnknownValue, rule.line);
    // Apache and nginx make a path absolute themselves, so two slashes at its start name no host.
    const Url& url = m_request.url;
    const auto target = url.resolve(location.starts_with('/') ? url.origin() + location : location);
    return {.kind = Answer::Kind::Redirect,
            .status = status,
            .target = location.empty() ? Url() : target.value_or(Url()),
            .rule = &rule,
            .line = rule.line};
}

Answer Evaluation::statusOf(const Rule* rule, int status)
{
    return {.kind = Answer::Kind::Status, .status = status, .rule = rule, .line = rule->line};
}

void Evaluation::addRulesMatchingAlone(const Rules& list, const RuleChoice& wanted, std::vector<const Rule*>& found)
{
    for (const std::uint32_t place : candidatesIn(list)) {
        const Rule& rule = list[place];
        if (!(rule.body || wanted.contains(&rule)) || !applies(rule))
            continue;
        if (!rule.body) {
            found.push_back(&rule);
            continue;
        }
        addRulesMatchingAlone(rule.body->rewrites, wanted, found);
        addRulesMatchingAlone(rule.body->locations, wanted, found);
    }
}

std::vector<const Rule*> Evaluation::rulesMatchingAlone(const RuleChoice& wanted)
{
    std::vector<const Rule*> found;
    state.server = chooseServer();
    for (const Block* block : {&rules().main, state.server ? &state.server->block : nullptr}) {
        for (const auto list : {&Block::rewrites, &Block::locations, &Block::redirects}) {
            if (block && (list != &Block::rewrites || rules().engine != RuleSet::Engine::Off))
                addRulesMatchingAlone(block->*list, wanted, found);
        }
    }
    for (const auto& [name, lookup] : rules().lookups)
        addRulesMatchingAlone(lookup.entries, wanted, found);
    return found;
}

} // namespace sitewalk::rules
