#include "support/fixture.h"
#include "ui/window_driver.h"
#include "widgets/choosers.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class ChoosersTest : public QObject {
    Q_OBJECT

private slots:
    void aDialogStartsInAFolderThatExists_data()
    {
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("last");
        QTest::addColumn<QString>("start");
        QTest::newRow("the wanted one") << "projects" << "exports" << "projects";
        QTest::newRow("the wanted one is not made yet") << "none" << "exports" << "exports";
        QTest::newRow("the last one was deleted") << "none" << "deleted" << ".";
        QTest::newRow("the last one is now a file") << "none" << "notes" << ".";
    }

    void aDialogStartsInAFolderThatExists()
    {
        QFETCH(QString, wanted);
        QFETCH(QString, last);
        QFETCH(QString, start);
        const UserHome settings;
        const QTemporaryDir home;
        qputenv("HOME", home.path().toUtf8());
        qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
        QVERIFY(QDir(home.path()).mkdir("projects") && QDir(home.path()).mkdir("exports"));
        QVERIFY(QFile(home.filePath("notes")).open(QIODevice::WriteOnly));
        QSettings().setValue("lastFolder", home.filePath(last));
        QWidget window;
        chooseFileToOpenIn(home.filePath(wanted), &window, "Open", {}, [](const QString&) {});
        QCOMPARE(window.findChild<QFileDialog*>()->directory(), QDir(home.filePath(start)));
    }

    void aProjectsFolderIsNotOfferedForTheNextFile()
    {
        const UserHome home;
        const Fixture fixture;
        const WindowDriver ui;
        QString chosen;
        chooseFileToOpenIn(fixture.path("."), ui.find<MessageBar>(), "Open", {},
                           [&](const QString& path) { chosen = path; });
        ui.chooseFile(fixture.file("live.sitewalk", "x"));
        QCOMPARE(chosen, fixture.path("live.sitewalk"));
        QVERIFY(!QSettings().contains("lastFolder"));
    }

    void apachesRulesAreNotHidden()
    {
        const UserHome home;
        QWidget window;
        chooseFileToOpen(&window, "Open", {"All files (*)", "Apache (*.htaccess)"}, [](const QString&) {});
        QVERIFY(window.findChild<QFileDialog*>()->filter().testFlag(QDir::Hidden));
    }
};

QTEST_MAIN(ChoosersTest)
#include "choosers_test.moc"
