#pragma once

#include "cli/command.h"

namespace sitewalk::cli {

// --wish, --assistants and --on, of the command robots.
void declareAssistantFlags(Usage& usage);
bool asksAboutAssistants(const QCommandLineParser& parser);
ExitStatus runRobotsForAssistants(const QCommandLineParser& parser);

// --test, of the command bots.
void declareServerTest(Usage& usage);
ExitStatus runServerTest(const QCommandLineParser& parser);

} // namespace sitewalk::cli
