#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace sitewalk {

// Wraps work for another thread, so that done gets its result on the UI thread if the context still exists then.
template <class Work, class Done>
auto deliveredTo(QObject* context, Work work, Done done)
{
    return [guard = QPointer(context), run = std::move(work), use = std::move(done)](auto&... arguments) mutable {
        auto result = std::make_shared<decltype(run(arguments...))>(run(arguments...));
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [guard, result, use]() mutable {
                if (guard)
                    use(std::move(*result));
            },
            Qt::QueuedConnection);
    };
}

// Its threads mostly wait for the disk, so there are more of them than cores. The program waits for it as it ends.
QThreadPool& backgroundPool();

template <class Work, class Done>
void inBackground(QObject* context, Work work, Done done)
{
    backgroundPool().start(std::function<void()>(deliveredTo(context, std::move(work), std::move(done))));
}

} // namespace sitewalk
