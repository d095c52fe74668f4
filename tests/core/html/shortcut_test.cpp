#include "base/ascii.h"
#include "catalogue/catalogue.h"
#include "html/extractor.h"
#include "support/fixture.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

bool readsAlike(const QByteArray& html)
{
    const Url url = *Url::parse("http://h/");
    const Extraction a = extractHtml(view(html), "text/html; charset=utf-8", url, INT_MAX);
    const Extraction b = extractHtmlWithoutShortcut(view(html), "text/html; charset=utf-8", url, INT_MAX);
    const auto factsOf = [](const Extraction& page) {
        const PageFacts& facts = page.facts;
        return std::tie(page.text, page.mainText, page.directives, page.note, facts.title, facts.description,
                        facts.headings, facts.words, facts.contentHash, facts.fingerprint, facts.signature,
                        facts.values, facts.anchors);
    };
    const auto traitsOf = [](const Link& link) {
        return std::tuple(link.target.href(), link.kind, link.position, link.flags, link.anchor, link.region,
                          link.offset, link.rel, link.image);
    };
    return factsOf(a) == factsOf(b) && std::ranges::equal(a.links, b.links, {}, traitsOf, traitsOf);
}

} // namespace

class ShortcutTest : public QObject {
    Q_OBJECT

private slots:
    void generatedMarkupGivesTheSameFacts()
    {
        const QByteArrayList pieces =
            QByteArray(
                "<p>|</p>|<b class='some long class'>|</b>|<a href=\"/a/long/address\">|<a href='/it\"s long &amp; odd'>|<a href=/unquoted/address>|</a>|<h1>|</h1>|<main>|<nav>|</nav>|"
                "<table>|<tr>|<td>|</table>|<select>|<option>|</select>|<frameset>|<colgroup>|<svg>|</svg>|<math>|<![CDATA[|]]>|<path d=\"M 10 20 L 30 40 z\"/>|<script>|</script>|<style>|</style>|<title>|</title>|<textarea>|</textarea>|"
                "<noscript>|</noscript>|<template>|</template>|<plaintext>|<pre>|<!--|-->|--|<|</|>|&|&amp|&not|&#x41|&#983040;|;|\"|'|=| |\n|\r\n|\x01|\xc2\x85|\xc2\xa0|\xef\xbf\xbe|\xf3\xb0\x80\x80|"
                "<picture>|<source srcset=/wide.png>|<dialog>|<img src=/photo.png>|<x-card title=\"a long title\">|"
                "<img alt=\"|<div id=\"a long anchor\" id=\"another anchor\">|<meta name=description content=\"a long description\">|<input type=\"hidden\">|<body class=\"a long class\">|"
                "some words of running text|in; more (words), \"quoted\" here|žluťoučký kůň úpěl|a{background:url(/long/name.png)}|script long enough|Lorem ipsum dolor")
                .split('|');
        QRandomGenerator random(1);
        for (int round = 0; round < 30'000; ++round) {
            QByteArray html;
            for (int count = random.bounded(2, 30); count > 0; --count)
                html += pieces[random.bounded(3) == 0 ? pieces.size() - 1 - random.bounded(6)
                                                      : random.bounded(pieces.size())];
            QVERIFY2(readsAlike(html), html.toPercentEncoding(" <>/=\"'").constData());
        }
    }

    // For a folder of real pages, such as a manual's.
    void realPagesGiveTheSameFacts()
    {
        if (!qEnvironmentVariableIsSet("SITEWALK_PAGES"))
            QSKIP("SITEWALK_PAGES names no folder");
        int pages = 0;
        for (QDirIterator files(qEnvironmentVariable("SITEWALK_PAGES"), {"*.html"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++pages)
            QVERIFY2(readsAlike(contentOf(files.next())), qPrintable(files.filePath()));
        qInfo("%d pages", pages);
        QVERIFY(pages > 0);
    }
};

QTEST_GUILESS_MAIN(ShortcutTest)
#include "shortcut_test.moc"
