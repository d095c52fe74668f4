#include "base/ascii.h"
#include "html/xpath.h"

#include <QTest>

using namespace sitewalk;

namespace {

constexpr auto product =
    "<h1 class='a B'>Blue <b>mug</b></h1><table><tr><th>SKU<td>M-1</table><ul>\n<li>One<li>Two</ul>"
    "<a href=/x>X</a><svg viewBox='0 0 1 1'/><my-price>9</my-price><!-- built --><script type=x>{1}</script>";

} // namespace

class XPathTest : public QObject {
    Q_OBJECT

private slots:
    void expressions_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expression, const QString& expected) { QTest::newRow(expression) << expected; };
        row("//h1", "Blue mug");
        row("//h1/text()", "Blue");
        row("//ul//text()", "One|Two");
        row("//a/@href | //li[2]", "Two|/x");
        row("//th[.='SKU']/following-sibling::td", "M-1");
        row("/html/body/table/tbody/tr/td", "M-1");
        row("//table/tr/td", "M-1");
        row("//H1[contains(@CLASS, 'B')]", "Blue mug");
        row("//h1[contains(@class, 'b')]", "");
        row("//a[@href=“/x”] | //a[@href=‘/y’]", "X");
        row("//svg/@viewBox", "0 0 1 1");
        row("//my-price", "9");
        row("//comment()", "built");
        row("//script", "{1}");
        row("count(//li) div (4)", "0.5");
        row("boolean(//h2)", "false");
        row("substring-after(//td, 'lower-case(')", "");
    }

    void expressions()
    {
        const auto xpath = XPath::parse(QTest::currentDataTag());
        QVERIFY(xpath);
        QStringList values;
        for (const std::string& value : xpath->evaluate(product, 10))
            values << toQString(value);
        QTEST(values.join('|'), "expected");
    }

    void anErrorNamesItsCause()
    {
        QVERIFY(XPath::parse("//a[ends-with(@href, '.pdf')]")
                    .error()
                    .message.contains("ends-with(), which XPath 1.0 does not have"));
        QVERIFY(XPath::parse("//ž[@href").error().message.contains("at character 10"));
        QVERIFY(!XPath::parse(""));
    }
};

QTEST_GUILESS_MAIN(XPathTest)
#include "xpath_test.moc"
