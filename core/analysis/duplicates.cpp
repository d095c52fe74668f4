#include "analysis/duplicates.h"

#include "url/host.h"

#include <map>

namespace sitewalk {
namespace {

std::string_view withoutIndexFile(std::string_view path)
{
    const std::size_t nameStart = path.rfind('/') + 1;
    const std::string name = ascii::lowered(path.substr(nameStart));
    const std::size_t dot = name.find('.');
    const bool isIndex = dot != std::string::npos && ascii::isOneOf(name.substr(0, dot), {"index", "default"}) &&
                         ascii::isOneOf(name.substr(dot + 1),
                                        {"html", "htm", "shtml", "xhtml", "php", "asp", "aspx", "jsp", "cfm", "cgi"});
    return isIndex ? path.substr(0, nameStart) : path;
}

// The address with the given kinds of difference wiped out.
std::string foldedAddress(const Url& url, DuplicateCauses ignored)
{
    std::string_view path = ignored.testFlag(DuplicateCause::IndexFile) ? withoutIndexFile(url.path()) : url.path();
    if (ignored.testFlag(DuplicateCause::TrailingSlash) && path.ends_with('/'))
        path.remove_suffix(1);
    const auto cased = [&](std::string_view text) {
        return ignored.testFlag(DuplicateCause::LetterCase) ? ascii::lowered(text) : std::string(text);
    };
    const std::string query = cased(url.query());
    auto parameters = ascii::split(query, "&");
    if (ignored.testFlag(DuplicateCause::ParameterOrder))
        std::ranges::sort(parameters);

    std::string result(ignored.testFlag(DuplicateCause::Scheme) ? "" : url.scheme());
    result.append(" ").append(ignored.testFlag(DuplicateCause::Www) ? withoutWww(url.hostAndPort())
                                                                    : url.hostAndPort());
    result += cased(path);
    for (const std::string_view parameter : parameters)
        result.append(" ").append(parameter);
    return result;
}

// Lower is more natural.
auto plainness(const DuplicateMember& member, const Url& home)
{
    const Url& url = member.url;
    const bool hasCapitals = std::ranges::any_of(url.path(), [](char c) { return ascii::lower(c) != c; });
    return std::tuple(member.depth, url.origin() != home.origin(), !url.query().empty(),
                      withoutIndexFile(url.path()) != url.path(), hasCapitals, url.text().size(),
                      std::string_view(url.text()));
}

void writeGroup(Database& database, CrawlId crawl, const std::vector<DuplicateMember>& group, UrlId representative,
                int number, int& rowsWritten)
{
    const Url chosen =
        Url::parse(database.run("SELECT url FROM urls WHERE id = ?", representative).single<std::string>())
            .value_or(Url());
    Statement add(database, "INSERT INTO duplicates VALUES (?, ?, ?, ?, ?, ?, 1, NULLIF(?, 0))");
    for (const bool first : {true, false}) {
        for (const DuplicateMember& member : group) {
            if ((member.id == representative) == first)
                add.run(crawl, ++rowsWritten, member.id, number, DuplicateKind::Exact, representative,
                        causesOfDuplicate(member.url, chosen).toInt());
        }
    }
}

} // namespace

DuplicateCauses causesOfDuplicate(const Url& a, const Url& b)
{
    using enum DuplicateCause;
    if (a == b)
        return {};
    constexpr DuplicateCause known[] = {IndexFile, Www, Scheme, TrailingSlash, LetterCase, ParameterOrder};
    DuplicateCauses needed;
    for (const DuplicateCause cause : known)
        needed |= cause;
    if (foldedAddress(a, needed) != foldedAddress(b, needed))
        return Other;
    for (const DuplicateCause cause : known) {
        if (foldedAddress(a, needed ^ cause) == foldedAddress(b, needed ^ cause))
            needed ^= cause;
    }
    return needed ? needed : Other;
}

UrlId chooseRepresentative(std::vector<DuplicateMember> group, const Url& home)
{
    std::ranges::sort(group, {}, [&](const DuplicateMember& member) { return plainness(member, home); });
    std::map<UrlId, int> votes;
    for (const DuplicateMember& member : group)
        votes[member.canonical] += member.canonical == UrlId::None ? 0 : 1;
    const DuplicateMember& winner =
        *std::ranges::max_element(group, {}, [&](const DuplicateMember& member) { return votes[member.canonical]; });
    return winner.canonical == UrlId::None ? winner.id : winner.canonical;
}

void writeExactDuplicates(Database& database, CrawlId crawl, const ClickPaths& paths)
{
    // A page that was read only in part may differ in the rest.
    std::vector<std::pair<Hash, UrlId>> pages;
    Statement rows = database.run(
        "SELECT content_hash, url_id FROM visits JOIN pages ON pages.id = page_id WHERE crawl_id = ? AND internal "
        "AND status BETWEEN 200 AND 299 AND redirect_id IS NULL AND note IS NOT ? AND note IS NOT ? AND url_id < ?",
        crawl, NoteCode::BodyTooLarge, NoteCode::MarkupUnreadable, paths.depth.size());
    while (rows.next())
        pages.emplace_back(rows.get<Hash>(0), rows.get<UrlId>(1));
    std::ranges::sort(pages);

    std::map<UrlId, std::span<const std::pair<Hash, UrlId>>> groups; // In the order in which they were found.
    for (auto start = pages.begin(), end = start; start != pages.end(); start = end) {
        end = std::find_if(start, pages.end(), [&](const auto& page) { return page.first != start->first; });
        if (end - start > 1)
            groups[start->second] = {start, end};
    }

    const Url home =
        Url::parse(
            database.run("SELECT coalesce(home_url, start_url) FROM crawls WHERE id = ?", crawl).single<std::string>())
            .value_or(Url());
    Statement facts(database,
                    "SELECT url, canonical_id FROM visits JOIN urls ON id = url_id WHERE crawl_id = ? AND url_id = ?");
    int number = 0;
    int rowsWritten = 0;
    for (const auto& [first, members] : groups) {
        std::vector<DuplicateMember> group;
        for (const auto& [hash, id] : members) {
            if (facts.run(crawl, id).next())
                group.push_back({id, Url::parse(facts.get<std::string>(0)).value_or(Url()), paths.depth[raw(id)],
                                 facts.get<UrlId>(1)});
        }
        facts.finish();
        if (!group.empty())
            writeGroup(database, crawl, group, chooseRepresentative(group, home), ++number, rowsWritten);
    }
}

} // namespace sitewalk
