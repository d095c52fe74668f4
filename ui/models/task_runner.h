#pragma once

#include "base/cancel.h"
#include "base/progress.h"
#include "models/background.h"
#include "models/messages.h"
#include "project/project.h"

#include <QPointer>

#include <vector>

namespace sitewalk {

// Runs long work off the UI thread, and cancels what is left of it when the window closes.
class TaskRunner : public QObject {
    Q_OBJECT

public:
    explicit TaskRunner(Messages& messages) : m_messages(messages) {}
    ~TaskRunner() override;
    Q_DISABLE_COPY_MOVE(TaskRunner)

    // work(const Progress&) returns a Result. If it takes long it shows its progress and can be cancelled.
    // A failure is posted; done gets the value, while the context exists.
    template <class Work, class Done>
    void run(QObject* context, Work work, Done done)
    {
        using TaskResult = std::invoke_result_t<Work, const Progress&>;
        const Cancel cancel = newCancel();
        const auto task = [perform = std::move(work), cancel](QPromise<TaskResult>& promise) {
            promise.addResult(perform(pacedProgress(cancel, [&promise](const QString& text) {
                promise.setProgressValueAndText(promise.future().progressValue() + 1, text);
            })));
        };
        const auto finish = [this, cancel, guard = QPointer(context), use = std::move(done)](TaskResult outcome) {
            endTask(cancel, outcome ? Status() : outcome.error());
            if (outcome && guard)
                use(std::move(*outcome));
        };
        showProgress(*whenReady(QtConcurrent::run(&backgroundPool(), task), this, finish), cancel);
    }

    // Queues a change of the user's at once, so that changes are written in the order in which they were made.
    std::shared_future<Status> enqueue(const std::shared_ptr<Project>& project, const ProjectChange& change);
    // For a change that a task writes itself. Each is ended with whether it was written.
    void beginChange() { ++m_unsavedChanges; }
    void endChange(bool wasSaved);
    bool hasUnsavedChanges() const { return m_unsavedChanges > 0; }

    // For work that posts its own messages. It is requested when the window closes.
    Cancel newCancel();
    void cancelAll() const;

signals:
    void changeEnded(bool wasSaved);

private:
    static Progress pacedProgress(const Cancel& cancel, const std::function<void(const QString&)>& show);
    void showProgress(const QFutureWatcherBase& task, const Cancel& cancel);
    void endTask(const Cancel& cancel, const Status& outcome);

    Messages& m_messages;
    std::vector<Cancel> m_running;
    int m_unsavedChanges = 0;
    bool m_showsProgress = false;
};

} // namespace sitewalk
