#pragma once

#include "cli/command.h"

namespace sitewalk::cli {

// --wish, --assistants and --on, of the command robots.
void declareAssistantFlags(QCommandLineParser& parser);
bool asksAboutAssistants(const QCommandLineParser& parser);
ExitStatus runRobotsForAssistants(const QCommandLineParser& parser);

// --test, of the command bots.
void declareServerTest(QCommandLineParser& parser);
ExitStatus runServerTest(const QCommandLineParser& parser);

} // namespace sitewalk::cli
