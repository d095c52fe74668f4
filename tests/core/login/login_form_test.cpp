#include "login/login_form.h"
#include "support/fixture.h"

using namespace sitewalk;

namespace {

// The action and the body, or the error.
QString submission(const QString& html, const QStringList& values = {"user=ann", "password=pw"},
                   const Encoding& encoding = {})
{
    const auto form =
        fillLoginForm(readForms(html.toStdString()), *Url::parse("https://a.test/in/?x=1"), encoding, values);
    return form ? form->action.toString().remove("https://a.test") + ' ' + form->body : form.error().message;
}

} // namespace

class LoginFormTest : public QObject {
    Q_OBJECT

private slots:
    void sendsWhatABrowserWould_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("expected");
        const QString boxes = "<input name=u><input type=PASSWORD name=p>";
        QTest::newRow("hidden fields") << "<form method=POST><input type=hidden name=t value='a&amp;b c'>" + boxes
                                       << "/in/?x=1 t=a%26b%20c&u=ann&p=pw";
        QTest::newRow("base") << "<base href=/app/><form method=post action=go>" + boxes << "/app/go u=ann&p=pw";
        QTest::newRow("first button only")
            << "<form method=post>" + boxes +
                   "<button type=button name=eye></button><button name=op value=in formaction=/do></button><input type=submit name=op value=cancel>"
            << "/do u=ann&p=pw&op=in";
        QTest::newRow("image button") << "<form method=post>" + boxes + "<input type=image name=go>"
                                      << "/in/?x=1 u=ann&p=pw&go.x=0&go.y=0";
        QTest::newRow("choices")
            << "<form method=post>" + boxes +
                   "<input type=checkbox name=a><input type=checkbox name=b checked><input name=c disabled><select name=d><option>1<option selected value=2>x</select>"
            << "/in/?x=1 u=ann&p=pw&b=on&d=2";
        QTest::newRow("in a table") << "<table><form method=post action=/t><tr><td>" + boxes +
                                           "</td></tr></form></table>"
                                    << "/t u=ann&p=pw";
        QTest::newRow("form attribute")
            << "<input name=u form=f><input type=password name=p form=f><form id=f method=post action=/f></form>"
            << "/f u=ann&p=pw";
        QTest::newRow("beside search and registration")
            << "<form><input name=q></form><form method=post action=/new><input name=e><input type=password name=a><input type=password name=b></form><form method=post action=/old>" +
                   boxes
            << "/old u=ann&p=pw";
        QTest::newRow("marked user box")
            << "<form method=post><input name=u autocomplete=username><input name=trap><input type=password name=p>"
            << "/in/?x=1 u=ann&trap=&p=pw";
        QTest::newRow("hidden field called user")
            << "<form method=post><input type=hidden name=user value=7>" + boxes << "/in/?x=1 user=7&u=ann&p=pw";
    }

    void sendsWhatABrowserWould()
    {
        QFETCH(QString, html);
        QTEST(submission(html), "expected");
    }

    void usesThePagesEncoding()
    {
        QCOMPARE(submission("<form method=post><input type=password name=p>", {"p=ž=1"},
                            *Encoding::forLabel("windows-1250")),
                 "/in/?x=1 p=%9E%3D1");
    }

    void wastesNoTry()
    {
        const QString boxes = "<input name=u><input type=password name=p>";
        VERIFY_CONTAINS(submission("<div id=app></div>"), "no form with a password box");
        VERIFY_CONTAINS(submission("<form>" + boxes), "sent by a script");
        VERIFY_CONTAINS(submission("<form method=post><input><input type=password>"), "sent by a script");
        VERIFY_CONTAINS(submission("<form method=post action='javascript:go()'>" + boxes), "sent by a script");
        VERIFY_CONTAINS(submission("<form method=post><div class=g-recaptcha></div>" + boxes), "CAPTCHA");
        VERIFY_CONTAINS(submission("<form method=post>" + boxes, {"name=ann", "p=pw"}), "Its fields are: u, p.");
        VERIFY_CONTAINS(submission("<form method=post>" + boxes, {"u=ann"}), "No password");
    }

    void tellsASecondFactorFromOtherCodes()
    {
        for (const char* field :
             {"name=otp_token", "name=authcode", "name=x autocomplete=one-time-code", "name=_auth_code"})
            QVERIFY2(asksForSecondFactor(readForms(std::string("<form><input ") + field + '>')), field);
        for (const char* field : {"name=postcode", "name=coupon_code", "name=footprint", "type=hidden name=otp"})
            QVERIFY2(!asksForSecondFactor(readForms(std::string("<form><input ") + field + '>')), field);
    }
};

QTEST_GUILESS_MAIN(LoginFormTest)
#include "login_form_test.moc"
