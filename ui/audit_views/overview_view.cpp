#include "audit_views/overview_view.h"

#include "audit_views/cause_lines.h"
#include "audit_views/distribution_card.h"
#include "audit_views/health_dialog.h"
#include "audit_views/overview_tiles.h"
#include "audit_views/progress_card.h"
#include "audit_views/since_card.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "models/crawl_control.h"
#include "models/crawl_name.h"
#include "overview/site_card.h"
#include "overview/structure.h"
#include "panels/report_panel.h"
#include "project/crawl_table.h"
#include "widgets/data_table.h"
#include "widgets/fields.h"
#include "widgets/flow_layout.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace sitewalk {
namespace {

constexpr int cardGap = 12;

QHBoxLayout* rowOfCards(QWidget* holder = nullptr)
{
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(cardGap);
    return row;
}

// The view that offers to measure the area. Null if there is no need.
const char* viewToMeasure(TopicArea area, const std::optional<CrawlRecord>& crawl)
{
    if (area == TopicArea::Speed && crawl && !crawl->hasSpeedResults)
        return "speed";
    return area == TopicArea::Accessibility && crawl && !crawl->hasAccessibilityResults ? "accessibility" : nullptr;
}

std::optional<Badge> badgeOfChange(std::optional<int> before, std::optional<int> after, Tone ofRise, Tone ofFall)
{
    if (!before || !after)
        return std::nullopt;
    if (before == after)
        return Badge{Tr::tr("same")};
    return Badge{(after > before ? "+" : "−") + QLocale().toString(std::abs(*after - *before)),
                 after > before ? ofRise : ofFall};
}

// It stays at its newest row for as long as the user does not scroll away.
ReportPanel* makeArrivals(Document& document)
{
    auto* panel = new ReportPanel(document, reports::arrivals(), ReportPanel::Controls::Hidden);
    QScrollBar* bar = panel->table().verticalScrollBar();
    QObject::connect(bar, &QScrollBar::rangeChanged, bar, [bar, end = 0](int, int newEnd) mutable {
        if (bar->value() >= std::exchange(end, newEnd))
            bar->setValue(newEnd);
    });
    return panel;
}

} // namespace

OverviewView::OverviewView(Document& document, CrawlControl& control, const AuditResults& results)
    : SummaryView(document),
      m_control(control),
      m_results(results),
      m_name(headingLabel({}, TextSize::Large)),
      m_totals(plainLabel()),
      m_caveat(paragraphLabel()),
      m_workaround(linkButton()),
      m_migration(linkButton()),
      m_toAudit(linkButton(Tr::tr("Show the latest audit"))),
      m_health(new HealthTile),
      m_causes(new Card),
      m_allCauses(linkButton())
{
    setObjectName("overview");
    m_causes->setObjectName("firstCauses");
    m_causes->addBesideTitle(m_allCauses);
    connect(m_allCauses, &QPushButton::clicked, this, [&document] { emit document.navigation().causesWanted({}); });
    auto* since = new SinceCard(document, results);
    QHBoxLayout* lists = rowOfCards();
    lists->addWidget(m_causes, 2);
    lists->addWidget(since, 1);
    m_duringCrawl = {new ProgressCard(control), makeArrivals(document)};
    m_afterCrawl = {makeFigures(), makeAreas(), makeCharts(), since};

    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins({});
    column->setSpacing(cardGap);
    column->addLayout(makeHeading());
    column->addLayout(makeRemarks());
    column->addWidget(m_duringCrawl[0]);
    column->addWidget(m_afterCrawl[0]);
    column->addLayout(lists);
    column->addWidget(m_afterCrawl[1]);
    column->addWidget(m_afterCrawl[2], 1);
    column->addWidget(m_duringCrawl[1], 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(contents, false));
    setFocusProxy(m_health);

    connect(&results, &AuditResults::changed, this, &OverviewView::showCauses);
    connect(&results, &AuditResults::changed, this, &OverviewView::showAreas);
    connect(&control, &CrawlControl::stateChanged, this, &OverviewView::showState);
    connect(&document, &Document::crawlsChanged, this, &OverviewView::showState);
    showState();
    showOverview();
}

