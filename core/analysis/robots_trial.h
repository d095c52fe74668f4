#pragma once

#include "analysis/link_graph.h"
#include "base/cancel.h"
#include "model/crawl_record.h"
#include "project/database.h"
#include "robots/robots_lint.h"
#include "robots/robots_rules.h"

namespace sitewalk {

enum class RobotsChange { NewlyBlocked, Unreachable, NewlyAllowed };

template <>
const EnumLabels& enumLabels<RobotsChange>();

// A stored crawl's internal URLs and links in memory, to try one draft of its robots.txt after another.
// Once built it never changes, so any thread may use it.
class RobotsTrial {
public:
    struct Target {
        std::string url;
        UrlId id = UrlId::None;
        bool obeysThisFile = false; // It is on the home page's origin.
        bool wasBlocked = false;    // For the crawl's own bot.
        bool isCode = false;        // A style sheet or a script that a page loads.
        bool inSitemap = false;
    };

    struct Difference {
        const Target* target = nullptr;
        RobotsChange change = RobotsChange::NewlyBlocked;
        int line = 0; // Of the draft, or 0.
    };

    RobotsTrial(Database& database, const CrawlRecord& crawl);
    Q_DISABLE_COPY_MOVE(RobotsTrial)
    ~RobotsTrial() = default;

    // What to know of the file that drafts are compared with. Usually empty.
    const QString& caveat() const { return m_caveat; }
    const std::string& origin() const { return m_origin; }

    // Against the file that the crawl stored, both as the bot reads them. By kind of change, then as the crawl found
    // them.
    std::vector<Difference> compare(std::string_view draft, const Bot& bot, const Cancel& cancel) const;

    // What lint can only tell from a crawl.
    std::vector<LintFinding> lint(std::string_view draft, const Cancel& cancel) const;

private:
    std::string_view pathOf(const Target& target) const { return std::string_view(target.url).substr(m_origin.size()); }

    std::vector<int> linesThatMatchNoUrl(std::string_view draft, const Cancel& cancel) const;
    std::vector<LintFinding> findBlockedCode(std::string_view draft) const;

    std::string m_origin;
    LinkGraph m_graph;
    QString m_caveat;
    std::vector<Target> m_targets;
    std::optional<int> m_storedStatus = 404;
    QByteArray m_stored;
};

} // namespace sitewalk
