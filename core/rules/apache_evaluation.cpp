#include "base/ascii.h"
#include "rules/escaping.h"
#include "rules/servers.h"
#include "url/percent.h"

#include <QScopedValueRollback>

namespace sitewalk::rules {
namespace {

constexpr int mostInternalRedirects = 10; // LimitInternalRecursion
constexpr std::size_t longestRewrittenPath = 2 * 8190;
constexpr int mostRestarts = 100;

bool isRefusedByApache(std::string_view rawPath)
{
    return !hasValidEscapes(rawPath) || ascii::findIgnoringCase(rawPath, "%2f") != std::string_view::npos;
}

// What mod_rewrite has made of a request within one round.
struct Rewriting {
    std::optional<std::string> file; // A path on the disk, a path or a URL. Nothing before the first substitution.
    const Rule* last = nullptr;
    const Rule* redirecting = nullptr;
    bool dropsPathInfo = false;
};

class ApacheEvaluation : public Evaluation {
public:
    using Evaluation::Evaluation;

private:
    using Outcome = std::optional<Answer>; // Nothing if the request goes on.

    bool isHtaccess() const { return rules().servers.empty(); }
    std::string folder() const { return rules().base.value_or("/"); }
    std::string folderOnDisk() const { return std::string(documentRoot) + folder(); }

    std::vector<const Block*> blocks() const
    {
        return state.server ? std::vector{&state.server->block, &rules().main} : std::vector{&rules().main};
    }

    Value valueOf(const Part& part) override
    {
        if (part.kind == Part::Kind::RewrittenPath)
            return rewrittenPath();
        if (part.kind == Part::Kind::FileName && m_rewriting.file)
            return m_rewriting.file;
        if (part.kind == Part::Kind::BaseName && m_testsAccess) {
            const std::string file = state.path.substr(0, state.path.size() - pathInfo().size());
            return file.substr(file.rfind('/') + 1);
        }
        if (part.kind == Part::Kind::Variable && part.text.starts_with("redirect_") &&
            !state.variables.contains(part.text))
            return "";
        return Evaluation::valueOf(part);
    }

    // What follows the first segment that is no folder on the disk.
    std::string pathInfo()
    {
        for (std::size_t slash = state.path.find('/', folder().size()); slash != std::string::npos;
             slash = state.path.find('/', slash + 1)) {
            if (!isFolder(state.path.substr(0, slash), {Doubt::PathInfo, m_lineOfPathInfo}))
                return state.path.substr(slash);
        }
        return {};
    }

    // In .htaccess it lacks the folder. Apache adds the path info again after each substitution.
    std::string rewrittenPath()
    {
        if (!isHtaccess())
            return m_rewriting.file.value_or(state.path);
        if (!m_rewriting.file)
            return state.path.starts_with(folder()) ? state.path.substr(folder().size()) : state.path;
        const std::string path = *m_rewriting.file + (m_rewriting.dropsPathInfo ? "" : pathInfo());
        return path.starts_with(folderOnDisk()) ? path.substr(folderOnDisk().size()) : path;
    }

    Answer run() override
    {
        state.server = chooseServer();
        if (isRefusedByApache(request().url.path()))
            return {};
        Answer answer = runRounds();
        if (m_indexRewriteLine > 0 && answer.kind != Answer::Kind::Passed)
            return Answer::unknown(Doubt::IndexFile, m_indexRewriteLine);
        return answer;
    }

    Answer runRounds()
    {
        for (int round = 0; round <= mostInternalRedirects; ++round) {
            if (isHtaccess() && !state.path.starts_with(folder()))
                return state.passed;
            if (Outcome outcome = runModules())
                return *outcome;
            // What a name such as a.pdf selects is taken to be a file, and so keeps its header after a rewrite.
            if (!m_keepsHeaders)
                state.passed.robotsHeaders = robotsHeadersNow();
            m_keepsHeaders = m_keepsHeaders || (round == 0 && !state.passed.robotsHeaders.empty() &&
                                                state.path.find('.', state.path.rfind('/')) != std::string::npos);
            if (Outcome outcome = !m_rewriting.file && state.path.ends_with('/') ? lookForIndexFile() : std::nullopt)
                return *outcome;
            if (!m_rewriting.file)
                return state.passed;
            // mod_dir adds the slash to a folder before the rewrite takes effect.
            if (isHtaccess() && !state.path.ends_with('/') &&
                isFolder(state.path, {Doubt::PathInfo, m_rewriting.last->line}))
                return state.passed;
            if (Outcome outcome = redirectInternally())
                return *outcome;
        }
        // No site has a.html, a.html.html and so on without end.
        if (std::ssize(state.filesFound) > mostInternalRedirects)
            return state.passed;
        const Rule* rule = state.passed.applied.back();
        return state.path.find('/', folder().size()) < endOfScript(state.path)
                   ? Answer::unknown(Doubt::EndlessRewrite, rule->line)
                   : statusOf(rule, 500);
    }

