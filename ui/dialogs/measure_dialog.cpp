#include "dialogs/measure_dialog.h"

#include "base/tr.h"
#include "manual/help.h"
#include "models/document.h"
#include "widgets/fields.h"
#include "widgets/look.h"
#include "widgets/message_bar.h"
#include "workflow/measuring.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace sitewalk {

MeasureDialog::MeasureDialog(Document& document, const MeasureOptions& options, std::vector<UrlId> pages,
                             const QString& whyNot, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_pages(std::move(pages)),
      m_isPossible(whyNot.isEmpty()),
      m_speed(new QCheckBox(Tr::tr("Speed: Core Web Vitals, with a screenshot and a waterfall"))),
      m_accessibility(new QCheckBox(Tr::tr("Accessibility: WCAG 2.2, levels A and AA"))),
      m_device(new QComboBox),
      m_perTemplate(new QSpinBox(this)),
      m_estimate(paragraphLabel()),
      m_message(new MessageBar)
{
    setWindowTitle(Tr::tr("Measure speed and accessibility"));
    setHelp(this, "speed-and-accessibility.md#measuring");
    m_speed->setObjectName("measureSpeed");
    m_speed->setChecked(options.speed);
    m_accessibility->setObjectName("measureAccessibility");
    m_accessibility->setChecked(options.accessibility);
    m_device->setObjectName("device");
    m_device->addItems({Tr::tr("Phone on a slow mobile connection"), Tr::tr("Desktop on a cable connection")});
    m_device->setCurrentIndex(raw(options.device));
    m_perTemplate->setObjectName("perTemplate");
    m_perTemplate->setRange(1, MeasureOptions::mostPerTemplate);
    m_perTemplate->setValue(options.perTemplate);
    m_perTemplate->setVisible(m_pages.empty());
    m_estimate->setObjectName("estimate");

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(Tr::tr("Device"), m_device);
    if (m_pages.empty())
        form->addRow(Tr::tr("Pages of each template"), m_perTemplate);
    QDialogButtonBox* buttons = okAndCancel(*this);
    m_start = buttons->button(QDialogButtonBox::Ok);
    m_start->setText(Tr::tr("Measure"));
    auto* column = new QVBoxLayout(this);
    column->addWidget(helpLabel(
        (m_pages.empty()
             ? Tr::tr(
                   "Sitewalk loads the home page and the most important pages of each template in a browser on this computer.")
             : Tr::tr("Sitewalk loads the chosen pages in a browser on this computer.")) +
        ' ' + Tr::tr("Other busy programs distort the timings.")));
    column->addWidget(m_speed);
    column->addWidget(m_accessibility);
    column->addLayout(form);
    column->addWidget(m_estimate);
    column->addStretch();
    column->addWidget(m_message);
    column->addWidget(buttons);
    m_message->showMessage({Tone::Caution, whyNot});
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 64);

    for (const QCheckBox* box : {m_speed, m_accessibility})
        connect(box, &QCheckBox::toggled, this, &MeasureDialog::countPages);
    connect(m_device, &QComboBox::currentIndexChanged, this, &MeasureDialog::countPages);
    connect(m_perTemplate, &QSpinBox::valueChanged, this, &MeasureDialog::countPages);
    connect(&document, &Document::shownCrawlChanged, this, &QDialog::reject);
    countPages();
}

MeasureOptions MeasureDialog::options() const
{
    return {m_speed->isChecked(), m_accessibility->isChecked(), static_cast<Device>(m_device->currentIndex()),
            m_pages.empty() ? m_perTemplate->value() : 0};
}

void MeasureDialog::countPages()
{
    m_count.reset();
    showEstimate();
    m_document.reader()->read(
        ProjectReader::Lane::Counts, this,
        [crawl = *m_document.shownCrawl(),
         request = MeasureRequest{.crawl = m_document.shownCrawlId(), .options = options(), .pages = m_pages}](
            Database& database) { return planMeasuring(database, crawl, request); },
        [this, counted = options()](const MeasurePlan& plan) {
            if (counted != options())
                return;
            m_count = plan.pages;
            if (m_isPossible)
                m_message->showMessage({Tone::Caution, plan.warning()});
            showEstimate();
        });
}

void MeasureDialog::showEstimate()
{
    const bool hasWork = m_speed->isChecked() || m_accessibility->isChecked();
    m_start->setEnabled(m_isPossible && hasWork && m_count != 0);
    if (!hasWork)
        m_estimate->setText(Tr::tr("Choose speed, accessibility or both."));
    else if (!m_count)
        m_estimate->setText(Tr::tr("Reading…"));
    else if (m_count == 0)
        m_estimate->setText(Tr::tr("There is no HTML page of the site to measure."));
    else
        m_estimate->setText(Tr::tr("%Ln page(s)", nullptr, static_cast<int>(*m_count)) + ", " +
                            describeRoughly(usualTimeToMeasure(*m_count, options())));
}

} // namespace sitewalk
