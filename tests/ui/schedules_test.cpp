#include "dialogs/schedule_dialog.h"
#include "dialogs/sign_in_dialog.h"
#include "support/fake_system.h"
#include "support/members_site.h"
#include "ui/window_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QJsonDocument>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopeGuard>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QString statusOfSite(WindowDriver& ui)
{
    const auto* status = ui.window().findChild<QLabel*>("scheduleStatus");
    return status ? status->text() : QString();
}

void chooseForSite(WindowDriver& ui, const QString& text)
{
    QTRY_VERIFY(ui.window().findChild<QPushButton*>("scheduleSite"));
    QMenu* menu = ui.find<QPushButton>("scheduleSite")->menu();
    emit menu->aboutToShow();
    const QList<QAction*> actions = menu->actions();
    (*std::ranges::find(actions, text, &QAction::text))->trigger();
}

void pressIn(const QWidget& holder, const QString& text)
{
    const QList<QPushButton*> buttons = holder.findChildren<QPushButton*>();
    const auto button = std::ranges::find(buttons, text, &QPushButton::text);
    QVERIFY(button != buttons.end());
    (*button)->click();
}

} // namespace

class SchedulesTest : public QObject {
    Q_OBJECT

private slots:
    void twoClicksSetAScheduleWhoseFailureShowsOnTheStartScreen()
    {
        const UserHome home;
        const FakeSystem system;
        const auto drain = qScopeGuard([] { backgroundPool().waitForDone(); });
        Site site({{"/", page("Home")}});
        Fixture fixture;
        fixture.crawl(site);
        WindowDriver ui("");
        ui.open(fixture.project());
        ui.trigger("sites");
        chooseForSite(ui, "Every day");
        QTRY_VERIFY(statusOfSite(ui).startsWith("Every day at 03:00"));
        VERIFY_CONTAINS(contentOf(system.path("crontab")), "schedule --run-due");

        site.route("/", plain("", 410));
        FakeSystem::letDaysPass(1);
        fixture.cli({"schedule", "--run-due"});
        QTRY_VERIFY_WITH_TIMEOUT(statusOfSite(ui).contains(QRegularExpression("failed.*410")), 20'000);

        chooseForSite(ui, "No schedule");
        QTRY_COMPARE(ui.message(), "The schedule is off.");
        QVERIFY(!QFile::exists(system.path("crontab")));
        QTRY_COMPARE(statusOfSite(ui), "");
    }

    void alertsAreTestedAndARunReachesTheOpenProject()
    {
        const UserHome home;
        const FakeSystem system;
        const auto drain = qScopeGuard([] { backgroundPool().waitForDone(); });
        Site site({{"/", page("Home")}});
        const Webhook hook;
        Fixture fixture;
        fixture.crawl(site);
        WindowDriver ui;
        ui.open(fixture.project());
        ui.trigger("schedule");
        QTRY_VERIFY(ui.window().findChild<ScheduleDialog*>());
        auto* dialog = ui.find<ScheduleDialog>();
        ui.find<QComboBox>("period")->setCurrentText("Every month");
        ui.find<QComboBox>("day")->setCurrentText("on day 15");
        QTest::keyClicks(ui.find<QLineEdit>("webhook"), hook.address());
        ui.find<QPushButton>("sendTest")->click();
        QTRY_COMPARE(dialog->findChild<MessageBar*>()->text(), "Webhook: sent.");
        ui.find<QCheckBox>("hasMail")->click();
        dialog->accept();
        VERIFY_CONTAINS(dialog->findChild<MessageBar*>()->text(), "untick E-mail");
        ui.find<QCheckBox>("hasMail")->click();
        dialog->accept();
        QTRY_VERIFY_WITH_TIMEOUT(ui.message().contains("Every month on day 15"), 20'000);

        site.route("/", page("Home", links({"/typo"})));
        QCOMPARE(fixture.cli({"schedule", fixture.project(), "--run-now"}).status, 0);
        QCOMPARE(hook.alerts().size(), 2);
        QTRY_VERIFY_WITH_TIMEOUT(ui.message().endsWith("has ended. 1 new error appeared."), 20'000);
        pressIn(*ui.find<MessageBar>("messages"), "Show it");
        ui.trigger("show-urls");
        QTRY_VERIFY(ui.column("urls", "URL").contains("/typo"));
    }

    void aFormLoginIsCorrectedAndOutlastsTheCrawl()
    {
        const UserHome home;
        const MembersSite site;
        WindowDriver ui;
        ui.trigger("signIn");
        ui.find<QLineEdit>("loginPage")->setText("/login");
        ui.find<QLineEdit>("formName")->setText("ann");
        ui.find<QLineEdit>("formPassword")->setText("wrong");
        ui.find<SignInDialog>()->accept();
        ui.typeAddress(site.url("/"));
        QTRY_VERIFY_WITH_TIMEOUT(ui.message().contains("refused the login"), 20'000);
        pressIn(*ui.find<MessageBar>("messages"), "Sign in…");
        ui.find<QLineEdit>("formPassword")->setText(MembersSite::password);
        ui.find<SignInDialog>()->accept();
        QTRY_VERIFY_WITH_TIMEOUT(ui.message().startsWith("The crawl has ended"), 30'000);
        QTRY_VERIFY(ui.column("urls", "URL").contains("/members/11"));
        ui.typeAddress(site.url("/"));
        QTRY_COMPARE_WITH_TIMEOUT(site.hitsOn("/members/11").size(), 2U, 30'000);
        QCOMPARE(site.logins(), 2);
    }

    void aLoginGoesOnlyToTheSiteThatItWasTypedFor()
    {
        const UserHome home;
        MembersSite meant;
        MembersSite other;
        other.route("/", redirect("/login", 302));
        WindowDriver ui("");
        ui.find<QLineEdit>("firstAddress")->setText(meant.url("/"));
        ui.trigger("signIn");
        VERIFY_CONTAINS(ui.find<SignInDialog>()->windowTitle(), QString::number(meant.port()));
        ui.find<QLineEdit>("loginPage")->setText("/login");
        ui.find<QLineEdit>("formName")->setText("ann");
        ui.find<QLineEdit>("formPassword")->setText(MembersSite::password);
        ui.find<SignInDialog>()->accept();
        WindowDriver::type(ui.find<QLineEdit>("firstAddress"), other.url("/"));
        QTRY_VERIFY_WITH_TIMEOUT(ui.message().contains("behind a login form"), 30'000);
        QCOMPARE(other.logins(), 0);
        pressIn(*ui.find<MessageBar>("messages"), "Sign in…");
        QCOMPARE(ui.find<QLineEdit>("formPassword")->text(), "");
        ui.find<SignInDialog>()->reject();
        ui.typeAddress(meant.url("/"));
        QTRY_COMPARE_WITH_TIMEOUT(meant.logins(), 1, 30'000);
    }

    void theAssistantsConfigurationNamesTheProject()
    {
        const UserHome home;
        const Site site({{"/", page("Home")}});
        Fixture fixture;
        fixture.crawl(site);
        WindowDriver ui;
        ui.open(fixture.project());
        ui.trigger("assistant");
        ui.find<QDialog>()->findChild<QCheckBox*>()->click();
        pressIn(*ui.find<QDialog>(), "Copy");
        const QJsonValue server =
            QJsonDocument::fromJson(QApplication::clipboard()->text().toUtf8())["mcpServers"]["sitewalk"];
        QCOMPARE(server["args"].toVariant().toStringList(), (QStringList{"mcp", fixture.project(), "--allow-crawl"}));
    }
};

QTEST_MAIN(SchedulesTest)

#include "schedules_test.moc"
