#include "rehearsal/rehearsal_view.h"

#include "catalogue/catalogue.h"
#include "models/crawl_control.h"
#include "models/crawl_name.h"
#include "rehearsal/change_editor.h"
#include "rehearsal/rehearsal_results.h"

#include <QAction>
#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace sitewalk {
namespace {

// Between two keys, so that half a word is not rehearsed.
constexpr std::chrono::milliseconds typingPause{150};

} // namespace

RehearsalView::RehearsalView(Document& document, CrawlControl& control, QWidget* parent)
    : View(parent),
      m_document(document),
      m_control(control),
      m_checkLiveSite(new QAction(Tr::tr("Check the live site"), this)),
      m_editor(new ChangeEditor(document)),
      m_results(new RehearsalResults(document, m_checkLiveSite)),
      m_message(new MessageBar),
      m_summary(paragraphLabel()),
      m_loading(document),
      m_rehearsing(document),
      m_comparing(document)
{
    setObjectName("rehearsalView");
    m_summary->setObjectName("rehearsalSummary");
    m_checkLiveSite->setObjectName("checkLiveSite");
    m_checkLiveSite->setToolTip(
        Tr::tr("After the release, fetch these URLs and compare what they return with the rehearsal"));
    layOut();
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    m_pause.callOnTimeout(this, &RehearsalView::rehearseChange);
    connect(m_editor, &ChangeEditor::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(m_editor, &ChangeEditor::messagePosted, m_message, &MessageBar::showMessage);
    connect(m_results, &RehearsalResults::messagePosted, m_message, &MessageBar::showMessage);
    connect(m_results, &RehearsalResults::currentLineChanged, m_editor, &ChangeEditor::markLine);
    connect(m_results, &Tabs::currentChanged, this, &RehearsalView::compareWithLaterCrawl);
    connect(m_results, &RehearsalResults::crawlBeforeWanted, this, [this] {
        if (const CrawlRecord* before =
                rehearsedCrawl() ? auditBefore(m_document.crawls(), *rehearsedCrawl()) : nullptr)
            m_document.showCrawl(before->id);
    });
    connect(m_checkLiveSite, &QAction::triggered, this, &RehearsalView::checkLiveSite);
    connect(&document, &Document::shownCrawlChanged, this, &RehearsalView::followCrawls);
    connect(&document, &Document::crawlsChanged, this, &RehearsalView::followCrawls);
    connect(&document.segments(), &Segments::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&control, &CrawlControl::stateChanged, this, &RehearsalView::followLiveCheck);
    rehearseChange();
}

void RehearsalView::layOut()
{
    auto* below = new QWidget;
    auto* column = new QVBoxLayout(below);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_summary);
    column->addWidget(m_results, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_editor);
    splitter->addWidget(below);
    splitter->setSizes({3600, 6400});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_message);
    layout->addWidget(splitter, 1);
    setFocusProxy(m_editor);
}

void RehearsalView::addPages(const PagesToRehearse& pages)
{
    m_editor->addPages(pages.part, pages.urls);
}

void RehearsalView::exportRows()
{
    m_results->currentPanel().exportRows();
}

void RehearsalView::focusFilter()
{
    m_results->currentPanel().focusFilter();
}

void RehearsalView::showEvent(QShowEvent* event)
{
    View::showEvent(event);
    loadSite();
}

const CrawlRecord* RehearsalView::rehearsedCrawl() const
{
    const CrawlRecord* shown = m_document.shownCrawl();
    if (!shown || shown->kind == CrawlKind::Site || shown->kind == CrawlKind::Import)
        return shown;
    const Crawls& crawls = m_document.crawls();
    const auto audit = std::find_if(crawls.rbegin(), crawls.rend(), [&](const CrawlRecord& crawl) {
        return crawl.id < shown->id && crawl.kind == CrawlKind::Site && crawl.state != CrawlState::FailedToStart;
    });
    return audit == crawls.rend() ? shown : &*audit;
}

const CrawlRecord* RehearsalView::laterCrawl() const
{
    const Crawls& crawls = m_document.crawls();
    // A recheck is mostly a copy of the crawl before it.
    const auto later = std::find_if(crawls.rbegin(), crawls.rend(), [this](const CrawlRecord& crawl) {
        return crawl.id > m_siteOf.second && crawl.state == CrawlState::Finished && crawl.kind != CrawlKind::Import &&
               crawl.basedOn == CrawlId::None;
    });
    return later == crawls.rend() ? nullptr : &*later;
}

void RehearsalView::followCrawls()
{
    const CrawlRecord* crawl = rehearsedCrawl();
    const std::pair siteOf{m_document.path(), crawl ? crawl->id : CrawlId::None};
    // The site stays until it has been read again, unless it is another.
    if (std::exchange(m_siteOf, siteOf) != siteOf) {
        m_site.reset();
        m_loading.cancel();
        rehearseChange();
    }
    m_isSiteStale = true;
    loadSite();
}

