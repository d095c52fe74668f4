#pragma once

#include <QObject>

class QWidget;

namespace sitewalk {

class Document;

// Keeps the window open until the user's changes are in the project, unless the user says otherwise.
class QuitGuard : public QObject {
public:
    QuitGuard(Document& document, QWidget& window);

    // If not, it says why, and closes the window once the changes are saved.
    bool mayClose();

private:
    void onChangeEnded(bool wasSaved);

    Document& m_document;
    QWidget& m_window;
    bool m_isWaiting = false;
    bool m_discardsChanges = false;
};

} // namespace sitewalk
