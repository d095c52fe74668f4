#include "sources/list_source.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "sitemap/sitemap_parser.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sitewalk {
namespace {

// A browser puts a sentence of its own before the XML that it shows.
QStringView xmlOfSitemap(const Sheet& sheet)
{
    static const QRegularExpression root(R"(\A\s*+<|<(?:urlset|sitemapindex|rss|feed)[\s>])");
    const auto match = root.match(sheet.text.left(2000));
    return match.hasMatch() ? QStringView(sheet.text).mid(match.capturedStart()) : QStringView();
}

Result<std::vector<Sheet>> sheetsOfList(Result<std::vector<Sheet>> sheets, const QString& name)
{
    static const QRegularExpression declaration(R"(\A\s*+<\?xml[^>]*>)"); // The text has been decoded already.
    const QStringView xml = sheets && sheets->size() == 1 ? xmlOfSitemap(sheets->front()) : QStringView();
    if (xml.isEmpty())
        return sheets;
    const Sitemap sitemap = parseSitemap(view(xml.toString().remove(declaration).toUtf8()), largestTableFile >> 20);
    if (sitemap.problem && sitemap.problem->code == NoteCode::NotASitemap)
        return sheets;
    if (sitemap.problem)
        return Error{Tr::tr("Cannot use the sitemap %1. %2.").arg(name, sitemap.problem->sentence())};
    if (sitemap.isIndex)
        return Error{
            Tr::tr(
                "%1 is a sitemap index, which names sitemaps and no pages. Give one of those sitemaps, or crawl the site, which reads them all.")
                .arg(name)};
    Sheet sheet{.name = name, .encodingIsAssumed = sheets->front().encodingIsAssumed};
    for (const SitemapEntry& entry : sitemap.entries)
        sheet.rows.push_back({static_cast<int>(sheet.rows.size()) + 1, {toQString(entry.location)}});
    return std::vector{std::move(sheet)};
}

} // namespace

Result<UrlList> readUrlList(const ListSource& source, const Url& base, const Cancel& cancel)
{
    const bool isFile = !source.path.isEmpty();
    const QString name = isFile ? QFileInfo(source.path).fileName() : Tr::tr("Pasted list");
    const auto sheets = sheetsOfList(isFile ? readSheetFile(source.path, source.codePage, cancel)
                                            : readSheets(source.text.toUtf8(), name, {}, cancel),
                                     name);
    return sheets ? urlsInSheets(*sheets, base, name, source.columns, cancel) : sheets.error();
}

} // namespace sitewalk