void RehearsalView::loadSite()
{
    const CrawlRecord* crawl = rehearsedCrawl();
    if (!isVisible() || !std::exchange(m_isSiteStale, false))
        return;
    m_editor->setCrawl(crawl);
    if (!crawl)
        return;
    m_loading.start([record = *crawl](Database& project) { return std::make_shared<const KnownSite>(project, record); },
                    [this](std::shared_ptr<const KnownSite> site) {
                        m_site = std::move(site);
                        rehearseChange();
                    });
}

void RehearsalView::rehearseChange()
{
    m_rehearsing.cancel();
    if (!m_site || !m_document.project())
        return showRehearsal(nullptr, {}, true);
    const PlannedChange change = m_editor->change();
    using Made = std::pair<std::shared_ptr<const Rehearsal>, SegmentMembers>;
    const auto work = [site = m_site, change, segment = m_document.segments().current().conditions](Database& project) {
        return Made(rehearse(site, change, project, reports::urls(), project.stop()),
                    SegmentMembers(project, {.crawl = site->crawl().id, .segment = urlsWhere(segment)}));
    };
    m_rehearsing.start(work, [this, isEmpty = change.isEmpty()](const Made& made) {
        showRehearsal(made.first, made.second, isEmpty);
    });
}

void RehearsalView::showRehearsal(const std::shared_ptr<const Rehearsal>& rehearsal, const SegmentMembers& segment,
                                  bool isEmpty)
{
    const ChangeRemark* obstacle = rehearsal ? rehearsal->obstacle() : nullptr;
    QString whyNone;
    if (!rehearsal)
        whyNone = rehearsedCrawl()
                      ? Tr::tr("Reading the crawl…")
                      : Tr::tr("Crawl the site first. This then shows what a change would do, before it goes live.");
    else if (isEmpty)
        whyNone = Tr::tr(
            "Write or open a change above. This then shows what it would do to every URL that the project knows, without a request to the site.");
    else if (obstacle)
        whyNone = (obstacle->where.line > 0
                       ? enumEntry(obstacle->where.part).label + " · " +
                             Tr::tr("Line %1: %2").arg(QString::number(obstacle->where.line), obstacle->message)
                       : obstacle->message);
    m_rehearsal = whyNone.isEmpty() ? rehearsal : nullptr;
    m_summary->setText(m_rehearsal ? (QStringList{m_rehearsal->summary()} + m_rehearsal->caveats()).join(' ')
                       : obstacle  ? Tr::tr("The change cannot be rehearsed as it stands.")
                                   : " ");
    m_editor->showRemarks(rehearsal ? rehearsal->remarks : std::vector<ChangeRemark>());
    m_editor->showDialect(rehearsal && !rehearsal->change.rules.isEmpty()
                              ? std::optional(rehearsal->change.rules.dialect)
                              : std::nullopt);
    m_results->showRehearsal(rehearsal, segment, whyNone);
    followLiveCheck();
}

void RehearsalView::compareWithLaterCrawl()
{
    m_comparing.cancel();
    if (!m_results->showsCheck())
        return;
    const CrawlRecord* later = m_rehearsal ? laterCrawl() : nullptr;
    m_results->offerCrawlBefore(m_rehearsal && !later && rehearsedCrawl() &&
                                auditBefore(m_document.crawls(), *rehearsedCrawl()));
    if (m_control.state() != CrawlControl::State::Idle)
        return m_results->showCheck({}, Tr::tr("The comparison appears when the crawl has ended."));
    if (!later)
        return m_results->showCheck(
            {},
            Tr::tr(
                "Once the change is live, press “Check the live site”. It fetches the rehearsed URLs, and compares what they return with the rehearsal."));
    m_comparing.start(
        [rehearsal = m_rehearsal, crawl = *later](Database& project) {
            return checkAgainst(*rehearsal, project, crawl, project.stop());
        },
        [this, when = dayAndTime(later->startedAt)](const LiveCheck& check) {
            m_results->showCheck(check, Tr::tr("Compared with the crawl of %1.").arg(when) + ' ' + check.summary());
        });
}

void RehearsalView::checkLiveSite()
{
    m_control.startSideList(m_rehearsal->site->home().toString(), {.text = urlsToCheck(*m_rehearsal).join('\n')});
    m_results->revealCheck();
}

void RehearsalView::followLiveCheck()
{
    m_checkLiveSite->setEnabled(m_rehearsal && m_control.state() == CrawlControl::State::Idle);
    compareWithLaterCrawl();
}

} // namespace sitewalk
