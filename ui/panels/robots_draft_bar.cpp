#include "panels/robots_draft_bar.h"

#include "base/tr.h"
#include "manual/help.h"
#include "widgets/look.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace sitewalk {

RobotsDraftBar::RobotsDraftBar(QWidget* parent)
    : QWidget(parent), m_mark(plainLabel()), m_discard(new QPushButton(Tr::tr("Discard")))
{
    QFont strong;
    strong.setBold(true);
    m_mark->setFont(strong);
    m_mark->setObjectName("robotsDraftMark");
    m_discard->setObjectName("discardRobotsDraft");
    m_discard->setAccessibleName(Tr::tr("Discard the draft"));
    m_discard->setToolTip(Tr::tr("Go back to the unedited file. Undo in the editor brings the draft back"));
    // The editor must not move under the first key.
    QSizePolicy policy = m_discard->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_discard->setSizePolicy(policy);
    m_discard->hide();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_mark, 1);
    row->addWidget(m_discard);
    connect(m_discard, &QPushButton::clicked, this, &RobotsDraftBar::discardWanted);
}

void RobotsDraftBar::setState(State state)
{
    m_state = state;
    m_mark->setText(state == State::Unedited    ? QString()
                    : state == State::InProject ? "● " + Tr::tr("Draft, kept in the project")
                    : state == State::InFile    ? "● " + Tr::tr("Draft, saved to a file")
                                                : "● " + Tr::tr("Draft, not saved"));
    m_discard->setVisible(state != State::Unedited);
    if (state == State::Unsaved)
        window()->installEventFilter(this);
}

void RobotsDraftBar::whenReplaceable(const std::function<void()>& replace)
{
    if (m_state == State::Unedited)
        replace();
    else
        askToDiscard(Tr::tr("This would replace your draft of robots.txt."), Tr::tr("Replace the draft"), replace);
}

bool RobotsDraftBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Close || m_state != State::Unsaved)
        return false;
    event->ignore();
    askToDiscard(Tr::tr("Your draft of robots.txt is not saved."), Tr::tr("Discard and quit"), [this] {
        emit discardWanted();
        // Once the question has gone, since a window does not close under a dialog.
        QMetaObject::invokeMethod(window(), &QWidget::close, Qt::QueuedConnection);
    });
    return true;
}

void RobotsDraftBar::askToDiscard(const QString& question, const QString& verb, const std::function<void()>& discard)
{
    auto* box = new QMessageBox(QMessageBox::Warning, "robots.txt", question, QMessageBox::NoButton, window());
    setHelp(box, "window.md#the-robotstxt-workbench");
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* confirm = box->addButton(verb, QMessageBox::DestructiveRole);
    QPushButton* save = box->addButton(Tr::tr("Save as…"), QMessageBox::ActionRole);
    QPushButton* keep = box->addButton(Tr::tr("Keep the draft"), QMessageBox::RejectRole);
    confirm->setObjectName("loseDraft");
    keep->setObjectName("keepDraft");
    box->setDefaultButton(keep);
    connect(confirm, &QPushButton::clicked, this, discard);
    connect(save, &QPushButton::clicked, this, &RobotsDraftBar::saveWanted);
    box->open();
}

} // namespace sitewalk
