#pragma once

#include "audit/sampling.h"
#include "audit/subject.h"
#include "model/severity.h"

#include <deque>

namespace sitewalk {

// Each takes in those after it.
enum class Applies {
    Url,       // Any internal URL.
    Reply,     // One that answers 2xx.
    Page,      // HTML that stays where it is, and is no soft 404.
    Indexable, // With content that could be read whole, without scripts.
};

struct UrlRule {
    Applies applies;
    Found (*test)(const Subject&);
};

struct LinkRule {
    enum Kinds : std::uint8_t {
        None = 0,
        Hyperlinks = 1,
        Images = 2,
        OtherResources = 4,
        Resources = Images | OtherResources,
        All = Hyperlinks | Resources
    };
    Kinds kinds;
    Found (*test)(const SeenLink&);
    bool (*countsOn)(const AuditedSite&, UrlId source) = nullptr; // If set, only on the pages that pass it.

    static Kinds kindOf(LinkKind kind);
};

using AddFinding = std::function<void(UrlId, Evidence)>;
// Returns false if the crawl leaves the matter open.
using SiteRule = std::function<bool(const AuditedSite&, const AddFinding&)>;

// What a check cannot do without.
struct Need {
    enum class Otherwise {
        NotRun,
        Inconclusive,        // It does not run, for nothing that it found could be trusted.
        ClearIsInconclusive, // It runs and its findings count, but more may have gone unseen.
    };

    bool (*isMet)(const AuditedSite&); // Asked once in an audit.
    Otherwise otherwise = Otherwise::NotRun;
};

// What a fault costs, from the most.
enum class Impact {
    Lost,     // Pages that were in search results have left them.
    Site,     // It keeps all of the site from search engines or visitors, or the crawl from seeing it.
    Indexing, // The page may leave the index.
    Visitors, // They get an error, or a page that does not work.
    Listing,  // The page ranks or reads worse.
    Minor,
    Hardening,
};

// What has to be edited, which decides how findings are grouped.
enum class Blame {
    Page,
    Value,  // The evidence's value: a target, or a text that pages have in common.
    Markup, // The way in which the value is referred to. It says nothing of where the value lies.
};

// A setting with which a crawl gets past a fault, from the one that uncovers most.
enum class Workaround { Render, FollowNofollow, StandsFor };

// How a finding is matched with the one that explains it.
enum class Via {
    Page,       // Both are on one URL.
    Target,     // Its value is the URL of the other.
    Referrer,   // Its URL is the value of the other, or a redirect from there leads to it.
    Redirect,   // The other's URL redirects to its own.
    SameTarget, // Both have one URL as their value.
    Parameter,  // Its URL has a parameter that the line of the other names.
    Site,       // The other explains all findings.
};

// Another check whose findings explain those of this one.
struct RootCheck {
    const char* id;
    Via via;
    bool isSameFault; // So to ignore one is to ignore both.
};

// Something that the browser has told of the fault with that value on a page. Empty if there is nothing.
using TextOfFinding = std::function<QString(Database&, CrawlId, UrlId page, const QString& value)>;

struct Check {
    struct Texts {
        QString title;
        // Untranslated, for its form depends on a number. %Ln counts pages; with %1 or %2, those of that evidence.
        const char* found;
        QString why;
        QString fix;
        QString detail = "%1";
    };

    const char* id; // Scripts and projects rely on it.
    Severity severity;
    Texts texts;
    std::optional<UrlRule> urlRule;
    std::optional<LinkRule> linkRule;
    SiteRule siteRule;
    std::vector<Need> needs;
    std::optional<Sampling> sampling;
    QString (*wordEvidence)(const Evidence&) = nullptr;
    TextOfFinding selectorOfFinding;
    TextOfFinding explanationOfFinding;
    std::vector<const Fact*> factsRead;
    const char* element = nullptr;
    const char* reference = nullptr;
    bool groupsByValue = false;
    std::optional<std::size_t> fewestPagesOfOwnLine; // See withLineForEachValue.
    Blame blame = Blame::Page;
    Impact impact = severity == Severity::Error     ? Impact::Visitors
                    : severity == Severity::Warning ? Impact::Listing
                                                    : Impact::Minor;
    std::vector<RootCheck> roots;
    std::optional<Workaround> workaround;
    bool isAboutNoindex = false;
    bool isIgnoredByPageToo = false;
    std::size_t topic = 0; // Its place in CheckList::topics.

