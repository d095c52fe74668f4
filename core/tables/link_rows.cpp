#include "tables/link_rows.h"

#include "base/tr.h"
#include "tables/computed_rows.h"
#include "tables/segments.h"
#include "tables/visit_columns.h"

#include <QSet>

namespace sitewalk {
namespace {

// A row's key is its source and its place among that page's links, of which the settings allow a million.
constexpr int linkIndexBits = 22;
// In place of an index: the page's first link to the subject.
constexpr RowKey firstToSubject = (1 << linkIndexBits) - 1;
// Past so many, inlinks has a row for each referrer rather than for each link, so that no page has to be read to list
// them.
constexpr std::size_t mostReferrersRead = 2000;

class LinkRowSource : public ComputedRowSource {
public:
    LinkRowSource(Database& database, const Report& report, const Query& query, LinkChoice choice,
                  std::vector<LinkColumn> layout, LinkSelection selection)
        : ComputedRowSource(report, query, &database),
          m_database(database),
          m_reader(database, query.crawl),
          m_choice(choice),
          m_layout(std::move(layout)),
          m_selection(std::move(selection))
    {
    }

    std::vector<Row> rows(std::span<const RowKey> keys) override
    {
        std::vector<Row> result;
        for (const RowKey key : keys) {
            const auto source = static_cast<UrlId>(key >> linkIndexBits);
            const std::vector<StoredLink>& links = linksFrom(source);
            const RowKey place = key & firstToSubject;
            const auto index = static_cast<std::size_t>(
                place == firstToSubject ? std::ranges::find(links, query().subject, &StoredLink::target) - links.begin()
                                        : place);
            if (index < links.size())
                result.emplace_back(rowOf(source, index)).key = key;
        }
        return result;
    }

    std::vector<RowKey> orderedKeys(const Cancel& cancel) override
    {
        const std::vector<UrlId> sources = m_choice == LinkChoice::ToSubject && isInNaturalState()
                                               ? m_reader.referrersOf(query().subject)
                                               : std::vector<UrlId>();
        if (sources.size() <= mostReferrersRead)
            return ComputedRowSource::orderedKeys(cancel);
        std::vector<RowKey> keys(sources.size());
        std::ranges::transform(sources, keys.begin(),
                               [](UrlId source) { return RowKey{raw(source)} << linkIndexBits | firstToSubject; });
        return keys;
    }

private:
    void produce(const Visitor& visit) override
    {
        if (!m_selection.needs.isEmpty() && !m_database.run(m_selection.needs, query().crawl).single<bool>())
            return;
        QSet<quint32> targets; // Empty for any.
        std::vector<UrlId> sources{query().subject};
        if (m_choice == LinkChoice::All) {
            sources = m_reader.allSources();
        } else if (m_choice != LinkChoice::FromSubject) {
            sources.clear();
            for (const UrlId target :
                 m_choice == LinkChoice::ToTargets ? chosenTargets() : std::vector{query().subject}) {
                targets.insert(raw(target));
                std::ranges::copy(m_reader.referrersOf(target), std::back_inserter(sources));
            }
            std::ranges::sort(sources);
            sources.erase(std::ranges::unique(sources).begin(), sources.end());
        }
        const SegmentMembers segment(m_database, query());
        std::erase_if(sources, [&](UrlId source) { return !segment.contains(source); });
        for (const UrlId source : sources) {
            const std::vector<StoredLink>& links = linksFrom(source);
            for (std::size_t index = 0; index < links.size(); ++index) {
                if ((targets.isEmpty() || targets.contains(raw(links[index].target))) && !visit(rowOf(source, index)))
                    return;
            }
        }
    }

    std::vector<UrlId> chosenTargets()
    {
        std::vector<UrlId> urls;
        const Report chosen{.id = "targets", .open = sqlRows(visits::table(m_selection.targets))};
        for (const RowKey key : chosen.open(m_database, chosen, {.crawl = query().crawl})->orderedKeys({}))
            urls.push_back(static_cast<UrlId>(key));
        return urls;
    }

    const std::vector<StoredLink>& linksFrom(UrlId source)
    {
        if (std::exchange(m_source, source) != source)
            m_links = m_reader.linksFrom(source, m_selection.keeps);
        return m_links;
    }

    Row rowOf(UrlId source, std::size_t index)
    {
        const StoredLink& link = m_links[index];
        const bool isWeb = link.target != UrlId::None;
        const LinkReader::UrlState target =
            isWeb ? m_reader.stateOf(link.target) : LinkReader::UrlState{toQString(link.rest)};
        Row row{.key = RowKey{raw(source)} << linkIndexBits | static_cast<RowKey>(index),
                .url = m_choice == LinkChoice::ToSubject || m_selection.isAboutSource ? source : link.target,
                .target = link.target};
        const LinkOfPage seen{m_reader, source, link, target};
        row.cells.reserve(m_layout.size());
        for (const LinkColumn& column : m_layout)
            row.cells.push_back(column.cell(seen));
        return row;
    }

