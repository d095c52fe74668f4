#include "catalogue/catalogue.h"
#include "support/fixture.h"
#include "window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

// Crawls the site, and opens one view of it.
class CrawledWindow : public WindowDriver {
public:
    CrawledWindow(const Site& site, const QString& view)
    {
        fixture.crawl(site);
        window().openOrCrawl(fixture.project());
        trigger("show-" + view);
    }

    QAbstractButton* chip(const QString& report, const QString& key) const
    {
        return find<QWidget>(report)->findChild<QAbstractButton*>("chip-" + key);
    }

    Fixture fixture;
};

} // namespace

class ElementViewsTest : public QObject {
    Q_OBJECT

private slots:
    void chipsCountTheirRowsAndADraftIsKept()
    {
        const UserHome home;
        const Site site({{"/", page("Home", links({"/a", "/b"}))}, {"/a", page("Mug", "a")}, {"/b", page("Mug", "b")}});
        CrawledWindow ui(site, "pages");
        QTRY_COMPARE(ui.chip("pages", "title-duplicate")->text(), "Duplicate title tag  2");
        QVERIFY(ui.chip("pages", "title-missing")->isHidden());
        ui.chip("pages", "title-duplicate")->click();
        QTRY_COMPARE(ui.column("pages", "URL"), (QStringList{"/a", "/b"}));
        QCOMPARE(ui.column("pages", "Meta description").first(), "Missing");

        const auto* table = ui.find<QWidget>("pages")->findChild<QTableView*>();
        const int words = static_cast<int>(*reports::pages().columnIndex(u"words"));
        QVERIFY(table->isColumnHidden(words));
        ui.chip("pages", "thin-content")->click();
        QVERIFY(!table->isColumnHidden(words));
        ui.chip("pages", "title-duplicate")->click();
        QVERIFY(table->isColumnHidden(words));
        QTRY_COMPARE(ui.column("pages", "URL"), (QStringList{"/a", "/b"}));

        ui.clickRow("pages", 0);
        QTRY_VERIFY(ui.window().findChild<QWidget*>("to-previewTab"));
        ui.find<QAbstractButton>("to-previewTab")->click();
        auto* title = ui.find<QLineEdit>("draftTitle");
        QTRY_COMPARE(title->text(), "Mug");
        QTRY_COMPARE(ui.window().focusWidget(), title);
        QTest::keyClicks(title, "<b>Blue ");
        QCOMPARE(ui.find<QLabel>("previewTitle")->text(), "<b>Blue Mug");
        QVERIFY(ui.find<QLabel>("titleMeasure")->text().startsWith("11 of 60 characters"));
        ui.clickRow("pages", 1);
        QTRY_COMPARE(title->text(), "Mug");
        QTRY_COMPARE(cells(ui.fixture.report("drafts"), "url draft_title"), QStringList{"/a <b>Blue Mug"});

        ui.showTab("drafts");
        QTRY_COMPARE(ui.column("drafts", "Draft title"), QStringList{"<b>Blue Mug"});
        ui.clickRow("drafts", 0);
        QTRY_COMPARE(title->text(), "<b>Blue Mug");
        ui.find<QPushButton>("discardDraft")->click();
        QTRY_COMPARE(ui.column("drafts", "Draft title"), QStringList());
    }

    void aThumbnailIsFetchedOnlyOnRequest()
    {
        const UserHome home;
        const Site site({{"/", page("Home", "<img src=/a.png alt>")}, {"/a.png", pngOf(880, 440)}});
        const CrawledWindow ui(site, "images");
        QTRY_COMPARE(ui.column("images", "Width"), QStringList{"880"});
        ui.clickRow("images", 0);
        QCOMPARE(site.hitsOn("/a.png").size(), 1);
        auto* table = ui.find<QWidget>("images");
        table->findChild<QCheckBox*>("showThumbnail")->click();
        QTRY_COMPARE(table->parent()->findChild<QLabel*>("thumbnail")->pixmap().size(), QSize(220, 110));
    }

    void theMatrixShowsGapsAndTheTreeShowsProblems()
    {
        const UserHome home;
        Site site;
        const QString english = "<link rel=alternate hreflang=en href=" + site.url("/") + '>';
        site.route(
            "/",
            page(
                "Home", {},
                english + "<link rel=alternate hreflang=cs href=" + site.url("/cs") +
                    "><script type=application/ld+json>{\"@type\": \"Product\", \"offers\": {\"@type\": \"Offer\", \"price\": \"<i>9\"}}</script>"));
        site.route("/cs", page("Česky", {}, english));
        const CrawledWindow ui(site, "languages");
        QTRY_VERIFY(ui.find<QWidget>("hreflang")->window()->findChild<QWidget*>("hreflang-matrix"));
        QTRY_COMPARE(ui.column("hreflang-matrix", "cs"), (QStringList{"OK", "Missing"}));

        ui.trigger("show-structured");
        QTRY_COMPARE(ui.column("structured-data", "Errors"), QStringList{"2"});
        ui.clickRow("structured-data", 0);
        const auto* tree = ui.find<QTreeWidget>("itemTree");
        QTRY_COMPARE(tree->findItems("price", Qt::MatchRecursive).size(), 1);
        const QTreeWidgetItem& price = *tree->findItems("price", Qt::MatchRecursive).first();
        QCOMPARE(price.text(1), "<i>9");
        VERIFY_CONTAINS(price.text(2), "must be a number");
        QVERIFY(price.parent()->isExpanded());
        VERIFY_CONTAINS(tree->findItems("name", Qt::MatchRecursive).first()->text(2), "Google requires it");
    }

    void aUrlIsExplainedAndAnXPathPreviewed()
    {
        const UserHome home;
        const Site site({{"/", page("Home", links({"/a"}))},
                         {"/a", page("Mug")},
                         {"/closed", page("Closed", {}, "<meta name=robots content=noindex>")}});
        const CrawledWindow ui(site, "urls");
        QTRY_COMPARE(ui.column("urls", "URL"), (QStringList{"/", "/a"}));
        ui.clickRow("urls", 1);
        ui.find<QWidget>("urls")->findChild<QAction*>("explainUrl")->trigger();
        QTRY_COMPARE(ui.find<QLabel>("explanationHeadline")->text(), "This URL can be indexed.");
        WindowDriver::type(ui.find<QLineEdit>("explainedUrl"), "/closed");
        QTRY_COMPARE(ui.find<QLabel>("explanationHeadline")->text(), "This URL cannot be indexed.");
        VERIFY_CONTAINS(ui.find<QLabel>("explanationText")->text(), "noindex");

        ui.trigger("show-extract");
        auto* extract = ui.find<QLineEdit>("previewPage")->parentWidget();

        QTRY_COMPARE(ui.find<QLineEdit>("previewPage")->text(), site.url("/a"));
        extract->findChild<QComboBox*>()->setCurrentText("XPath");
        QTest::keyClicks(ui.find<QLineEdit>("expression"), "//title");
        QTRY_COMPARE(ui.find<QLabel>("columnPreview")->text(), "Mug");
        QTest::keyClicks(ui.find<QLineEdit>("expression"), "[");
        QTRY_VERIFY(ui.find<QLabel>("columnPreview")->text().contains("is not valid XPath"));
    }
};

QTEST_MAIN(ElementViewsTest)
#include "element_views_test.moc"
