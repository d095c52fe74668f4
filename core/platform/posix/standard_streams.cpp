#include "platform/standard_streams.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace sitewalk {

std::optional<int> errorTerminalWidth()
{
    constexpr int usualWidth = 80;
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return std::nullopt;
    return size.ws_col > 0 ? size.ws_col : usualWidth;
}

bool canAskUser()
{
    // A job in the background would be stopped by reading.
    return isTerminal(STDERR_FILENO) && tcgetpgrp(STDIN_FILENO) == getpgrp();
}

bool isTerminal(int descriptor)
{
    return isatty(descriptor) != 0;
}

bool isPipeWithoutReader(int descriptor)
{
    pollfd output{descriptor, POLLOUT, 0};
    return poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

std::string waitForInput(const std::function<bool()>& isCancelled)
{
    while (!isCancelled()) {
        // On macOS, poll does not work on devices.
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        timeval patience{.tv_sec = 0, .tv_usec = 100'000};
        const int ready = select(STDIN_FILENO + 1, &input, nullptr, nullptr, &patience);
        if (ready == 0 || (ready < 0 && errno == EINTR))
            continue;
        std::string bytes(1 << 16, '\0');
        bytes.resize(std::max<ssize_t>(0, read(STDIN_FILENO, bytes.data(), bytes.size())));
        return bytes;
    }
    return {};
}

} // namespace sitewalk
