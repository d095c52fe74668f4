#include "schedule/schedule_store.h"
#include "support/fake_system.h"
#include "support/fixture.h"
#include "support/members_site.h"
#include "workflow/project.h"
#include "workflow/scheduling.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QStandardPaths>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

const QStringList withLogin{"--every",       "day",      "--login-url",   "/login",
                            "--login-field", "user=ann", "--login-field", QString("password=") + MembersSite::password};

// It prints the files that hold a secret, and then the number of secrets in the keyring before and after --off.
constexpr auto sessionWithKeyring = R"(
export HOME=$PWD XDG_RUNTIME_DIR=$PWD
printf pw | gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null 2>&1 & keyring=$!
until dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.ListNames | grep -q freedesktop.secrets; do sleep 0.1; done
project=$1; shift
sitewalk-cli schedule "$project" "$@"; grep -rl 'tiger\|s3cr3t' "$XDG_DATA_HOME"
sitewalk-cli schedule "$project" --run-now; secret-tool search --all server Sitewalk 2>&1 | grep -c '^secret'
sitewalk-cli schedule "$project" --off; secret-tool search --all server Sitewalk 2>&1 | grep -c '^secret'
kill $keyring)";

struct Scheduled : MembersSite {
    FakeSystem system;
    Fixture fixture;
    Webhook hook;

    explicit Scheduled(FakeSystem::Timer timer = FakeSystem::Timer::Cron) : system(timer) { fixture.crawl(*this); }

    Fixture::Ended schedule(const QStringList& flags) const
    {
        return fixture.cli(QStringList{"schedule", fixture.project()} + flags);
    }
    Fixture::Ended runNextDay() const
    {
        FakeSystem::letDaysPass(1);
        return fixture.cli({"schedule", "--run-due"});
    }
    QString listed(const QString& columns) const
    {
        return cells(fixture.parseRows(fixture.cli({"schedule", "--list", "--format", "jsonl"}).output).value(0),
                     columns);
    }
    qsizetype crawls() const { return fixture.report("crawls").size(); }
};

QStringList filesUnder(const QString& folder)
{
    QStringList files;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();)
        files << file.next();
    return files;
}

} // namespace

class SchedulesTest : public QObject {
    Q_OBJECT

private slots:
    void theCrontabLineRunsWhatIsDueOnceAndGoesWithTheLastSchedule()
    {
        Scheduled site;
        const QByteArray own = "MAILTO=ann\n# backup\n0 1 * * * tar c /srv\n";
        QFile::copy(site.fixture.file("crontab", own), site.system.path("crontab"));
        const QString second = site.fixture.file("second.sitewalk", contentOf(site.fixture.project()));
        QCOMPARE(site.schedule({"--every", "day"}).status, 0);
        QCOMPARE(site.fixture.cli({"schedule", second, "--every", "month"}).status, 0);
        const QByteArray line = contentOf(site.system.path("crontab")).mid(own.size());
        QCOMPARE(line.count('\n'), 1);

        // As cron does it: in a bare environment, and with its escapes undone.
        const auto tick = [&] {
            return QProcess::execute("env", {"-i", "DBUS_SESSION_BUS_ADDRESS=disabled:", "/bin/sh", "-c",
                                             QString(line).section(' ', 5).replace("\\%", "%")});
        };
        QCOMPARE(tick(), 0);
        QCOMPARE(site.crawls(), 1);
        FakeSystem::letDaysPass(20);
        QCOMPARE(tick() + tick(), 0);
        QCOMPARE(site.crawls(), 2);

        QFile::remove(second);
        QCOMPARE(site.fixture.cli({"schedule", second, "--off"}).status, 0);
        QCOMPARE(contentOf(site.system.path("crontab")), own + line);
        QCOMPARE(site.schedule({"--off"}).status, 0);
        QCOMPARE(contentOf(site.system.path("crontab")), own);
        QCOMPARE(filesUnder(QFileInfo(schedulesPath()).path()), QStringList());
    }

    void aCrontabThatCannotBeReadIsNotReplaced()
    {
        Scheduled site;
        site.system.script("crontab", "[ $1 = -l ] && { echo Permission denied >&2; exit 1; }; cat > crontab");
        VERIFY_CONTAINS(site.schedule({"--every", "day"}).errors, "nothing will start it. crontab: Permission denied");
        QVERIFY(!QFile::exists(site.system.path("crontab")));
    }

