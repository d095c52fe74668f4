#include "audit_views/fix_first_view.h"

#include "audit_views/cause_commands.h"
#include "audit_views/cause_panel.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "models/crawl_control.h"
#include "overview/overview.h"
#include "panels/report_panel.h"
#include "widgets/chip_bar.h"
#include "widgets/data_table.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

#include <set>

namespace sitewalk {
namespace {

constexpr int causeGroupCount = raw(CauseGroup::Passed) + 1;

bool belongsTo(CauseGroup group, const ListedCause& cause)
{
    using enum CauseGroup;
    const Severity severity = cause.line.severity;
    return group == All || (group == New && cause.isNew) ||
           group == (severity == Severity::Error     ? Errors
                     : severity == Severity::Warning ? Warnings
                                                     : Notices);
}

} // namespace

FixFirstView::FixFirstView(Document& document, CrawlControl& control, const AuditResults& results)
    : m_document(document),
      m_results(results),
      m_chips(new ChipBar),
      m_filter(new QLineEdit),
      m_topic(iconButton("x-lg", {}, ButtonLook::Chip)),
      m_tree(new CauseTree),
      m_commands(new CauseCommands(document, control, this)),
      m_panel(new CausePanel(document, control, results, *m_commands))
{
    setObjectName("fixFirst");
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_tree);
    splitter->addWidget(m_panel);
    splitter->setSizes({4800, 5200});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeHeading());
    layout->addWidget(splitter, 1);
    setFocusProxy(m_tree);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions({m_commands->recheck, m_commands->copyTicket, m_commands->annotate, m_commands->exportPages,
                        m_commands->exportTickets, m_commands->ignoreCauses, m_commands->ignoreCheck,
                        m_commands->stopIgnoring});

    connect(&results, &AuditResults::changed, this, &FixFirstView::fill);
    connect(m_tree, &CauseTree::choiceChanged, this, &FixFirstView::showChoice);
    connect(&control, &CrawlControl::stateChanged, this, &FixFirstView::showChoice);
    connect(&Theme::instance(), &Theme::changed, this, &FixFirstView::showChoice);
    connect(&document, &Document::aboutToClose, this, [this] { showCauses({}); });
    connect(m_commands, &CauseCommands::recheckBegan, this, [this](const std::vector<ListedCause>& causes) {
        m_tree->keepChoice();
        m_recheck = {m_document.shownCrawlId(), causes, m_results.lists().causes.open};
    });
    connect(m_panel, &CausePanel::sourceWanted, this, [this] {
        m_showsSource = true;
        if (!m_panel->pages().currentRow())
            m_panel->pages().table().selectRow(0);
        emit currentUrlChanged();
    });
    connect(&control, &CrawlControl::rechecked, this,
            [this](const CauseOutcome& outcome) { m_recheck.outcome = outcome; });
    connect(&m_panel->pages(), &View::currentUrlChanged, this, [this] {
        const Row* row = m_panel->pages().currentRow();
        const Report& report = m_panel->pages().report();
        m_commands->setPage(row ? findCheck(report.cell<QString>(*row, u"check")) : nullptr,
                            row ? report.cell<QString>(*row, u"url") : QString());
        emit currentUrlChanged();
    });
}

QLayout* FixFirstView::makeHeading()
{
    m_chips->addChip("all", Tr::tr("All"), {});
    m_chips->addChip("errors", Tr::tr("Errors"), {});
    m_chips->addChip("warnings", Tr::tr("Warnings"), {});
    m_chips->addChip("notices", Tr::tr("Notices"), {});
    m_chips->addChip("new", Tr::tr("New", "issues"),
                     Tr::tr("None of their findings was in the crawl that this one is compared with"));
    m_chips->addChip("fixed", Tr::tr("Fixed", "issues"), Tr::tr("Gone since that crawl, or after a recheck"));
    m_chips->addChip("ignored", Tr::tr("Ignored", "issues"), {});
    m_chips->addChip("passed", Tr::tr("Passed", "checks"), Tr::tr("Checks that ran and found nothing"));
    m_chips->showEmptyChips();
    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFixedWidth(fontMetrics().horizontalAdvance('0') * 20);
    addLeadingIcon(m_filter, "search");
    m_topic->setObjectName("causeTopic");
    m_topic->setToolTip(Tr::tr("Show all topics"));
    m_topic->setCheckable(true);
    m_topic->setIconSize({10, 10});
    m_topic->hide();
    connect(m_topic, &QPushButton::clicked, this,
            [this] { showCauses({static_cast<CauseGroup>(m_chips->current())}); });
    connect(m_filter, &QLineEdit::textChanged, this, &FixFirstView::fill);
    connect(m_chips, &ChipBar::currentChanged, this, [this] {
        m_recheck = {};
        m_tree->clearSelection();
        fill();
    });

    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(headingLabel(reports::causes().title, TextSize::Large));
    row->addWidget(m_topic);
    row->addWidget(m_chips, 1);
    row->addWidget(m_filter);
    return row;
}