QLayout* OverviewView::makeHeading()
{
    m_name->setObjectName("siteName");
    m_name->setMinimumWidth(1);
    m_totals->setObjectName("overviewTotals");
    m_totals->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTone(m_totals, Tone::Muted);
    QPushButton* report = iconButton("file-earmark-text", Tr::tr("Client report"));
    connect(report, &QPushButton::clicked, this, &OverviewView::reportWanted);
    QHBoxLayout* row = rowOfCards();
    row->addWidget(m_name);
    row->addWidget(m_totals, 1);
    row->addWidget(report);
    return row;
}

QLayout* OverviewView::makeRemarks()
{
    m_caveat->setObjectName("overviewCaveat");
    m_workaround->setObjectName("overviewWorkaround");
    m_migration->setObjectName("overviewMigration");
    connect(m_workaround, &QPushButton::clicked, this, [this] {
        if (m_overview.obstacle)
            m_control.crawlAgainPast(*m_overview.obstacle);
    });
    connect(m_migration, &QPushButton::clicked, this, [this] { emit document().navigation().viewWanted("migration"); });
    connect(m_toAudit, &QPushButton::clicked, this, [this] {
        if (const CrawlRecord* latest = latestAudit(document().crawls()))
            document().showCrawl(latest->id);
    });
    auto* links = new FlowLayout;
    for (QPushButton* link : {m_workaround, m_toAudit, m_migration})
        links->addWidget(link);
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(m_caveat);
    column->addLayout(links);
    return column;
}

QWidget* OverviewView::makeFigures()
{
    auto* figures = new QWidget;
    QHBoxLayout* row = rowOfCards(figures);
    m_health->setObjectName("health");
    row->addWidget(m_health, 3);
    connect(m_health, &HealthTile::clicked, this, [this] {
        (new HealthDialog(m_overview.summary ? m_overview.summary->health : Health(), m_results.lists().causes.open,
                          m_overview.isComplete ? QString() : m_overview.completeness, document().navigation(), this))
            ->open();
    });
    const auto add = [&](Severity severity, const QString& title, CauseGroup group) {
        FigureTile* tile = m_counts[severity] = new FigureTile(severity, title);
        tile->setObjectName(QString("count-") + enumEntry(severity).key);
        row->addWidget(tile, 2);
        connect(tile, &FigureTile::clicked, this,
                [this, group] { emit document().navigation().causesWanted({group}); });
    };
    add(Severity::Error, Tr::tr("Errors"), CauseGroup::Errors);
    add(Severity::Warning, Tr::tr("Warnings"), CauseGroup::Warnings);
    add(Severity::Notice, Tr::tr("Notices"), CauseGroup::Notices);
    return figures;
}

QWidget* OverviewView::makeAreas()
{
    auto* areas = new QWidget;
    QHBoxLayout* row = rowOfCards(areas);
    const auto add = [&](TopicArea area, const char* icon, const QString& title) {
        row->addWidget(m_areas[area] = new AreaTile(icon, title), 1);
        const CauseFilter filter{CauseGroup::All, [area](const Check& check) { return topicOf(check).area == area; },
                                 title};
        connect(m_areas[area], &AreaTile::clicked, this, [this, area, filter] {
            const auto [errors, warnings, notices] = m_results.problemsOf(filter.accepts);
            if (const char* view = viewToMeasure(area, m_overview.crawl); view && errors + warnings + notices == 0)
                emit document().navigation().viewWanted(view);
            else
                emit document().navigation().causesWanted(filter);
        });
    };
    add(TopicArea::Indexing, "search", Tr::tr("Indexing"));
    add(TopicArea::Content, "type", Tr::tr("Content"));
    add(TopicArea::Links, "link-45deg", Tr::tr("Links"));
    add(TopicArea::Markup, "code-slash", Tr::tr("Markup"));
    add(TopicArea::Speed, "lightning-charge", Tr::tr("Speed"));
    add(TopicArea::Accessibility, "universal-access-circle", Tr::tr("Accessibility"));
    add(TopicArea::Security, "shield-check", Tr::tr("Security"));
    return areas;
}

