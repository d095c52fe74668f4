#include "widgets/message_bar.h"

#include "base/tr.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace sitewalk {

MessageBar::MessageBar(QWidget* parent)
    : QFrame(parent), m_icon(new QLabel), m_text(plainLabel()), m_button(new QPushButton)
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1); // A long URL must not widen the window.
    auto* dismiss = new QToolButton;
    dismiss->setAutoRaise(true);
    dismiss->setText("✕");
    dismiss->setToolTip(Tr::tr("Dismiss"));
    dismiss->setAccessibleName(dismiss->toolTip());

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 5, 5);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    row->addWidget(dismiss);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();

    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_action, [] {})(); // The action may show the next message.
    });
}

void MessageBar::showMessage(const Message& message)
{
    const auto icon = message.tone == Tone::Bad       ? QStyle::SP_MessageBoxCritical
                      : message.tone == Tone::Caution ? QStyle::SP_MessageBoxWarning
                                                      : QStyle::SP_MessageBoxInformation;
    m_icon->setPixmap(style()->standardIcon(icon).pixmap(fontMetrics().height() + 2));
    m_text->setText(message.text.left(2000));
    m_button->setText(plainMenuText(message.actionLabel));
    m_button->setVisible(message.action != nullptr);
    m_action = message.action;
    QPalette colors = palette();
    colors.setColor(QPalette::Window, backgroundColor(message.tone));
    setPalette(colors);
    setVisible(!message.text.isEmpty());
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

} // namespace sitewalk
