#pragma once

#include "base/cancel.h"

#include <QEventLoop>
#include <QTimer>

#include <optional>

namespace sitewalk {

// Runs an event loop until some asynchronous work is done, so it is not for the window's UI thread.
// start(done) begins the work, and returns what keeps it going.
template <class T, class Start>
Result<T> awaitResult(const Cancel& cancel, Start start)
{
    using namespace std::chrono_literals;
    QEventLoop loop;
    std::optional<Result<T>> result;
    const auto done = [&](const Result<T>& ended) {
        result = ended;
        loop.quit();
    };
    QTimer watch;
    watch.callOnTimeout([&] {
        if (cancel.requested())
            done(Cancel::error());
    });
    watch.start(50ms);
    [[maybe_unused]] const auto work = start(done);
    loop.exec();
    return result.value_or(Cancel::error());
}

} // namespace sitewalk
