#include "audit_views/since_card.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "compare/comparison_reports.h"
#include "models/crawl_name.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sitewalk {

SinceCard::SinceCard(Document& document, const AuditResults& results)
    : m_document(document), m_results(results), m_all(linkButton(Tr::tr("All changes"))), m_comparing(document)
{
    setObjectName("since");
    addBesideTitle(m_all);
    connect(m_all, &QPushButton::clicked, this, [this] { emit m_document.navigation().viewWanted("history"); });
    connect(&document, &Document::aboutToClose, this, [this] { m_compared = {}; });
    connect(&results, &AuditResults::changed, this, &SinceCard::compare);
}

void SinceCard::showEvent(QShowEvent* event)
{
    Card::showEvent(event);
    compare();
}

void SinceCard::compare()
{
    const CrawlRecord* crawl = m_document.shownCrawl();
    const CrawlRecord* baseline = m_document.baseline();
    if (!isVisible())
        return;
    if (crawl && baseline) {
        const Conditions segment = m_document.segments().current().conditions;
        const auto wanted = std::tuple(m_document.path(), crawl->id, crawl->finishedAt, baseline->id, segment);
        if (std::exchange(m_compared, wanted) != wanted) {
            m_pages.reset();
            m_comparing.start(
                [after = *crawl, before = *baseline, segment](Database& database) {
                    return countPageEvents(Comparison({database, before}, {database, after}, false), urlsWhere(segment),
                                           {database.stop()});
                },
                [this](std::map<PageEvent, qint64> pages) {
                    m_pages = std::move(pages);
                    showLines();
                });
        }
    }
    showLines();
}

void SinceCard::showLines()
{
    constexpr int mostLines = 5;
    clear();
    const CrawlRecord* baseline = m_document.baseline();
    setTitle(baseline ? Tr::tr("Since %1").arg(shortNameOf(m_document.crawls(), *baseline)) : Tr::tr("Changes"));
    m_all->setVisible(baseline != nullptr);
    Navigation& navigation = m_document.navigation();
    const CauseList& causes = m_results.lists().causes;
    const auto addCauses = [&](const char* icon, Tone tone, const QString& title, qint64 count, CauseGroup group) {
        if (count > 0)
            addLine({iconNamed(icon, tone), title, {}, {}, QLocale().toString(count)},
                    [&navigation, group] { emit navigation.causesWanted({group}); });
    };
    addCauses("exclamation-circle", Tone::Bad, Tr::tr("New issues"),
              std::ranges::count(causes.open, true, &ListedCause::isNew), CauseGroup::New);
    addCauses("check-circle", Tone::Good, Tr::tr("Issues fixed"), std::ssize(causes.fixed), CauseGroup::Fixed);
    for (const auto& [event, count] : baseline&& m_pages ? *m_pages : std::map<PageEvent, qint64>()) {
        if (body().count() < mostLines)
            addLine({iconOf(event), enumEntry(event).label, {}, {}, QLocale().toString(count)},
                    [&navigation, wanted = event] { emit navigation.changesWanted(wanted); });
    }
    const bool isComplete = m_pages && m_results.isCompared();
    if (body().count() == 0 || (baseline && !isComplete && body().count() < mostLines)) {
        QLabel* hint =
            helpLabel(!baseline || m_document.shownCrawl()->state == CrawlState::FailedToStart
                          ? Tr::tr("Crawl the site again later, and this shows what has changed.")
                      : isComplete ? Tr::tr("No page was added, lost or rewritten, and no issue is new or fixed.")
                                   : Tr::tr("Comparing…"));
        hint->setContentsMargins(6, 6, 6, 0);
        body().addWidget(hint);
    }
    body().addStretch();
}

void SinceCard::addLine(const ListLine& line, const std::function<void()>& open)
{
    auto* button = new LineButton(line);
    body().addWidget(button);
    connect(button, &LineButton::clicked, this, open);
}

QIcon iconOf(PageEvent event)
{
    const bool isMove = event == PageEvent::Moved || event == PageEvent::MovedNotChecked;
    const char* name = enumEntry(event).tone == Tone::Bad ? "dash-circle"
                       : isMove                           ? "arrow-right-circle"
                       : enumEntry(event).tone            ? "plus-circle"
                                                          : "pencil";
    return iconNamed(name, enumEntry(event).tone.value_or(Tone::Muted));
}

} // namespace sitewalk
