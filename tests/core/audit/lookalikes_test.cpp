#include "support/check_cases.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

// What resembles a fault and is none, and faults in a form that is easy to miss.
class LookalikesTest : public QObject {
    Q_OBJECT

private slots:
    void lookalikesAreToldApart_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<CleanSite>("site");
        QTest::addColumn<QString>("state");
        using S = CleanSite;
        const auto row = [](const char* name, const QString& id, const S& site, const QString& state = "clear") {
            QTest::newRow(name) << id << site << state;
        };
        QString menu;
        for (int entry = 0; entry < 100; ++entry)
            menu += "<a href=/q>" + prose(QString::number(entry), 5) + "</a> ";
        const auto withMenu = [&](const QString& heading, int words) {
            return Reply{("<title>Acme</title><div>" + menu + "</div><h1>" + heading + "</h1>" + prose(heading, words))
                             .toUtf8()};
        };
        row("short page, long menu", "soft-404", S().linkTo(withMenu("Hours", 1)).unknownGets(withMenu("Sorry", 1)));
        row("two pages, long menu", "near-duplicate",
            S().linkTo(withMenu("Mug", 18)).link("/y").serve("/y", withMenu("Bowl", 18)));
        row("made-up address redirects", "soft-404", S().unknownGets(redirect("/q", 302)), "not-run");
        row("link into a loop", "broken-link", S().linkTo(redirect("/x")), "found");
        row("nothing measured", "slow-lcp", S(), "not-run");
        row("a little slow on a busy computer", "slow-lcp", measured(2900, 0, 0, true), "inconclusive");
        row("very slow on a busy computer", "slow-lcp", measured(9000, 0, 0, true), "found");
        row("only speed measured", "a11y-label", measured(900, 0, 0), "not-run");
        row("another rule fails", "a11y-label", checkedByAxe("list"));
        row("axe-core cannot decide", "a11y-color-contrast", checkedByAxe("color-contrast", true), "inconclusive");
        row("script hooks", "broken-fragment", S().link("#action%3Dopen").link("#cookie-settings"));
        row("buttons of a slider", "broken-fragment", S().link("#prev").link("#next"));
        row("lines of a listing", "broken-fragment", S().link("#L2-L9").body("<b id=L2></b><b id=L9></b>"));
        row("slash after an anchor", "broken-fragment", S().link("#care/").body("<b id=care></b>"), "found");
        row("redirect with its own anchor", "broken-fragment",
            S().link("/x#old").serve("/x", redirect("/q#new")).on("/q").body("<b id=new></b>"));
        row("Tagalog", "hreflang-invalid-code", S().alternates("tl=@/p"));
        row("a market is no script", "hreflang-invalid-code", S().alternates("en-EMEA=@/p"), "found");
        row("Norwegian", "hreflang-against-lang", S().swap("lang=en", "lang=nb").alternates("no=@/p"));
        row("alternate on another site", "hreflang-no-return", S().alternates("de=http://other.invalid/"),
            "inconclusive");
        row("regional twin", "near-duplicate",
            S().text(prose("/q")).alternates("en-IE=@/p en-NZ=@/q").on("/q").alternates("en-IE=@/p en-NZ=@/q"));
        row("one name in two languages", "title-duplicate", S().linked("/cs/p").title("Raku").on("/p").title("Raku"));
        row("second page of a list", "title-duplicate", S().linked("/p?page=2").title("Mugs").on("/p").title("Mugs"));
        row("second page names the first", "pagination-canonical-elsewhere", S().linked("/p/page/2/").canonical("@/p"),
            "found");
        row("sorted copy names the list", "link-to-canonicalized", S().linked("/p?sort=name").canonical("@/p"));
        row("known through its copies", "orphan-page",
            S().linked("/x").canonical("@/lone").on("/lone").listed(sitemapEntry("/lone")));
        row("canonical again in the body", "canonical-outside-head", S().body("<link rel=canonical href=@/p>"));
        row("way to a sign-in form", "redirect-chain",
            S().linkTo(redirect("/y", 302)).serve("/y", redirect("/q", 302)).on("/q").meta("noindex"));
        row("blocked counter", "resource-blocked",
            S().robots("Disallow: /js").head("<script src=/js/analytics.js></script>"));
        row("blocked on a noindex page", "resource-blocked",
            S().robots("Disallow: /a.js").meta("noindex").head("<script src=/a.js></script>"));
        row("counting pixel", "image-alt-missing", S().body("<noscript><img src=/i.png></noscript>"));
        row("same title twice", "title-several", S().title("Mugs").head("<title>Mugs</title>"));
        row("sign named in a text", "garbled-text", S().body("The sign \uFFFD marks bad bytes."));
        row("byte order mark", "charset-missing", S().linkTo({"\xef\xbb\xbf<title>A</title>", 200, "text/html"}));
        row("time without a zone", "sitemap-bad-date", S().listed(sitemapEntry("/x", "2020-12-31T10:00:00")), "found");
        row("upgraded requests", "mixed-content",
            S().https()
                .header("Content-Security-Policy", "upgrade-insecure-requests")
                .head("<script src=http://other.invalid/a.js></script>"));
        row("http in a srcset", "mixed-content", S().https().image("/i.png", "srcset='http://other.invalid/a.png 2x'"),
            "found");
        row("HSTS turned off", "hsts-missing", S().https().header("Strict-Transport-Security", "max-age=0"), "found");
        row("missing page with noindex", "soft-404",
            S().link("/none").unknownGets(page("Nicht da", {}, "<meta name=robots content=noindex>")), "found");
        row("content of a preview", "title-missing", withCanonicalsOn("http://live.invalid").title(""), "found");
        row("home of a preview", "home-closed", withCanonicalsOn("http://live.invalid"));
        row("menu by a script", "needs-javascript",
            S().on("/").swap("<nav>.*</nav>", "<nav id=menu></nav><script src=/m.js></script>"), "found");
        row("feed", "hreflang-conflicting",
            S().alternates("en=@/p").head("<link rel=alternate type=application/rss+xml hreflang=en href=@/q>"));
        row("offer of an event", "structured-data-missing-field",
            S().jsonLd("{'@type': 'Service', 'offers': {'@type': 'Offer'}}"));
        row("offer of a product", "structured-data-missing-field",
            S().jsonLd("{'@type': 'Product', 'name': 'A', 'offers': {'@type': 'Offer'}}"), "found");
        row("main entity", "structured-data-missing-field",
            S().jsonLd("{'@type': 'WebPage', 'mainEntity': {'@type': 'Dentist'}}"), "found");
        row("AI bot that may be an impostor", "ai-bot-refused-by-server",
            turnedAway("oai-searchbot", BotProof::NoMethod), "inconclusive");
        row("AI bot refused in robots.txt too", "ai-bot-refused-by-server",
            turnedAway("oai-searchbot", BotProof::Genuine).robots("Disallow:\nUser-agent: OAI-SearchBot\nDisallow: /"));
        row("Gemini let in beside the shared token", "ai-training-rules-conflict",
            withSharedTokenAnd("Google-Extended\nAllow: /"));
        row("row with a link", "link-needs-script",
            S().body(R"(<b onclick="location='/q'">Q</b><b onclick='allocation = 5'>5</b>)"));
        row("form", "needs-javascript", S().linkTo({"<div id=app><form>Sign in</form></div><script></script>"}));
        row("frame", "viewport-missing", S().body("<iframe src=/x></iframe>").serve("/x", {"Player"}));
        row("unused rule", "broken-image", S().head("<style>.a{background:url(/none.png)}</style>"));
        row("hidden", "placeholder-text", S().body("<div hidden>Lorem ipsum dolor</div>"));
        row("quoted", "garbled-text", S().body("<pre>\uFFFD</pre>"));
        row("fallback", "plugin-content", S().body("<video><embed src=a.swf></video>"));
        row("Word's HTML", "document-damaged",
            S().linkTo({"<html xmlns:o=urn:schemas-microsoft-com:office:office>Text", 200, "application/msword"}));
    }

    void lookalikesAreToldApart()
    {
        QFETCH(QString, id);
        QFETCH(CleanSite, site);
        QFETCH(QString, state);
        QCOMPARE(stateOn(site, id), state);
    }
};

QTEST_GUILESS_MAIN(LookalikesTest)

#include "lookalikes_test.moc"
