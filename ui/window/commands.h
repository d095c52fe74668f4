#pragma once

#include "models/crawl_control.h"
#include "models/document.h"

#include <QAction>

namespace sitewalk {

// A named action, by which tests find it too.
template <class Run>
QAction* newCommand(QObject* parent, const char* name, const QString& text, Run run)
{
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    QObject::connect(action, &QAction::triggered, parent, std::move(run));
    return action;
}

// For what writes to the open project: it is offered while there is one and no crawl runs.
inline QAction* needingIdleProject(QAction* action, const Document& document, const CrawlControl& control)
{
    const auto update = [&document, &control, action] {
        action->setEnabled(control.state() == CrawlControl::State::Idle && !document.crawls().empty());
    };
    QObject::connect(&control, &CrawlControl::stateChanged, action, update);
    QObject::connect(&document, &Document::crawlsChanged, action, update);
    update();
    return action;
}

template <class Dialog, class... Arguments>
Dialog* openDialog(Arguments&&... arguments)
{
    auto* dialog = new Dialog(std::forward<Arguments>(arguments)...);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace sitewalk
