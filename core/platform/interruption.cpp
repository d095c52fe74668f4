#include "platform/interruption.h"

#include "platform/stop_signals.h"

#include <QTimer>

namespace sitewalk {
namespace {

const Cancel interrupted;

} // namespace

Cancel cancelOnInterruption()
{
    handleStopSignals([] { interrupted.request(); });
    return interrupted;
}

void onInterruption(QObject& context, std::function<void()> action)
{
    auto* timer = new QTimer(&context);
    timer->callOnTimeout([timer, cancel = cancelOnInterruption(), act = std::move(action)] {
        if (cancel.requested()) {
            timer->stop();
            act();
        }
    });
    timer->start(100);
}

} // namespace sitewalk
