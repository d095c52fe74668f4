#pragma once

#include "models/crawl_control.h"
#include "models/site_list.h"
#include "workflow/scheduling.h"

class QMenu;

namespace sitewalk {

class ScheduleDialog;

// Sets, edits and runs the schedules of the user's sites, and shows what a scheduled run does to the open one.
class ScheduleCommands : public QObject {
    Q_OBJECT
public:
    ScheduleCommands(Document& document, CrawlControl& control, SiteList& sites, QWidget* window);

    void fillMenu(QMenu& menu, const QString& project);
    void edit(const QString& project);
    // It says nothing if the project has no schedule.
    void turnOff(const QString& project);

private:
    Schedule withWindowsChoices(ScheduleDraft draft) const;
    void choose(const QString& project, Period period);
    ScheduleDialog* openEditor(const ScheduleDraft& draft);
    void runNow(const QString& project);
    void onSaved(const QString& project, const ScheduleSaved& outcome);
    void showRunOfOpenSite(bool hasJustChanged);
    void postEndOfRun(const SiteCard& site, const ScheduleState& state);

    Document& m_document;
    CrawlControl& m_control;
    SiteList& m_sites;
    QWidget* m_window;
};

} // namespace sitewalk