    void theUnitsAreValidAndHoldNoSecret()
    {
        Scheduled site(FakeSystem::Timer::Systemd);
        QCOMPARE(
            site.schedule({"--every", "week", "--user", "ann:tiger", "--notify-webhook", site.hook.address()}).status,
            0);
        const QStringList units = filesUnder(site.system.path("config"));
        QCOMPARE(units.size(), 2);
        VERIFY_CONTAINS(contentOf(site.system.path("systemctl.log")), "--user enable --now sitewalk-schedules.timer");
        for (const QString& unit : units)
            QVERIFY(!contentOf(unit).contains("s3cr3t") && !contentOf(unit).contains("tiger"));
        if (!QStandardPaths::findExecutable("systemd-analyze").isEmpty())
            QCOMPARE(QProcess::execute("env", QStringList{"XDG_RUNTIME_DIR=" + site.system.path({}), "systemd-analyze",
                                                          "--user", "verify"} +
                                                  units),
                     0);
        QCOMPARE(site.schedule({"--off"}).status, 0);
        QCOMPARE(filesUnder(site.system.path("config")), QStringList());
    }

    void aChangeKeepsWhatItDoesNotName()
    {
        Scheduled site;
        site.schedule({"--every", "week", "--on", "Tue", "--at", "7:05", "--keep", "thin", "--notify-webhook",
                       site.hook.address()});
        site.schedule({"--at", "08:00"});
        QCOMPARE(site.listed("every on at keep alerts outcome"), "week tuesday 08:00 thin webhook null");
        for (const QStringList& bad : {QStringList{"--every", "hour"},
                                       {"--at", "25:00"},
                                       {"--on", "32"},
                                       {"--keep", "1"},
                                       {"--off", "--every", "day"},
                                       {"--login-url", "/in", "--login-browser"}})
            QCOMPARE(site.schedule(bad).status, 2);
        site.schedule({"--notify-webhook", ""});
        QCOMPARE(site.listed("every on at keep alerts"), "week tuesday 08:00 thin null");
    }

    void aRunAlertsOfWhatACrawlInBetweenSawFirstAndThins()
    {
        Scheduled site;
        site.schedule({"--every", "day", "--keep", "2", "--notify-webhook", site.hook.address()});
        site.fixture.cli({"label", site.fixture.project(), "--name", "First"});
        site.route("/", page("Home", links({"/typo"})));
        site.fixture.crawl(site);
        for (int day = 0; day < 2; ++day)
            QCOMPARE(site.runNextDay().status, 0);
        QCOMPARE(site.hook.alerts().size(), 1);
        QCOMPARE(cells(site.fixture.report("crawls"), "crawl"), (QStringList{"1", "3", "4"}));
    }

    void anExperimentDoesNotBlindLaterRuns()
    {
        Scheduled site;
        site.route("/", page("Home", links({"/members/", "/more"})));
        site.route("/more", page("More", links({"/old-typo"})));
        site.fixture.crawl(site);
        site.schedule({"--every", "day", "--notify-webhook", site.hook.address()});
        for (const QJsonObject& trial : {QJsonObject{{"max-urls", 1}},
                                         {{"include", QJsonArray{"/blog/"}}},
                                         {{"robots-text", "User-agent: *\nDisallow: /m"}}}) {
            site.fixture.crawl(site, trial);
            site.schedule({"--at", "04:00"});
            site.runNextDay();
            QCOMPARE(cells(site.fixture.byUrl()["/members/"], "outcome"), "fetched");
            QCOMPARE(site.hook.alerts().value(0)["text"].toString(), "");
        }
        site.fixture.crawl(site, {{"max-urls", 1}});
        VERIFY_CONTAINS(site.schedule({"--take-scope"}).errors,
                        QRegularExpression("limited by these settings: .*: 1\\."));
        site.runNextDay();
        QCOMPARE(cells(site.fixture.byUrl()["/members/"], "outcome"), "skipped");
    }

    void aFaultThatWasSeenFixedIsToldAgainAndNoneIsToldTwice()
    {
        Scheduled site;
        site.schedule({"--every", "day", "--notify-webhook", site.hook.address()});
        const Reply broken = page("Home", links({"/members/", "/typo"}));
        site.route("/", broken);
        site.fixture.cli({"crawl", "--project", site.fixture.project(), "--notify-webhook", site.hook.address()});
        site.runNextDay();
        QCOMPARE(site.hook.alerts().size(), 1);
        site.route("/", page("Home", links({"/members/"})));
        site.fixture.crawl(site);
        site.route("/", broken);
        site.runNextDay();
        QCOMPARE(site.hook.alerts().size(), 2);
    }