QWidget* OverviewView::makeCharts()
{
    auto* charts = new QWidget;
    QHBoxLayout* row = rowOfCards(charts);
    for (int index = 0; index < 4; ++index) {
        row->addWidget(m_charts.emplace_back(new DistributionCard), 1);
        connect(m_charts.back(), &DistributionCard::urlsWanted, &document().navigation(), &Navigation::urlsWanted);
    }
    return charts;
}

void OverviewView::load()
{
    if (!m_overview.crawl)
        m_totals->setText(Tr::tr("Reading…"));
    // A running crawl needs only its name, and the rest would be read again and again.
    const auto loadName = +[](Database& database, const Query& query) {
        const auto crawl = loadCrawl(database, query.crawl);
        return crawl ? Overview{.crawl = *crawl, .siteName = loadSiteName(database, *crawl)} : Overview();
    };
    read(isCrawling() ? loadName : &loadOverview, [this](Overview overview) {
        m_overview = std::move(overview);
        showOverview();
    });
}

// A recheck or a migration check runs beside the audit, which stays on show.
bool OverviewView::isCrawling() const
{
    const CrawlRecord* crawl = document().shownCrawl();
    return m_control.state() != CrawlControl::State::Idle && (!crawl || crawl->state == CrawlState::Unfinished);
}

void OverviewView::showState()
{
    for (QWidget* part : std::as_const(m_duringCrawl))
        part->setVisible(isCrawling());
    for (QWidget* part : std::as_const(m_afterCrawl))
        part->setHidden(isCrawling());
    showCauses();
}

void OverviewView::showOverview()
{
    const bool hasFigures = !m_overview.distributions.empty();
    m_name->setText(m_overview.crawl ? m_overview.siteName : Tr::tr("Overview"));
    QStringList totals;
    if (hasFigures)
        totals << Tr::tr("%Ln page(s)", nullptr, static_cast<int>(m_overview.pages)) + ", " +
                      Tr::tr("%Ln indexable", nullptr, static_cast<int>(m_overview.indexable));
    if (hasFigures && m_overview.crawl->basedOn != CrawlId::None)
        totals << Tr::tr("Rechecked on %1").arg(dayAndTime(m_overview.crawl->startedAt));
    if (hasFigures && m_overview.isComplete && !m_overview.crawl->settings.checkExternal)
        totals << Tr::tr("External links were not checked.");
    m_totals->setText(totals.join(" · "));
    m_caveat->setText(m_overview.completeness);
    m_caveat->setVisible(hasFigures && !m_overview.isComplete);
    setTone(m_caveat, Tone::Caution);
    m_workaround->setText(m_overview.obstacle ? labelOf(m_overview.obstacle->workaround) : QString());
    m_workaround->setVisible(m_overview.obstacle.has_value());
    m_migration->setText(Tr::tr("Migration check") + " · " +
                         m_overview.migration.value_or(MigrationTally()).describe());
    m_migration->setVisible(m_overview.migration.has_value());
    const CrawlRecord* latest = latestAudit(document().crawls());
    m_toAudit->setVisible(hasFigures && latest && latest->id != m_overview.crawl->id);
    for (std::size_t index = 0; index < m_charts.size(); ++index) {
        using enum DistributionCard::Form;
        m_charts[index]->setDistribution(hasFigures ? m_overview.distributions[index] : Distribution(),
                                         index == 2 ? Columns : Shares);
    }
    showFigures();
    showCauses();
    showAreas();
}

