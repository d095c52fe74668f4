#pragma once

#include "models/crawl_control.h"
#include "workflow/importing.h"

class QMenu;
class QWidget;

namespace sitewalk {

// Brings the user's files into the project, from the menu or dropped on the window.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Document& document, CrawlControl& control, QWidget* window);

    QMenu* menu() const { return m_menu; }
    bool isImporting() const { return m_runningImports > 0; }
    void ask(ImportKind kind, bool isFolder = false);
    // Tells by their content what they are.
    void takeDropped(const QStringList& paths);

signals:
    void imported(sitewalk::ImportKind kind);
    void mapDropped(const QString& path);

private:
    void run(ImportRequest request);
    void runIn(const ImportRequest& request);
    void listUndoable(QMenu& menu);
    void undo(const QString& project, ImportKind kind);
    void answerFailure(const ImportRequest& request, const Error& error);
    void askAboutEarlier(const ImportRequest& request, const QString& earlier);
    Message failureWithRemedy(const ImportRequest& request, const Error& error);

    Document& m_document;
    CrawlControl& m_control;
    QWidget* m_window;
    QMenu* m_menu;
    int m_runningImports = 0;
};

} // namespace sitewalk