    void theTimerDeliversAnAlertLateAndKeepsTheCrawlThatItNeeds()
    {
        Scheduled site;
        site.schedule({"--every", "day", "--keep", "2", "--notify-webhook", site.hook.address()});
        site.route("/", page("Home", links({"/members/", "/typo"})));
        site.hook.answerWith(404);
        for (int day = 0; day < 3; ++day)
            site.runNextDay();
        QCOMPARE(cells(site.fixture.report("crawls"), "crawl"), (QStringList{"1", "3", "4"}));
        VERIFY_CONTAINS(site.listed("problem"), "not delivered");

        Webhook mended;
        mended.answerWith(503);
        site.schedule({"--notify-webhook", mended.address()});
        site.fixture.cli({"schedule", "--run-due"});
        site.fixture.cli({"schedule", "--run-due"});
        QCOMPARE(mended.alerts().size(), 1);
        mended.answerWith(200);
        QVERIFY(changeSchedules(
            [](Schedules& all) { all[0].state.retryAlertsAt = all[0].state.retryAlertsAt.addSecs(-1801); }));
        site.fixture.cli({"schedule", "--run-due"});
        VERIFY_CONTAINS(mended.alerts().value(1)["text"].toString(), "/typo");
        QCOMPARE(site.listed("outcome problem"), "finished null");
        QCOMPARE(site.crawls(), 3);
    }

    void anUndeliveredAlertMovesWithItsProject()
    {
        Scheduled site;
        site.schedule({"--every", "day", "--notify-webhook", site.hook.address()});
        site.route("/", page("Home", links({"/members/", "/typo"})));
        site.hook.answerWith(404);
        site.runNextDay();
        const QString moved = site.fixture.path("moved.sitewalk");
        QVERIFY(saveProjectAs(site.fixture.project(), moved) && moveSchedule(site.fixture.project(), moved));
        site.hook.answerWith(200);
        site.runNextDay();
        QCOMPARE(site.hook.alerts().size(), 2);
    }

    void anAlertWaitsForASecretThatIsMissing()
    {
        Scheduled site;
        site.schedule({"--every", "day"});
        QVERIFY(changeSchedules([](Schedules& all) { all[0].keptSecrets = {{SecretKind::Webhook}}; }));
        site.route("/", page("Home", links({"/members/", "/typo"})));
        QCOMPARE(site.runNextDay().status, 0);
        qputenv("SITEWALK_WEBHOOK", site.hook.address().toLatin1());
        site.runNextDay();
        qunsetenv("SITEWALK_WEBHOOK");
        QCOMPARE(site.hook.alerts().size(), 1);
    }

    void aBusyProjectWaitsVisiblyAndFailsAfterADay()
    {
        Scheduled site;
        site.schedule({"--every", "day", "--notify-webhook", site.hook.address()});
        const auto project = openProject(site.fixture.project());
        {
            const auto crawling = (*project)->lock();
            QCOMPARE(site.runNextDay().status, 0);
            QCOMPARE(site.listed("outcome message"), "waiting The project is in use by another crawl or task.");
        }
        site.fixture.cli({"schedule", "--run-due"}); // It is still open.
        QCOMPARE(site.listed("outcome"), "finished");
        const auto crawling = (*project)->lock();
        site.runNextDay();
        FakeSystem::letDaysPass(1);
        QCOMPARE(site.runNextDay().status, 3);
        QCOMPARE(site.hook.alerts().size(), 1);
    }

