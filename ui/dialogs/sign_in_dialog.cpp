#include "dialogs/sign_in_dialog.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "manual/help.h"
#include "url/typed_address.h"
#include "widgets/fields.h"
#include "widgets/message_bar.h"
#include "widgets/tabs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace sitewalk {

SignInDialog::Login::Login(const QString& joined)
    : name(new QLineEdit(joined.section(':', 0, 0))), password(new QLineEdit(joined.section(':', 1)))
{
    password->setEchoMode(QLineEdit::Password);
}

QString SignInDialog::Login::joined() const
{
    return name->text().isEmpty() && password->text().isEmpty() ? QString()
                                                                : name->text().trimmed() + ':' + password->text();
}

SignInDialog::SignInDialog(const Credentials& credentials, const QString& address, QWidget* parent, Use use)
    : QDialog(parent),
      m_loginPage(new QLineEdit(credentials.form.url)),
      m_inBrowser(new QCheckBox(Tr::tr("Let me sign in myself, in a browser window"))),
      m_form({}),
      m_otherFields(linesField(Tr::tr("name=value, one per line"), 2)),
      m_site(credentials.user),
      m_proxy(credentials.proxyUser),
      m_headers(linesField(Tr::tr("Name: value, one per line"))),
      m_cookies(linesField(Tr::tr("name=value, one per line"))),
      m_message(new MessageBar)
{
    const auto site = parseTypedAddress(address);
    setWindowTitle(site ? Tr::tr("Sign in to %1").arg(toQString(site->url.hostAndPort()))
                        : Tr::tr("Sign in to the site that you type next"));
    setHelp(this, "lists-and-staging.md#staging-sites");
    auto* tabs = new Tabs;
    tabs->addPage(makeFormPage(credentials.form, use), Tr::tr("Login form"));
    QWidget* httpPage = makeHttpPage(credentials);
    tabs->addPage(httpPage, Tr::tr("HTTP login, headers and cookies"));
    if (!credentials.form.isWanted() && credentials != Credentials())
        tabs->setCurrentPage(httpPage);

    auto* column = new QVBoxLayout(this);
    column->addWidget(headingLabel(windowTitle()));
    column->addWidget(m_message);
    column->addWidget(tabs, 1);
    column->addWidget(helpLabel(
        use == Use::Schedule
            ? Tr::tr("These go only to this site. For scheduled crawls they are kept in the system's keyring.") + ' ' +
                  Tr::tr(
                      "A scheduled crawl cannot wait for you to sign in in a browser window. Give it a password, a header or a cookie.")
            : Tr::tr(
                  "These go only to this site, and are forgotten when Sitewalk closes. To crawl without a login, leave all empty and press OK.")));
    column->addWidget(okAndCancel(*this));
    (tabs->currentPage() == httpPage     ? m_site.name
     : credentials.form.fields.isEmpty() ? m_loginPage
                                         : m_form.password)
        ->setFocus();
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 72);
}

QWidget* SignInDialog::makeFormPage(const FormLogin& login, Use use)
{
    m_loginPage->setObjectName("loginPage");
    m_loginPage->setPlaceholderText("/login");
    m_inBrowser->setObjectName("inBrowser");
    m_form.name->setObjectName("formName");
    m_form.password->setObjectName("formPassword");
    for (const QString& field : login.fields) {
        if (field.startsWith("user="))
            m_form.name->setText(field.section('=', 1));
        else if (field.startsWith("password="))
            m_form.password->setText(field.section('=', 1));
        else
            m_otherFields->appendPlainText(field);
    }
    for (QWidget* field : QWidgetList{m_form.name, m_form.password, m_otherFields})
        connect(m_inBrowser, &QCheckBox::toggled, field, &QWidget::setDisabled);
    m_inBrowser->setChecked(login.inBrowser && use == Use::Window);

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(helpLabel(Tr::tr(
        "Sitewalk fills in the site's form, and signs in again if the session ends. Use an account that can only read.")));
    form->addRow(Tr::tr("Login page"), m_loginPage);
    form->addRow(Tr::tr("User name"), m_form.name);
    form->addRow(Tr::tr("Password"), m_form.password);
    form->addRow(Tr::tr("Other fields"), m_otherFields);
    form->addRow(m_inBrowser);
    m_inBrowser->setHidden(use == Use::Schedule);
    if (use == Use::Window)
        form->addRow(helpLabel(Tr::tr(
            "For a form that needs scripts, single sign-on or a second factor. The window opens when the crawl starts.")));
    return page;
}

QWidget* SignInDialog::makeHttpPage(const Credentials& credentials)
{
    m_site.name->setObjectName("name");
    m_site.password->setObjectName("password");
    m_headers->setPlainText(credentials.headers.join('\n'));
    m_cookies->setPlainText(credentials.cookies.join('\n'));

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(helpLabel(Tr::tr("For a site where the browser itself asks for a name and a password.")));
    form->addRow(Tr::tr("User name"), m_site.name);
    form->addRow(Tr::tr("Password"), m_site.password);
    form->addRow(Tr::tr("Headers"), m_headers);
    form->addRow(Tr::tr("Cookies"), m_cookies);
    form->addRow(Tr::tr("Name at the proxy"), m_proxy.name);
    form->addRow(Tr::tr("Password at the proxy"), m_proxy.password);
    return page;
}

FormLogin SignInDialog::formLogin() const
{
    FormLogin login{.url = m_loginPage->text().trimmed(), .inBrowser = m_inBrowser->isChecked()};
    if (login.inBrowser)
        return login;
    if (const QString name = m_form.name->text().trimmed(); !name.isEmpty())
        login.fields << "user=" + name;
    if (!m_form.password->text().isEmpty())
        login.fields << "password=" + m_form.password->text();
    login.fields << filledLines(*m_otherFields);
    return login;
}

void SignInDialog::accept()
{
    const Credentials credentials{m_site.joined(), filledLines(*m_headers), filledLines(*m_cookies), m_proxy.joined(),
                                  formLogin()};
    if (const auto headers = credentials.toHeaders(); !headers) {
        m_message->showMessage({Tone::Bad, headers.error().message});
        return;
    }
    emit applied(credentials);
    QDialog::accept();
}

} // namespace sitewalk
