#include "base/files.h"
#include "project/lock_file.h"
#include "project/project_file.h"
#include "support/fixture.h"
#include "workflow/decisions.h"
#include "workflow/project.h"

#include <QDir>
#include <QTest>

#include <unistd.h>

#include <filesystem>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

constexpr uid_t nobody = 65534;
constexpr auto everyone = QFile::Permissions(0x7777);
constexpr auto onlyReading = QFile::Permissions(0x5555);

// Root may write anything, so there the program runs as another account. It gets a copy that this can reach.
Fixture::Ended asNormalUser(const Fixture& fixture, const QStringList& arguments)
{
    QFile::copy(SITEWALK_CLI, fixture.path("cli"));
    QFile::setPermissions(fixture.path(""), everyone);
    QProcess process;
    process.setChildProcessModifier([] {
        if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0))
            _exit(99);
    });
    process.start(fixture.path("cli"), arguments);
    process.waitForFinished();
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

// What a copy of the one file holds.
qint64 countInCopy(const Fixture& fixture, const QString& project, const QString& table)
{
    const QString copy = fixture.path("copy-" + QString::number(QDir(fixture.path("")).count()));
    QProcess::execute("cp", {project, copy});
    return Database(copy, Database::Access::Read).run("SELECT count(*) FROM " + table).single<qint64>();
}

} // namespace

class ProjectSafetyTest : public QObject {
    Q_OBJECT

private slots:
    // Another program deletes the write-ahead log as it ends, unless it finds this one's locks.
    void noOtherNameOrUseOfAnOpenProjectDropsItsLocks()
    {
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home")}}));
        QVERIFY(QFile::link(fixture.project(), fixture.path("link.sitewalk")));
        std::filesystem::create_hard_link(fixture.project().toStdString(), fixture.path("hard.sitewalk").toStdString());
        const auto opened = openForReading(fixture.path("link.sitewalk"));
        QVERIFY(opened);
        for (const QString name : {"site.sitewalk", "link.sitewalk", "hard.sitewalk"}) {
            QVERIFY(isProjectFile(fixture.path(name)));
            VERIFY_CONTAINS(readFile(fixture.path(name), 1 << 30).error().message, "open Sitewalk project");
        }
        QVERIFY(!readFile(fixture.project() + "-shm", 1 << 30));
        QCOMPARE(fixture.cli({"export", fixture.project(), "urls"}).status, 0);
        QVERIFY(QFile::exists(fixture.project() + "-wal"));
    }

    void savedMeansThatTheOneFileHoldsIt()
    {
        Fixture fixture;
        const Site site({{"/", page("Home")}});
        fixture.crawl(site);
        const auto opened = openForReading(fixture.project());
        fixture.crawl(site);
        QCOMPARE(opened->project->saveState(), Project::SaveState::Saved);
        QCOMPARE(countInCopy(fixture, fixture.project(), "crawls"), 2);
        {
            const Transaction olderView(*opened->database);
            QCOMPARE(opened->database->run("SELECT count(*) FROM segments").single<int>(), 0);
            QVERIFY(opened->project->write(saveSegments({{"Missing", {{"status", Relation::Is, "404"}}}})));
            QCOMPARE(opened->project->saveState(), Project::SaveState::Saving);
        }
        QTRY_COMPARE(opened->project->saveState(), Project::SaveState::Saved);
        QCOMPARE(countInCopy(fixture, fixture.project(), "segments"), 1);
    }

