#pragma once

#include "models/long_read.h"
#include "models/refresh_pacer.h"
#include "overview/cause_list.h"
#include "overview/check_lists.h"

namespace sitewalk {

// The causes of the current crawl and segment, read once for the sidebar, the overview and Fix first.
class AuditResults : public QObject {
    Q_OBJECT
public:
    struct Lists {
        CauseList causes;
        std::vector<const Check*> passed;
        std::vector<IgnoredGroup> ignored;
        std::map<int, double> healthCosts; // By cause. A segment has none.
        CrawlId crawl = CrawlId::None;
        std::map<const Check*, PageCount> pagesOfChecks = {};
    };
    struct Problems {
        int errors = 0;
        int warnings = 0;
        int notices = 0;
    };

    explicit AuditResults(Document& document, QObject* parent = nullptr);

    const Lists& lists() const { return m_lists; }
    // What is new and what is fixed follow the rest.
    bool isCompared() const { return m_isCompared; }
    Problems problemsOf(const std::function<bool(const Check&)>& accepts) const;

signals:
    void changed();

private:
    void read();
    void adopt(Lists lists);
    void compare();

    Document& m_document;
    Lists m_lists;
    QString m_project;
    bool m_isCompared = false;
    Cancel m_cancelRead;
    LongRead m_comparing;
    RefreshPacer m_pacer;
};

// The same for one cause in two analyses or in two crawls, unlike its number.
QString identityOf(const CauseLine& line);
bool isSameCause(const CauseLine& a, const CauseLine& b);

} // namespace sitewalk
