#include "analysis/soft_404.h"

#include "model/core_facts.h"
#include "model/probe.h"
#include "model/visit.h"
#include "project/page_reader.h"

namespace sitewalk {

bool looksLikeMissingPage(const PageFacts& page, const PageFacts& missing)
{
    if (page.values.has(facts::appShell))
        return false; // Only its scripts know.
    if (page.fingerprint == missing.fingerprint)
        return true;
    const auto mainHeadingOf = [](const PageFacts& facts) {
        const Heading* heading = facts.mainHeading(1);
        return heading ? std::string_view(heading->text) : std::string_view();
    };
    if (mainHeadingOf(page) != mainHeadingOf(missing))
        return false;
    // It may echo the address, or suggest other pages.
    const bool sharesHeading =
        !page.headings.empty() && !missing.headings.empty() && page.headings.front() == missing.headings.front();
    const double alike = page.signature && missing.signature ? similarity(*page.signature, *missing.signature) : 0;
    return page.title == missing.title && alike >= (sharesHeading && page.words < 100 ? 0.6 : 0.9);
}

std::optional<PageFacts> loadMissingPage(Database& database, CrawlId crawl)
{
    // Where a made-up address redirects, the page at the end may be a real one.
    Statement probe = database.run(
        QString(
            "SELECT %1 FROM probes JOIN pages p ON p.id = page_id WHERE crawl_id = ? AND kind = ? AND note IN (?, ?)")
            .arg(pageColumns),
        crawl, ProbeKind::MissingPage, NoteCode::MissingIsServed, NoteCode::MissingIsReported);
    const auto missing = probe.next() ? readPageFacts(probe, 0) : std::nullopt;
    return missing && (missing->words > 0 || missing->title) ? missing : std::nullopt;
}

bool isSoft404(const Url& url, const PageFacts& page, const PageFacts& missing, const Url& home)
{
    // A site may answer every unknown address with its home page, which then is no soft 404 under its own names.
    const bool isHome = url.path() == home.path() ||
                        (url.folder() == home.folder() && url.path().substr(url.folder().size()).starts_with("index."));
    return !isHome && looksLikeMissingPage(page, missing);
}

std::vector<UrlId> findSoft404s(Database& database, const CrawlRecord& crawl)
{
    const auto missing = loadMissingPage(database, crawl.id);
    if (!missing)
        return {};

    std::vector<UrlId> found;
    Statement pages = database.run(
        QString(
            "SELECT url_id, url, %1 FROM visits JOIN pages p ON p.id = page_id JOIN urls u ON u.id = url_id WHERE crawl_id = ? AND internal "
            "AND coalesce(reply_reason = ?, 1) AND status BETWEEN 200 AND 299 AND (fingerprint = ? OR title IS ?)")
            .arg(pageColumns),
        crawl.id, Reason::Noindex, missing->fingerprint, missing->title);
    while (pages.next()) {
        if (isSoft404(Url::parse(pages.get<std::string>(1)).value_or(Url()), *readPageFacts(pages, 2), *missing,
                      crawl.homeUrl))
            found.push_back(pages.get<UrlId>(0));
    }
    return found;
}

void storeSoft404s(Database& database, CrawlId crawl, const std::vector<UrlId>& urls)
{
    Statement add(database, "INSERT INTO soft_404s (crawl_id, url_id) VALUES (?, ?)");
    for (const UrlId url : urls)
        add.run(crawl, url);
}

} // namespace sitewalk
