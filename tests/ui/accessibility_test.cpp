#include "catalogue/catalogue.h"
#include "support/site.h"
#include "ui/window_driver.h"
#include "widgets/icons.h"
#include "window/workspace.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

#include <cmath>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

QStringList faultsOfControls(QWidget& window)
{
    QStringList faults;
    for (QWidget* control : window.findChildren<QWidget*>()) {
        const QWidget* holder = control->parentWidget();
        const bool isPart = qobject_cast<const QComboBox*>(holder) || qobject_cast<const QAbstractSpinBox*>(holder) ||
                            qobject_cast<const QLineEdit*>(holder) || control->inherits("QHeaderView") ||
                            holder->inherits("QTabBar");
        const auto* button = qobject_cast<QAbstractButton*>(control);
        const bool isField = qobject_cast<QComboBox*>(control) || qobject_cast<QLineEdit*>(control) ||
                             qobject_cast<QAbstractItemView*>(control) || control->inherits("QPlainTextEdit");
        if (!control->isVisible() || isPart || (!button && !isField))
            continue;
        const QString what = control->metaObject()->className() + (' ' + control->objectName()) + ' ' +
                             control->accessibleName() + (button ? button->text() : QString());
        if (QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty() &&
            control->accessibleName().isEmpty())
            faults << "No name: " + what;
        // The arrow keys lead from chip to chip.
        if (!(control->focusPolicy() & Qt::TabFocus) && !(button && button->isCheckable()))
            faults << "No tab stop: " + what;
        const bool isCut =
            control->geometry().right() > holder->width() ||
            (qobject_cast<QPushButton*>(control) && control->width() < std::min(control->sizeHint().width(), 120));
        if (isCut)
            faults << "Cut: " + what;
    }
    for (const QScrollArea* area : window.findChildren<QScrollArea*>()) {
        if (area->isVisible() && area->horizontalScrollBar()->maximum() > 0)
            faults << "Too wide: " + area->parentWidget()->objectName();
    }
    return faults;
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT
private slots:
    void allTextHasAContrastOfAtLeast45()
    {
        const UserHome home;
        for (const Theme::Colors colors : {Theme::Colors::Light, Theme::Colors::Dark}) {
            Theme::instance().use(colors);
            for (const Shade ground : {Shade::Window, Shade::Card, Shade::Hover, Shade::Selection, Shade::Mark})
                QVERIFY(contrast(colorOf(Shade::Text), colorOf(ground)) >= 4.5);
            QVERIFY(contrast(colorOf(Shade::OnPrimary), colorOf(Shade::Primary)) >= 4.5);
            for (const Tone tone : {Tone::Good, Tone::Caution, Tone::Bad, Tone::Accent, Tone::Muted}) {
                for (const QColor& ground : {colorOf(Shade::Window), colorOf(Shade::Card), colorOf(Shade::Hover),
                                             colorOf(Shade::Selection), backgroundColor(tone)})
                    QVERIFY2(contrast(textColor(tone), ground) >= 4.5,
                             qPrintable(textColor(tone).name() + " on " + ground.name()));
                QVERIFY(contrast(colorOf(Shade::Text), backgroundColor(tone)) >= 4.5);
            }
        }
    }

    void everyScreenFitsAndEveryControlHasANameAndATabStop()
    {
        // Labels are made once in a program, so each language needs a run of its own.
        const QString language = qEnvironmentVariable("SITEWALK_TEST_LANGUAGE", "en");
        const UserHome home(language);
        QApplication::setFont(QFont("DejaVu Sans", 10)); // The widest that a desktop is likely to have.
        QTest::failOnWarning(QRegularExpression("There is no icon"));
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a", "/gone"}))}, {"/a", page("A")}});
        fixture.crawl(site);
        site.route("/a", plain("", 404));
        fixture.crawl(site);
        WindowDriver ui("overview");
        const QSize screen(1366, 730); // With room for a title bar.
        ui.window().resize(screen);
        ui.open(fixture.project());
        QTRY_VERIFY(!ui.lines("firstCauses").isEmpty());
        const Workspace& workspace = *ui.find<Workspace>();
        for (QAction* show : workspace.viewActions() + workspace.tabActions() + QList{ui.find<QAction>("sites")}) {
            show->trigger();
            QTest::qWait(30);
            ui.window().grab();
            QVERIFY2(ui.window().size() == screen, qPrintable(show->text()));
            QCOMPARE(faultsOfControls(ui.window()).join("; "), "");
        }
        for (const QString command : {"settings", "palette", "list", "checkMigration", "signIn", "exportClientReport",
                                      "labelCrawl", "schedule", "assistant", "measure"}) {
            ui.trigger(command);
            QTRY_VERIFY(ui.window().findChild<QDialog*>());
            const std::unique_ptr<QDialog> dialog(ui.find<QDialog>());
            QTest::qWait(30);
            QVERIFY2(dialog->size().boundedTo(screen) == dialog->size(), qPrintable(command));
            QCOMPARE(faultsOfControls(*dialog).join("; "), "");
        }
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
