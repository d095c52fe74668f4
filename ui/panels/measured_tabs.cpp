#include "panels/measured_tabs.h"

#include "base/tr.h"
#include "models/crawl_name.h"
#include "panels/marked_screenshot.h"
#include "panels/waterfall.h"
#include "project/measurements.h"
#include "topics/accessibility/accessibility.h"
#include "widgets/cards.h"
#include "widgets/fields.h"
#include "widgets/look.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace sitewalk {

namespace {

QStringList findingsOfLoad(const SpeedFigures& figures)
{
    const QString root = figures.requests.empty() ? QString() : figures.requests.front().url.section('/', 0, 2) + '/';
    const auto sentenceOf = [&](Diagnosis diagnosis) {
        if (!root.isEmpty() && diagnosis.subject.startsWith(root))
            diagnosis.subject.remove(0, root.size() - 1);
        return ' ' + diagnosis.sentence() + '.';
    };
    QStringList paragraphs;
    if (figures.wasBusy)
        paragraphs << Tr::tr("This computer was too busy for the times to be trusted") + '.';
    if (!figures.lcpElement.selector.isEmpty())
        paragraphs << Tr::tr("The largest element is %1.").arg(figures.lcpElement.selector) +
                          (figures.lcpCause ? sentenceOf(*figures.lcpCause) : QString());
    if (!figures.shiftedElement.selector.isEmpty())
        paragraphs << Tr::tr("The element %1 moves").arg(figures.shiftedElement.selector) + '.' +
                          (figures.clsCause ? sentenceOf(*figures.clsCause) : QString());
    return paragraphs;
}

QString circumstancesOf(const MeasuredSpeed& measured)
{
    QStringList parts{Tr::tr("Lab figures"), enumEntry(measured.device).label, dayAndTime(measured.at)};
    if (measured.result->loads > 1)
        parts << Tr::tr("Median of %Ln load(s)", nullptr, measured.result->loads);
    if (measured.note)
        parts << measured.note->sentence();
    return parts.join(" · ");
}

} // namespace

MeasuredTab::MeasuredTab(Document& document, QWidget* results)
    : DetailTab(document),
      m_results(results),
      m_instead(new QWidget),
      m_why(helpLabel({})),
      m_measure(iconButton("stopwatch", Tr::tr("Measure this page…")))
{
    m_why->setObjectName("whyNoResult");
    m_why->setAlignment(Qt::AlignCenter);
    m_measure->setObjectName("measurePage");
    auto* column = new QVBoxLayout(m_instead);
    column->addStretch();
    column->addWidget(m_why);
    column->addWidget(m_measure, 0, Qt::AlignHCenter);
    column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_instead);
    layout->addWidget(m_results);
    connect(m_measure, &QPushButton::clicked, this,
            [this, &document] { emit document.navigation().measuringWanted({url()}); });
    connect(&document, &Document::crawlsChanged, this, &MeasuredTab::reload);
}

void MeasuredTab::showResults()
{
    m_instead->hide();
    m_results->show();
}

void MeasuredTab::showInstead(const QString& text, bool offersMeasuring)
{
    m_why->setText(text);
    m_measure->setVisible(offersMeasuring);
    m_results->hide();
    m_instead->show();
}

void MeasuredTab::showWhyNoResult(const std::optional<Note>& failure)
{
    showInstead(failure ? failure->sentence() + '.' : Tr::tr("Not run: this URL has not been measured in this crawl."));
}

SpeedTab::SpeedTab(Document& document)
    : MeasuredTab(document, new QWidget),
      m_screenshot(new MarkedScreenshot),
      m_waterfall(new Waterfall),
      m_findings(paragraphLabel()),
      m_circumstances(helpLabel({}))
{
    auto* figures = new QHBoxLayout;
    const std::array<std::pair<QString, QString>, 5> names{{{"TTFB", "Time to First Byte"},
                                                            {"FCP", "First Contentful Paint"},
                                                            {"LCP", "Largest Contentful Paint"},
                                                            {"CLS", "Cumulative Layout Shift"},
                                                            {"TBT", "Total Blocking Time"}}};
    for (std::size_t index = 0; index < names.size(); ++index) {
        QLabel* name = plainLabel(names[index].first);
        name->setToolTip(names[index].second);
        setTone(name, Tone::Muted);
        m_figures[index] = headingLabel();
        m_figures[index]->setObjectName(names[index].first);
        auto* pair = new QVBoxLayout;
        pair->setSpacing(0);
        pair->addWidget(name);
        pair->addWidget(m_figures[index]);
        figures->addLayout(pair);
    }
    m_findings->setObjectName("speedFindings");
    m_circumstances->setContentsMargins({});
    auto* texts = new QWidget;
    auto* column = new QVBoxLayout(texts);
    column->setContentsMargins(0, 0, 4, 0);
    column->addLayout(figures);
    column->addWidget(m_findings);
    column->addWidget(m_circumstances);
    column->addStretch();
    QScrollArea* scroller = scrolling(texts, true);
    scroller->setFixedWidth(fontMetrics().horizontalAdvance('0') * 38);
    auto* row = new QHBoxLayout(results());
    row->setContentsMargins(0, 4, 0, 0);
    row->addWidget(scroller);
    row->addWidget(m_screenshot);
    row->addWidget(m_waterfall, 1);
}

void SpeedTab::load()
{
    read(loadMeasurement, [this](const PageMeasurement& measurement) {
        if (showsResultsOf(measurement.speed))
            showSpeed(*measurement.speed);
    });
}

void SpeedTab::showSpeed(const MeasuredSpeed& measured)
{
    const SpeedFigures& figures = *measured.result;
    const auto showTime = [&](QLabel* label, std::optional<std::chrono::milliseconds> time, const VitalLimits& limits) {
        const auto count = static_cast<double>(time.value_or(std::chrono::milliseconds()).count());
        label->setText(!time          ? "–"
                       : count < 1000 ? Tr::tr("%1 ms").arg(count)
                                      : Tr::tr("%1 s").arg(QLocale().toString(count / 1000, 'f', 1)));
        setTone(label, time && !figures.wasBusy ? limits.toneOf(count) : Tone::Muted);
    };
    const auto& [ttfb, fcp, lcp, cls, tbt] = m_figures;
    showTime(ttfb, figures.ttfb, vitals::ttfb);
    showTime(fcp, figures.fcp, vitals::fcp);
    showTime(lcp, figures.lcp, vitals::lcp);
    showTime(tbt, figures.tbt, vitals::tbt);
    cls->setText(QLocale().toString(figures.cls, 'f', 2));
    setTone(cls, vitals::cls.toneOf(figures.cls));
    m_findings->setText(findingsOfLoad(figures).join("\n\n"));
    m_circumstances->setText(circumstancesOf(measured));
    m_screenshot->showLoad(figures);
    m_waterfall->showLoad(figures);
}

void AccessibilityTab::load()
{
    read(loadMeasurement, [this](const PageMeasurement& measurement) {
        if (showsResultsOf(measurement.accessibility) && measurement.accessibility->result->empty())
            showInstead(Tr::tr("axe-core found no violation on this page.") + ' ' + remarkOnAutomaticChecks(), false);
    });
}

} // namespace sitewalk
