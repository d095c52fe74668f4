#pragma once

#include "rules/evaluation.h"

// Each runs the rules in the order, and with the escaping, of its server.
namespace sitewalk::rules {

std::unique_ptr<Evaluation> apacheEvaluation(PreparedRules& prepared, const Request& request,
                                             Possibilities& possibilities);
std::unique_ptr<Evaluation> nginxEvaluation(PreparedRules& prepared, const Request& request,
                                            Possibilities& possibilities);
// For Netlify and for a map, where the first rule that applies answers.
std::unique_ptr<Evaluation> listEvaluation(PreparedRules& prepared, const Request& request,
                                           Possibilities& possibilities);

} // namespace sitewalk::rules
