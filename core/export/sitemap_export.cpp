#include "export/sitemap_export.h"

#include "base/compression.h"
#include "base/files.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "export/export.h"
#include "model/headers.h"
#include "model/visit.h"
#include "net/message.h"
#include "tables/segments.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>
#include <QXmlStreamWriter>

#include <deque>
#include <optional>
#include <utility>

namespace sitewalk {
namespace {

// The protocol allows 50 MB before compression. The rest is room for the entry that passes this.
constexpr qsizetype largestSitemapBody = 49'000'000;

// One sitemap or index, in memory until it is saved.
class SitemapFile {
public:
    SitemapFile(const QString& root, QString entryName) : m_entryName(std::move(entryName))
    {
        m_xml.writeStartDocument();
        endLine();
        m_xml.writeStartElement(root);
        m_xml.writeDefaultNamespace("http://www.sitemaps.org/schemas/sitemap/0.9");
        endLine();
    }

    qint64 entries() const { return m_entries; }
    qsizetype bytes() const { return m_bytes.size(); }

    void add(const QString& url, const QDateTime& modified = {})
    {
        m_xml.writeStartElement(m_entryName);
        m_xml.writeStartElement("loc");
        // The protocol wants apostrophes escaped, which XML does not.
        bool isFirst = true;
        for (const QString& part : url.split('\'')) {
            if (!std::exchange(isFirst, false))
                m_xml.writeEntityReference("apos");
            m_xml.writeCharacters(part);
        }
        m_xml.writeEndElement();
        if (modified.isValid())
            m_xml.writeTextElement("lastmod", modified.toString(Qt::ISODate));
        m_xml.writeEndElement();
        endLine();
        ++m_entries;
    }

    // It stays a draft, since the parts of a sitemap and their index have to appear together.
    Status save(const QString& path, std::deque<WholeFile>& drafts)
    {
        m_xml.writeEndDocument();
        if (Status allowed = checkExportPath(path); !allowed)
            return allowed;
        return drafts.emplace_back(path).fill([&](QIODevice& file) {
            return writeAll(file, path.endsWith(".gz", Qt::CaseInsensitive) ? compressGzip(view(m_bytes)) : m_bytes);
        });
    }

private:
    void endLine() { m_xml.writeCharacters("\n"); }

    QString m_entryName;
    qint64 m_entries = 0;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

// A page that is made afresh claims the time of the request, which says nothing.
QDateTime lastModifiedIn(const Headers& headers)
{
    const QDateTime modified = parseHttpDate(headers.find("Last-Modified").value_or(""));
    const auto sent = headers.find("Date");
    return sent && modified.secsTo(parseHttpDate(*sent)) == 0 ? QDateTime() : modified;
}

QString pathOfPart(const QString& path, int number)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.baseName() + '-' + QString::number(number) + '.' +
                               (file.completeSuffix().isEmpty() ? "xml" : file.completeSuffix()));
}

} // namespace

Result<qint64> exportSitemap(Database& project, const CrawlRecord& crawl, const QString& path, const Cancel& cancel,
                             qint64 urlsInFile, const Conditions& segment)
{
    const ExportView snapshot(project, crawl.id, cancel);
    std::deque<WholeFile> drafts;
    const QString root = toQString(crawl.homeUrl.origin()) + '/';
    Statement rows = project.run(
        "SELECT url, fields, url_id FROM analysed_visits v JOIN urls ON urls.id = url_id LEFT JOIN headers ON headers.id = headers_id WHERE crawl_id = ? AND internal AND status = 200 "
        "AND reason IS NULL AND coalesce(page_id, document_id) AND substr(url, 1, ?) = ? AND url_id NOT IN (SELECT d.url_id FROM duplicates d JOIN analysed_visits r ON r.crawl_id = d.crawl_id AND r.url_id = representative_id "
        "WHERE d.crawl_id = ? AND kind = ? AND d.url_id <> representative_id AND r.reason IS NULL) "
        // What is reached from a page, yet by no hyperlink, is only framed.
        "AND NOT EXISTS (SELECT 1 FROM url_metrics m JOIN analysed_visits f ON f.crawl_id = m.crawl_id AND f.url_id = m.found_on_id WHERE m.crawl_id = v.crawl_id AND m.url_id = v.url_id AND inlinks = 0 AND depth > 0 AND f.redirect_id IS NULL) ORDER BY url_id",
        crawl.id, root.size(), root, crawl.id, DuplicateKind::Exact);
    SitemapFile index("sitemapindex", "sitemap");
    std::optional<SitemapFile> urls(std::in_place, "urlset", "url");
    const auto savePart = [&] {
        const QString part = pathOfPart(path, static_cast<int>(index.entries()) + 1);
        index.add(root + QUrl::toPercentEncoding(QFileInfo(part).fileName()));
        return urls->save(part, drafts);
    };
    qint64 total = 0;
    const SegmentMembers members(project, {.crawl = crawl.id, .segment = urlsWhere(segment)});
    while (rows.next() && !cancel.requested()) {
        if (!members.contains(rows.get<UrlId>(2)))
            continue;
        if (urls->entries() == urlsInFile || urls->bytes() > largestSitemapBody) {
            if (const Status saved = savePart(); !saved)
                return saved.error();
            urls.emplace("urlset", "url");
        }
        urls->add(rows.get<QString>(0), lastModifiedIn(Headers::fromText(view(rows.get<QByteArray>(1)))));
        ++total;
    }
    if (project.failed() || cancel.requested())
        return project.failed() ? project.status().error() : Cancel::error();
    if (total == 0)
        return Error{Tr::tr("Crawl %1 has no indexable page to list.").arg(raw(crawl.id))};
    Status written = index.entries() == 0 ? urls->save(path, drafts) : savePart();
    if (written && index.entries() > 0)
        written = index.save(path, drafts);
    for (auto draft = drafts.begin(); written && draft != drafts.end(); ++draft)
        written = draft->commit();
    return written ? Result<qint64>(total) : written.error();
}

} // namespace sitewalk
