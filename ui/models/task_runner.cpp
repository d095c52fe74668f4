#include "models/task_runner.h"

#include "base/tr.h"

#include <QDeadlineTimer>

namespace sitewalk {

TaskRunner::~TaskRunner()
{
    cancelAll();
}

void TaskRunner::cancelAll() const
{
    for (const Cancel& task : m_running)
        task.request();
}

Cancel TaskRunner::newCancel()
{
    std::erase_if(m_running, std::mem_fn(&Cancel::requested));
    return m_running.emplace_back();
}

std::shared_future<Status> TaskRunner::enqueue(const std::shared_ptr<Project>& project, const ProjectChange& change)
{
    const Cancel cancel = newCancel();
    std::shared_future<Status> written = project->enqueue(change, {cancel});
    beginChange();
    inBackground(
        this, [written, project] { return written.get(); },
        [this, cancel](const Status& status) {
            cancel.request();
            if (!status)
                m_messages.post({Tone::Bad, Tr::tr("The change was not saved.") + ' ' + status.error().message});
            endChange(static_cast<bool>(status));
        });
    return written;
}

void TaskRunner::endChange(bool wasSaved)
{
    --m_unsavedChanges;
    emit changeEnded(wasSaved);
}

// A short task shows nothing, and a long one does not flicker.
Progress TaskRunner::pacedProgress(const Cancel& cancel, const std::function<void(const QString&)>& show)
{
    return {cancel, [show, nextUpdate = std::make_shared<QDeadlineTimer>(400)](const QString& step, double share) {
                if (!nextUpdate->hasExpired())
                    return;
                nextUpdate->setRemainingTime(250);
                show(describeStep(step, share));
            }};
}

void TaskRunner::showProgress(const QFutureWatcherBase& task, const Cancel& cancel)
{
    connect(&task, &QFutureWatcherBase::progressTextChanged, this, [this, cancel](const QString& text) {
        if (text.isEmpty() || cancel.requested())
            return;
        m_showsProgress = true;
        m_messages.post({Tone::Accent, text, Tr::tr("Cancel"), [cancel] { cancel.request(); }});
    });
}

void TaskRunner::endTask(const Cancel& cancel, const Status& outcome)
{
    cancel.request();
    const bool showedProgress = std::exchange(m_showsProgress, false);
    if (!outcome && outcome.error().kind != Error::Kind::Cancelled)
        m_messages.post({Tone::Bad, outcome.error().message});
    else if (showedProgress)
        m_messages.clear();
}

} // namespace sitewalk
