#pragma once

#include "models/crawl_control.h"
#include "workflow/measuring.h"

class QAction;

namespace sitewalk {

class ReportPanel;

// Measures speed and accessibility in the crawl on show, one run at a time.
class MeasureCommands : public QObject {
    Q_OBJECT
public:
    MeasureCommands(Document& document, CrawlControl& control, QWidget* window);

    QAction* action() const { return m_action; }
    // For a table that measuring fills: the button, and what to install if there is no browser.
    void offerIn(ReportPanel& panel);
    // As Cancel does. The run counts as an unsaved change until its results are audited.
    void stop();

signals:
    // An empty message tells that the run has ended.
    void progressed(const sitewalk::Message& message);

private:
    QString whyNoBrowser() const;
    void ask(const std::vector<UrlId>& pages);
    void start(MeasureRequest request);
    void showStep(const QString& step);
    void finish(const MeasureRequest& request, const Result<MeasureOutcome>& outcome);
    void abandon();

    struct Run {
        Cancel stop;   // The user's: what has been measured is audited.
        Cancel cancel; // The project or the window is being closed.
    };

    Document& m_document;
    CrawlControl& m_control;
    QWidget* m_window;
    QAction* m_action;
    std::optional<Run> m_run;
};

} // namespace sitewalk
