#pragma once

class QProcess;

namespace sitewalk {

// For a process that is yet to start. Its standard input and output become the pipes that Chromium's
// --remote-debugging-pipe expects. Ctrl-C does not reach it, and it ends with this program even if this is killed.
void prepareBrowserProcess(QProcess& process);
// Ends a process that was so prepared, and all that it has started.
void killWithHelpers(QProcess& process);

// For a process that is yet to start. It gets no more memory than this, and does not outlast this program for long.
void prepareReaderProcess(QProcess& process, int megabytes);
// Only where the system cannot hold a process to a limit does one get past it. It is then for the caller to end it.
bool hasOutgrownLimit(const QProcess& process, int megabytes);

} // namespace sitewalk