    Check& on(Applies applies, Found (*test)(const Subject&))
    {
        urlRule = {applies, test};
        return *this;
    }
    Check& on(LinkRule rule)
    {
        linkRule = rule;
        return byValue();
    }
    Check& on(SiteRule rule)
    {
        siteRule = std::move(rule);
        return *this;
    }
    Check& needing(Need need)
    {
        needs.push_back(need);
        return *this;
    }
    // It is not run until some page has been measured.
    Check& onMeasuredPages(Sampling seen, SiteRule rule)
    {
        sampling = seen;
        return on(std::move(rule));
    }
    Check& locatedBy(TextOfFinding selector)
    {
        selectorOfFinding = std::move(selector);
        return *this;
    }
    Check& explainedBy(TextOfFinding explanation)
    {
        explanationOfFinding = std::move(explanation);
        return *this;
    }
    // In place of Texts::detail, for evidence that holds a code.
    Check& wordedBy(QString (*word)(const Evidence&))
    {
        wordEvidence = word;
        return *this;
    }
    // It passes over pages on which one of them is outdated, and then never reads as clear.
    Check& reading(std::vector<const Fact*> facts)
    {
        factsRead = std::move(facts);
        return *this;
    }
    // A CSS selector for the element to show in the source.
    Check& at(const char* selector)
    {
        element = selector;
        return *this;
    }
    // The URL of a search engine's or a standard's own page on the matter.
    Check& documentedAt(const char* url)
    {
        reference = url;
        return *this;
    }
    // The evidence's value is part of the finding: with another value, it is another finding.
    Check& byValue(Blame blamed = Blame::Value)
    {
        groupsByValue = true;
        blame = blamed;
        return *this;
    }
    // Each value is an edit of its own, so none is grouped with others. Those on fewer pages share one line.
    Check& withLineForEachValue(std::size_t fewestPages = 1)
    {
        fewestPagesOfOwnLine = fewestPages;
        return byValue();
    }
    Check& costing(Impact cost)
    {
        impact = cost;
        return *this;
    }
    Check& offering(Workaround setting)
    {
        workaround = setting;
        return *this;
    }
    // Where one of those checks explains a finding, the finding joins that line and has none of its own. The first
    // that matches counts.
    Check& symptomOf(std::initializer_list<const char*> checks, Via via = Via::Page);
    // The same, for checks that name the very same fault of a page.
    Check& sameFaultAs(std::initializer_list<const char*> checks, Via via = Via::Page);
    // A pattern to ignore covers its findings' pages as well as their values, for release 0.1 named the pages.
    Check& ignoredByPageToo()
    {
        isIgnoredByPageToo = true;
        return *this;
    }
    // It fires all over a staging site, so a comparison can be told to leave it out.
    Check& aboutNoindex()
    {
        isAboutNoindex = true;
        return *this;
    }

    // What it finds on a page depends on which other URLs were fetched.
    bool looksAtTargets() const;
    // Its findings are faults within a page, which nobody sees once the page is broken.
    bool isAboutPages() const { return linkRule || sampling || (siteRule && (element || !factsRead.empty())); }
    QString describe(const Evidence& evidence) const;
};

// Puts the evidence in place of %1 and %2.
QString withEvidence(const QString& text, const Evidence& evidence);

// The checks of one topic, or of all.
class CheckList {
public:
    Check& add(const char* id, Severity severity, Check::Texts texts);
    void addTopic(const char* key, const QString& title, const CheckList& checks);

    const EnumLabels& topics() const { return m_topics; }
    // Null for an id that this version does not know.
    const Check* find(const QString& id) const;

    const Check& operator[](std::size_t index) const { return m_checks[index]; }
    std::size_t size() const { return m_checks.size(); }
    auto begin() const { return m_checks.begin(); }
    auto end() const { return m_checks.end(); }

private:
    std::deque<Check> m_checks;
    EnumLabels m_topics;
};

} // namespace sitewalk
