#include "dialogs/alert_form.h"

#include "base/tr.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace sitewalk {
namespace {

QLineEdit* alertField(const char* name, const QString& text, const QString& placeholder = {})
{
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setCursorPosition(0);
    return field;
}

QCheckBox* alertBox(const char* name, AlertChannel channel, bool isChecked)
{
    auto* box = new QCheckBox(enumEntry(channel).label);
    box->setObjectName(name);
    box->setChecked(isChecked);
    return box;
}

} // namespace

AlertForm::AlertForm(const AlertTargets& targets, bool hasHiddenWebhook)
    : m_hasHiddenWebhook(hasHiddenWebhook),
      m_desktop(alertBox("desktop", AlertChannel::Desktop, targets.desktop)),
      m_hasWebhook(alertBox("hasWebhook", AlertChannel::Webhook, hasHiddenWebhook || !targets.webhook.isEmpty())),
      m_webhook(alertField("webhook", targets.webhook,
                           hasHiddenWebhook ? Tr::tr("Kept in the keyring")
                                            : Tr::tr("The URL of an incoming webhook of Slack or Mattermost"))),
      m_hasMail(alertBox("hasMail", AlertChannel::Email, !targets.recipients.isEmpty())),
      m_recipients(alertField("recipients", targets.recipients.join(", "), "ann@example.com, bob@example.com")),
      m_server(alertField("smtp", targets.mail.url, "smtp.example.com:587")),
      m_user(alertField("smtpUser", targets.mail.user.section(':', 0, 0))),
      m_password(alertField("smtpPassword", targets.mail.user.section(':', 1))),
      m_sender(alertField("sender", targets.mail.sender, Tr::tr("The user name, or else the first recipient")))
{
    m_webhook->setAccessibleName(m_hasWebhook->text());
    m_recipients->setAccessibleName(m_hasMail->text());
    m_password->setEchoMode(QLineEdit::Password);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(m_desktop);
    form->addRow(m_hasWebhook, m_webhook);
    form->addRow(m_hasMail, m_recipients);
    form->addRow(Tr::tr("SMTP server"), m_server);
    form->addRow(Tr::tr("User name"), m_user);
    form->addRow(Tr::tr("Password"), m_password);
    form->addRow(Tr::tr("Sender"), m_sender);

    const auto enableMail = [this, form] {
        for (QWidget* field : {m_server, m_user, m_password, m_sender}) {
            field->setEnabled(m_hasMail->isChecked());
            form->labelForField(field)->setEnabled(m_hasMail->isChecked());
        }
    };
    enableMail();
    connect(m_hasMail, &QCheckBox::toggled, this, enableMail);
    for (const auto& [field, box] : {std::pair(m_webhook, m_hasWebhook), std::pair(m_recipients, m_hasMail)})
        connect(field, &QLineEdit::textEdited, box,
                [ticked = box](const QString& text) { ticked->setChecked(!text.isEmpty()); });
}

AlertTargets AlertForm::targets() const
{
    AlertTargets targets{m_desktop->isChecked(), wantsWebhook() ? m_webhook->text().trimmed() : QString()};
    if (m_hasMail->isChecked()) {
        const QString user = m_user->text().trimmed();
        targets.recipients = splitAddresses(m_recipients->text());
        targets.mail = {m_server->text().trimmed(), user.isEmpty() ? QString() : user + ':' + m_password->text(),
                        m_sender->text().trimmed()};
    }
    return targets;
}

bool AlertForm::wantsWebhook() const
{
    return m_hasWebhook->isChecked();
}

Status AlertForm::checkFilled() const
{
    if (wantsWebhook() && !m_hasHiddenWebhook && targets().webhook.isEmpty())
        return Error{Tr::tr("Paste the URL of the webhook, or untick it.")};
    if (m_hasMail->isChecked() && targets().recipients.isEmpty())
        return Error{Tr::tr("Type the e-mail address that alerts go to, or untick E-mail.")};
    return {};
}

} // namespace sitewalk
