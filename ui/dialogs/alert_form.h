#pragma once

#include "alerts/alert_targets.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace sitewalk {

// Where a schedule's alerts go.
class AlertForm : public QWidget {
    Q_OBJECT
public:
    // With hasHiddenWebhook, there is one that the keyring has not given out.
    AlertForm(const AlertTargets& targets, bool hasHiddenWebhook);

    AlertTargets targets() const;
    bool wantsWebhook() const;
    // Why a box that is ticked would do nothing.
    Status checkFilled() const;

private:
    const bool m_hasHiddenWebhook;
    QCheckBox* m_desktop;
    QCheckBox* m_hasWebhook;
    QLineEdit* m_webhook;
    QCheckBox* m_hasMail;
    QLineEdit* m_recipients;
    QLineEdit* m_server;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QLineEdit* m_sender;
};

} // namespace sitewalk
