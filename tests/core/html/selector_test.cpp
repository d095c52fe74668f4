#include "html/selector.h"

#include <QTest>

using namespace sitewalk;

class SelectorTest : public QObject {
    Q_OBJECT

private slots:
    void selects_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("values");
        const auto row = [](const char* selector, const char* values) {
            QTest::newRow(selector) << QString(selector) << QString(values);
        };
        row("LI", "a|b|c d|d");
        row("#list > li", "a|b|c d");
        row("li.x.y", "b");
        row("li + li", "b|c d");
        row(".x ~ *", "c d");
        row("#list > :nth-child(odd)", "a|c d");
        row("li:last-child", "c d|d");
        row("li:nth-child(-n+1)", "a|d");
        row("li:not(.x, :first-child)", "c d");
        row("[lang|=en]", "a");
        row("[class^='X' i]", "b");
        row("my-price, li.x", "b|1 2");
        row("meta[property=og:title]@content", "T");
        row("p:first-of-type", "1");
        row("li >", "error");
        row("li::before", "error");
        row("[a=", "error");
        row("", "error");
    }

    void selects()
    {
        QFETCH(QString, selector);
        const auto parsed = Selector::parse(selector);
        QStringList values;
        for (
            const auto& match :
            parsed
                ? parsed->select(
                      "<meta property=og:title content=T><ul id=list><li lang=en-GB>a<li class='x y'>b<li>c<ol><li>d</ol></ul>"
                      "<my-price><b></b><p>1</p><p>2</p><script>3</script></my-price>",
                      10)
                : std::vector<Selector::Match>{{0, "error"}})
            values << QString::fromStdString(match.value);
        QTEST(values.join('|'), "values");
    }
};

QTEST_GUILESS_MAIN(SelectorTest)
#include "selector_test.moc"