void OverviewView::showFigures()
{
    const auto figureOf = [this](const std::function<std::optional<int>(const AuditSummary&)>& valueOf, Tone ofRise,
                                 Tone ofFall) {
        const auto value = m_overview.summary ? valueOf(*m_overview.summary) : std::nullopt;
        FigureTile::Figure figure{
            value, badgeOfChange(m_overview.summaryBefore ? valueOf(*m_overview.summaryBefore) : std::nullopt, value,
                                 ofRise, ofFall)};
        for (const TrendPoint& point : m_overview.trend) {
            if (const auto then = valueOf(point.summary))
                figure.trend.push_back(*then);
        }
        return figure;
    };
    for (const auto& [severity, tile] : m_counts) {
        const bool isNotice = severity == Severity::Notice;
        tile->setFigure(figureOf([counted = severity](const AuditSummary& summary) { return summary.countOf(counted); },
                                 isNotice ? Tone::Muted : Tone::Bad, isNotice ? Tone::Muted : Tone::Good));
    }
    const FigureTile::Figure health =
        figureOf([](const AuditSummary& summary) { return summary.health.score; }, Tone::Good, Tone::Bad);
    const QString remark = !health.value ? Tr::tr("Not audited")
                           : health.change
                               ? Tr::tr("Compared with %1").arg(shortNameOf(document().crawls(), *m_overview.before))
                           : *health.value == 100 ? Tr::tr("No errors or warnings")
                                                  : Tr::tr("Out of 100");
    m_health->setHealth(health, remark, health.value && !m_overview.isComplete);
}

void OverviewView::showCauses()
{
    const std::vector<ListedCause>& causes = m_results.lists().causes.open;
    m_causes->clear();
    m_causes->setTitle(isCrawling() ? Tr::tr("Found so far") : reports::causes().title);
    m_allCauses->setText(Tr::tr("All %1").arg(QLocale().toString(std::ssize(causes))));
    m_allCauses->setHidden(causes.empty());
    for (const ListedCause& cause : std::span(causes).first(std::min<std::size_t>(5, causes.size()))) {
        auto* line = new LineButton(lineOfCause(cause));
        line->setToolTip(plainToolTip(cause.found + ' ' + cause.line.check->texts.why));
        m_causes->body().addWidget(line);
        connect(line, &LineButton::clicked, this,
                [this, number = cause.line.number] { emit document().navigation().causeWanted(number); });
    }
    if (causes.empty()) {
        const bool isRead = m_results.lists().crawl == document().shownCrawlId();
        QLabel* why = helpLabel(isCrawling() ? Tr::tr("Nothing yet. The pages are audited as they arrive.")
                                : !document().shownCrawl() ? Tr::tr("Type your site's URL above and press Enter.")
                                : isRead                   ? m_overview.whyNoCauses
                                                           : Tr::tr("Reading…"));
        why->setContentsMargins(6, 6, 6, 6);
        m_causes->body().addWidget(why);
    }
    m_causes->body().addStretch();
}

void OverviewView::showAreas()
{
    const std::vector<const Check*>& passed = m_results.lists().passed;
    for (const auto& [area, tile] : m_areas) {
        const auto isOwn = [own = area](const Check& check) { return topicOf(check).area == own; };
        const AuditResults::Problems problems = m_results.problemsOf(isOwn);
        std::vector<Badge> badges;
        if (problems.errors > 0)
            badges.push_back({Tr::tr("%Ln error(s)", nullptr, problems.errors), Tone::Bad});
        if (problems.warnings > 0)
            badges.push_back({Tr::tr("%Ln warning(s)", nullptr, problems.warnings), Tone::Caution});
        if (badges.empty() && problems.notices > 0)
            badges.push_back({Tr::tr("%Ln notice(s)", nullptr, problems.notices)});
        if (badges.empty() && viewToMeasure(area, m_overview.crawl))
            badges.push_back({Tr::tr("Not run")});
        if (badges.empty())
            badges.push_back(std::ranges::any_of(passed, [&](const Check* check) { return isOwn(*check); })
                                 ? (m_overview.isComplete && area != TopicArea::Accessibility
                                        ? Badge{Tr::tr("No problems"), Tone::Good}
                                        : Badge{Tr::tr("None found")})
                                 : Badge{Tr::tr("Not checked")});
        tile->setBadges(badges);
    }
}

} // namespace sitewalk
