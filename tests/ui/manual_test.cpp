#include "manual/help.h"
#include "manual/manual_search.h"
#include "manual/manual_view.h"
#include "manual/manual_window.h"
#include "support/site.h"
#include "ui/window_driver.h"
#include "window/workspace.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

ManualWindow* shownManual()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* manual = qobject_cast<ManualWindow*>(window); manual && manual->isVisible())
            return manual;
    }
    return nullptr;
}

QString shownPlace()
{
    return shownManual() ? shownManual()->place().link() : QString();
}

// A manual of its own, opened at a link.
struct Reader {
    explicit Reader(const QString& link)
    {
        window.show();
        window.resize(1100, 700);
        window.open(ManualPlace::ofLink(link));
    }

    QString topLine() const { return view.cursorForPosition({40, 18}).block().text(); }
    void press(const char* button) const { window.findChild<QPushButton*>(button)->click(); }

    QString firstHiddenParagraph() const
    {
        QCoreApplication::processEvents();
        view.document()->pageCount(); // Finishes the layout.
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            if (block.length() > 1 && block.layout()->lineCount() == 0)
                return block.text();
        }
        return {};
    }

    void clickLink(const QString& text) const
    {
        QTextCursor link = view.document()->find(text, view.textCursor());
        while (!link.isNull() && !link.charFormat().isAnchor())
            link = view.document()->find(text, link);
        link.setPosition(link.selectionStart() + 1);
        view.setTextCursor(link);
        view.ensureCursorVisible();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect().center());
    }

    ManualWindow window;
    ManualView& view = *window.findChild<ManualView*>();
};

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

public slots:
    void openUrl(const QUrl& url) { m_opened << url.toString(); }

