#include "documents/document.h"
#include "support/fixture.h"

#include <QFile>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void textAndTitleAreRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* name, const QByteArray& bytes, const char* read) {
            QTest::newRow(name) << bytes << QString(read);
        };
        const QByteArray word =
            zipped({{"word/document.xml",
                     "<document><p><t>Aard</t><instrText>X</instrText><t>vark</t></p><p><t>two</t></p></document>"},
                    {"docProps/core.xml", "<core><title>T</title></core>"}});
        row("DOCX", word, "T|Aardvark two");
        row("ODT",
            zipped({{"content.xml", "<d><styles>X</styles><body><h>One</h><p>t<span>wo</span><s/>3</p></body></d>"},
                    {"meta.xml", "<m><title>T</title></m>"}}),
            "T|One two 3");
        const auto part = [](const QByteArray& text) { return "<w:x><w:p><w:t>" + text + "</w:t></w:p></w:x>"; };
        row("DOCX with notes",
            zipped({{"word/document.xml", part("body")},
                    {"word/footnotes.xml", part("footnote")},
                    {"word/endnotes.xml", part("endnote")},
                    {"word/comments.xml", part("comment")},
                    {"word/header2.xml", part("header")},
                    {"word/footer1.xml", part("footer")},
                    {"word/glossary/document.xml", part("X")}}),
            "|body comment endnote footer footnote header");
        row("ODT with notes",
            zipped({{"content.xml", "<d><body><p>a<note><note-citation>1</note-citation><p>note</p></note>b"
                                    "<annotation><dc:creator>X</dc:creator><p>comment</p></annotation></p></body></d>"},
                    {"styles.xml",
                     "<s><styles>X</styles><master-styles><header><p>header</p></header></master-styles></s>"}}),
            "|a note b comment header");
        row("RTF with notes", R"({\rtf1{\header top}a{\*\footnote n{\b o}te}b{\*\atnauthor X}{\*\annotation comment}})",
            "|top a note b comment");
        row("many flat tags",
            zipped({{"content.xml", "<d>" + QByteArray("<a/><b c='1'></b>").repeated(20'000) + "<body>x</body></d>"}}),
            "|x");
        row("ODS", zipped({{"content.xml", "<d><body><cell><p>1</p></cell><cell><p>2</p></cell></body></d>"}}), "|1 2");
        row("RTF",
            R"({\rtf1\ansicpg1252{\fonttbl{\f1\fcharset204 Arial;}}{\info{\title T}{\author A}}{\*\x Y}caf\'e9\par\f1\'ff \u382?\{})",
            "T|café я ž{");
        row("PDF",
            "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
            "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
            "4 0 obj<</Length 38>>stream\nBT /F 12 Tf 20 100 Td (a <b> & c) Tj ET\nendstream endobj\n5 0 obj<</Title(A & B)>>endobj\ntrailer<</Root 1 0 R/Info 5 0 R>>",
            "A & B|a <b> & c");
        row("cut DOCX", word.chopped(30), "document-damaged");
        row("cut RTF", "{\\rtf1{a", "document-damaged");
        row("no PDF", "%PDF-1.4 nonsense", "document-damaged");
        row("entities", zipped({{"content.xml", "<!DOCTYPE d [<!ENTITY a 'b'>]><d><body>&a;</body></d>"}}),
            "document-too-complex");
        row("a page instead", "<html>", "document-damaged");
        row("with a password", "\xd0\xcf\x11\xe0", "document-locked");
    }

    void textAndTitleAreRead()
    {
        QFETCH(QByteArray, bytes);
        const DocumentText document = readDocument(bytes, DocumentFormat::Docx);
        QTEST(document.problem ? enumEntry(document.problem->code).key : document.title + '|' + document.text, "read");
    }

    void aRefusalNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QList<std::pair<QString, QByteArray>> parts;
        QByteArray attributes;
        for (int number = 0; number <= 10'000; ++number) {
            parts.append({QString("word/header%1.xml").arg(number), "<h/>"});
            attributes += " a" + QByteArray::number(number) + "='>'";
        }
        QTest::newRow("many parts") << zipped(parts) << "more than 10000 parts";
        QTest::newRow("many attributes") << zipped({{"word/document.xml", "<d" + attributes + "/>"}})
                                         << "more than 200 attributes";
        QTest::newRow("default attributes")
            << zipped({{"content.xml", "<!-- <a --><!DOCTYPE d [<!ATTLIST p a CDATA 'b'>]><d/>"}})
            << "its own entities or attributes";
        QTest::newRow("deep nesting") << zipped({{"content.xml", QByteArray("<a b='/>'><!--</a>-->").repeated(10'001)}})
                                      << "10000 levels deep";
        const QByteArray large(26 << 20, ' ');
        QTest::newRow("a part twice") << zipped({{"content.xml", large}, {"content.xml", large}}) << "more than 50 MB";
        QByteArray overlapping = zipped({{"content.xml", "<d/>"}});
        constexpr int toPackedSize = 20;
        overlapping[overlapping.lastIndexOf("PK\1\2") + toPackedSize + 1] = 100;
        QTest::newRow("more parts than bytes") << overlapping << "overlap";
    }

    void aRefusalNamesItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(readDocument(bytes, DocumentFormat::Docx).problem.value_or(Note()).sentence(), cause);
    }

    void aTextPastTheLimitIsCut()
    {
        const auto read = [](qsizetype size) {
            return readDocument("{\\rtf1 " + QByteArray(size, 'a') + '}', DocumentFormat::Rtf);
        };
        QVERIFY(!read(longestDocumentText).isCut);
        const DocumentText cut = read(longestDocumentText + 1);
        QVERIFY(cut.isCut);
        QCOMPARE(cut.text.size(), longestDocumentText);
    }

    void aCancelDoesNotWaitForTheReader()
    {
        const Fixture fixture;
        const QString reader = fixture.file("pdftotext", "#!/bin/sh\nsleep 5\ntouch \"$0.finished\"");
        QFile::setPermissions(reader, QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray usual = qgetenv("PATH");
        qputenv("PATH", fixture.path("").toUtf8() + ':' + usual);
        const Cancel cancel;
        cancel.request();
        const DocumentText document = readDocument("%PDF-1.4", DocumentFormat::Pdf, cancel);
        qputenv("PATH", usual);
        QCOMPARE(document.problem.value_or(Note()).code, NoteCode::DocumentTooSlow);
        QVERIFY(!QFile::exists(reader + ".finished"));
    }
};

QTEST_GUILESS_MAIN(DocumentsTest)
#include "documents_test.moc"