void FixFirstView::showCauses(const CauseFilter& filter)
{
    m_acceptsCheck = filter.accepts;
    m_topic->setText(plainMenuText(filter.label));
    m_topic->setChecked(true);
    m_topic->setVisible(filter.accepts != nullptr);
    m_recheck = {};
    m_filter->clear();
    m_chips->setCurrent(raw(filter.group));
    m_tree->clearSelection();
    fill();
}

void FixFirstView::showCause(int number)
{
    showCauses({});
    m_tree->choose([number](const AuditItem& item) { return std::get<ListedCause>(item).line.number == number; });
}

bool FixFirstView::showCheck(const Check& check)
{
    for (const CauseGroup group : {CauseGroup::All, CauseGroup::Ignored, CauseGroup::Passed}) {
        showCauses({group});
        if (m_tree->choose([&](const AuditItem& item) { return &checkOf(item) == &check; }))
            return true;
    }
    showCauses({});
    return false;
}

void FixFirstView::exportRows()
{
    if (m_panel->pages().table().hasFocus())
        m_commands->exportPages->trigger();
    else if (m_document.shownCrawl())
        exportReport(m_document, this, reports::causes(), m_document.scope().queryFor(reports::causes()));
}

void FixFirstView::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

UrlId FixFirstView::currentUrl() const
{
    return m_showsSource ? m_panel->pages().currentUrl() : UrlId::None;
}

SoughtFinding FixFirstView::currentFinding() const
{
    return m_panel->pages().currentFinding();
}

void FixFirstView::showEvent(QShowEvent* event)
{
    View::showEvent(event);
    fill();
}

bool FixFirstView::isAfterRecheck() const
{
    const CrawlRecord* crawl = m_document.shownCrawl();
    return m_recheck.outcome && crawl && crawl->basedOn == m_recheck.of && m_results.lists().crawl == crawl->id;
}

// Their numbers. What is left of a cause may have other names, as when single pages remain of a folder.
std::vector<int> FixFirstView::successorsOf(const ListedCause& rechecked) const
{
    std::vector<int> renamed;
    for (const ListedCause& cause : m_results.lists().causes.open) {
        const auto isSame = [&](const ListedCause& other) { return isSameCause(cause.line, other.line); };
        if (isSame(rechecked))
            return {cause.line.number};
        if (cause.line.check == rechecked.line.check && std::ranges::none_of(m_recheck.allBefore, isSame))
            renamed.push_back(cause.line.number);
    }
    return renamed;
}

std::vector<AuditItem> FixFirstView::itemsOf(CauseGroup group) const
{
    const AuditResults::Lists& lists = m_results.lists();
    std::vector<AuditItem> items;
    if (group == CauseGroup::Fixed)
        std::ranges::transform(lists.causes.fixed, std::back_inserter(items),
                               [](const ListedCause& cause) { return FixedCause{cause}; });
    else if (group == CauseGroup::Ignored)
        items.assign(lists.ignored.begin(), lists.ignored.end());
    else if (group == CauseGroup::Passed)
        items.assign(lists.passed.begin(), lists.passed.end());
    else
        std::ranges::copy_if(lists.causes.open, std::back_inserter(items), std::bind_front(belongsTo, group));
    std::erase_if(items, [this](const AuditItem& item) { return m_acceptsCheck && !m_acceptsCheck(checkOf(item)); });
    return items;
}

