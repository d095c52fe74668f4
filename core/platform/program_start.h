#pragma once

namespace sitewalk {

// The first call of both programs. It makes the standard streams and the process's limits alike on all systems.
void prepareProgram();
// The name of Qt's platform plugin that has the system's fonts and needs no display.
const char* platformPluginForFonts();

} // namespace sitewalk
