#pragma once

#include "base/cancel.h"

#include <functional>

namespace sitewalk {

// Goes with long work, which tells it how far it is and stops when asked to.
struct Progress {
    Cancel cancel;
    // Called on the working thread, with a share from 0 to 1 of the step.
    std::function<void(const QString& step, double share)> told = {};

    // False once the work should stop.
    bool step(const QString& name, double share = 0) const
    {
        if (told)
            told(name, share);
        return !cancel.requested();
    }

    // For a loop: it reports only now and then.
    bool step(const QString& name, std::size_t done, std::size_t total) const
    {
        return done % 256 != 0 ||
               step(name, static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(total, 1)));
    }
};

inline QString describeStep(const QString& step, double share)
{
    return share > 0 ? QString("%1… %2%").arg(step).arg(static_cast<int>(share * 100)) : step + "…";
}

} // namespace sitewalk
