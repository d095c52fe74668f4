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
        const QStringList parts{enumEntry(link.kind).key, enumEntry(link.position).key,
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
        QVERIFY((page.facts.headings == std::vector<Heading>{{1, "Our mugs"}}));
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
            (QStringList{"icon head /i.ico Shortcut Icon", "stylesheet head /d/s.css", "script head /s.js",
                         "hyperlink header / Logo", "image header /logo.png Logo", "hyperlink nav /d/a A page",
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

    void onlyRealReferencesCount()
    {
        QCOMPARE(
            describe(extract(
                "<link rel=preconnect href=/hint><link rel=dns-prefetch href=//cdn.test><a href=early></a><base href=/base/><base href=/second/>"
                "<!-- <a href=/comment> --><template><a href=/template></a></template><textarea><a href=/area></textarea>"
                "<script>'<a href=/script>'</script><img src=''><picture><source srcset='a,1.png 1x,b.png (x,y) 2x, c.png,'></picture>"
                "<video poster=p.jpg><source src=v.mp4><track src=t.vtt></video><p style=\"background:url('bg.png')\">")),
            (QStringList{"hyperlink content /base/early", "image content /base/a,1.png", "image content /base/b.png",
                         "image content /base/c.png", "image content /base/p.jpg", "media content /base/v.mp4",
                         "media content /base/t.vtt", "image content /base/bg.png"}));
    }

    void referencesAreFoundWhereverBrowsersLoadThem_data()
    {
        QTest::addColumn<QByteArray>("html");
        QTest::addColumn<QStringList>("paths");
        const auto row = [](const char* name, const char* html, const QStringList& paths) {
            QTest::newRow(name) << QByteArray(html) << paths;
        };
        row("lazy image", "<img data-src=/a.png data-srcset='/b.png 2x' alt=A>", {"/a.png", "/b.png"});
        row("lazy backgrounds and poster",
            "<div data-bg='/a.JPG?w=9'><p data-bg='url(/b.png?x.jpg)' data-bg-multi='url(/c.png), url(\"/d\")'>"
            "<video data-poster=/e.webp>",
            {"/a.JPG", "/b.png", "/c.png", "/d", "/e.webp"});
        row("backgrounds that name no file",
            "<p data-bg=dark><p data-bg='rgb(0 0 0 / .5)'><p data-bg=#fff><p data-bg=hero.jpg><p data-bg='/{size}/a.jpg'>",
            {});
        row("sprite", "<svg><use href=/s.svg#cart></use><use href=#own></use></svg>", {"/s.svg"});
        row("image and link in SVG", "<svg><a xlink:href=/hall><image href=/map.png /></a></svg>",
            {"/hall", "/map.png"});
        row("og:image", "<meta property=og:image content=http://h/card.png>", {"/card.png"});
        row("inline frame", "<iframe srcdoc='<img src=/poster.png>'></iframe>", {"/poster.png"});
        row("shadow root", "<x-nav><template shadowrootmode=open><a href=/shop>Shop</a></template></x-nav>", {"/shop"});
    }

    void referencesAreFoundWhereverBrowsersLoadThem()
    {
        QFETCH(QByteArray, html);
        QFETCH(QStringList, paths);
        QStringList found;
        for (const Link& link : extract(view(html)).links)
            found << toQString(link.target.url.path());
        found.sort();
        QCOMPARE(found, paths);
    }

    void streamedContentStandsInPlaceOfItsFallback()
    {
        const Extraction page = extract(
            "<main><!--$?--><template id=B:7></template>Please wait<!--/$--></main>"
            "<div hidden id=S:7><h1>Blue teapot</h1><p>It holds a litre.</p></div><script>$RC('B:7','S:7')</script>");
        QCOMPARE(page.facts.words, 6);
        QCOMPARE(toQString(page.facts.mainHeading(1)->text), "Blue teapot");
    }

    void anEmptyElementOfXhtmlClosesItself()
    {
        const Extraction page = extractHtml(
            "<html xmlns='http://www.w3.org/1999/xhtml'><head><script src='s.js'/><title>Glazes</title></head></html>",
            "application/xhtml+xml", *Url::parse("http://h/"), 100);
        QCOMPARE(toQString(page.facts.title.value_or("")), "Glazes");
    }

    void styleSheetsNameOnlyWhatIsLoaded()
    {
        const std::string css =
            "@import 'a.css' print; @import url(b.css); @namespace url(http://ns.test/); /* url(no.png) */ "
            "@font-face { font-family: 'no.ttf'; src: url( \"f.woff2\" ) format('woff2') } "
            "a { content: 'url(no.png)'; fill: url(#id); --v: url(no.png); behavior: url(no.htc); background: URL(s\\ p\\61 ce.png), "
            "image-set('i.avif' type('image/avif')) }";
        QCOMPARE(describe(extractCss(css, {}, *Url::parse("http://h/c/s.css"), 99)),
                 (QStringList{"stylesheet content /c/a.css", "stylesheet content /c/b.css", "font content /c/f.woff2",
                              "image content /c/s%20pace.png", "image content /c/i.avif"}));
    }

    void noscriptNeitherEndsTheHeadNorRedirects()
    {
        const Extraction page = extract(
            "<head><script>'<body>'</script><NOSCRIPT><img src=/pixel><meta http-equiv=refresh content='0;url=/a'></noscript>"
            "<link rel=canonical href=/c></head><noscript><meta http-equiv=refresh content='0;url=/b'></noscript>");
        QCOMPARE(describe(page), QStringList{"canonical head /c"});
        QVERIFY(!page.refresh);
    }

    void theEncodingIsChosenAsBrowsersDo()
    {
        const auto chosen = [](const std::string& html, const char* type = "text/html") {
            return toQString(extractHtml(html, type, *Url::parse("http://h/"), 9).facts.encoding.name());
        };
        QCOMPARE(chosen("\xef\xbb\xbf<meta charset=koi8-r>", "text/html; charset=big5"), "UTF-8");
        QCOMPARE(chosen("<meta charset=koi8-r>", "text/html;charset=\"Latin2\""), "ISO-8859-2");
        QCOMPARE(chosen("<meta charset=koi8-r>", "text/html; charset=nonsense"), "KOI8-R");
        QCOMPARE(chosen("<!-- <meta charset=big5>" + std::string(2000, ' ') +
                        "--><meta content='a; charset = cp1250' http-equiv=Content-Type>"),
                 "windows-1250");
        QCOMPARE(chosen("<script>'<meta charset=big5>'</script>"), "Big5");
        QCOMPARE(chosen("<script>'<meta charset=big5>'</script><meta charset=gbk>"), "GBK");
        QCOMPARE(chosen("<meta charset=utf-16>"), "UTF-8");
        QCOMPARE(chosen("<p>ž"), "UTF-8");
        QCOMPARE(chosen("<p>\x9e"), "windows-1252");
        QCOMPARE(describe(extract("\xef\xbb\xbf<link rel=canonical href=/c>")), QStringList{"canonical head /c"});
    }

    void markupThatDefeatsGumboKeepsItsFacts_data()
    {
        QTest::addColumn<QByteArray>("markup");
        QByteArray fonts;
        QByteArray attributes = "<p";
        for (int number = 0; number < 80'000; ++number) {
            fonts += number < 8000 ? "<p><font color=" + QByteArray::number(number) + '>' : "";
            attributes += " a" + QByteArray::number(number);
        }
        QTest::newRow("assertion") << QByteArray("<table><svg><select><title><select><tr></title>");
        QTest::newRow("time") << QByteArray("<div>").repeated(150'000);
        QTest::newRow("memory") << fonts;
        QTest::newRow("attributes") << attributes + '>';
    }

    void markupThatDefeatsGumboKeepsItsFacts()
    {
        QFETCH(QByteArray, markup);
        const Extraction page = extract(view("<title>A &amp; B</title><link rel=canonical href=/c>" + markup +
                                             "<a href='/x?a&amp;b'>Last <b>link</a>"));
        QVERIFY(page.note == Note{NoteCode::MarkupSimplified});
        QCOMPARE(toQString(*page.facts.title), "A & B");
        QCOMPARE(describe(page), (QStringList{"canonical head /c", "hyperlink content /x?a&b Last link"}));
    }

    void linksPastTheLimitAreNoted()
    {
        const Extraction page =
            extractHtml("<a href=1></a><a href=2></a><a href=3></a>", {}, *Url::parse("http://h/"), 2);
        QCOMPARE(page.links.size(), 2U);
        QVERIFY((page.note == Note{NoteCode::TooManyLinks, "2"}));
    }

    void likenessOverlooksOnlyWhatGeneratorsVary()
    {
        const auto fingerprint = [](const char* path, const char* html) {
            return raw(extractHtml(html, {}, *Url::parse(std::string("http://h") + path), 9).facts.fingerprint);
        };
        QCOMPARE(fingerprint("/cal?day=07&n=480", "No events on 7 May 2031"),
                 fingerprint("/cal?day=12&n=9", "No events on 12 May 1987"));
        QCOMPARE(fingerprint("/shop?sort=up", "mug bowl"), fingerprint("/shop?sort=down", "bowl mug"));
        QCOMPARE_NE(fingerprint("/draw/1", "Draw 1: 5 17 33"), fingerprint("/draw/2", "Draw 2: 8 17 40"));
        QCOMPARE_NE(fingerprint("/photo/1", "Photo 1<img src=/1.jpg>"),
                    fingerprint("/photo/2", "Photo 2<img src=/2.jpg>"));
    }
};

QTEST_GUILESS_MAIN(ExtractorTest)
#include "extractor_test.moc"
