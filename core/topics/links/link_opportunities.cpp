#include "topics/links/link_opportunities.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "html/prose.h"
#include "project/page_reader.h"
#include "topics/links/page_subjects.h"
#include "url/variants.h"

#include <QTextBoundaryFinder>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <cmath>
#include <map>
#include <set>

namespace sitewalk {
namespace {

constexpr std::size_t mostSourcesOfTarget = 50;
constexpr std::size_t mostTargetsOfSource = 50;
// Parsing a page costs twenty times as much as skimming it, and nobody works through more.
constexpr std::size_t mostSourcesParsed = 5000;
// A word that more pages use is a word of the language rather than a subject.
constexpr double commonWordShare = 0.02;
constexpr std::size_t fewestPagesOfCommonWord = 10;
constexpr qsizetype longestSnippet = 300;

struct Opportunity {
    UrlId source = UrlId::None;
    UrlId target = UrlId::None;
    std::uint32_t subject = 0;
    QString phrase = {}; // Empty until the source has been parsed and bears it out.
    QString snippet = {};
};

// work(page, body) runs on a pool, and use(page, result) on this thread, in the order of the pages.
template <class Work, class Use>
void forEachBody(const AuditedSite& site, std::span<const UrlId> pages, const Progress& progress, Work work, Use use)
{
    constexpr std::size_t mostPagesAtOnce = 256;
    constexpr qsizetype mostBytesAtOnce = 8 << 20;
    struct Task {
        UrlId page;
        StoredBody body;
        std::invoke_result_t<Work, UrlId, std::string> result = {};
    };
    Statement row(site.database(),
                  QString("SELECT %1 FROM visits v %2 WHERE crawl_id = ? AND url_id = ?").arg(bodyColumns, bodyJoins));
    QThreadPool pool; // The caller may hold a thread of the shared one.
    std::vector<Task> running;
    QFuture<void> ran;
    for (std::size_t next = 0; next < pages.size() || !running.empty();) {
        if (!progress.step(Tr::tr("Looking for link opportunities"),
                           static_cast<double>(next) / static_cast<double>(pages.size())))
            next = pages.size();
        // One batch is read while the one before is worked on.
        std::vector<Task> read;
        for (qsizetype bytes = 0; next < pages.size() && read.size() < mostPagesAtOnce && bytes < mostBytesAtOnce;
             ++next) {
            if (row.run(site.crawl().id, pages[next]).next())
                bytes += read.emplace_back(Task{pages[next], readBody(row, 0)}).body.zstd.size();
        }
        ran.waitForFinished();
        std::swap(read, running);
        ran = QtConcurrent::map(&pool, running, [&](Task& task) {
            if (!progress.cancel.requested())
                task.result = work(task.page, task.body.utf8());
        });
        for (Task& task : read)
            use(task.page, std::move(task.result));
    }
    ran.waitForFinished();
}

// The sentence, or of a long one the part round the mention.
QString sentenceAround(std::string_view prose, const SubjectIndex::Mention& mention)
{
    const std::size_t lineStart = prose.rfind('\n', mention.start) + 1;
    const QString line = toQString(prose.substr(lineStart, prose.find('\n', mention.end) - lineStart));
    const qsizetype start = toQString(prose.substr(lineStart, mention.start - lineStart)).size();
    const qsizetype end = start + toQString(prose.substr(mention.start, mention.end - mention.start)).size();
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, line);
    sentences.setPosition(start + 1);
    const qsizetype first = std::max<qsizetype>(sentences.toPreviousBoundary(), 0);
    sentences.setPosition(end - 1);
    const qsizetype last = std::max(sentences.toNextBoundary(), end);
    if (last - first <= longestSnippet)
        return line.mid(first, last - first).trimmed();
    const qsizetype from =
        start - first > longestSnippet / 2 ? std::min(line.indexOf(' ', start - longestSnippet / 2) + 1, start) : first;
    const qsizetype to =
        last - end > longestSnippet / 2 ? std::max(line.lastIndexOf(' ', end + longestSnippet / 2), end) : last;
    return (from > first ? "… " : "") + line.mid(from, to - from).trimmed() + (to < last ? " …" : "");
}

class OpportunityFinder {
public:
    OpportunityFinder(const AuditedSite& site, const Progress& progress)
        : m_site(site), m_progress(progress), m_subjects(site), m_pagesOfSubject(m_subjects.index().size())
    {
    }

    void run()
    {
        skimPages();
        keepTheBest();
        confirmInProse();
        dropExcerpts();
        Statement add(
            m_site.database(),
            "INSERT " + sql::intoValues("link_opportunities", "crawl_id, number, source_id, url_id, phrase, snippet"));
        int number = 0;
        for (const Opportunity& found : m_found) {
            if (!found.phrase.isEmpty())
                add.run(m_site.crawl().id, ++number, found.source, found.target, found.phrase, found.snippet);
        }
    }

private:
    void skimPages()
    {
        std::vector<UrlId> pages;
        for (std::uint32_t url = 1; url < m_site.urlCount(); ++url) {
            if (m_site[UrlId{url}].isPage && m_site[UrlId{url}].isIndexable())
                pages.push_back(UrlId{url});
        }
        const auto subjectsIn = [this](UrlId page, const std::string& html) {
            std::set<std::uint32_t> subjects;
            for (const SubjectIndex::Mention& mention : m_subjects.index().find(skimText(html))) {
                if (m_subjects.targetOf(mention.subject, page) != UrlId::None)
                    subjects.insert(mention.subject);
            }
            return subjects;
        };
        forEachBody(m_site, pages, m_progress, subjectsIn, std::bind_front(&OpportunityFinder::noteUnlinked, this));
        const auto mostOfRareWord = std::max(
            fewestPagesOfCommonWord, static_cast<std::size_t>(commonWordShare * static_cast<double>(pages.size())));
        std::erase_if(m_found, [&](const Opportunity& found) {
            return m_subjects.isOneWord(found.subject) && m_pagesOfSubject[found.subject] > mostOfRareWord;
        });
    }

