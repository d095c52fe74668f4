#include "catalogue/catalogue.h"
#include "manual/manual_contents.h"
#include "manual/typeset_page.h"
#include "support/fixture.h"

#include <QDirIterator>
#include <QTest>
#include <QTextBlock>
#include <QTextDocument>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QString inSources(const QString& path)
{
    return SITEWALK_SOURCE_DIR "/" + path;
}

QStringList filesBelow(const QString& folder, const QString& pattern)
{
    QStringList paths;
    for (QDirIterator files(inSources(folder), {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << QDir(SITEWALK_SOURCE_DIR).relativeFilePath(files.next());
    return paths;
}

// Of links and of pictures.
QStringList targetsIn(const QString& markdown)
{
    QTextDocument document;
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QStringList targets;
    for (const QTextFormat& format : document.allFormats())
        targets << format.toCharFormat().anchorHref() << format.toImageFormat().name();
    targets.removeAll(QString());
    targets.removeDuplicates();
    return targets;
}

QStringList brokenTargets(const QString& path, const QString& markdown)
{
    QStringList broken;
    for (const QString& target : targetsIn(markdown)) {
        if (!QUrl(target).isRelative())
            continue;
        const auto [file, anchor] = ManualPlace::ofLink(target, path);
        if (!QFile::exists(inSources(file)) ||
            (!anchor.isEmpty() && !ManualPage::parse(file, contentOf(inSources(file))).hasAnchor(anchor)))
            broken << path + ": " + target;
    }
    return broken;
}

} // namespace

class ManualLinksTest : public QObject {
    Q_OBJECT

private slots:
    void headingsAreNamedAsOnGitHub()
    {
        QStringList anchors;
        for (const ManualSection& section :
             ManualPage::parse("a.md", "# A `b` [c](d.md)\n```sh\n# no\n```\n## What's robots.txt?\n## X\n### X\n")
                 .sections)
            anchors << section.anchor;
        QCOMPARE(anchors, (QStringList{"a-b-c", "whats-robotstxt", "x", "x-1"}));
    }

    void brokenLinksAreRecognised()
    {
        QCOMPARE(brokenTargets("docs/guides/x.md", "[a](../audit.md#ignoring) [b](../audit.md#no) [c](audit.md) "
                                                   "![d](../images/no.png) `[e](no.md)` [f](https://example.com/)"),
                 (QStringList{"docs/guides/x.md: ../audit.md#no", "docs/guides/x.md: audit.md",
                              "docs/guides/x.md: ../images/no.png"}));
    }

    void everyLinkAndPictureResolves()
    {
        const QStringList pages = filesBelow("docs", "*.md") << "README.md";
        QVERIFY(pages.size() > 30);
        QStringList broken;
        for (const QString& page : pages)
            broken << brokenTargets(page, contentOf(inSources(page)));
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void theProgramHoldsEveryPageWithItsHeadingsAndPictures()
    {
        QCOMPARE(std::ssize(manualPages()), filesBelow("docs", "*.md").size());
        for (const ManualPage& page : manualPages()) {
            QTextDocument document;
            const PageParts parts = typesetPage(page, document);
            for (const ManualSection& section : page.sections)
                QCOMPARE(document.findBlock(parts.headings.value(section.anchor, -1)).text(), section.heading);
            QCOMPARE(std::ssize(parts.pictures), page.markdown.count(QRegularExpression(R"((?<!`)!\[)")));
            for (const PageParts::Picture& picture : parts.pictures)
                QVERIFY2(!picture.size.isEmpty(), qPrintable(picture.resource));
        }
    }

    void theFrontPageListsEveryPage()
    {
        QStringList listed;
        for (const ManualChapter& chapter : manualContents()) {
            QVERIFY2(chapter.title != "More", qPrintable(chapter.pages.front()->path + " is not in docs/README.md"));
            for (const ManualPage* page : chapter.pages)
                listed << page->path;
        }
        QCOMPARE(listed.front(), manualFrontPage);
        QCOMPARE(listed.size(), std::ssize(manualPages()));
    }

    void everyCheckHasItsSection()
    {
        const ManualPage& page = *findManualPage("checks.md");
        for (const Check& check : allChecks()) {
            const auto section =
                std::ranges::find(page.sections, manualPlaceOfCheck(check.id).anchor, &ManualSection::anchor);
            QVERIFY2(section != page.sections.end(), check.id);
            QCOMPARE(section->heading, check.texts.title);
            // The generated links to a check count on its title being the first of that name.
            QCOMPARE(section->anchor, AnchorNames().next(check.texts.title));
            QVERIFY2(!check.reference || targetsIn(section->markdown).contains(check.reference), check.id);
        }
    }

    void everyDialogNamesAPlaceAndEveryNamedPlaceExists()
    {
        static const QRegularExpression dialog(
            R"(: QDialog\(|new (?:QDialog|QInputDialog|NoteDialog)\(|openDialog<QInputDialog>)");
        static const QRegularExpression link(R"(\x22([\w/-]+\.md(?:#[^\x22]*)?)\x22)");
        int links = 0;
        for (const QString& path : filesBelow("ui", "*.cpp")) {
            const QString source = contentOf(inSources(path));
            // What a note is about is known only where its dialog is opened.
            QVERIFY2(path.endsWith("/note_dialog.cpp") || source.count(dialog) <= source.count("setHelp("),
                     qPrintable(path));
            for (const auto& match : link.globalMatch(source)) {
                if (match.captured(1) != "tickets.md") { // The name that is offered for an export.
                    QVERIFY2(ManualPlace::ofLink(match.captured(1)).exists(), qPrintable(path + match.captured()));
                    ++links;
                }
            }
        }
        QVERIFY(links > 50);
    }
};

QTEST_MAIN(ManualLinksTest)
#include "manual_links_test.moc"