private slots:
    void init() { m_home.emplace(); }
    void cleanup() { m_home.reset(); }

    void everyViewHasItsPlace()
    {
        const WindowDriver ui("");
        ui.trigger("help");
        QCOMPARE(shownPlace(), "window.md#your-sites");
        const Workspace& workspace = *ui.find<Workspace>();
        for (QAction* show : workspace.viewActions() + workspace.tabActions()) {
            show->trigger();
            const ManualPlace place = helpOf(&workspace.currentView());
            QVERIFY2(place.exists(), qPrintable(show->text()));
        }
        for (const auto& [view, link] : {std::pair("map", "window.md#the-map"), {"headings", "guides/titles.md"}}) {
            ui.trigger(QString("show-") + view);
            ui.trigger("help");
            QCOMPARE(shownPlace(), link);
        }
    }

    void f1WorksInTheWindowAndInItsDialogs()
    {
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home")}}));
        WindowDriver ui("images");
        ui.open(fixture.project());
        ui.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&ui.window()));
        QTest::keyClick(ui.window().windowHandle(), Qt::Key_F1);
        QCOMPARE(shownPlace(), "tables.md#images");
        for (const auto& [command, link] : {std::pair("settings", "settings.md"),
                                            {"palette", "window.md#finding-your-way"},
                                            {"list", "lists-and-staging.md#lists"},
                                            {"checkMigration", "history.md#migrations"},
                                            {"signIn", "lists-and-staging.md#staging-sites"},
                                            {"exportClientReport", "client-report.md#the-client-report"},
                                            {"labelCrawl", "history.md#audits-and-the-baseline"},
                                            {"schedule", "schedules.md#setting-a-schedule"},
                                            {"assistant", "assistants.md"},
                                            {"measure", "speed-and-accessibility.md#measuring"}}) {
            ui.trigger(command);
            QTRY_VERIFY(ui.window().findChild<QDialog*>());
            const std::unique_ptr<QDialog> dialog(ui.find<QDialog>());
            QTest::keyClick(dialog->focusWidget() ? dialog->focusWidget() : dialog.get(), Qt::Key_F1);
            QCOMPARE(shownPlace(), link);
            // Through the window system, which drops the keys of a window that a dialog blocks.
            QTest::keyClick(shownManual()->windowHandle(), Qt::Key_Escape);
            QVERIFY2(!shownManual(), command);
        }
    }

    void learnMoreOpensTheCheck()
    {
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home", links({"/gone"}))}}));
        WindowDriver ui("fix-first");
        ui.open(fixture.project());
        QTRY_VERIFY(!ui.causes().filter("Broken link").isEmpty());
        ui.selectCauses({"Broken link"});
        ui.find<QPushButton>("learnMoreOfCause")->click();
        QCOMPARE(shownPlace(), "checks.md#broken-link");

        ui.trigger("show-checks");
        QTRY_VERIFY(ui.column("checks", "Check").contains("Broken image"));
        ui.table("checks")->selectRow(ui.column("checks", "Check").indexOf("Broken image"));
        auto* learnMore = ui.find<QWidget>("checks")->findChild<QAction*>("learnMore");
        QTRY_VERIFY(learnMore->isEnabled());
        learnMore->trigger();
        QCOMPARE(shownPlace(), "checks.md#broken-image");
        QCOMPARE(helpOf(ui.table("checks")).link(), "checks.md#broken-image");
    }

    void thePaletteFindsPagesAndTheManualGoesWithTheWindow()
    {
        {
            const WindowDriver ui;
            ui.trigger("palette");
            WindowDriver::type(ui.find<QLineEdit>("paletteField"), "how sitewalk crawls");
            QCOMPARE(shownPlace(), "crawling.md");
        }
        QVERIFY(!shownManual());
    }

    void linksLeadToHeadingsAndBackAgain()
    {
        const Reader reader("audit.md#ignoring");
        QTRY_COMPARE(reader.topLine(), "Ignoring");
        QCOMPARE(reader.window.findChild<QTreeWidget*>()->currentItem()->text(0), "Fix first");
        reader.clickLink("narrow any table");
        QCOMPARE(reader.window.place().link(), "reports.md#templates");
        reader.press("manualBack");
        QCOMPARE(reader.window.place().page, "audit.md");
        QVERIFY(reader.view.verticalScrollBar()->value() > 0);
        QVERIFY(!reader.window.findChild<QPushButton*>("manualBack")->isEnabled());
        reader.press("manualForward");
        QCOMPARE(reader.window.place().link(), "reports.md#templates");
    }

    void aHeadingStaysAtTheTopThroughResizingAndAChangeOfColours()
    {
        Reader reader(manualPlaceOfCheck("needs-javascript").link());
        const QString heading = reader.view.textCursor().block().text();
        QTRY_COMPARE(reader.topLine(), heading);
        reader.window.resize(800, 600);
        QTest::qWait(50);
        QTRY_COMPARE(reader.topLine(), heading);
        Theme::instance().use(Theme::Colors::Dark);
        QTRY_COMPARE(reader.topLine(), heading);
        QCOMPARE(reader.view.document()->find("Read more at").charFormat().foreground().color(),
                 textColor(Tone::Accent));
    }

    void onlyAClickOpensTheBrowser()
    {
        QDesktopServices::setUrlHandler("https", this, "openUrl");
        const Reader reader("engines.md");
        QCOMPARE(m_opened, QStringList());
        reader.clickLink("RFC 9309");
        QDesktopServices::unsetUrlHandler("https");
        QCOMPARE(m_opened, QStringList{"https://www.rfc-editor.org/rfc/rfc9309"});
        QCOMPARE(reader.window.place().link(), "engines.md");
        QVERIFY(!reader.view.document()->find("resources/bots.json").charFormat().isAnchor());
    }

    void picturesFitTheWidth()
    {
        Reader reader("window.md");
        const QTextDocument& document = *reader.view.document();
        const auto picture = [&] {
            return document.find(QString(QChar::ObjectReplacementCharacter)).charFormat().toImageFormat();
        };
        for (const int width : {1100, 750}) {
            reader.window.resize(width, 700);
            QTRY_VERIFY(picture().width() < reader.view.viewport()->width());
            QVERIFY(picture().width() > reader.view.viewport()->width() / 2.0);
            QTRY_COMPARE(
                document.resource(QTextDocument::ImageResource, QUrl(picture().name())).value<QPixmap>().width(),
                qRound(picture().width()));
            QTRY_COMPARE(reader.view.horizontalScrollBar()->maximum(), 0);
        }
    }

    void noPageScrollsSideways()
    {
        Reader reader("window.md");
        for (const ManualPage& page : manualPages()) {
            reader.window.open({page.path, page.sections.back().anchor});
            QCOMPARE(reader.firstHiddenParagraph(), "");
            QCoreApplication::processEvents();
            QVERIFY2(reader.view.document()->size().width() < reader.view.viewport()->width() + 2,
                     qPrintable(page.path));
            QVERIFY2(!reader.view.horizontalScrollBar()->isVisible(), qPrintable(page.path));
        }
    }

    void everyParagraphIsLaidOut_data()
    {
        QTest::addColumn<QString>("link");
        for (const ManualPage& page : manualPages()) {
            const QString link = ManualPlace{page.path, page.sections[page.sections.size() / 2].anchor}.link();
            QTest::newRow(qPrintable(page.path)) << link;
        }
    }

    void everyParagraphIsLaidOut()
    {
        QFETCH(QString, link);
        Reader reader(link);
        QCOMPARE(reader.firstHiddenParagraph(), "");
        reader.window.resize(800, 700);
        reader.window.resize(800, 600);
        QCOMPARE(reader.firstHiddenParagraph(), "");
    }

    void aTableAfterCodeHasItsHeadingsInBold()
    {
        QTextDocument document;
        typesetPage(ManualPage::parse("a.md", "# A\n\n```\nx\n```\n\n| Flag | Why |\n|---|---|\n| 1 | 2 |\n"),
                    document);
        QCOMPARE(document.find("Flag").charFormat().fontWeight(), QFont::Bold);
    }

    void emptyCellsAndCodeKeepTheirPlaces()
    {
        QTextDocument document;
        typesetPage(
            ManualPage::parse("a.md", "# A\n\n| a | b | c |\n|---|---|---|\n| 1 | | 3 |\n\n```\nx\n\ny\n```\n\nz\n"),
            document);
        const QTextTable* table = document.find("1").currentTable();
        QCOMPARE(table->cellAt(1, 0).columnSpan(), 1);
        QCOMPARE(table->cellAt(document.find("3")).column(), 2);
        QCOMPARE(document.find("x").currentFrame(), document.find("y").currentFrame());
        QVERIFY(document.find("x").currentFrame() != document.rootFrame());
        QCOMPARE(document.find("z").currentFrame(), document.rootFrame());
    }

    void searchFindsSectionsOfAllPages()
    {
        QCOMPARE(searchManual({"broken", "links"}).front().place.link(), "checks.md#broken-link");
        QCOMPARE(searchManual({"screaming", "frog"}).front().place.page, "files.md");
        QCOMPARE(searchManual({"SITE", "health"}).front().place.link(), "audit.md#site-health");
        const auto asked = searchManual(QString("Why is my page not indexed?").split(' '));
        QCOMPARE(asked.front().place.page, "guides/not-indexed.md");
        QVERIFY(searchManual({"?"}).empty());
        VERIFY_CONTAINS(searchManual({"--no-cut-traps"}).front().excerpt, "--no-cut-traps");

        const Reader reader("audit.md");
        auto* field = reader.window.findChild<QLineEdit*>("manualSearch");
        const auto* contents = reader.window.findChild<QTreeWidget*>();
        WindowDriver::type(field, "enable-linger");
        QVERIFY(!contents->isVisible());
        QCOMPARE(reader.window.place().page, "schedules.md");
        QCOMPARE(reader.view.extraSelections().constFirst().cursor.selectedText(), "enable-linger");
        WindowDriver::type(field, "enable-linger zzzz");
        QVERIFY(reader.window.findChild<QLabel*>("manualNoResults")->isVisible());
        QTest::keyClick(field, Qt::Key_Escape);
        QVERIFY(contents->isVisible());
        QVERIFY(reader.view.extraSelections().isEmpty());
    }

    void theKeyboardReachesEverythingAndEverythingHasAName()
    {
        const Reader reader("audit.md");
        for (const char* name :
             {"manualBack", "manualForward", "manualSearch", "manualContents", "manualResults", "manualPage"}) {
            const auto* control = reader.window.findChild<QWidget*>(name);
            QVERIFY2(!control->accessibleName().isEmpty() && (control->focusPolicy() & Qt::TabFocus), name);
        }
        auto* contents = reader.window.findChild<QTreeWidget*>();
        QTest::keyClick(contents, Qt::Key_Down);
        QTest::keyClick(contents, Qt::Key_Return);
        QCOMPARE(reader.window.place().link(), "audit.md#site-health");
        reader.view.setFocus();
        QTest::keyClick(&reader.view, Qt::Key_Tab);
        QTest::keyClick(&reader.view, Qt::Key_Return);
        QCOMPARE(reader.window.place().link(), "crawling.md#terms");
    }

private:
    std::optional<UserHome> m_home;
    QStringList m_opened;
};

QTEST_MAIN(ManualTest)
#include "manual_test.moc"
