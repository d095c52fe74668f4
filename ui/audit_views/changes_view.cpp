#include "audit_views/changes_view.h"

#include "audit_views/cause_lines.h"
#include "audit_views/since_card.h"
#include "base/tr.h"
#include "models/crawl_name.h"
#include "models/document.h"
#include "models/project_folder.h"
#include "widgets/chip_bar.h"
#include "widgets/choosers.h"
#include "widgets/icons.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QScrollArea>

namespace sitewalk {

ChangesView::ChangesView(Document& document)
    : RequestView(document, {}),
      m_earlier(new QComboBox),
      m_subject(new ChipBar),
      m_ignoresNoindex(new QCheckBox(Tr::tr("Ignore noindex"))),
      m_summary(new Card),
      m_summaryArea(scrolling(m_summary, false))
{
    m_earlier->setObjectName("earlierCrawl");
    m_earlier->setAccessibleName(Tr::tr("Compare with"));
    m_earlier->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_earlier->setMinimumContentsLength(26);
    m_subject->setObjectName("compared");
    m_subject->setAccessibleName(Tr::tr("What to compare"));
    m_subject->addChip("summary", Tr::tr("Summary"), {});
    m_subject->addChip("urls", Tr::tr("Changed URLs"), {});
    m_subject->addChip("findings", Tr::tr("Changed findings"), {});
    m_ignoresNoindex->setObjectName("ignoresNoindex");
    m_ignoresNoindex->setToolTip(Tr::tr("For a staging site, where every page says noindex"));
    m_summary->setObjectName("changeSummary");
    auto* form = new QHBoxLayout;
    form->addWidget(m_subject, 1);
    for (QWidget* field : QWidgetList{m_ignoresNoindex, plainLabel(Tr::tr("Compare with")), m_earlier})
        form->addWidget(field);
    setForm(form);
    static_cast<QBoxLayout*>(layout())->addWidget(m_summaryArea, 1);
    m_summaryArea->hide();
    setFocusProxy(m_earlier);

    connect(m_earlier, &QComboBox::activated, this, &ChangesView::onEarlierChosen);
    connect(m_subject, &ChipBar::currentChanged, this, &ChangesView::compare);
    connect(m_ignoresNoindex, &QCheckBox::toggled, this, &ChangesView::compare);
    connect(&document.segments(), &Segments::changed, this, &ChangesView::compare);
    connect(&document, &Document::crawlsChanged, this, &ChangesView::listCrawls);
    connect(&document, &Document::shownCrawlChanged, this, &ChangesView::listCrawls);
}

void ChangesView::showEvents(PageEvent event)
{
    if (const CrawlRecord* baseline = document().baseline())
        m_earlier->setCurrentIndex(m_earlier->findData(static_cast<int>(baseline->id)));
    showRows(Subject::Urls, enumEntry(event).key);
}

void ChangesView::compareWith(CrawlId earlier)
{
    m_earlier->setCurrentIndex(m_earlier->findData(static_cast<int>(earlier)));
    showRows(Subject::Summary, {});
}

void ChangesView::showRows(Subject subject, const QString& facet)
{
    setFirstFacet(facet);
    if (m_subject->current() == raw(subject))
        compare();
    else
        m_subject->setCurrent(raw(subject));
}

void ChangesView::focusFilter()
{
    if (auto* results = findChild<ReportPanel*>())
        results->focusFilter();
}

void ChangesView::showEvent(QShowEvent* event)
{
    RequestView::showEvent(event);
    if (m_isOutdated)
        compare();
}

// An item's data is a crawl's number or a project's path.
CrawlInProject ChangesView::earlier() const
{
    const QVariant chosen = m_earlier->currentData();
    return chosen.typeId() == QMetaType::Int ? CrawlInProject{{}, chosen.toInt()}
                                             : CrawlInProject{chosen.toString(), {}};
}

void ChangesView::listCrawls()
{
    const Crawls& crawls = document().crawls();
    const CrawlRecord* shown = document().shownCrawl();
    const CrawlRecord* before = document().baseline() || !shown ? document().baseline() : crawlBefore(crawls, *shown);
    const auto wanted = std::tuple(document().path(), document().shownCrawlId(), before ? before->id : CrawlId::None);
    // Left on from a staging site, it would hide a noindex that has gone live.
    if (std::get<QString>(m_listedFor) != document().path()) {
        const QSignalBlocker quiet(m_ignoresNoindex);
        m_ignoresNoindex->setChecked(false);
    }
    const QVariant chosen = std::exchange(m_listedFor, wanted) == wanted ? m_earlier->currentData()
                            : before                                     ? static_cast<int>(before->id)
                                                                         : QVariant();
    m_earlier->clear();
    for (const CrawlRecord& crawl : crawls) {
        const bool isOriginal = &originalOf(crawls, crawl) == &crawl;
        if (&crawl == shown || (!isOriginal && &latestStateOf(crawls, crawl) != &crawl && &crawl != before))
            continue;
        m_earlier->insertItem(0,
                              isOriginal
                                  ? describeCrawl(crawl)
                                  : Tr::tr("%1, after its rechecks").arg(describeCrawl(originalOf(crawls, crawl))),
                              static_cast<int>(crawl.id));
    }
    if (chosen.typeId() == QMetaType::QString)
        m_earlier->insertItem(0, QFileInfo(chosen.toString()).completeBaseName(), chosen);
    m_earlier->addItem(Tr::tr("Another project…"));
    m_earlier->setCurrentIndex(chosen.isValid() ? m_earlier->findData(chosen) : -1);
    compare();
}

void ChangesView::onEarlierChosen()
{
    compare();
    if (m_earlier->currentData().isValid())
        return;
    chooseFileToOpenIn(folderOfProjects(document().path()), this, Tr::tr("Compare with a project"),
                       {Tr::tr("Sitewalk projects (*.sitewalk)")}, [this](const QString& path) {
                           m_earlier->insertItem(0, QFileInfo(path).completeBaseName(), path);
                           m_earlier->setCurrentIndex(0);
                           compare();
                       });
}

void ChangesView::compare()
{
    m_isOutdated = !isVisible();
    std::exchange(m_cancelSummary, {}).request();
    m_summaryArea->hide();
    const CrawlRecord* shown = document().shownCrawl();
    if (m_isOutdated || !shown || !m_earlier->currentData().isValid()) {
        setHint(Tr::tr(
            "Crawl the site again to see what has changed, or compare it with another project, such as its staging site."));
        return;
    }
    setHint(Tr::tr("Comparing…"));
    ComparisonRequest request{{document().path(), raw(shown->id)},
                              earlier(),
                              m_ignoresNoindex->isChecked(),
                              m_subject->current() == raw(Subject::Findings),
                              document().segments().current().conditions};
    // Changes run forward in time, whichever of the two is on show.
    const auto other = std::ranges::find(document().crawls(), static_cast<CrawlId>(request.before.number.value_or(0)),
                                         &CrawlRecord::id);
    if (other != document().crawls().end() &&
        std::pair(other->startedAt, other->id) > std::pair(shown->startedAt, shown->id))
        std::swap(request.before.number, request.after.number);
    if (m_subject->current() != raw(Subject::Summary)) {
        ask([request](const QString&, const CrawlRecord&, const Progress& progress) {
            return compareCrawls(request, progress);
        });
        return;
    }
    document().tasks().run(
        this, [request](const Progress& progress) { return summariseComparison(request, progress); },
        [this, cancel = m_cancelSummary](const ChangeSummary& summary) {
            if (!cancel.requested())
                showSummary(summary);
        });
}

void ChangesView::showSummary(const ChangeSummary& summary)
{
    setHint({});
    m_summary->clear();
    m_summary->setTitle(Tr::tr("What has changed"));
    const auto add = [this](const ListLine& line, Subject subject, const QString& facet) {
        auto* button = new LineButton(line);
        m_summary->body().addWidget(button);
        connect(button, &LineButton::clicked, this, [this, subject, facet] { showRows(subject, facet); });
    };
    for (const ChangeSummary::Sentence& sentence : summary.sentences()) {
        const char* icon = sentence.tone == Tone::Good    ? "check-circle"
                           : sentence.tone == Tone::Muted ? "info-circle"
                                                          : "exclamation-circle";
        add({sentence.pages ? iconOf(*sentence.pages) : iconNamed(icon, sentence.tone), sentence.text},
            sentence.causes ? Subject::Findings : Subject::Urls,
            sentence.pages    ? enumEntry(*sentence.pages).key
            : sentence.causes ? enumEntry(*sentence.causes).key
                              : "");
    }
    const auto addCauses = [&](const QString& title, const std::vector<ListedCause>& causes, FindingChange change) {
        QLabel* heading = nullptr;
        for (const ListedCause& cause : causes) {
            if (change == FindingChange::New && !cause.isNew)
                continue;
            if (!heading) {
                heading = headingLabel(title);
                heading->setContentsMargins(6, 18, 6, 6);
                m_summary->body().addWidget(heading);
            }
            ListLine line = lineOfCause(cause);
            line.badges.clear();
            add(line, Subject::Findings, enumEntry(change).key);
        }
    };
    addCauses(Tr::tr("New issues"), summary.causes.open, FindingChange::New);
    addCauses(Tr::tr("Issues fixed"), summary.causes.fixed, FindingChange::Fixed);
    m_summary->body().addStretch();
    m_summaryArea->show();
}

} // namespace sitewalk