    void runsNeverOverlapAndOneThatIsKilledIsResumed()
    {
        Scheduled site;
        site.schedule({"--every", "day"});
        site.route("/", page("Home", links({"/slow"})));
        site.route("/slow", silence());
        FakeSystem::letDaysPass(1);
        QProcess first;
        site.fixture.startCli(first, {"schedule", "--run-due"});
        QTRY_VERIFY_WITH_TIMEOUT(!site.hitsOn("/slow").empty() && site.fixture.byUrl().contains("/"), 30'000);
        VERIFY_CONTAINS(site.fixture.cli({"schedule", "--run-due"}).errors, "still running");
        QCOMPARE(site.listed("outcome"), "running");
        first.kill();
        first.waitForFinished();
        QCOMPARE(site.listed("outcome"), "interrupted");
        site.route("/slow", page("Slow"));
        QCOMPARE(site.fixture.cli({"schedule", "--run-due"}).status, 0);
        QCOMPARE(site.crawls(), 2);
    }

    void aProjectThatIsGoneOrReplacedFails()
    {
        Scheduled site;
        site.schedule({"--every", "day"});
        QFile::remove(site.fixture.project());
        QCOMPARE(site.runNextDay().status, 3);
        VERIFY_CONTAINS(site.listed("message"), "moved or deleted");
        const Site other({{"/", page("Other")}}, "127.0.0.3");
        site.fixture.crawl(other);
        const std::size_t hits = other.hits().size();
        QCOMPARE(site.runNextDay().status, 3);
        QCOMPARE(other.hits().size(), hits);
    }

    void settingsThatCameWithAProjectNeedConsent()
    {
        const Site site({{"/", page("Home")}});
        Fixture fixture;
        {
            const FakeSystem agency;
            fixture.crawl(site, {{"insecure", true}});
        }
        const FakeSystem client;
        QCOMPARE(fixture.cli({"schedule", fixture.project(), "--every", "day"}).status, 2);
        QCOMPARE(fixture.cli({"schedule", fixture.project(), "--every", "day", "--trust-project"}).status, 0);
        QCOMPARE(fixture.cli({"schedule", fixture.project(), "--run-now"}).status, 0);
    }

    void withoutAKeyringPasswordsComeFromTheEnvironment()
    {
        Scheduled site;
        const QString variable = QString("SITEWALK_127_0_0_1_%1_LOGIN_FIELD").arg(site.port());
        VERIFY_CONTAINS(site.schedule(withLogin).errors, variable + ", " + variable + "_2.");
        for (const QString& file : filesUnder(site.system.path({})))
            QVERIFY(!contentOf(file).contains("tiger"));
        QCOMPARE(site.runNextDay().status, 3);
        VERIFY_CONTAINS(site.listed("message"), variable);

        qputenv(qPrintable(variable), "user=ann");
        qputenv(qPrintable(variable + "_2"), QByteArray("password=") + MembersSite::password);
        QCOMPARE(site.runNextDay().status, 0);
        QCOMPARE(cells(site.fixture.byUrl()["/members/3"], "status"), "200");

        site.changePassword();
        QCOMPARE(site.runNextDay().status + site.runNextDay().status, 6);
        QCOMPARE(site.logins(), 2);
        site.schedule({"--every", "day"});
        site.runNextDay();
        QCOMPARE(site.logins(), 3);
    }

    void aVariableWithoutAHostServesOnlyWhereOneSiteCanBeMeant()
    {
        Scheduled site;
        site.schedule({"--every", "day", "--user", "ann:tiger"});
        const Site other({{"/", page("Other")}}, "127.0.0.3");
        Fixture second;
        second.crawl(other);
        qputenv("SITEWALK_USER", "ann:tiger");
        const int alone = site.runNextDay().status;
        second.cli({"schedule", second.project(), "--every", "day", "--user", "bob:lion"});
        const int together = site.runNextDay().status;
        qunsetenv("SITEWALK_USER");
        QCOMPARE(alone, 0);
        QCOMPARE(together, 3);
        QVERIFY(std::ranges::none_of(other.hits(),
                                     [](const Hit& hit) { return hit.headers.find("Authorization").has_value(); }));
    }

    void theKeyringHoldsTheSecretsUntilTheScheduleGoes()
    {
        for (const char* program : {"dbus-run-session", "gnome-keyring-daemon", "secret-tool"}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("GNOME Keyring is not installed.");
        }
        Scheduled site;
        site.system.script("desktop", sessionWithKeyring);
        QProcess desktop;
        desktop.start("dbus-run-session",
                      QStringList{"--", "desktop", site.fixture.project()} + withLogin +
                          QStringList{"--no-notify-desktop", "--notify-webhook", site.hook.address()});
        QVERIFY(desktop.waitForFinished(120'000));
        QCOMPARE(desktop.readAllStandardOutput(), "2\n0\n");
        QCOMPARE(site.logins(), 1);
        QCOMPARE(site.crawls(), 2);
    }
};

QTEST_GUILESS_MAIN(SchedulesTest)
#include "schedules_test.moc"
