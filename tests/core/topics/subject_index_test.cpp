#include "base/ascii.h"
#include "html/prose.h"
#include "topics/links/subject_index.h"

#include <QTest>

using namespace sitewalk;

namespace {

QString mentionsIn(std::string_view text)
{
    SubjectIndex index;
    for (const char* subject :
         {"Burr grinder", "Burr grinder parts", "Wi-Fi router", "Žlutý hrnek", "咖啡豆", "Chemex"})
        index.add(SubjectIndex::phraseOf(subject));
    QStringList found;
    for (const SubjectIndex::Mention& mention : index.find(text))
        found << toQString(text.substr(mention.start, mention.end - mention.start));
    return found.join('|');
}

} // namespace

class SubjectIndexTest : public QObject {
    Q_OBJECT

private slots:
    void subjectsAreFoundAsWholeWordsInAnyCase()
    {
        QCOMPARE(mentionsIn("A BURR grinder, a wi fi\u00a0router and a chemex"),
                 "BURR grinder|wi fi\u00a0router|chemex");
        QCOMPARE(mentionsIn("Tento ŽLUTÝ hr\u00adnek."), "ŽLUTÝ hr\u00adnek");
        QCOMPARE(mentionsIn("我们的咖啡豆很好"), "咖啡豆");
        QCOMPARE(mentionsIn("Order burr grinder parts."), "burr grinder parts");
        QCOMPARE(mentionsIn("Burr grinders. A burr. Grinder, a burr\ngrinder"), "");
    }

    void proseIsTheMainTextOutsideLinksAndHeadings()
    {
        const std::string html =
            "<title>Chemex</title><nav>Chemex</nav><p>Chemex</p><main><h2>Chemex</h2><p>A <b>burr</b>\n grinder, <a href=/>a Chemex</a>, <code>Chemex</code>"
            "<li>&#381;lut&yacute; hrnek<script>Chemex</script><!-- a > Chemex --></main>";
        const Prose prose = readProse(html);
        QCOMPARE(prose.text, "A burr grinder, a Chemex, Chemex\nŽlutý hrnek\n");
        QCOMPARE(mentionsIn(prose.linkable), "burr grinder|Žlutý hrnek");
        QCOMPARE(mentionsIn(skimText(html)), "Chemex|Chemex|Chemex|Chemex|burr  grinder|Chemex|Žlutý hrnek");
    }
};

QTEST_GUILESS_MAIN(SubjectIndexTest)
#include "subject_index_test.moc"
