#include "base/ascii.h"
#include "base/text_measure.h"
#include "base/tr.h"
#include "project/packed.h"
#include "tables/computed_rows.h"
#include "tables/page_rows.h"
#include "tables/visit_columns.h"
#include "topics/titles/titles.h"

namespace sitewalk {
namespace {

// An import may lack a field, which then says nothing of the page.
QString ifCrawlHolds(const QString& field, const QString& expression)
{
    return QString(
               "iif((SELECT kind <> %1 OR instr(' ' || held_fields || ' ', ' %2 ') FROM crawls WHERE id = $crawl), %3, NULL)")
        .arg(QString::number(raw(CrawlKind::Import)), field, expression);
}

Column measureOf(const char* key, const QString& heading, const QString& expression, bool shownAtFirst = true)
{
    return {key, heading, ColumnType::Integer, expression, shownAtFirst};
}

Column lengthOf(const char* key, const QString& heading, const QString& field, bool shownAtFirst = true)
{
    return measureOf(key, heading, ifCrawlHolds(field, "count_characters(coalesce(p." + field + ", ''))"),
                     shownAtFirst);
}

Column pixelsOf(const char* key, const QString& heading, const QString& text, bool isTitle, bool shownAtFirst)
{
    Column column = measureOf(
        key, heading,
        QString("width_in_arial(%1, %2)").arg(text, QString::number(isTitle ? resultTitleSize : resultDescriptionSize)),
        shownAtFirst);
    column.limit = isTitle ? &Settings::maxTitlePixels : &Settings::maxDescriptionPixels;
    return column;
}

Column duplicatesOf(const char* key, const QString& heading, const QString& field, bool shownAtFirst = true)
{
    return measureOf(
        key, heading,
        ifCrawlHolds(field,
                     "iif(m.url_id, coalesce((SELECT " + field +
                         " FROM shared_texts s WHERE s.crawl_id = v.crawl_id AND s.url_id = v.url_id), 0), NULL)"),
        shownAtFirst);
}

Column textColumnOf(const char* key, const QString& heading, int width, bool shownAtFirst = true)
{
    return {.key = key,
            .heading = heading,
            .sql = QString("p.") + key,
            .shownAtFirst = shownAtFirst,
            .width = width,
            .marksMissing = true};
}

QString draftOf(const QString& field)
{
    return "(SELECT " + field + " FROM drafts WHERE url_id = u.id)";
}

void unpackHeadingRows(std::string_view packed, UnpackedCells& out)
{
    forEachHeading(packed, [&out](int level, std::string_view text) {
        out.cells.emplace_back(qint64{level});
        out.cells.emplace_back(text);
        out.cells.emplace_back(qint64{countCharacters(text)});
    });
}

std::vector<Row> listOutline(Database& database, const Query& query)
{
    const auto packed =
        database
            .run("SELECT headings FROM visits JOIN pages ON id = page_id WHERE crawl_id = ? AND url_id = ?",
                 query.crawl, query.subject)
            .single<QByteArray>();
    std::vector<Row> rows;
    int before = 6;
    for (const Heading& heading : unpackHeadings(view(packed))) {
        const int level = std::clamp(heading.level, 1, 6);
        const bool skips = level > std::exchange(before, level) + 1;
        rows.push_back({.cells = {QString(level - 1, QChar(0x2003)).repeated(2) + QString("H%1  ").arg(level) +
                                      toQString(heading.text),
                                  skips ? Cell(Tr::tr("Skipped heading level")) : Cell()}});
    }
    return rows;
}

} // namespace

std::vector<Column> titleColumns()
{
    return {textColumnOf("title", Tr::tr("Title"), 36),
            lengthOf("title_length", Tr::tr("Length"), "title"),
            pixelsOf("title_pixels", Tr::tr("Pixels"), ifCrawlHolds("title", "coalesce(p.title, '')"), true, true),
            duplicatesOf("title_duplicates", Tr::tr("Duplicates"), "title"),
            textColumnOf("description", Tr::tr("Meta description"), 22),
            lengthOf("description_length", Tr::tr("Description length"), "description"),
            pixelsOf("description_pixels", Tr::tr("Description pixels"),
                     ifCrawlHolds("description", "coalesce(p.description, '')"), false, hiddenAtFirst),
            duplicatesOf("description_duplicates", Tr::tr("Description duplicates"), "description", hiddenAtFirst),
            textColumnOf("h1", "H1", 22, hiddenAtFirst),
            lengthOf("h1_length", Tr::tr("H1 length"), "h1", hiddenAtFirst),
            measureOf("h1_count", Tr::tr("Number of H1s"), ifCrawlHolds("headings", "count_headings(p.headings, 1)"),
                      hiddenAtFirst),
            duplicatesOf("h1_duplicates", Tr::tr("H1 duplicates"), "h1", hiddenAtFirst),
            measureOf("words", Tr::tr("Words"), ifCrawlHolds("words", "p.words"), hiddenAtFirst),
            {"draft_title", Tr::tr("Draft title"), ColumnType::Text, draftOf("title"), hiddenAtFirst},
            pixelsOf("draft_title_pixels", Tr::tr("Draft title pixels"), draftOf("title"), true, hiddenAtFirst),
            {"draft_description", Tr::tr("Draft description"), ColumnType::Text, draftOf("description"), hiddenAtFirst},
            pixelsOf("draft_description_pixels", Tr::tr("Draft description pixels"), draftOf("description"), false,
                     hiddenAtFirst)};
}

const Report& reports::drafts()
{
    using visits::hidden, visits::shown;
    static const Report report = [] {
        std::vector<Column> texts = titleColumns();
        for (Column& column : texts) {
            column.marksMissing = false; // The crawl may lack the page.
            column.width = column.isTextual() ? 18 : column.width;
        }
        Column page = shown("url");
        page.width = 14;
        const auto isLive = [](const QString& field) {
            return QString("coalesce(d.%1 = p.%1, d.%1 IS NULL)").arg(field);
        };
        SqlTable rows =
            visits::leftJoinedTo("(SELECT $crawl AS crawl_id, url_id, title, description FROM drafts)", "d.url_id");
        return Report{.id = "drafts",
                      .title = Tr::tr("Drafts"),
                      .whenEmpty =
                          Tr::tr("There are no drafts. Select a page, and press “Try another title” in its summary."),
                      .columns = {page,
                                  shown("title", texts),
                                  shown("draft_title", texts),
                                  shown("draft_title_pixels", texts),
                                  hidden("description", texts),
                                  shown("draft_description", texts),
                                  hidden("draft_description_pixels", texts),
                                  {"live", Tr::tr("Published"), ColumnType::Boolean,
                                   isLive("title") + " AND " + isLive("description")}},
                      .open = sqlRows(rows)};
    }();
    return report;
}

const Report& reports::headings()
{
    const auto ofLevel = [](const char* key, qint64 level) {
        return Facet{.key = key, .label = QString("H%1").arg(level), .accepts = [level](const Row& row) {
                         return row.cells[1] == Cell(level);
                     }};
    };
    static const Report report{.id = "headings",
                               .title = Tr::tr("Headings"),
                               .whenEmpty = Tr::tr("No page has a heading."),
                               .columns = {{"url", "URL", ColumnType::Url},
                                           {"level", Tr::tr("Level"), ColumnType::Code},
                                           {"text", Tr::tr("Heading")},
                                           {"length", Tr::tr("Length"), ColumnType::Integer}},
                               .facets = {ofLevel("h1", 1),
                                          ofLevel("h2", 2),
                                          ofLevel("h3", 3),
                                          ofLevel("h4", 4),
                                          ofLevel("h5", 5),
                                          ofLevel("h6", 6),
                                          {.key = "empty",
                                           .label = Tr::tr("Without text"),
                                           .accepts = [](const Row& row) { return row.cells[3] == Cell(qint64{0}); }}},
                               .open = rowsPackedInPages("p.headings", unpackHeadingRows)};
    return report;
}

const Report& reports::outline()
{
    static const Report report{
        .id = "outline",
        .title = Tr::tr("Outline"),
        .whenEmpty = Tr::tr("This page has no headings."),
        .columns = {{.key = "heading", .heading = Tr::tr("Heading"), .width = 70}, {"note", Tr::tr("Note")}},
        .open = listedRows(listOutline)};
    return report;
}

} // namespace sitewalk
