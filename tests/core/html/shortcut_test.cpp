#include "base/ascii.h"
#include "catalogue/catalogue.h"
#include "html/element.h"
#include "html/extractor.h"
#include "html/guarded_parse.h"
#include "html/subtree_bypass.h"
#include "support/fixture.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

void describe(const GumboNode& node, std::string& out)
{
    out += '(' + std::to_string(node.type) + ' ';
    if (node.type != GUMBO_NODE_ELEMENT && node.type != GUMBO_NODE_TEMPLATE) {
        out.append(node.v.text.text).append(")");
        return;
    }
    const Element element(node);
    // An element that the parser has made up has no place in the source.
    out += element.name() + (element.isHtml() ? "@" : "#") +
           (node.v.element.original_tag.length > 0 ? std::to_string(element.offset()) : "");
    for (const void* each : std::span(element.attributes().data, element.attributes().length)) {
        const auto& attribute = *static_cast<const GumboAttribute*>(each);
        out.append(" ").append(attribute.name).append("=").append(attribute.value);
    }
    for (const void* child : std::span(element.children().data, element.children().length))
        describe(*static_cast<const GumboNode*>(child), out);
    out += ')';
}

std::string treeOf(const QByteArray& html, GuardedParse::Shortcut shortcut)
{
    const std::string utf8 = Encoding().toUtf8(view(html));
    const GuardedParse parse(utf8, shortcut);
    std::string tree;
    if (parse.root())
        describe(*parse.root(), tree);
    return tree;
}

// Well-nested markup, in which now and then a tag is missing or out of place.
QByteArray nestedMarkup(QRandomGenerator& random, int depth)
{
    static const QByteArrayList usual = QByteArray("div div p ul li li a a span span b td h2").split(' ');
    static const QByteArrayList texts =
        QByteArray(
            "word| |\n|\r\n|\r|two words|&amp;|&nbsp;|&copy |&copy=|&notit;|&#32;|&#10;|&#x1F600;|&#0;|&#x80;|&|&#|&x;|"
            "a < b|>|\x01|\x0c|\xc2\xa0|\xc2\x85|\xef\xbf\xbe|\xf0\x9f\x98\x80|\xf0\x9f\xbf\xbf|<!-- -->|<!---->|<!-->|"
            "<!--a--!>|<!--$-->|<!x>|<?y>|</>|<br>|<hr>|<img src=a.png>")
            .split('|');
    static const QByteArrayList attributes =
        QByteArray(
            "||| class=x| HREF='/a?b=1&copy=2&amp;c'| id=\"a\r\nb\"| hidden| a=1 a=2| hidden hidden x|/| x=y/| =z| "
            "title=&lt| a='1'b='2'| é=1| a = \"&#65\"| type=hidden")
            .split('|');
    const auto any = [&](const QByteArrayList& list) { return list[random.bounded(list.size())]; };
    QByteArray html;
    for (int count = random.bounded(4); count > 0; --count) {
        if (depth == 0 || random.bounded(3) == 0) {
            html += random.bounded(2) == 0 ? "text" : any(texts);
            continue;
        }
        QByteArray name = any(usual);
        if (random.bounded(4) == 0)
            name = gumbo_normalized_tagname(static_cast<GumboTag>(random.bounded(GUMBO_TAG_UNKNOWN)));
        else if (random.bounded(10) == 0)
            name = any({"x-card", "picture", "dialog", "search", "DIV", "table><tr><td", "pre", "dl><dd", "dt"});
        const int fault = random.bounded(40);
        html += (fault == 0 ? "" : '<' + name + any(attributes) + '>') + nestedMarkup(random, depth - 1) +
                (fault == 1 ? "" : "</" + name.split('<').last() + (fault == 2 ? " >" : ">"));
    }
    return html;
}

