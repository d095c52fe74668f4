#pragma once

#include "export/export.h"
#include "model/audits.h"
#include "models/messages.h"
#include "models/navigation.h"
#include "models/project_reader.h"
#include "models/segments.h"
#include "models/task_runner.h"
#include "workflow/analysis_step.h"
#include "workflow/crawl_run.h"

namespace sitewalk {

// The project that the window has open: its crawls, the one on show, and the means to read it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    void open(const QString& path, const Message& onceOpen = {});
    void close();
    // It is closed first if it is the open one. done is told whether the file has gone.
    void deleteProject(const QString& path, QObject* context, const std::function<void(bool)>& done);
    // Moves a project out of the data folder; one that the user placed is copied.
    void saveAs(const QString& path);
    // Shows a crawl that has just been written to the project. A recheck or a migration check leaves the audit on show.
    void follow(const std::shared_ptr<Project>& project, const CrawlRecord& crawl, bool isAside = false);
    // Once they are read, it shows that one if it is given.
    void reloadCrawls(CrawlId wanted = CrawlId::None);
    void showCrawl(CrawlId crawl);
    void notifyCrawlGrew() { emit contentsChanged(); }

    // Empty, null or None without a project.
    std::shared_ptr<Project> project() const { return m_reader ? m_reader->project() : nullptr; }
    QString path() const { return m_reader ? m_reader->project()->path() : QString(); }
    ProjectReader* reader() const { return m_reader.get(); }
    const std::vector<CrawlRecord>& crawls() const { return m_crawls; }
    const CrawlRecord* shownCrawl() const;
    CrawlId shownCrawlId() const { return m_shown; }

    // Null if the crawl on show has none.
    const CrawlRecord* baseline() const { return shownCrawl() ? baselineOf(m_crawls, *shownCrawl()) : nullptr; }
    ExportScope scope() const { return {m_shown, m_segments.current()}; }

    // For what has no bearing on the analysis.
    void change(const ProjectChange& change);
    // Each shows what has changed, and says so.
    void changeAndAnalyse(const ProjectChange& change, const QString& success = {});
    void analyseWith(const Settings& thresholds);
    void analyse();
    // For what reads the analysis of the crawl on show. It is told why that is missing, or nothing if it is there.
    void whenAnalysed(const std::function<void(const QString& whyNot)>& use);
    // Not while the crawl runs, which is analysed as it goes.
    bool canAnalyse() const;
    // Then an empty table or a count of 0 proves nothing.
    bool lacksAnalysis() const { return canAnalyse() && shownCrawl()->analysis != AnalysisState::Current; }
    void setCrawling(bool isCrawling) { m_isCrawling = isCrawling; }
    void setMeasuring(bool isMeasuring) { m_isMeasuring = isMeasuring; }
    // Empty unless a measurement is running, which no crawl may disturb.
    QString whyBusyMeasuring() const;

    Messages& messages() { return m_messages; }
    Navigation& navigation() { return m_navigation; }
    TaskRunner& tasks() { return m_tasks; }
    Segments& segments() { return m_segments; }
    const Segments& segments() const { return m_segments; }

signals:
    void aboutToClose();
    // The user has opened a project, or begun a crawl.
    void opened();
    // Another project or another crawl is on show.
    void shownCrawlChanged();
    void crawlsChanged();

    // The crawl on show has grown, or is seen through another segment.
    void contentsChanged();

private:
    enum class OnClosing { KeepFile, DeleteFile };

    void attach(const std::shared_ptr<Project>& project, std::vector<CrawlRecord> crawls, CrawlId shown);
    // Each tells whether the file was deleted.
    QFuture<bool> closeAnd(OnClosing wish);
    QFuture<bool> release(OnClosing wish);
    void postStateOfShownCrawl();
    void reloadAndPost(const Message& message);

    Messages m_messages;
    Navigation m_navigation;
    TaskRunner m_tasks{m_messages};
    Segments m_segments{m_messages, m_tasks};
    std::unique_ptr<ProjectReader> m_reader;
    std::vector<CrawlRecord> m_crawls;
    CrawlId m_shown = CrawlId::None;
    bool m_isCrawling = false;
    bool m_isMeasuring = false;
    bool m_offersAnalysis = false; // The message on show does.
    Cancel m_cancelOpenOrSave;
};

} // namespace sitewalk