    void whatAnotherProgramLeftInTheLogIsNotCalledSaved()
    {
        Fixture fixture;
        const Site site({{"/", page("Home")}});
        fixture.crawl(site);
        const auto opened = openForReading(fixture.project());
        {
            const Transaction olderView(*opened->database);
            QCOMPARE(opened->database->run("SELECT count(*) FROM crawls").single<int>(), 1);
            QCOMPARE(fixture.cli({"crawl", "--project", fixture.project()}).status, 0);
        }
        QCOMPARE(opened->project->saveState(), Project::SaveState::Saving);
        QTRY_COMPARE_WITH_TIMEOUT(opened->project->saveState(), Project::SaveState::Saved, 20'000);
        QCOMPARE(countInCopy(fixture, fixture.project(), "crawls"), 2);
    }

    void aFileThatIsMovedUnderAReaderIsWholeOnceItIsMovedBack()
    {
        Site site({{"/", page("Home")}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/", page("Home", links(numbered("/p", 300))));
        site.addPages(numbered("/p", 300), 30ms);
        {
            const auto opened = openForReading(fixture.project());
            const Transaction olderView(*opened->database);
            QCOMPARE(opened->database->run("SELECT count(*) FROM crawls").single<int>(), 1);
            CrawlRun run(fixture.request(site, {{"connections", 2}}));
            QTRY_VERIFY(site.hits().size() > 80);
            QVERIFY(QFile::rename(fixture.project(), fixture.path("moved.sitewalk")));
            VERIFY_CONTAINS(awaitEnd(run).message, "move it back");
        }
        QVERIFY(QFile::rename(fixture.path("moved.sitewalk"), fixture.project()));
        VERIFY_CONTAINS(fixture.cli({"crawl", "--project", fixture.project(), "--connections", "16"}).errors,
                        "Resuming crawl 2");
    }

    void aFileThatIsMovedDuringACrawlKeepsItsPages()
    {
        Site site({{"/", page("Home", links(numbered("/p", 300)))}});
        site.addPages(numbered("/p", 300), 30ms);
        Fixture fixture;
        CrawlRun run(fixture.request(site, {{"connections", 2}}));
        QTRY_VERIFY(site.hits().size() > 80);
        QVERIFY(QFile::rename(fixture.project(), fixture.path("moved.sitewalk")));
        const CrawlEnd end = awaitEnd(run);
        QCOMPARE(end.kind, CrawlEnd::Kind::FileGone);
        VERIFY_CONTAINS(end.message, "moved or deleted");
        QCOMPARE_GT(countInCopy(fixture, fixture.path("moved.sitewalk"), "pages"), 10);
        QCOMPARE(fixture.cli({"crawl", "--project", "moved.sitewalk", "--connections", "16"}).status, 0);
        QCOMPARE(countInCopy(fixture, fixture.path("moved.sitewalk"), "pages"), 301);
        QCOMPARE(site.hitsOn("/p0").size(), 1U);
    }

    void aFileThatIsDeletedDuringACrawlIsMissed()
    {
        Site site({{"/", page("Home", links(numbered("/p", 300)))}});
        site.addPages(numbered("/p", 300), 30ms);
        Fixture fixture;
        CrawlRun run(fixture.request(site));
        QTRY_VERIFY(site.hits().size() > 10);
        QVERIFY(QFile::remove(fixture.project()));
        QCOMPARE(awaitEnd(run).kind, CrawlEnd::Kind::FileGone);
    }

    void whatALockFileSaysBlocksNobody()
    {
        Fixture fixture;
        const Site site({{"/", page("Home")}});
        for (const QByteArray& left :
             {QByteArray::number(getpid()) + "\nsitewalk\n" + QSysInfo::machineHostName().toUtf8() + '\n',
              QByteArray("1\nsitewalk-cli\nanother-machine\n"), QByteArray()}) {
            fixture.file("site.sitewalk.lock", left);
            fixture.crawl(site);
            QVERIFY(!QFile::exists(fixture.project() + ".lock"));
        }
        const auto held = acquireLockFile(fixture.project());
        fixture.file("site.sitewalk.lock", "7\nsitewalk\nrunner-3\n");
        VERIFY_CONTAINS(fixture.cli({"crawl", "--project", fixture.project()}).errors, "process 7 on runner-3");
    }

    void neighboursAreLeftAlone()
    {
        Fixture fixture;
        const Site site({{"/", page("Home")}});
        const QStringList neighbours{fixture.file("site.sitewalk.new", "Mine"),
                                     fixture.file("site.sitewalk.lock", "Mine"), fixture.file("trip-journal", "Mine")};
        fixture.crawl(site);
        VERIFY_CONTAINS(fixture.cli({"crawl", site.url("/"), "--project", "trip"}).errors, "trip-journal");
        for (const QString& neighbour : neighbours)
            QCOMPARE(contentOf(neighbour), "Mine");
    }

    void aProjectIsWritableAgainOnceItsPermissionsSaySo()
    {
        const Site site({{"/", page("Home")}});
        const Fixture fixture;
        const QStringList crawl{"crawl",  site.url("/"), "--project",       fixture.project(),
                                "--rate", "0",           "--no-site-checks"};
        QCOMPARE(asNormalUser(fixture, crawl).status, 0);
        QFile::setPermissions(fixture.project(), onlyReading);
        VERIFY_CONTAINS(asNormalUser(fixture, crawl).errors, "it is read-only");
        // As release 0.1 left it.
        const QString index = fixture.file("site.sitewalk-shm", QByteArray(32768, 0));
        QVERIFY(geteuid() != 0 || chown(qPrintable(index), nobody, nobody) == 0);
        QFile::setPermissions(index, onlyReading);
        QFile::setPermissions(fixture.project(), everyone);
        const auto again = asNormalUser(fixture, crawl);
        QVERIFY2(again.status == 0, qPrintable(again.errors));
    }

    void theGateReadsAnAnalysedProjectInAReadOnlyFolder()
    {
        const Site site({{"/", page("Home", links({"/gone"}))}});
        const Fixture fixture;
        const QString project = fixture.path("kept/site.sitewalk");
        QDir().mkdir(fixture.path("kept"));
        QCOMPARE(fixture.cli({"crawl", site.url("/"), "--project", project, "--rate", "0"}).status, 0);
        const auto auditReadOnly = [&](const QStringList& flags) {
            QFile::setPermissions(fixture.path("kept"), onlyReading);
            const int status = asNormalUser(fixture, QStringList{"audit", project} + flags).status;
            QFile::setPermissions(fixture.path("kept"), everyone);
            return status;
        };
        QCOMPARE(auditReadOnly({"--fail-on", "error"}), 1);
        QCOMPARE(auditReadOnly({"--min-words", "5"}), 2);
        Database(project, Database::Access::Write).run("UPDATE crawls SET analysed = 0");
        QCOMPARE(auditReadOnly({"--fail-on", "error"}), 2);
    }

    void aChangeUnderAReaderWithoutLocksIsNoDamage()
    {
        Fixture fixture;
        const Site site({{"/", page("Home")}});
        fixture.crawl(site);
        QFile::setPermissions(fixture.path(""), everyone);
        QFile::setPermissions(fixture.project(), onlyReading);
        // Qt asks what the real user may do, and the saved one lets root return.
        const bool isRoot = geteuid() == 0;
        QVERIFY(!isRoot || setresuid(nobody, nobody, 0) == 0);
        const Database reader(fixture.project(), Database::Access::Read);
        QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
        QVERIFY(reader.status() && !QFile::exists(fixture.project() + "-wal"));

        QFile::setPermissions(fixture.project(), everyone);
        QCOMPARE(fixture.cli({"crawl", "--project", fixture.project()}).status, 0);
        QVERIFY(reader.isStale());
        VERIFY_CONTAINS(reader.status().error().message, "Another program changed");
    }

    void anImpossibleValueIsNoCrash()
    {
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home", links({"/gone"}))}}));
        Database(fixture.project(), Database::Access::Write).run("UPDATE causes SET severity = 99, position = -7");
        QCOMPARE(fixture.cli({"report", fixture.project(), "--output", "audit.html"}).status, 0);
    }

    void aCrawlThatIsBasedOnItselfHasNoneBeforeIt()
    {
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home")}}));
        Database(fixture.project(), Database::Access::Write).run("UPDATE crawls SET based_on = id, analysed = 0");
        QCOMPARE(fixture.cli({"audit", fixture.project()}).status, 0);
    }

    void anImpossibleIdIsCalledDamage_data()
    {
        QTest::addColumn<QString>("statement");
        for (const char* damage :
             {"UPDATE sitemap_entries SET url_id = -5", "UPDATE visits SET redirect_id = 4000000000",
              "UPDATE visits SET canonical_id = 77", "UPDATE crawls SET id = 1 << 40",
              "INSERT INTO urls VALUES (1 << 30, 'http://h/')", "INSERT INTO link_blocks VALUES (1 << 30, 0, '')",
              "INSERT INTO search_console VALUES (1 << 40, 1, 1, NULL)"})
            QTest::newRow(damage) << damage;
    }

    void anImpossibleIdIsCalledDamage()
    {
        QFETCH(QString, statement);
        Fixture fixture;
        Site site({{"/", page("Home")}});
        site.route("/sitemap.xml", plain(site.url("/").toUtf8()));
        fixture.crawl(site);
        Database(fixture.project(), Database::Access::Write).run(statement);
        const auto audited = fixture.cli({"audit", fixture.project()});
        QCOMPARE(audited.status, 2);
        VERIFY_CONTAINS(audited.errors, "is damaged");
    }
};

QTEST_GUILESS_MAIN(ProjectSafetyTest)
#include "project_safety_test.moc"
