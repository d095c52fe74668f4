#include "window/quit_guard.h"

#include "base/tr.h"
#include "models/document.h"

#include <QWidget>

namespace sitewalk {

QuitGuard::QuitGuard(Document& document, QWidget& window) : m_document(document), m_window(window)
{
    connect(&document.tasks(), &TaskRunner::changeEnded, this, &QuitGuard::onChangeEnded);
}

bool QuitGuard::mayClose()
{
    if (m_discardsChanges || !m_document.tasks().hasUnsavedChanges())
        return true;
    m_isWaiting = true;
    m_document.messages().post({Tone::Caution, Tr::tr("Sitewalk will quit as soon as your last changes are saved."),
                                Tr::tr("Quit without them"), [this] {
                                    m_discardsChanges = true;
                                    m_window.close();
                                }});
    return false;
}

void QuitGuard::onChangeEnded(bool wasSaved)
{
    // After a failure the window stays, so that its cause can be read.
    m_isWaiting = m_isWaiting && wasSaved;
    if (m_isWaiting && !m_document.tasks().hasUnsavedChanges())
        m_window.close();
}

} // namespace sitewalk
