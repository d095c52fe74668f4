#include "rules/servers.h"
#include "url/percent.h"

namespace sitewalk::rules {
namespace {

class ListEvaluation : public Evaluation {
public:
    using Evaluation::Evaluation;

private:
    Value valueOf(const Part& part) override
    {
        if (part.kind == Part::Kind::Query && rules().dialect == Dialect::Map)
            return withEscapesIn(EscapeCase::Upper, state.query.value_or(""));
        return Evaluation::valueOf(part);
    }

    Answer run() override
    {
        const Rule* rule = firstThatApplies(rules().main.redirects);
        if (!rule)
            return {};
        const Value target = expand(rule->target);
        if (rule->kind == Rule::Kind::Unsupported || !target)
            return Answer::unknown(rule->doubt, rule->line);
        if (isRedirecting(rule->status)) {
            const bool keepsQuery = rule->has(Flag::AppendsQuery) && !state.query.value_or("").empty();
            return redirect(*rule, rule->status,
                            target->substr(0, target->find('#')) + (keepsQuery ? '?' + *state.query : ""));
        }
        if (rule->kind == Rule::Kind::Return)
            return statusOf(rule, rule->status);
        if (!rule->has(Flag::Proxy) && !rule->has(Flag::KeepsPath)) {
            state.path = *target;
            noteRewrite(rule->line, false);
        }
        return state.passed;
    }
};

} // namespace

std::unique_ptr<Evaluation> listEvaluation(PreparedRules& prepared, const Request& request,
                                           Possibilities& possibilities)
{
    return std::make_unique<ListEvaluation>(prepared, request, possibilities);
}

} // namespace sitewalk::rules
