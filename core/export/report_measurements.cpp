#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "export/cause_examples.h"
#include "export/report_facts.h"
#include "model/measurement.h"

#include <QLocale>

namespace sitewalk::paper {

namespace {

constexpr std::size_t measuredPagesListed = 20;
constexpr qsizetype failuresNamed = 5;

struct MeasuredRows {
    std::vector<Row> worst;
    qint64 count = 0; // Of those with a result.
    QStringList devices;
    bool wasBusy = false;
    QStringList failures;
};

QString pageOfRow(const Facts& facts, const Report& report, const Row& row)
{
    return placeText(facts.shortened(report.cell<QString>(row, u"url")), 80);
}

QString deviceOfRow(const Report& report, const Row& row)
{
    return enumEntry(static_cast<Device>(report.cell<qint64>(row, u"device"))).label;
}

MeasuredRows readMeasuredRows(const Facts& facts, const Report& report, QStringView figure)
{
    const std::size_t column = *report.columnIndex(figure);
    Query query = facts.scope.queryFor(report);
    query.sortColumn = column;
    query.order = Qt::DescendingOrder;
    MeasuredRows rows;
    const auto take = [&](const Row& row) {
        if (row.cells[column] == Cell()) {
            const auto note = report.cell<QString>(row, u"note");
            rows.failures << pageOfRow(facts, report, row) +
                                 (note.isEmpty() ? QString() : " (" + readableLine(note) + ')');
            return true;
        }
        ++rows.count;
        rows.devices << deviceOfRow(report, row);
        rows.wasBusy =
            rows.wasBusy || (report.columnIndex(u"machine_busy") && report.cell<qint64>(row, u"machine_busy") != 0);
        if (rows.worst.size() < measuredPagesListed)
            rows.worst.push_back(row);
        return true;
    };
    report.open(facts.database, report, query)->scan(take, facts.database.stop());
    rows.devices.removeDuplicates();
    return rows;
}

// The table has the columns of the figures.
void addMeasuredPages(Blocks& blocks, const Facts& facts, const Report& report, const MeasuredRows& rows, Table table,
                      const std::function<std::vector<Label>(const Row&)>& figuresOf)
{
    table.columns.insert(table.columns.begin(), {{Tr::tr("Page"), 38}, {Tr::tr("Pages of the template"), 17, true}});
    for (const Row& row : rows.worst) {
        const QString device = rows.devices.size() > 1 ? " (" + deviceOfRow(report, row) + ')' : QString();
        const auto pages = report.cell<qint64>(row, u"template_pages");
        std::vector<Label> cells = figuresOf(row);
        cells.insert(cells.begin(),
                     {{pageOfRow(facts, report, row) + device}, {pages > 0 ? numberText(pages) : QString()}});
        table.rows.push_back(std::move(cells));
    }
    addTable(blocks, table, rows.count);
    if (rows.failures.isEmpty())
        return;
    QString named = rows.failures.mid(0, failuresNamed).join("; ");
    if (const qsizetype others = rows.failures.size() - failuresNamed; others > 0)
        named = Tr::tr("%1 and %2 more").arg(named, numberText(others));
    blocks.emplace_back(Paragraph{.text = named + '.', .lead = Tr::tr("Could not be measured") + '.'});
}

Label ratedFigure(double figure, const VitalLimits& limits, const QString& text)
{
    return {text, limits.toneOf(figure)};
}

void addSpeedSection(Blocks& blocks, const Facts& facts)
{
    const Report& report = **findReport("speed");
    const MeasuredRows rows = readMeasuredRows(facts, report, u"lcp_ms");
    if (rows.count == 0)
        return;
    const auto figuresOf = [&](const Row& row) {
        const auto lcp = static_cast<double>(report.cell<qint64>(row, u"lcp_ms"));
        const auto cls = report.cell<double>(row, u"cls");
        const auto tbt = report.cell<qint64>(row, u"tbt_ms");
        return std::vector{ratedFigure(lcp, vitals::lcp, Tr::tr("%1 s").arg(QLocale().toString(lcp / 1000, 'f', 1))),
                           ratedFigure(cls, vitals::cls, QLocale().toString(cls, 'f', 2)),
                           ratedFigure(static_cast<double>(tbt), vitals::tbt, Tr::tr("%1 ms").arg(numberText(tbt)))};
    };
    QStringList sentences{
        Tr::tr(
            "LCP is the wait for the main content, and should be at most 2.5 s. CLS tells how much the page jumps while it loads, and should be at most 0.1. TBT is the time for which it does not react, and should be at most 200 ms."),
        report.remark, Tr::tr("Emulated device: %1.").arg(rows.devices.join(", "))};
    if (rows.wasBusy)
        sentences << Tr::tr("The measuring computer was busy for some pages, so their times may be too high.");
    blocks.emplace_back(Heading{Heading::Level::Section, Tr::tr("Speed"), {}, "measured-speed"});
    blocks.emplace_back(Paragraph{sentences.join(' ')});
    addMeasuredPages(blocks, facts, report, rows, {{{"LCP", 15, true}, {"CLS", 15, true}, {"TBT", 15, true}}},
                     figuresOf);
}

void addAccessibilitySection(Blocks& blocks, const Facts& facts)
{
    const Report& report = **findReport("accessibility-pages");
    const MeasuredRows rows = readMeasuredRows(facts, report, u"violations");
    if (rows.count == 0)
        return;
    const auto figuresOf = [&](const Row& row) {
        return std::vector<Label>{{numberText(report.cell<qint64>(row, u"violations"))},
                                  {numberText(report.cell<qint64>(row, u"needs_review"))}};
    };
    blocks.emplace_back(Heading{Heading::Level::Section, Tr::tr("Accessibility"), {}, "measured-accessibility"});
    blocks.emplace_back(Paragraph{
        Tr::tr(
            "axe-core tested these pages against WCAG 2.2, levels A and AA. What it could not decide needs review by a person.") +
        ' ' + report.remark});
    addMeasuredPages(blocks, facts, report, rows,
                     {{{Tr::tr("Violations"), 22, true}, {Tr::tr("Needs review"), 23, true}}}, figuresOf);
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
