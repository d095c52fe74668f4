#pragma once

#include "net/credentials.h"
#include "sources/list_source.h"

#include <QJsonObject>

#include <memory>
#include <variant>

namespace sitewalk {

class Session;

struct FollowLinks {};

// The old site's addresses: a map, the pages of an earlier crawl, or both.
struct MigrationSource {
    QString mapPath;
    std::optional<Encoding> codePage;
    std::optional<int> oldCrawl; // By default every page that the project has known.
    QString oldProject;          // By default this one.
    ColumnChoice columns = {};
};

// These three copy the last crawl, and fetch only some URLs.
struct RetryFailed {};
struct RecheckCause {
    std::vector<int> numbers;
};
struct AddUncrawled {}; // Those of the report uncrawled.

// Which URLs a crawl fetches.
using CrawlMode = std::variant<FollowLinks, ListSource, MigrationSource, RetryFailed, RecheckCause, AddUncrawled>;

// What the user asked for.
struct CrawlRequest {
    QString project;
    QString address;              // As typed. Empty for the project's own. With a list it is only the base.
    QJsonObject settingChanges;   // Over those of the project's last crawl.
    QStringList uneditedSettings; // The keys among those whose values the user has only read from the project.
    bool trustsProject = false;   // Its settings may reroute requests and drop guards, whoever chose them.
    Credentials credentials;
    bool dropsCredentials = false;         // The last crawl's are left out on purpose.
    std::shared_ptr<Session> session = {}; // Of the form login, if it is to outlast this request.
    CrawlMode mode = FollowLinks();
    CrawlId copied = CrawlId::None; // For a mode that copies a crawl: this one, rather than the last.
    bool restart = false;           // End an interrupted crawl where it stands, and begin a new one.
    bool live = false;              // Someone is watching: keep the analysis up to date, and pause rather than give up.
    bool unattended = false;   // Nobody reads a warning, so settings that the user has not chosen refuse the crawl.
    bool isSideResult = false; // Sitewalk has made its list, and the window goes on showing the crawl that it shows.

    // Null if the mode is another.
    template <class Mode>
    const Mode* as() const
    {
        return std::get_if<Mode>(&mode);
    }
    bool copiesLastCrawl() const { return as<RetryFailed>() || as<RecheckCause>() || as<AddUncrawled>(); }
};

} // namespace sitewalk
