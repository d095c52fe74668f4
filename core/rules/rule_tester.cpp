#include "rules/rule_tester.h"

#include "base/tr.h"
#include "rules/servers.h"

namespace sitewalk::rules {
namespace {

constexpr int mostCases = 200;

std::unique_ptr<Evaluation> evaluationOf(PreparedRules& prepared, const Request& request, Possibilities& possibilities)
{
    const Dialect dialect = prepared.rules().dialect;
    const auto make = dialect == Dialect::Apache  ? apacheEvaluation
                      : dialect == Dialect::Nginx ? nginxEvaluation
                                                  : listEvaluation;
    return make(prepared, request, possibilities);
}

bool looksAlike(const Answer& a, const Answer& b)
{
    return a.kind == b.kind && a.status == b.status && a.target == b.target &&
           std::ranges::equal(a.robotsHeaders, b.robotsHeaders, {}, &Answer::RobotsHeader::value,
                              &Answer::RobotsHeader::value);
}

void addApplied(Answer& answer, const std::vector<const Rule*>& rules)
{
    for (const Rule* rule : rules) {
        if (std::ranges::find(answer.applied, rule) == answer.applied.end())
            answer.applied.push_back(rule);
    }
}

} // namespace

std::vector<Remark> RuleTester::check()
{
    std::vector<Remark> remarks = m_prepared.rules().remarks;
    const auto compile = [&](const Test& test) {
        if (test.kind == Test::Kind::Matches && !m_prepared.regexOf(test).error().isEmpty())
            remarks.push_back(
                {test.line, Problem::Invalid, Severity::Error,
                 Tr::tr("The regular expression is not valid: %1.").arg(m_prepared.regexOf(test).error())});
    };
    m_prepared.rules().forEachRule([&](const Rule& rule) {
        compile(rule.pattern);
        std::ranges::for_each(rule.conditions, compile);
    });
    for (const Server& server : m_prepared.rules().servers)
        std::ranges::for_each(server.hosts, compile);
    std::ranges::stable_sort(remarks, {}, &Remark::line);
    const auto repeats = std::ranges::unique(
        remarks, [](const Remark& a, const Remark& b) { return a.line == b.line && a.message == b.message; });
    remarks.erase(repeats.begin(), repeats.end());
    return remarks;
}

Answer RuleTester::answerInEveryCase(const Request& request)
{
    Possibilities possibilities;
    Answer known = evaluationOf(m_prepared, request, possibilities)->answer();
    addApplied(known, std::exchange(known.applied, {}));
    for (int cases = 1; const auto question = possibilities.next(); ++cases) {
        Answer other = cases < mostCases ? evaluationOf(m_prepared, request, possibilities)->answer()
                                         : Answer::unknown(Doubt::TooManyCases, question->line);
        addApplied(known, other.applied);
        if (known.kind != Answer::Kind::Unknown && !looksAlike(known, other)) {
            Answer doubtful = other;
            if (other.kind != Answer::Kind::Unknown) {
                // Of an index file, it matters which line gives it a header.
                const auto& headers = known.robotsHeaders.empty() ? other.robotsHeaders : known.robotsHeaders;
                const bool isOfHeader = question->doubt == Doubt::IndexFile && !headers.empty();
                doubtful = Answer::unknown(question->doubt, isOfHeader ? headers.front().line : question->line);
                doubtful.alternatives = {known, other};
            }
            doubtful.applied = std::move(known.applied);
            known = std::move(doubtful);
        } else if (known.kind == Answer::Kind::Passed && other.rewrite &&
                   (!known.rewrite || other.rewrite->weight() > known.rewrite->weight())) {
            known.rewrite = other.rewrite;
        }
        if (cases >= mostCases)
            break;
    }
    return known;
}

// 0 unless an error page does more than show a text, or is itself caught by a rule.
int RuleTester::lineOfErrorPage(const Url& site, int status)
{
    const auto [known, isNew] = m_errorPageLines.try_emplace({site.origin(), status});
    if (!isNew)
        return known->second;
    const auto lookAt = [&, &line = known->second](const Block& block) {
        for (const ErrorPage& page : block.errorPages) {
            if (page.status != status || line != 0)
                continue;
            const auto url = page.path.empty() ? std::nullopt : site.resolve(page.path);
            // nginx runs all rules again for it. Apache falls back on its own text if a rule turns the page away.
            if (!url || (m_prepared.rules().dialect == Dialect::Nginx &&
                         answerInEveryCase({*url}).kind == Answer::Kind::Redirect))
                line = page.line;
        }
    };
    lookAt(m_prepared.rules().main);
    for (const Server& server : m_prepared.rules().servers)
        lookAt(server.block);
    m_prepared.rules().forEachRule([&](const Rule& rule) {
        if (rule.body)
            lookAt(*rule.body);
    });
    return known->second;
}

Answer RuleTester::answerTo(const Request& request)
{
    Answer answer = answerInEveryCase(request);
    if (answer.kind == Answer::Kind::Passed) {
        answer.missingPageLine = lineOfErrorPage(request.url, 404);
    } else if (const int line = answer.kind == Answer::Kind::Status ? lineOfErrorPage(request.url, answer.status) : 0) {
        answer.kind = Answer::Kind::Unknown;
        answer.uncertainty = {Doubt::ErrorPage, line};
    }
    return answer;
}

bool RuleTester::reachesServer(const Request& request)
{
    Possibilities possibilities;
    return evaluationOf(m_prepared, request, possibilities)->reachesServer();
}

std::vector<const Rule*> RuleTester::rulesMatchingAlone(const Request& request, const RuleChoice& wanted)
{
    Answer all;
    Possibilities possibilities;
    int cases = 0;
    do
        addApplied(all, evaluationOf(m_prepared, request, possibilities)->rulesMatchingAlone(wanted));
    while (++cases < mostCases && possibilities.next());
    return all.applied;
}

} // namespace sitewalk::rules
