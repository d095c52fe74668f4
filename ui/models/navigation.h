#pragma once

#include "audit/check.h"
#include "compare/comparison.h"
#include "rehearse/planned_change.h"
#include "tables/table.h"

#include <QObject>

namespace sitewalk {

// The chips of Fix first.
enum class CauseGroup { All, Errors, Warnings, Notices, New, Fixed, Ignored, Passed };

struct CauseFilter {
    CauseGroup group = CauseGroup::All;
    std::function<bool(const Check&)> accepts = {}; // If set, it is shown under this label.
    QString label = {};
};

// Pages to be added to a part of the planned change.
struct PagesToRehearse {
    ChangePart part = ChangePart::Removed;
    QStringList urls;
};

// Where a view would like the user to be taken. Any view emits these, and the workspace follows them.
class Navigation : public QObject {
    Q_OBJECT
signals:
    // A sidebar's entry or a tab, by its id.
    void viewWanted(const QString& id);
    // Its row, or its explanation if it has none.
    void urlWanted(const QString& address);
    void urlsWanted(const sitewalk::Conditions& conditions);
    void explanationWanted(const QString& address);
    void robotsTestWanted(const QString& address);
    void causesWanted(const sitewalk::CauseFilter& filter);
    void causeWanted(int number);
    // Against the baseline.
    void changesWanted(sitewalk::PageEvent event);
    void comparisonWanted(sitewalk::CrawlId earlier);
    void rehearsalWanted(const sitewalk::PagesToRehearse& pages);
    // Without pages, a sample of each template.
    void measuringWanted(const std::vector<sitewalk::UrlId>& pages);
};

} // namespace sitewalk
