#include "export/report_facts.h"

#include "audit/cause_wording.h"
#include "base/tr.h"
#include "export/cause_examples.h"

#include <QLocale>

#include <algorithm>

namespace sitewalk::paper {

QString Facts::shortened(const QString& text) const
{
    const Url& home = crawl().homeUrl;
    return readableLine(home.isEmpty() ? text : QString(text).replace(toQString(home.origin()) + '/', "/"));
}

QString dateOf(const CrawlRecord& crawl)
{
    //: A format of QDate. QLocale's long one has the day of the week.
    return QLocale().toString(crawl.startedAt.toLocalTime().date(), Tr::tr("d MMMM yyyy"));
}

QString Facts::nameOf(const CrawlRecord& record) const
{
    const QDateTime start = record.startedAt.toLocalTime();
    const bool sharesDay = std::ranges::any_of(crawls, [&](const CrawlRecord& other) {
        return other.id != record.id && other.kind == CrawlKind::Site && other.basedOn == CrawlId::None &&
               other.startedAt.toLocalTime().date() == start.date();
    });
    const QString date = dateOf(record) + (sharesDay ? start.toString(", HH:mm") : QString());
    return record.label.name.isEmpty() ? date : QString("%1 (%2)").arg(date, readableLine(record.label.name, 80));
}

QString placeText(const QString& place, qsizetype longest)
{
    return place == "/" ? Tr::tr("/ (home page)") : readableLine(place, longest);
}

QString numberText(qint64 number)
{
    return QLocale().toString(number);
}

QString pagesText(int pages)
{
    return Tr::tr("%Ln page(s)", nullptr, pages);
}

Label severityLabel(Severity severity)
{
    return {enumEntry(severity).label, enumEntry(severity).tone.value_or(Tone::Muted)};
}

Tone toneOfHealth(int health)
{
    return health >= 90 ? Tone::Good : health >= 50 ? Tone::Caution : Tone::Bad;
}

QString anchorOf(const Check& check)
{
    return QString("check-") + check.id;
}

void addTable(Blocks& blocks, const Table& table, qint64 rowsInAll)
{
    if (table.rows.empty())
        return;
    blocks.emplace_back(table);
    if (const qint64 others = rowsInAll - std::ssize(table.rows); others > 0)
        blocks.emplace_back(Paragraph{Tr::tr("and %1 more").arg(numberText(others)), Paragraph::Style::Quiet});
}

Table tableOfCauses(const std::vector<const ListedCause*>& causes, std::size_t atMost)
{
    Table table{
        {{Tr::tr("Severity"), 19}, {Tr::tr("What is wrong"), 34}, {Tr::tr("Where"), 36}, {Tr::tr("Pages"), 11, true}}};
    for (const ListedCause* cause : causes) {
        if (table.rows.size() < atMost)
            table.rows.push_back({severityLabel(cause->line.severity),
                                  {cause->line.check->texts.title},
                                  {placeText(cause->where)},
                                  {CauseWording::pageCount(cause->line)}});
    }
    return table;
}

} // namespace sitewalk::paper