QString FixFirstView::emptyText() const
{
    const CrawlRecord* crawl = m_document.shownCrawl();
    const auto group = static_cast<CauseGroup>(m_chips->current());
    if (!crawl)
        return Tr::tr("Type your site's URL above and press Enter.");
    if (m_results.lists().crawl != crawl->id)
        return Tr::tr("Reading…");
    if (!m_filter->text().isEmpty())
        return Tr::tr("No row matches the filter.");
    if (group == CauseGroup::Ignored)
        return Tr::tr("Nothing is ignored. Choose Ignore on a cause that is meant to be so.");
    if (m_document.lacksAnalysis())
        return describeMissingAnalysis();
    if (group == CauseGroup::New || group == CauseGroup::Fixed) {
        return !m_results.isCompared()  ? Tr::tr("Comparing…")
               : !m_document.baseline() ? Tr::tr("Crawl the site again later, and this shows what has changed.")
               : group == CauseGroup::New
                   ? Tr::tr("No issue is new.")
                   : Tr::tr("No issue has been fixed since the crawl that this one is compared with.");
    }
    return ((m_results.lists().causes.open.empty() && crawl->kind != CrawlKind::Import
                 ? reports::causes().whenEmpty
                 : Tr::tr("There is none of this kind.")) +
            '\n' + shortfallOf(*crawl))
        .trimmed();
}

void FixFirstView::fill()
{
    if (!isVisible())
        return;
    std::vector<std::optional<qint64>> counts(causeGroupCount);
    for (int group = 0; group < causeGroupCount; ++group)
        counts[group] = std::ssize(itemsOf(static_cast<CauseGroup>(group)));
    m_chips->setCounts(counts);

    std::vector<AuditItem> items = itemsOf(static_cast<CauseGroup>(m_chips->current()));
    std::set<int> successors;
    for (const ListedCause& rechecked : isAfterRecheck() ? m_recheck.causes : std::vector<ListedCause>()) {
        const auto isLater = [&](const AuditItem& item) {
            const auto* cause = std::get_if<ListedCause>(&item);
            return cause && cause->line.number >=
                                rechecked.line.number - std::ranges::count_if(items, [](const AuditItem& other) {
                                    return std::holds_alternative<FixedCause>(other);
                                });
        };
        if (const std::vector<int> remaining = successorsOf(rechecked); !remaining.empty())
            successors.insert(remaining.begin(), remaining.end());
        else if (m_recheck.outcome->unknown == 0)
            items.insert(std::ranges::find_if(items, isLater), FixedCause{rechecked});
    }
    const QString sought = m_filter->text().trimmed();
    std::erase_if(items, [&](const AuditItem& item) {
        return !(lineOf(item).spoken() + ' ' + checkOf(item).id).contains(sought, Qt::CaseInsensitive);
    });
    // A check's count of pages holds only while all of its causes are listed.
    std::map<const Check*, PageCount> pagesOfChecks = m_results.lists().pagesOfChecks;
    std::erase_if(pagesOfChecks, [&](const auto& entry) {
        const auto isListed = [&](const AuditItem& item) {
            return std::holds_alternative<ListedCause>(item) && &checkOf(item) == entry.first;
        };
        return std::ranges::count_if(items, isListed) !=
               std::ranges::count(m_results.lists().causes.open, entry.first,
                                  [](const ListedCause& cause) { return cause.line.check; });
    });
    m_tree->setItems(std::move(items), pagesOfChecks, emptyText());
    if (isAfterRecheck() && !std::exchange(m_recheck.isShown, true) && !successors.empty()) {
        m_tree->chooseAll([&](const AuditItem& item) {
            const auto* cause = std::get_if<ListedCause>(&item);
            return cause ? successors.contains(cause->line.number) : std::holds_alternative<FixedCause>(item);
        });
    }
}

void FixFirstView::showChoice()
{
    const std::vector<AuditItem> items = m_tree->chosenItems();
    m_commands->setItems(items);
    m_panel->showItems(items);
}

} // namespace sitewalk