    std::vector<Answer::RobotsHeader> robotsHeadersNow()
    {
        std::vector<Answer::RobotsHeader> headers;
        for (const Block* block : blocks())
            std::ranges::move(robotsHeadersIn(block->robotsHeaders).value_or(std::vector<Answer::RobotsHeader>()),
                              std::back_inserter(headers));
        return headers;
    }

    Outcome runModules()
    {
        m_rewriting = {};
        for (const Block* block : blocks()) {
            if (const Rule* rule = firstThatApplies(block->unsupported))
                return Answer::unknown(rule->doubt, rule->line);
            for (const std::uint32_t place : candidatesIn(block->setup)) {
                if (applies(block->setup[place]))
                    assign(block->setup[place]);
            }
        }
        // A server's own rules run before it checks access, and those of .htaccess after.
        Outcome outcome = isHtaccess() ? checkAccess() : std::nullopt;
        if (!outcome && !m_hasEnded && rules().engine != RuleSet::Engine::Off && (isHtaccess() || state.server))
            outcome = runRewrites(blocks().front()->rewrites);
        if (!outcome && (isHtaccess() || !m_rewriting.file))
            outcome = runRedirects();
        return outcome || isHtaccess() ? outcome : checkAccess();
    }

    Outcome checkAccess()
    {
        for (const auto list : {&Block::access, &Block::requirements}) {
            if (const Rule* rule = decidingRuleOf(list); rule && rule->status != 0) {
                state.passed.applied.push_back(rule);
                return statusOf(rule, rule->status);
            }
        }
        return std::nullopt;
    }

    const Rule* decidingRuleOf(Rules Block::* list)
    {
        const QScopedValueRollback testing(m_testsAccess, true);
        for (const Block* block : blocks()) {
            for (const Rule& rule : block->*list) {
                m_lineOfPathInfo = rule.line;
                if (mayNameASegment(rule) && applies(rule))
                    return &rule;
            }
        }
        return nullptr;
    }

    // <Files> tests the segment that is the file. Which that is matters only if some segment has such a name.
    bool mayNameASegment(const Rule& rule)
    {
        if (rule.pattern.kind != Test::Kind::Matches)
            return true;
        Regex& regex = prepared().regexOf(rule.pattern);
        return regex.match("") != Regex::Match::No ||
               std::ranges::any_of(ascii::split(state.path, "/"),
                                   [&](std::string_view name) { return regex.match(name) != Regex::Match::No; });
    }

    void assign(const Rule& rule)
    {
        for (const auto& [name, value] : rule.assignments)
            state.variables[name] = expand(value);
    }

    Outcome runRewrites(const Rules& list)
    {
        const std::optional<std::string> firstQuery = state.query;
        std::vector<std::uint32_t> candidates = candidatesIn(list);
        int restarts = 0;
        for (std::size_t place = 0; place < list.size(); ++place) {
            const auto candidate = std::ranges::lower_bound(candidates, place);
            if (candidate == candidates.end())
                break;
            const Rule& rule = list[place = *candidate];
            if (m_isSubrequest && (isRedirecting(rule.status) || rule.has(Flag::NotInSubrequest)))
                continue;
            if (!applies(rule)) {
                while (place < list.size() && list[place].has(Flag::Chain))
                    ++place;
                continue;
            }
            state.passed.applied.push_back(&rule);
            if (Outcome outcome = applyRewrite(rule))
                return outcome;
            m_hasEnded = rule.has(Flag::End);
            if (m_hasEnded || rule.has(Flag::Last))
                break;
            if (rule.has(Flag::Restart) && ++restarts > mostRestarts)
                return Answer::unknown(Doubt::EndlessRewrite, rule.line);
            place = rule.has(Flag::Restart) ? static_cast<std::size_t>(-1) : place + rule.skips;
            if (place + 1 < list.size())
                candidates = candidatesIn(list);
        }
        return m_rewriting.file ? finishRewriting(firstQuery) : std::nullopt;
    }

