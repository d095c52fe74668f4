#include "dialogs/import_dialog.h"
#include "dialogs/migration_dialog.h"
#include "support/fixture.h"
#include "window_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

void chooseColumn(const WindowDriver& ui, const QString& role, int number)
{
    auto* box = ui.find<QComboBox>("column-" + role);
    QTRY_VERIFY(box->isVisible() && box->count() > number);
    box->setCurrentIndex(number);
    emit box->activated(number);
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void onlyDoubtAndEarlierDataRaiseQuestions()
    {
        const UserHome home;
        Fixture fixture;
        const Site site({{"/", page("Home")}});
        fixture.crawl(site);
        const QByteArray url = site.url("/").toUtf8();
        const auto clicks = [&] { return cells(fixture.byUrl()["/"], "clicks"); };
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        QTRY_VERIFY(ui.find<QAction>("saveAs")->isEnabled());

        ui.trigger("importSearchConsole");
        ui.chooseFile(fixture.file("clear.csv", "Top pages,Clicks,Impressions\n" + url + ",7,70"));
        QTRY_VERIFY(ui.message().contains("Rows used: 1."));

        ui.trigger("importSearchConsole");
        ui.chooseFile(fixture.file("odd.csv", "Page,<b>Seen</b>,Visits\n" + url + ",900,9"));
        QTRY_VERIFY(ui.window().findChild<ImportDialog*>());
        QPushButton* confirm = ui.find<ImportDialog>()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        QVERIFY(!confirm->isEnabled());
        chooseColumn(ui, "clicks", 3);
        QTRY_VERIFY(confirm->isEnabled());
        confirm->click();
        QTRY_VERIFY(ui.window().findChild<QMessageBox*>());
        QCOMPARE(clicks(), "7");
        for (QAbstractButton* button : ui.find<QMessageBox>()->buttons()) {
            if (button->text() == "Replace")
                button->click();
        }
        QTRY_VERIFY(ui.message().contains("odd.csv"));
        QCOMPARE(clicks(), "9");

        QTRY_VERIFY(!ui.find<QMenu>("undoImport")->isEmpty() &&
                    ui.find<QMenu>("undoImport")->actions().first()->text().contains("odd.csv"));
        ui.find<QMenu>("undoImport")->actions().first()->trigger();
        QTRY_VERIFY(ui.message().contains("has been undone"));
        QCOMPARE(clicks(), "7");

        QTRY_VERIFY(!ui.window().findChild<ImportDialog*>() && !ui.window().findChild<QMessageBox*>());
        ui.trigger("importSearchConsole");
        ui.chooseFile(fixture.file("joined.csv", "Address,Status Code,Clicks\n" + url + ",200,3"));
        QTRY_VERIFY(ui.window().findChild<ImportDialog*>());
        confirm = ui.find<ImportDialog>()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        QTRY_VERIFY(confirm->isEnabled());
        confirm->click();
        QTRY_VERIFY(ui.window().findChild<QMessageBox*>());
        VERIFY_CONTAINS(ui.find<QMessageBox>()->text(), "Clicks from column 3");
    }

    void aMapIsTurnedRoundInItsPreview()
    {
        const UserHome home;
        const Fixture fixture;
        const Site site({{"/old", redirect("/new")}, {"/new", page("New")}});
        WindowDriver ui;
        ui.trigger("checkMigration");
        ui.find<QLineEdit>("newSite")->setText(site.url("/"));
        ui.find<QLineEdit>("redirectMap")->setText(fixture.file("map.csv", "Kuhu,Kust\n/new,/old"));
        const auto* message = ui.find<MigrationDialog>()->findChild<MessageBar*>();
        QTRY_VERIFY(message->text().contains("the headings do not tell"));
        chooseColumn(ui, "old", 2);
        QTRY_VERIFY(message->text().contains("leads from " + site.url("/old")));
        ui.find<MigrationDialog>()->accept();
        QTRY_COMPARE(ui.column("migration", "Verdict"), QStringList{"OK"});
    }
};

QTEST_MAIN(ImportTest)
#include "import_test.moc"
