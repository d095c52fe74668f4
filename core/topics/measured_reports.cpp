#include "topics/measured_reports.h"

#include "base/tr.h"
#include "model/measurement.h"
#include "tables/visit_columns.h"

namespace sitewalk {
namespace {

enum class MeasuredState { NotRun = 0, Sampled = 1, Measured = 2 };

const EnumLabels& labelsOfMeasuredStates()
{
    static const EnumLabels labels{{MeasuredState::Measured, "measured", Tr::tr("Measured"), Tone::Accent},
                                   {MeasuredState::Sampled, "sampled", Tr::tr("Template sampled")},
                                   {MeasuredState::NotRun, "not-run", Tr::tr("Not run"), Tone::Muted}};
    return labels;
}

} // namespace

Column measured::stateColumn(const char* key, const QString& heading, const QString& table)
{
    // Neither subquery depends on the row, so each runs once.
    const QString state =
        QString(
            "CASE WHEN (v.crawl_id, v.url_id) IN (SELECT crawl_id, url_id FROM %1 WHERE has_result) THEN %2 "
            "WHEN (v.crawl_id, m.template) IN (SELECT crawl_id, template FROM %1 CROSS JOIN url_metrics USING (crawl_id, url_id) WHERE is_sample AND has_result) THEN %3 "
            "ELSE %4 END")
            .arg(table)
            .arg(raw(MeasuredState::Measured))
            .arg(raw(MeasuredState::Sampled))
            .arg(raw(MeasuredState::NotRun));
    return siteWide({key, heading, ColumnType::Enum, "iif(v.page_id, " + state + ", NULL)", hiddenAtFirst,
                     &labelsOfMeasuredStates()});
}

std::vector<Column> measured::circumstanceColumns()
{
    return {
        {"sample", Tr::tr("Sample of its template"), ColumnType::Boolean, "d.is_sample", hiddenAtFirst},
        enumColumn<Device>("device", Tr::tr("Device"), "d.device"),
        {"withheld_requests", Tr::tr("Requests not sent"), ColumnType::Integer, "d.withheld_requests", hiddenAtFirst},
        {"measured_at", Tr::tr("Measured at"), ColumnType::Time, "d.measured_at", hiddenAtFirst}};
}

Column measured::standsForColumn()
{
    return {"template_pages", Tr::tr("Pages of the template"), ColumnType::Integer,
            "(SELECT pages FROM templates t WHERE d.is_sample AND t.crawl_id = v.crawl_id AND t.number = m.template)"};
}

Column measured::noteColumn()
{
    return {"note", Tr::tr("Note"), ColumnType::Text, noteSentenceSql("d.note", "d.note_detail")};
}

Facet measured::failedFacet()
{
    return {.key = "failed", .label = Tr::tr("Could not be measured"), .sql = "NOT d.has_result", .columns = {"note"}};
}

} // namespace sitewalk