    Outcome applyRewrite(const Rule& rule)
    {
        const bool hasNoEffect = rule.has(Flag::KeepsPath) && rule.status < 400;
        if (rules().engine == RuleSet::Engine::Unstated && !hasNoEffect)
            return Answer::unknown(Doubt::EngineNotOn, rule.line);
        if (rule.kind == Rule::Kind::Unsupported)
            return Answer::unknown(rule.doubt, rule.line);
        if (rule.status != 0 && !isRedirecting(rule.status))
            return statusOf(&rule, rule.status);
        Outcome outcome = rule.has(Flag::KeepsPath) ? Outcome() : substitute(rule);
        assign(rule);
        return outcome;
    }

    Outcome substitute(const Rule& rule)
    {
        std::string target;
        std::optional<bool> isMarkCaptured; // Of the question mark that begins the query.
        for (const Part& part : rule.target.parts) {
            Value value = valueOf(part);
            if (!value)
                return Answer::unknown(Doubt::UnknownValue, rule.line);
            if (rule.has(Flag::EscapesCaptures) &&
                (part.kind == Part::Kind::Capture || part.kind == Part::Kind::ConditionCapture)) {
                value = withEscapesIn(EscapeCase::Lower, escapedExcept(*value, rule.has(Flag::NoPlus) ? "_" : "_ "));
                std::ranges::replace(*value, ' ', '+');
            }
            if (value->find('?') != std::string::npos && (!isMarkCaptured || rule.has(Flag::SplitsAtLastMark)))
                isMarkCaptured = part.kind != Part::Kind::Literal;
            target += *value;
            if (target.size() > longestRewrittenPath)
                return statusOf(&rule, 500);
        }
        if (isMarkCaptured == true && !rule.has(Flag::AllowsMarkInCapture))
            return statusOf(&rule, 403);
        splitQuery(rule, target);
        if (rule.has(Flag::Proxy))
            return state.passed;
        if (!isWebUrl(target) && !target.starts_with('/'))
            target.insert(0, isHtaccess() ? folderOnDisk() : "/");
        const std::string origin = request().url.origin();
        if (rule.status == 0 && (target + '/').starts_with(origin + '/'))
            return Answer::unknown(Doubt::OwnHostWithoutRedirect, rule.line);
        if (rule.status != 0 && !isWebUrl(target))
            target.insert(0, origin);
        m_rewriting = {target, &rule, isWebUrl(target) ? &rule : m_rewriting.redirecting,
                       m_rewriting.dropsPathInfo || rule.has(Flag::DropsPathInfo)};
        m_lineOfPathInfo = rule.line;
        return std::nullopt;
    }

    void splitQuery(const Rule& rule, std::string& target)
    {
        if (rule.has(Flag::DropsQuery))
            state.query.reset();
        const std::size_t mark = rule.has(Flag::SplitsAtLastMark) ? target.rfind('?') : target.find('?');
        if (mark == std::string::npos || rule.has(Flag::TakesNoQuery))
            return;
        const std::string given = target.substr(mark + 1);
        target.resize(mark);
        if (!rule.has(Flag::AppendsQuery))
            state.query = given;
        else if (!given.empty())
            state.query = given + '&' + state.query.value_or("");
        if (state.query == "")
            state.query.reset();
        else if (state.query && state.query->ends_with('&'))
            state.query->pop_back();
    }

    Outcome finishRewriting(const std::optional<std::string>& firstQuery)
    {
        const Rule& rule = *m_rewriting.last;
        std::string file = *m_rewriting.file;
        const bool escapes = isWebUrl(file) && !rule.has(Flag::NoEscape);
        const auto isInvisible = [](char byte) { return ascii::isAscii(byte) && (byte <= ' ' || byte > '~'); };
        if (!escapes && std::ranges::any_of(state.query.value_or(""), isInvisible))
            return statusOf(&rule, 403);
        if (!isWebUrl(file)) {
            if (m_rewriting.redirecting)
                return Answer::unknown(Doubt::RedirectOverwritten, m_rewriting.redirecting->line);
            // Apache passes over a rewrite to the very file that was asked for.
            const std::string asked = std::string(documentRoot) + state.path;
            if (asked.starts_with(file) && asked == file + pathInfo())
                m_rewriting.file.reset();
            return std::nullopt;
        }
        if (const std::size_t at = file.find(folderOnDisk()); at != std::string::npos) {
            if (!rules().base || at != file.find('/', file.find("//") + 2))
                return Answer::unknown(Doubt::NoRewriteBase, rule.line);
            file.erase(at, documentRoot.size());
        }
        if (escapes)
            file = urlEscapedAsApache(file);
        if (state.query)
            file += '?' + (escapes && state.query != firstQuery ? escapedAsApache(*state.query) : *state.query);
        return redirect(rule, rule.status != 0 ? rule.status : 302, file);
    }

