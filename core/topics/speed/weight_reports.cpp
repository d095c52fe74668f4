#include "audit/check_facets.h"
#include "base/tr.h"
#include "tables/visit_columns.h"
#include "topics/speed/speed.h"

namespace sitewalk {
namespace {

QString headerSql(const char* name)
{
    return QString("(SELECT header_value(fields, '%1') FROM headers WHERE id = v.headers_id)").arg(name);
}

} // namespace

std::vector<Column> weightColumns()
{
    const auto column = [](const char* key, const QString& heading, const char* stored) {
        return Column{key, heading, ColumnType::Integer,
                      QString("(SELECT w.%1 FROM page_weights w WHERE w.crawl_id = v.crawl_id AND w.url_id = v.url_id)")
                          .arg(stored),
                      hiddenAtFirst};
    };
    return {column("weight", Tr::tr("Weight (bytes)"), "weight"),
            column("blocking_resources", Tr::tr("Render-blocking files"), "blocking"),
            column("third_party_hosts", Tr::tr("Third-party hosts"), "third_parties")};
}

const Report& reports::pageWeights()
{
    using enum ColumnType;
    static const Report report{
        .id = "page-weights",
        .title = Tr::tr("Page weight"),
        .whenEmpty = Tr::tr("The crawl has no pages whose files are known."),
        .columns = {visits::shown("url"),
                    {"weight", Tr::tr("Weight (bytes)"), Integer, "d.weight"},
                    {"html", "HTML", Integer, "d.weight - d.images - d.scripts - d.style_sheets"},
                    {"images", Tr::tr("Images"), Integer, "d.images"},
                    {"scripts", Tr::tr("Scripts"), Integer, "d.scripts"},
                    {"style_sheets", Tr::tr("Style sheets"), Integer, "d.style_sheets"},
                    {"files", Tr::tr("Files"), Integer, "d.files", hiddenAtFirst},
                    {"unknown_files", Tr::tr("Files of unknown size"), Integer, "d.unknown_files", hiddenAtFirst},
                    {"blocking_resources", Tr::tr("Render-blocking files"), Integer, "d.blocking"},
                    {"third_party_hosts", Tr::tr("Third-party hosts"), Integer, "d.third_parties"},
                    visits::hidden("template")},
        .facets = {facetOfCheck(speedCheck("page-too-heavy")),
                   facetOfCheck(speedCheck("render-blocking-script")),
                   {.key = "incomplete",
                    .label = Tr::tr("With files of unknown size"),
                    .sql = "d.unknown_files > 0",
                    .columns = {"unknown_files"}}},
        .open = sqlRows(visits::joinedTo("page_weights", "d.url_id")),
        .remark = Tr::tr(
            "The weight is what is transferred for the HTML and for the images, scripts and style sheets that it names. Fonts, media and what scripts load come on top."),
        .firstSort = "weight",
        .firstOrder = Qt::DescendingOrder};
    return report;
}

const Report& reports::resources()
{
    using enum ColumnType;
    static const Report report{
        .id = "resources",
        .title = Tr::tr("Resources"),
        .whenEmpty = Tr::tr("No page loads a file."),
        .columns =
            {visits::shown("url"),
             enumColumn<LinkKind>("kind", Tr::tr("Kind"), "d.kind"),
             visits::hidden("status"),
             {"wire_size", Tr::tr("Transferred (bytes)"), Integer,
              "iif(v.status BETWEEN 200 AND 299, coalesce(v.kept_wire_size, nullif(v.wire_size, 0), v.size), NULL)"},
             {.key = "compression",
              .heading = Tr::tr("Compression"),
              .sql = headerSql("Content-Encoding"),
              .width = 10},
             {.key = "cache_control", .heading = "Cache-Control", .sql = headerSql("Cache-Control"), .width = 20},
             {"expires", "Expires", Text, headerSql("Expires"), hiddenAtFirst},
             {"pages", Tr::tr("Pages"), Integer, "d.pages"},
             {"blocked_pages", Tr::tr("Pages that wait for it"), Integer, "d.blocked_pages"},
             {"third_party", Tr::tr("Third party"), Boolean, "d.third_party", hiddenAtFirst}},
        .facets = {facetOfFindings(speedCheck("resource-too-large"), Tr::tr("Over the size limit"),
                                   FindingMatch::Value),
                   {"blocking", Tr::tr("Render-blocking"), "d.blocked_pages > 0"},
                   facetOfFindings(speedCheck("uncompressed"), Tr::tr("Not compressed"), FindingMatch::Page),
                   facetOfFindings(speedCheck("file-not-cacheable"), Tr::tr("No caching headers"), FindingMatch::Page),
                   facetOfFindings(speedCheck("file-caching-off"), Tr::tr("Caching turned off"), FindingMatch::Page),
                   {"third-party", Tr::tr("Third party"), "d.third_party"}},
        .open = sqlRows(withTargetsOfSegment(visits::leftJoinedTo("page_files", "d.url_id"))),
        .firstSort = "wire_size",
        .firstOrder = Qt::DescendingOrder};
    return report;
}

const Report& reports::thirdParties()
{
    using enum ColumnType;
    static const Report report{
        .id = "third-parties",
        .title = Tr::tr("Third parties"),
        .whenEmpty = Tr::tr("No page names a file on another domain."),
        .columns = {{"host", Tr::tr("Host"), Text, "d.host"},
                    {"files", Tr::tr("Files"), Integer, "d.files"},
                    {"bytes", Tr::tr("Transferred (bytes)"), Integer, "d.bytes"},
                    {"pages", Tr::tr("Pages"), Integer, "d.pages"},
                    {"blocked_pages", Tr::tr("Pages that wait for it"), Integer, "d.blocked_pages"}},
        .facets = {{"blocking", Tr::tr("Render-blocking"), "d.blocked_pages > 0"}},
        .open = sqlRows({.from = "third_parties d", .where = "d.crawl_id = $crawl", .key = "d.number"}),
        .remark =
            Tr::tr("These are the hosts that the pages’ HTML and style sheets name. Their scripts often load more."),
        .firstSort = "pages",
        .firstOrder = Qt::DescendingOrder};
    return report;
}

} // namespace sitewalk