    Database& m_database;
    LinkReader m_reader;
    LinkChoice m_choice;
    std::vector<LinkColumn> m_layout;
    LinkSelection m_selection;
    UrlId m_source = UrlId::None;
    std::vector<StoredLink> m_links; // Those of m_source.
};

} // namespace

Report linkReport(const char* id, const QString& title, const QString& whenEmpty, LinkChoice choice,
                  const std::vector<LinkColumn>& layout, const LinkSelection& selection)
{
    Report report{.id = id,
                  .title = title,
                  .whenEmpty = whenEmpty,
                  .open = [=](Database& database, const Report& self, const Query& query) {
                      return std::make_unique<LinkRowSource>(database, self, query, choice, layout, selection);
                  }};
    for (const LinkColumn& wanted : layout)
        report.columns.push_back(wanted.column);
    if (!report.columnIndex(u"kind"))
        return report;
    const auto kindOf = [column = *report.columnIndex(u"kind")](const Row& row) {
        return static_cast<LinkKind>(std::get<qint64>(row.cells[column]));
    };
    report.facets = {{.key = "hyperlinks",
                      .label = Tr::tr("Hyperlinks"),
                      .accepts = [=](const Row& row) { return kindOf(row) == LinkKind::Hyperlink; }},
                     {.key = "resources",
                      .label = Tr::tr("Images and other resources"),
                      .accepts = [=](const Row& row) { return isResource(kindOf(row)); }}};
    return report;
}

LinkColumn LinkColumn::hidden() const
{
    LinkColumn copy = *this;
    copy.column.shownAtFirst = false;
    return copy;
}

LinkColumn LinkColumn::named(const char* key) const
{
    LinkColumn copy = *this;
    copy.column.key = key;
    return copy;
}

LinkColumn linkColumns::source()
{
    return {{"source", Tr::tr("From"), ColumnType::Url},
            [](const LinkOfPage& seen) -> Cell { return seen.reader.stateOf(seen.source).url; }};
}

LinkColumn linkColumns::target()
{
    return {{"target", Tr::tr("To"), ColumnType::Url}, [](const LinkOfPage& seen) -> Cell { return seen.target.url; }};
}

LinkColumn linkColumns::status()
{
    return {{"status", Tr::tr("Status"), ColumnType::Code},
            [](const LinkOfPage& seen) -> Cell { return toCell(seen.target.status); }};
}

LinkColumn linkColumns::outcome()
{
    return {enumColumn<Outcome>("outcome", Tr::tr("Outcome"), {}),
            [](const LinkOfPage& seen) -> Cell { return toCell(seen.target.outcome); }};
}

LinkColumn linkColumns::kind()
{
    return {enumColumn<LinkKind>("kind", Tr::tr("Kind"), {}),
            [](const LinkOfPage& seen) -> Cell { return qint64{raw(seen.link.kind)}; }};
}

LinkColumn linkColumns::anchor()
{
    return {{"anchor", Tr::tr("Anchor text")},
            [](const LinkOfPage& seen) -> Cell { return toQString(seen.link.anchor); }};
}

LinkColumn linkColumns::nofollow()
{
    return {{"nofollow", Tr::tr("Nofollow"), ColumnType::Boolean},
            [](const LinkOfPage& seen) -> Cell { return qint64{seen.link.flags.testFlag(LinkFlag::Nofollow)}; }};
}

LinkColumn linkColumns::position()
{
    return {enumColumn<LinkPosition>("position", Tr::tr("Position"), {}),
            [](const LinkOfPage& seen) -> Cell { return qint64{raw(seen.link.position)}; }};
}

LinkColumn linkColumns::renderedOnly()
{
    return {{"rendered_only", Tr::tr("Only rendered"), ColumnType::Boolean},
            [](const LinkOfPage& seen) -> Cell { return qint64{seen.link.flags.testFlag(LinkFlag::RenderedOnly)}; }};
}

LinkColumn linkColumns::fragment()
{
    return {{"fragment", Tr::tr("Fragment")}, [](const LinkOfPage& seen) -> Cell {
                return seen.link.target == UrlId::None ? Cell() : textOrNothing(toQString(seen.link.rest));
            }};
}

LinkColumn linkColumns::rel()
{
    return {{.key = "rel", .heading = "rel", .width = 18},
            [](const LinkOfPage& seen) { return textOrNothing(toQString(seen.link.rel)); }};
}

} // namespace sitewalk