    Outcome runRedirects()
    {
        for (const Block* block : blocks()) {
            if (const Rule* rule = firstThatApplies(block->redirects))
                return isRedirecting(rule->status) ? redirectOfAlias(*rule) : statusOf(rule, rule->status);
        }
        return std::nullopt;
    }

    Answer redirectOfAlias(const Rule& rule)
    {
        const Value target = expand(rule.target);
        if (!target)
            return Answer::unknown(Doubt::UnknownValue, rule.line);
        std::string location = *target;
        if (rule.pattern.kind == Test::Kind::IsUnder) {
            location += escapedAsApache(state.path.substr(rule.pattern.value.size()));
        } else if (rule.pattern.kind == Test::Kind::Matches) {
            const std::size_t end = std::min(location.find_first_of("?#"), location.size());
            location = escapedAsApache(location.substr(0, end)) + location.substr(end);
        }
        if (!location.starts_with('/') && location.find(':') >= location.find('/'))
            return statusOf(&rule, 500);
        if (state.query && location.find('?') == std::string::npos)
            location += '?' + *state.query;
        return redirect(rule, rule.status, location);
    }

    Outcome redirectInternally()
    {
        const Rule* rule = m_rewriting.last;
        std::string path = *m_rewriting.file;
        if (path.starts_with(documentRoot))
            path.erase(0, documentRoot.size());
        if (isHtaccess()) {
            // The new path is read as a URL once more.
            if (path.find_first_of("?#") != std::string::npos || path.find("/.") != std::string::npos)
                return Answer::unknown(Doubt::Rewritten, rule->line);
            if (isRefusedByApache(path))
                return statusOf(rule, hasValidEscapes(path) ? 404 : 400);
            path = normalPath(path);
        }
        state.path = path;
        noteRewrite(rule->line, rule->target.isConstant());
        std::map<std::string, Value> renamed{{"redirect_status", "200"}};
        for (auto& [name, value] : state.variables)
            renamed["redirect_" + name] = std::move(value);
        state.variables = std::move(renamed);
        return isHtaccess() ? Outcome() : state.passed;
    }

    // mod_dir asks for each index file in turn, and hands on a redirect or an error that it meets. Nothing if the
    // request goes on, because the file is rewritten or none is looked for.
    Outcome lookForIndexFile()
    {
        static const std::vector<std::string> usualNames{"index.html", "index.php"};
        const Block& block = *blocks().front();
        const std::string folderPath = state.path;
        const bool isTop = folderPath == folder();
        // What an application generates is seldom a folder, and the file does not say that it is.
        if (request().isRemoved || (request().isGenerated && !isTop))
            return std::nullopt;
        const auto appliedBefore = state.passed.applied.size();
        const QScopedValueRollback subrequest(m_isSubrequest, true);
        for (const std::string& name : block.indexFiles ? *block.indexFiles : usualNames) {
            const QScopedValueRollback ended(m_hasEnded, false);
            state.path = name.starts_with('/') ? name : folderPath + name;
            const Outcome outcome = runModules();
            // Applications forbid the scripts in their lower folders, and mod_dir then tries the next name.
            const bool isPassedOver = outcome && (outcome->status == 404 || (outcome->status == 403 && !isTop &&
                                                                             endOfScript(name) != std::string::npos));
            if (outcome && outcome->kind != Answer::Kind::Passed && !isPassedOver)
                return Answer::unknown(Doubt::IndexFile, outcome->line);
            if (!outcome && m_rewriting.file && mayHaveIndexFile(name) &&
                isFile(state.path, {Doubt::IndexFile, m_rewriting.last->line})) {
                m_indexRewriteLine = m_rewriting.last->line;
                return std::nullopt;
            }
            if (auto headers = outcome ? std::vector<Answer::RobotsHeader>() : robotsHeadersNow();
                headers.size() > state.passed.robotsHeaders.size() && mayHaveIndexFile(name) &&
                isFile(state.path, {Doubt::IndexFile, headers.back().line})) {
                state.passed.robotsHeaders = std::move(headers);
                break;
            }
        }
        state.passed.applied.resize(appliedBefore);
        return state.passed;
    }

    Rewriting m_rewriting;
    int m_lineOfPathInfo = 0;
    int m_indexRewriteLine = 0;
    bool m_keepsHeaders = false;
    bool m_hasEnded = false;
    bool m_isSubrequest = false;
    bool m_testsAccess = false;
};

} // namespace

std::unique_ptr<Evaluation> apacheEvaluation(PreparedRules& prepared, const Request& request,
                                             Possibilities& possibilities)
{
    return std::make_unique<ApacheEvaluation>(prepared, request, possibilities);
}

} // namespace sitewalk::rules