bool readsAlike(const QByteArray& html)
{
    if (treeOf(html, GuardedParse::Shortcut::Taken) != treeOf(html, GuardedParse::Shortcut::Avoided))
        return false;
    const Url url = *Url::parse("http://h/");
    const Extraction a = extractHtml(view(html), "text/html; charset=utf-8", url, INT_MAX, allFacts());
    const Extraction b = extractHtmlWithoutShortcut(view(html), "text/html; charset=utf-8", url, INT_MAX, allFacts());
    const auto factsOf = [](const Extraction& page) {
        const PageFacts& facts = page.facts;
        return std::tie(page.text, page.mainText, page.directives, page.note, facts.title, facts.description,
                        facts.headings, facts.words, facts.contentHash, facts.fingerprint, facts.signature,
                        facts.values, facts.anchors, facts.layout);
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

    void nestedMarkupGivesTheSameFacts()
    {
        QRandomGenerator random(1);
        const int rounds = std::max(20'000, qEnvironmentVariableIntValue("SITEWALK_ROUNDS"));
        for (int round = 0; round < rounds; ++round) {
            const QByteArray html = (round % 2 == 0 ? "<!doctype html>" : "") + nestedMarkup(random, 5);
            QVERIFY2(readsAlike(html), html.toPercentEncoding(" <>/=\"'&;#").constData());
        }
    }

    // More of them than are kept, some alike but for their ends, and each in many surroundings.
    void repeatedMenusGiveTheSameFacts()
    {
        QRandomGenerator random(1);
        QByteArrayList menus;
        for (int number = 0; number < 50; ++number) {
            QByteArray items;
            for (int item = 0; item < 14; ++item)
                items += QString(number % 5 == 0 ? "<li id=%1><b>An item without a link</b></li>"
                                                 : "<li class=item><a href=page-%1><span>Page</span></a></li>")
                             .arg(item == 13 ? number : item)
                             .toUtf8();
            const QByteArray list = "<ul>" + items + "</ul>";
            menus << (number % 2 == 0 ? list : "<nav>" + list + nestedMarkup(random, 1) + "</nav>");
        }
        const QByteArrayList openers =
            QByteArray(
                "|||<div>|<p>|<b>|<a href=/>|<table>|<table><tr><td>|<svg>|<select>|<footer>|<ul><li>|<!--|<pre>")
                .split('|');
        for (int round = 0; round < 5000; ++round) {
            QByteArray html = nestedMarkup(random, 2);
            for (int count = random.bounded(1, 4); count > 0; --count) {
                const QByteArray& menu = menus[random.bounded(random.bounded(2) == 0 ? 3 : menus.size())];
                html += random.bounded(3) == 0 ? "<header>" + nestedMarkup(random, 1) + menu + "</header>"
                                               : openers[random.bounded(openers.size())] + menu;
                html += nestedMarkup(random, 2);
            }
            QVERIFY2(readsAlike(html), html.toPercentEncoding(" <>/=\"'&;#").constData());
        }
    }

    void aMenuIsLentToOneTreeAtATime()
    {
        const std::string menu = "<nav>" + QByteArray("<a href=/lent>Lent</a>").repeated(30).toStdString() + "</nav>";
        const std::string page = "<p>Text</p>" + menu;
        RepeatedBlocks::note(menu);
        QVERIFY(!RepeatedBlocks(page).borrow(11));
        RepeatedBlocks::note(menu);
        {
            RepeatedBlocks first(page);
            const auto borrowed = first.borrow(11);
            QVERIFY(borrowed);
            QCOMPARE(borrowed->end, page.size());
            QCOMPARE(Element(*borrowed->block.node).offset(), 11);
            QVERIFY(!RepeatedBlocks(page).borrow(11));
        }
        QVERIFY(RepeatedBlocks(menu).borrow(0));
    }

    void leavesToGumboOnlyWhatIsIrregular()
    {
        const SubtreeBypass bypass("<nav><ul><li><a href=/>Tea &amp; cake</a></li></ul></nav>"
                                   "<main><p>One <b>word</b></p><form><div><i>Search</i></div></form></main>");
        QCOMPARE(bypass.shortened(), "<nav><a>x</a></nav><main><p>x</p><form><div>x</div></form></main>");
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
