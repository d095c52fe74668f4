#include "base/ascii.h"
#include "fuzzer.h"
#include "rules/dialects.h"
#include "rules/rule_tester.h"
#include "rules/written_redirect.h"

using namespace sitewalk;
using namespace sitewalk::rules;

void fuzzOne(std::string_view input)
{
    // The last line doubles as the path to request.
    const Url url = *Url::parse("http://h/" + std::string(input.substr(input.rfind('\n') + 1)));
    const auto lines = std::ranges::count(input, '\n') + 1;
    dialectOf(toQString(input), {});
    for (const auto parse : {parseApache, parseNginx, parseNetlify}) {
        const RuleSet rules = parse(input, {});
        RuleTester tester(rules, {"Crawler", "Phone"});
        for (const Remark& remark : tester.check())
            require(remark.line > 0 && remark.line <= lines);
        RuleChoice all;
        rules.forEachRule([&](const Rule& rule) { all.insert(&rule); });
        for (const Url& requested : {url, *url.resolve("./")}) {
            const Answer answer = tester.answerTo({requested});
            require(answer.kind != Answer::Kind::Unknown ||
                    (answer.uncertainty.line > 0 && answer.uncertainty.line <= lines));
            require(answer.kind == Answer::Kind::Passed || answer.line > 0);
            tester.rulesMatchingAlone({requested}, all);
        }
        redirectsWrittenIn(rules);
    }
}
