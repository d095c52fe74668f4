#include "fuzzer.h"
#include "robots/clean_param.h"
#include "robots/robots_lint.h"
#include "robots/robots_rules.h"

using namespace sitewalk;

void fuzzOne(std::string_view input)
{
    // The last line doubles as the path to test.
    const Url url = *Url::parse("http://h/" + std::string(input.substr(input.rfind('\n') + 1)));
    for (const char* id : {"sitewalk", "googlebot", "bingbot", "yandexbot", "seznambot"}) {
        const RobotsVerdict verdict = RobotsRules(input, builtInBot(id)).check(url);
        require(verdict.allowed || verdict.decidedBy->line > 0);
    }
    for (const LintFinding& finding : lintRobots(input))
        require(finding.line > 0);
    require(CleanParams(input).cleaned(url).host() == url.host());
}
