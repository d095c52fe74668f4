#include "widgets/message_bar.h"

#include "base/tr.h"
#include "widgets/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace sitewalk {

MessageBar::MessageBar(QWidget* parent)
    : QFrame(parent),
      m_text(plainLabel()),
      m_button(new QPushButton),
      m_dismiss(iconOnlyButton("x-lg", Tr::tr("Dismiss")))
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1); // A long URL must not widen the window.
    m_dismiss->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(36, 3, 6, 3);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    row->addWidget(m_dismiss);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();

    connect(m_dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_action, [] {})(); // The action may show the next message.
    });
}

void MessageBar::showMessage(const Message& message)
{
    m_tone = message.tone;
    m_text->setText(message.text.left(2000));
    m_button->setText(plainMenuText(message.actionLabel));
    m_button->setVisible(message.action && !message.actionLabel.isEmpty());
    m_action = message.action;
    update();
    setVisible(!message.text.isEmpty());
    if (m_fading && message.tone == Tone::Good && !message.action)
        m_fading->start();
    else if (m_fading)
        m_fading->stop();
}

void MessageBar::letGoodNewsFade()
{
    m_fading = new QTimer(this);
    m_fading->setSingleShot(true);
    m_fading->setInterval(15'000);
    m_fading->callOnTimeout(this, &QWidget::hide);
}

void MessageBar::forbidDismissing()
{
    m_dismiss->hide();
}

bool MessageBar::showsNewDoubts(const QStringList& doubts)
{
    if (doubts.isEmpty() || std::exchange(m_doubts, doubts) == doubts)
        return false;
    showMessage({Tone::Caution, doubts.join(' ') + ' ' + Tr::tr("Confirm again to keep it as it is.")});
    return true;
}

QString MessageBar::text() const
{
    return isHidden() ? QString() : m_text->text();
}

void MessageBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), backgroundColor(m_tone), {}, width() == window()->width() ? 0 : controlRadius);
    const char* icon = m_tone == Tone::Bad       ? "x-circle-fill"
                       : m_tone == Tone::Caution ? "exclamation-triangle-fill"
                       : m_tone == Tone::Good    ? "check-circle-fill"
                                                 : "info-circle";
    iconNamed(icon, m_tone).paint(&painter, {12, (height() - 16) / 2, 16, 16});
}

} // namespace sitewalk
