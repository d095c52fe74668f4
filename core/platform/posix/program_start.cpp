#include "platform/program_start.h"

#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>

namespace sitewalk {

void prepareProgram()
{
    // The threads of requests need nothing of GLib, whose event loop costs more than Qt's own.
    setenv("QT_NO_THREADED_GLIB", "1", 0); // NOLINT(concurrency-mt-unsafe): there is no other thread yet
    // Each request in flight takes several descriptors, and macOS allows only 256 until it is asked.
    constexpr rlim_t enoughFiles = 10'240;
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < enoughFiles) {
        files.rlim_cur = std::min(enoughFiles, files.rlim_max);
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

const char* platformPluginForFonts()
{
    return "offscreen";
}

} // namespace sitewalk
