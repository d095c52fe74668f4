#include "base/ascii.h"
#include "html/directives.h"
#include "html/extractor.h"

#include <QTest>

using namespace sitewalk;

namespace {

Extraction extract(std::string_view html)
{
    return extractHtml(html, "text/html", *Url::parse("http://h/d/p"), 100'000);
}

QStringList describe(const Extraction& page)
{
    QStringList lines;
    for (const Link& link : page.links) {
        const QStringList parts{termOf(link.kind).key, termOf(link.position).key,
                                toQString(link.target.href()).remove("http://h"), toQString(link.anchor),
                                link.flags.testFlag(LinkFlag::Nofollow) ? "nofollow" : ""};
        lines << parts.join(' ').simplified();
    }
    return lines;
}

} // namespace

class ExtractorTest : public QObject {
    Q_OBJECT

private slots:
    void factsAreRead()
    {
        const Extraction page = extract(
            "<title>\n Mugs &amp;  bowls </title><meta name=Description content=' Hand made '>"
            "<svg><title>Icon</title></svg><nav>Menu words here</nav>"
            "<main><h1>Our <em>mu</em>gs</h1><p>One</p><p>two<br>three<script>var no</script></p><h2></h2></main>");
        QCOMPARE(toQString(*page.facts.title), "Mugs & bowls");
        QCOMPARE(toQString(*page.facts.description), "Hand made");
        QVERIFY((page.facts.headings == std::vector<Heading>{{1, "Our mugs"}, {2, ""}}));
        QCOMPARE(page.facts.words, 5);
        QVERIFY(!extract("<p>No title").facts.title);
    }

    void withoutMainTheTextOutsideLandmarksCounts()
    {
        QCOMPARE(extract("<div id=footer>a b c</div><header>d</header><p>e f").facts.words, 2);
    }

    void linksCarryKindPositionAndAnchor()
    {
        QCOMPARE(
            describe(extract(
                "<link rel='Shortcut Icon' href=/i.ico><link rel=stylesheet href=s.css><script src=/s.js></script>"
                "<header><a href=/><img src=/logo.png alt=Logo></a><nav><a href=a> A <b>page</b></a></nav></header>"
                "<article><footer><a href=b rel='ugc,nofollow' aria-label=Label></a></footer></article>"
                "<aside><iframe src=/f></iframe></aside><div class='x footer'><nav><a href='mailto:a@b'>Mail</a></nav></div>")),
            (QStringList{"icon head /i.ico", "stylesheet head /d/s.css", "script head /s.js", "hyperlink header / Logo",
                         "image header /logo.png Logo", "hyperlink nav /d/a A page",
                         "hyperlink content /d/b Label nofollow", "frame aside /f",
                         "hyperlink footer mailto:a@b Mail"}));
    }

    void theContentHashIgnoresMarkupButNotContent()
    {
        const auto hash = [](std::string_view html, const char* url = "http://h/d/p") {
            return raw(extractHtml(html, {}, *Url::parse(url), 99).facts.contentHash);
        };
        const auto original = hash("<title>T</title><p>Some text<img src=/a.png>");
        QCOMPARE(
            hash(
                "<title>T</title><div class=x>\n Some \t <b>te</b>xt</div><!-- 12:00 --><input value=nonce><script>n=1</script><img src=/a.png>"),
            original);
        QCOMPARE(hash("<title>T</title><p>Some text<img src=/a.png>", "https://www.h/other"), original);
        QCOMPARE_NE(hash("<title>U</title><p>Some text<img src=/a.png>"), original);
        QCOMPARE_NE(hash("<title>T</title><p>Other text<img src=/a.png>"), original);
        QCOMPARE_NE(hash("<title>T</title><p>Some text<img src=/b.png>"), original);
    }

    void refreshesAreReadAsBrowsersDo()
    {
        const auto target = [](const std::string& content) {
            const auto refresh = extract("<meta http-equiv=Refresh content=\"" + content + "\">").refresh;
            return refresh
                       ? QString::number(refresh->delay.count()) + ' ' + toQString(refresh->target.url.pathAndQuery())
                       : "none";
        };
        QCOMPARE(target("0; URL = 'next?a=1' rest"), "0 /d/next?a=1");
        QCOMPARE(target("5.5,/x"), "5 /x");
        QCOMPARE(target("0;urls"), "0 /d/urls");
        QCOMPARE(target("300"), "none");
        QCOMPARE(target("url=/x"), "none");
    }

    void directivesKeepTheirBotAndValue()
    {
        const auto list = [](const std::vector<Directive>& directives) {
            QStringList texts;
            for (const Directive& directive : directives)
                texts << toQString(directive.bot + ' ' + directive.name + '=' + directive.value);
            return texts.join('|');
        };
        QCOMPARE(list(parseMetaRobots("ROBOTS", "NoIndex follow, max-image-preview: none")),
                 "* noindex=|* follow=|* max-image-preview=none");
        QCOMPARE(
            list(parseRobotsHeader("noarchive, GoogleBot: noindex, unavailable_after: Friday, 25-Jun-27 15:00:00 GMT")),
            "* noarchive=|googlebot noindex=|googlebot unavailable_after=Friday, 25-Jun-27 15:00:00 GMT");
        QCOMPARE(list(parseMetaRobots("chatbot-id", "42")), "");
        QCOMPARE(list(parseMetaRobots("keywords", "noindex")), "");
    }

    void directivesBindOnlyTheirBot()
    {
        const auto forGoogle = parseMetaRobots("googlebot", "none");
        QVERIFY(forbidsIndexing(forGoogle, *findBot("googlebot")) &&
                forbidsFollowing(forGoogle, *findBot("googlebot")));
        QVERIFY(!forbidsIndexing(forGoogle, *findBot("bingbot")));
        QVERIFY(!forbidsIndexing(parseMetaRobots("robots", "max-image-preview:none"), *findBot("sitewalk")));
    }

    void linkHeadersSplitOnlyBetweenLinks()
    {
        const auto links =
            parseLinkHeader(R"(</a,b>; title="x, <y>; rel=canonical"; rel=preload, </c>;REL="Canonical next")");
        QCOMPARE(links.size(), 2U);
        QVERIFY(links[0].url == "/a,b" && links[0].relations == std::vector<std::string>{"preload"});
        QVERIFY((links[1].relations == std::vector<std::string>{"canonical", "next"}));
    }
};

QTEST_GUILESS_MAIN(ExtractorTest)
#include "extractor_test.moc"
