#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "export/cause_examples.h"
#include "export/report_facts.h"
#include "model/measurement.h"

#include <QLocale>

namespace sitewalk::paper {

namespace {

constexpr std::size_t measuredPagesListed = 20;

// Gives the table the worst of the report's rows that have a result, and returns how many there are in all.
qint64 listMeasuredPages(Table& table, const Facts& facts, const Report& report, QStringView figure,
                         const std::function<std::vector<Label>(const Row&)>& figuresOf)
{
    const std::size_t column = *report.columnIndex(figure);
    Query query = facts.scope.queryFor(report);
    query.sortColumn = column;
    query.order = Qt::DescendingOrder;
    qint64 count = 0;
    const auto list = [&](const Row& row) {
        if (row.cells[column] == Cell())
            return true;
        ++count;
        std::vector<Label> cells = figuresOf(row);
        const qint64 pages = report.cell<qint64>(row, u"template_pages");
        cells.insert(cells.begin(), {{placeText(facts.shortened(report.cell<QString>(row, u"url")), 80)},
                                     {pages > 0 ? numberText(pages) : QString()}});
        if (table.rows.size() < measuredPagesListed)
            table.rows.push_back(std::move(cells));
        return true;
    };
    table.columns.insert(table.columns.begin(), {{Tr::tr("Page"), 38}, {Tr::tr("Pages of the template"), 17, true}});
    report.open(facts.database, report, query)->scan(list, facts.database.stop());
    return count;
}

Label ratedFigure(double figure, const VitalLimits& limits, const QString& text)
{
    return {text, limits.toneOf(figure)};
}

void addSpeedSection(Blocks& blocks, const Facts& facts)
{
    const Report& report = **findReport("speed");
    QStringList devices;
    bool wasBusy = false;
    Table table{{{"LCP", 15, true}, {"CLS", 15, true}, {"TBT", 15, true}}};
    const qint64 count = listMeasuredPages(table, facts, report, u"lcp_ms", [&](const Row& row) {
        devices << enumEntry(static_cast<Device>(report.cell<qint64>(row, u"device"))).label;
        wasBusy = wasBusy || report.cell<qint64>(row, u"machine_busy") != 0;
        const auto lcp = static_cast<double>(report.cell<qint64>(row, u"lcp_ms"));
        const auto cls = report.cell<double>(row, u"cls");
        const auto tbt = report.cell<qint64>(row, u"tbt_ms");
        return std::vector{ratedFigure(lcp, vitals::lcp, Tr::tr("%1 s").arg(QLocale().toString(lcp / 1000, 'f', 1))),
                           ratedFigure(cls, vitals::cls, QLocale().toString(cls, 'f', 2)),
                           ratedFigure(static_cast<double>(tbt), vitals::tbt, Tr::tr("%1 ms").arg(numberText(tbt)))};
    });
    if (count == 0)
        return;
    devices.removeDuplicates();
    QStringList sentences{
        Tr::tr(
            "LCP is the wait for the main content, and should be at most 2.5 s. CLS tells how much the page jumps while it loads, and should be at most 0.1. TBT is the time for which it does not react, and should be at most 200 ms."),
        report.remark, Tr::tr("Emulated device: %1.").arg(devices.join(", "))};
    if (wasBusy)
        sentences << Tr::tr("The measuring computer was busy for some pages, so their times may be too high.");
    blocks.emplace_back(Heading{Heading::Level::Section, Tr::tr("Speed"), {}, "measured-speed"});
    blocks.emplace_back(Paragraph{sentences.join(' ')});
    addTable(blocks, table, count);
}

void addAccessibilitySection(Blocks& blocks, const Facts& facts)
{
    const Report& report = **findReport("accessibility-pages");
    Table table{{{Tr::tr("Violations"), 22, true}, {Tr::tr("Needs review"), 23, true}}};
    const qint64 count = listMeasuredPages(table, facts, report, u"violations", [&](const Row& row) {
        return std::vector<Label>{{numberText(report.cell<qint64>(row, u"violations"))},
                                  {numberText(report.cell<qint64>(row, u"needs_review"))}};
    });
    if (count == 0)
        return;
    blocks.emplace_back(Heading{Heading::Level::Section, Tr::tr("Accessibility"), {}, "measured-accessibility"});
    blocks.emplace_back(Paragraph{
        Tr::tr(
            "axe-core tested these pages against WCAG 2.2, levels A and AA. What it could not decide needs review by a person.") +
        ' ' + report.remark});
    addTable(blocks, table, count);
}

} // namespace

Blocks measurementsChapter(const Facts& facts)
{
    Blocks blocks;
    addSpeedSection(blocks, facts);
    addAccessibilitySection(blocks, facts);
    if (!blocks.empty())
        blocks.insert(
            blocks.begin(),
            {Heading{Heading::Level::Chapter, enumEntry(ReportSection::Measurements).label, {}, "measurements"},
             Paragraph{
                 Tr::tr(
                     "Pages that share a template tend to share their faults, so only some were loaded in a browser. The other pages were not measured."),
                 Paragraph::Style::Quiet}});
    return blocks;
}

} // namespace sitewalk::paper