    void noteUnlinked(UrlId source, const std::set<std::uint32_t>& subjects)
    {
        if (subjects.empty())
            return;
        std::set<UrlId> linked;
        m_site.forEachLink(source, [&](const PackedLink& link) {
            const UrlId end = m_site[link.target].end;
            if (link.kind == LinkKind::Hyperlink && link.position == LinkPosition::Content)
                linked.insert({end, m_site[end].canonical});
        });
        std::size_t room = mostTargetsOfSource;
        for (const std::uint32_t subject : subjects) {
            ++m_pagesOfSubject[subject];
            if (const UrlId target = m_subjects.targetOf(subject, source); room > 0 && !linked.contains(target)) {
                m_found.push_back({source, target, subject});
                --room;
            }
        }
    }

    // A page needs links the more, the fewer it has and the more often searchers are shown it.
    std::vector<double> needOfPages() const
    {
        std::vector<double> needs(m_site.urlCount());
        for (std::uint32_t url = 1; url < needs.size(); ++url)
            needs[url] = 1.0 / (1 + m_site[UrlId{url}].inlinks);
        for (Statement rows = m_site.database().run(
                 "SELECT url_id, impressions FROM search_console WHERE impressions > 0 AND url_id < ?", needs.size());
             rows.next();)
            needs[raw(rows.get<UrlId>(0))] *= 1 + std::log10(1 + rows.get<double>(1));
        return needs;
    }

    void keepTheBest()
    {
        const std::vector<double> needs = needOfPages();
        std::ranges::stable_sort(m_found, {}, [&](const Opportunity& found) {
            return std::tuple(-needs[raw(found.target)], m_site[found.target].rank, found.target,
                              -m_site[found.source].rank, found.source);
        });
        std::map<UrlId, std::size_t> sourcesOfTarget;
        std::erase_if(m_found,
                      [&](const Opportunity& found) { return ++sourcesOfTarget[found.target] > mostSourcesOfTarget; });
        for (std::size_t index = 0; index < m_found.size(); ++index) {
            if (m_foundOn.size() < mostSourcesParsed || m_foundOn.contains(m_found[index].source))
                m_foundOn[m_found[index].source].push_back(index);
        }
    }

    void confirmInProse()
    {
        std::vector<UrlId> sources;
        sources.reserve(m_foundOn.size());
        for (const auto& entry : m_foundOn)
            sources.push_back(entry.first);
        // Each source has its own entries of m_found, so the threads share none.
        const auto confirm = [this](UrlId source, std::string html) {
            const Prose prose = readProse(std::move(html));
            std::set<UrlId> done;
            for (const SubjectIndex::Mention& mention : m_subjects.index().find(prose.linkable)) {
                for (const std::size_t index : m_foundOn.at(source)) {
                    if (m_found[index].subject == mention.subject && !done.contains(m_found[index].target) &&
                        quote(m_found[index], prose, mention))
                        done.insert(m_found[index].target);
                }
            }
            return true;
        };
        forEachBody(m_site, sources, m_progress, confirm, [](UrlId, bool) {});
    }

    // A list that quotes an article gets the link when the article does.
    void dropExcerpts()
    {
        const auto isOnList = [this](const Opportunity& found) {
            return m_site.kindOf(found.source) == PageKind::List || pageOfList(m_site.address(found.source)).isLater;
        };
        std::set<std::pair<UrlId, QString>> originals;
        for (const Opportunity& found : m_found) {
            if (!isOnList(found))
                originals.emplace(found.target, found.snippet);
        }
        std::erase_if(m_found, [&](const Opportunity& found) {
            return isOnList(found) && originals.contains({found.target, found.snippet});
        });
    }

    // A label or a table cell that holds nothing else is no sentence.
    static bool quote(Opportunity& found, const Prose& prose, const SubjectIndex::Mention& mention)
    {
        const QString phrase =
            toQString(std::string_view(prose.text).substr(mention.start, mention.end - mention.start));
        const QString snippet = sentenceAround(prose.text, mention);
        if (snippet.size() < phrase.size() + 3)
            return false;
        std::tie(found.phrase, found.snippet) = std::tie(phrase, snippet);
        return true;
    }

    const AuditedSite& m_site;
    const Progress& m_progress;
    const PageSubjects m_subjects;
    std::vector<std::size_t> m_pagesOfSubject;
    std::vector<Opportunity> m_found;
    std::map<UrlId, std::vector<std::size_t>> m_foundOn;
};

} // namespace

void findLinkOpportunities(const AuditedSite& site, const Progress& progress)
{
    // While a crawl runs it is analysed again and again, and its inlinks are not yet known.
    if (site.crawl().state == CrawlState::Finished && site.settings().keepBodies)
        OpportunityFinder(site, progress).run();
}

} // namespace sitewalk
