#include "widgets/code_editor.h"
#include "window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

// A window on a site that refuses the wrong bot.
struct OpenedSite {
    explicit OpenedSite(const QString& view)
    {
        fixture.crawl(site);
        ui.open(fixture.project());
        ui.trigger("show-" + view);
    }

    UserHome home;
    Site site{{{"/robots.txt", plain("User-agent: OAI-SearchBot\nDisallow: /\n")},
               {"/", page("Home", links({"/a", "/gone"}))},
               {"/a", page("A", {}, "<meta name=robots content=nosnippet>")}}};
    Fixture fixture;
    WindowDriver ui;
};

} // namespace

class AiViewsTest : public QObject {
    Q_OBJECT

private slots:
    void aFigureOfTheSummaryOpensItsPages()
    {
        const OpenedSite opened("ai-summary");
        const WindowDriver& ui = opened.ui;
        QTRY_COMPARE(ui.lines("ai-summary").filter("ChatGPT, Answers, Refused").size(), 1);
        ui.clickLine("ai-summary", "Google, Answers, Refused");
        QTRY_COMPARE(ui.column("ai-access", "URL"), QStringList{"/a"});
        ui.clickRow("ai-access", 0);
        QTRY_COMPARE(ui.column("ai-access-of-url", "Verdict").mid(0, 3),
                     (QStringList{"Refused", "Allowed", "Refused"}));
    }

    void thePagesSortAndFilter()
    {
        const OpenedSite opened("ai-access");
        const WindowDriver& ui = opened.ui;
        QTRY_COMPARE(ui.column("ai-access", "URL").count("/gone"), 5);
        ui.clickChip("ai-access", "training-only");
        QTRY_COMPARE(ui.column("ai-access", "Assistant"), (QStringList{"ChatGPT", "ChatGPT"}));
        ui.clickChip("ai-access", "answers-refused");
        QTRY_COMPARE(ui.column("ai-access", "Assistant"), (QStringList{"ChatGPT", "Google", "ChatGPT"}));
        ui.clickHeading("ai-access", "Why");
        QTRY_COMPARE(ui.column("ai-access", "Assistant"), (QStringList{"ChatGPT", "ChatGPT", "Google"}));
    }

    void theServerIsTestedOnRequest()
    {
        const UserHome home;
        Site site({{"/", page("Home")}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/", [](const Hit& hit) {
            return toQString(*hit.headers.find("User-Agent")).contains("PerplexityBot") ? plain("No", 403)
                                                                                        : page("Home");
        });
        WindowDriver ui;
        ui.open(fixture.project());
        QTRY_VERIFY(ui.find<QAction>("testAiBots")->isEnabled());
        ui.trigger("testAiBots");
        QTRY_VERIFY2(ui.message().contains("turned away PerplexityBot"), qPrintable(ui.message()));
        QTRY_COMPARE(ui.column("ai-server-test", "Result").count("Turned away"), 1);
    }

    void aWishIsRehearsedCopiedSavedAndEdited()
    {
        const OpenedSite opened("ai-wish");
        const WindowDriver& ui = opened.ui;
        QTRY_VERIFY(ui.column("ai-wish", "Training after").count("Refused") >= 6);
        ui.find<QComboBox>("aiWish")->setCurrentText("Be cited, allow training");
        QTRY_COMPARE(ui.column("ai-wish", "Answers after"), (QStringList{"Allowed", "Allowed"}));
        const QString expected = "# User-agent: OAI-SearchBot\n# Disallow: /\n";
        ui.find<QPushButton>("copyWish")->click();
        QCOMPARE(QGuiApplication::clipboard()->text(), expected);
        ui.find<QPushButton>("saveWish")->click();
        ui.chooseFile(opened.fixture.path("robots.txt"));
        QTRY_COMPARE(contentOf(opened.fixture.path("robots.txt")), expected.toUtf8());
        ui.find<QPushButton>("editWish")->click();
        QTRY_COMPARE(ui.find<QWidget>("robots")->findChild<CodeEditor*>()->toPlainText(), expected);
        VERIFY_CONTAINS(ui.find<QLabel>("robotsDraftMark")->text(), "kept in the project");
    }
};

QTEST_MAIN(AiViewsTest)
#include "ai_views_test.moc"
