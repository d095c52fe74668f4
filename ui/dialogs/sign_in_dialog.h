#pragma once

#include "net/credentials.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace sitewalk {

class MessageBar;

// A site's login form, or its HTTP login, headers and cookies.
class SignInDialog : public QDialog {
    Q_OBJECT

public:
    enum class Use { Window, Schedule };

    // The address is that of the site, as typed. It may be empty.
    SignInDialog(const Credentials& credentials, const QString& address, QWidget* parent, Use use = Use::Window);

    void accept() override;

signals:
    void applied(const sitewalk::Credentials& credentials);

private:
    struct Login {
        QLineEdit* name;
        QLineEdit* password;

        explicit Login(const QString& joined);
        QString joined() const;
    };

    QWidget* makeFormPage(const FormLogin& login, Use use);
    QWidget* makeHttpPage(const Credentials& credentials);
    FormLogin formLogin() const;

    QLineEdit* m_loginPage;
    QCheckBox* m_inBrowser;
    Login m_form;
    QPlainTextEdit* m_otherFields;
    Login m_site;
    Login m_proxy;
    QPlainTextEdit* m_headers;
    QPlainTextEdit* m_cookies;
    MessageBar* m_message;
};

} // namespace sitewalk
