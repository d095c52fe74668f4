#pragma once

#include "project/write_queue.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>

namespace sitewalk {

class Document;
class Project;

// Writes what an editor holds to the open project, a moment after a key. Until then it counts as an unsaved change, so
// the window waits for it before it closes.
class DraftKeeper : public QObject {
public:
    DraftKeeper(Document& document, QObject* parent);

    // Not in a project whose crawls all failed to start, which is removed when it is closed.
    bool canKeep() const;
    // It takes the place of a write that is still due.
    void keep(ProjectChange write, std::function<void()> ifNotKept = {});
    void writeNow();

private:
    Document& m_document;
    QTimer m_pause;
    std::shared_ptr<Project> m_project; // While a write is due.
    ProjectChange m_write;
    std::function<void()> m_ifNotKept;
};

} // namespace sitewalk
