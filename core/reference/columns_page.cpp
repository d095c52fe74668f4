#include "catalogue/catalogue.h"
#include "reference/markdown.h"
#include "reference/reference_pages.h"

namespace sitewalk {
namespace {

constexpr auto columnsIntroduction = R"(# Reports and their columns

This page lists every report that you can export, with its columns in the order of the export and with its filters.
[The command line](command-line.md#export) says what a row of each report stands for and
[what the values mean](command-line.md#what-the-columns-mean). [A release gate in CI](guides/release-gate.md) shows reports in a script.

A report's id is its heading here. A column's key is its name in exports and in [conditions](reports.md#conditions), and a
filter's key is what `--filter` takes. Ids, keys and the listed values are the same in every language.

```sh
sitewalk-cli export site.sitewalk pages --filter title-too-long --where 'depth <= 2'
```

Later versions may add columns, so a script should find a column by its key and not by its position.
`sitewalk-cli reference columns` prints this page.
)";

QString valuesOfColumn(const Column& column)
{
    QStringList keys;
    if (column.labels) {
        for (const EnumEntry& entry : *column.labels)
            keys << entry.key;
    }
    keys.removeAll(QString());
    keys.removeDuplicates();
    switch (column.type) {
    case ColumnType::Text:
        return "Text";
    case ColumnType::Url:
        return "URL";
    case ColumnType::Integer:
    case ColumnType::Code:
        return "Whole number";
    case ColumnType::Decimal:
        return "Decimal number";
    case ColumnType::Percent:
        return "Share from 0 to 1";
    case ColumnType::Boolean:
        return "`true` or `false`";
    case ColumnType::Time:
        return "Time in UTC";
    case ColumnType::Enum:
        return "One of " + markdown::codeList(keys);
    case ColumnType::Flags:
        break;
    }
    return "Any of these, separated by spaces: " + markdown::codeList(keys);
}

QString rowOfFilter(const Facet& filter)
{
    QString meaning = markdown::prose(filter.description);
    if (filter.loadUrlTest && findCheck(filter.key))
        meaning = "The findings of " + linkToCheck(filter.key, "checks.md");
    return markdown::tableRow({markdown::code(filter.key), markdown::prose(filter.label), meaning});
}

QString sectionOfReport(const Report& report)
{
    QString text = QString("\n## %1\n\nIts title is **%2**.").arg(report.id, markdown::prose(report.title));
    if (report.takesDays)
        text += " It takes a [date range](logs.md#choosing-dates).";
    if (!report.remark.isEmpty())
        text += ' ' + markdown::prose(report.remark);
    text += "\n\n" + markdown::tableHead({"Column", "Heading in the window", "Values"});
    for (const Column& column : report.columns)
        text +=
            markdown::tableRow({markdown::code(column.key), markdown::prose(column.heading), valuesOfColumn(column)});
    if (!report.facets.empty())
        text += '\n' + markdown::tableHead({"Filter", "Chip in the window", "Notes"});
    for (const Facet& filter : report.facets)
        text += rowOfFilter(filter);
    return text;
}

} // namespace

QString columnsPage()
{
    QMap<QString, QString> sections;
    for (const Report* report : exportableReports())
        sections[report->id] = sectionOfReport(*report);
    for (const DynamicReport& report : allReports().dynamic)
        sections[report.id] = QString("\n## %1\n\nIts columns depend on the crawl, and are "
                                      "[described with the command line](command-line.md#export).\n")
                                  .arg(report.id);
    return columnsIntroduction + sections.values().join(QString());
}

} // namespace sitewalk
