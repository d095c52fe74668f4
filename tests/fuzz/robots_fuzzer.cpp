#include "fuzzer.h"
#include "robots/clean_param.h"
#include "robots/robots_rules.h"

using namespace sitewalk;

void fuzzOne(std::string_view input)
{
    // The last line doubles as the path to test.
    const Url url = *Url::parse("http://h/" + std::string(input.substr(input.rfind('\n') + 1)));
    for (const Bot& bot : knownBots()) {
        const RobotsVerdict verdict = RobotsRules(input, bot).check(url);
        require(verdict.allowed || verdict.decidedBy->line > 0);
    }
    require(CleanParams(input).cleaned(url).host() == url.host());
}
