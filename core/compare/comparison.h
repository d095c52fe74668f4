#pragma once

#include "analysis/moved_pages.h"
#include "audit/check.h"
#include "base/progress.h"
#include "compare/cause_changes.h"
#include "model/crawl_record.h"

#include <set>
#include <unordered_map>

namespace sitewalk {

enum class UrlChange { Added, Removed, Changed, NotRechecked };
enum class FindingChange { New, Returned, Fixed, NotRechecked };

// What a change of a URL means to the site's owner. A page has each at most once.
enum class PageEvent {
    NoLongerIndexable,
    MovedWithoutRedirect,
    IndexableAgain,
    Moved,
    MovedNotChecked, // The later crawl did not request the old URL, as is usual for a staging site.
    NewPage,
    TitleChanged,
    DescriptionChanged,
    ContentChanged
};

template <>
const EnumLabels& enumLabels<PageEvent>();
template <>
const EnumLabels& enumLabels<UrlChange>();
template <>
const EnumLabels& enumLabels<FindingChange>();

struct ComparedCrawl {
    Database& database;
    CrawlRecord crawl;

    // It followed every link that it found.
    bool reachedEverything() const;
    // And no page failed that may only be hiding its links, so what it lacks is gone.
    bool showsWhatIsGone() const;
};

// Two crawls of one project, or of two whose home pages' origins stand for each other.
class Comparison {
public:
    Comparison(ComparedCrawl before, ComparedCrawl after, bool ignoresNoindex);
    // Nothing if there is none.
    static std::optional<Comparison> withCrawlBefore(Database& database, CrawlId id);

    struct OfUrl {
        UrlId url = UrlId::None; // In the later crawl's project, if that knows it.
        QString address;
        UrlChange change = UrlChange::Changed;
        const char* field = nullptr;
        QString before;
        QString after;
        std::optional<PageEvent> event;
    };

    struct OfFinding {
        const Check* check = nullptr;
        FindingChange change = FindingChange::New;
        UrlId url = UrlId::None;
        QString address;
        QString detail;
    };

    std::vector<OfUrl> urls(const Progress& progress) const;
    using FindingVisitor = std::function<void(const OfFinding&)>;
    // One at a time, since a fixed menu changes a finding for each link on each page. It leaves out the checks below.
    void visitFindings(const CheckList& checks, const FindingVisitor& visit, const Progress& progress) const;
    // The same by cause, and far quicker.
    CauseChanges causes(const CheckList& checks, const Cancel& cancel) const;
    using NewFindingVisitor = std::function<void(const NewFinding&)>;
    // In the order of their pages. Only for two crawls of one project.
    void visitNewFindings(const Check& check, const NewFindingVisitor& visit, const Cancel& cancel) const;
    // By the number of the later crawl's cause. BreakageTally decides what counts.
    std::map<int, Breakage> breakages(const CheckList& checks, const std::set<const Check*>& wanted,
                                      const Cancel& cancel) const;
    // Nobody can tell whether their findings are new.
    std::set<const Check*> checksWithoutEarlierFacts(const CheckList& checks) const;

    // An address of the earlier crawl as the later would have it.
    QString mapped(QString text) const;
    QString mappedBack(QString text) const;

    // The pages that have moved, by their id in the earlier crawl and in the later one.
    const std::unordered_map<UrlId, UrlId>& successors() const { return m_successors; }
    // The id in the later crawl of the same URL.
    UrlId laterIdOf(UrlId earlier) const;

    const ComparedCrawl& earlierCrawl() const { return m_before; }
    const ComparedCrawl& laterCrawl() const { return m_after; }
    bool ignoresNoindex() const { return m_ignoresNoindex; }
    bool isOneProject() const { return m_before.database.path() == m_after.database.path(); }

private:
    struct Facts;
    void addChangedFields(const Facts& before, const Facts& after, std::vector<OfUrl>& changes) const;
    std::optional<PageEvent> eventOf(std::string_view field, const Facts& before, const Facts& after) const;
    void addMove(const Facts& before, Statement& later, std::vector<OfUrl>& changes) const;
    void findLaterIds();
    bool differsByRedirects(const QString& earlierDepth, const QString& laterDepth) const;

    ComparedCrawl m_before;
    ComparedCrawl m_after;
    bool m_ignoresNoindex;
    std::vector<UrlId> m_laterIds; // Only for two projects.
    std::unordered_map<UrlId, UrlId> m_successors;
    std::vector<int> m_depthsOfImportedRedirects; // Ascending, each once.
};

} // namespace sitewalk
