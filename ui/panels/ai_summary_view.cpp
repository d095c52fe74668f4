#include "panels/ai_summary_view.h"

#include "base/tr.h"
#include "models/document.h"
#include "panels/report_panel.h"
#include "topics/ai_access/ai_access.h"
#include "widgets/cards.h"
#include "widgets/fields.h"
#include "widgets/look.h"
#include "widgets/message_bar.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QScrollArea>

namespace sitewalk {
namespace {

QWidget* horizontalRule()
{
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Midlight);
    rule->setAutoFillBackground(true);
    return rule;
}

QLayout* nameOfAssistant(const AiAssistant& assistant)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(headingLabel(assistant.name));
    column->addWidget(helpLabel(assistant.products));
    column->addStretch();
    return column;
}

} // namespace

AiSummaryView::AiSummaryView(Document& document)
    : m_document(document),
      m_card(new Card),
      m_footnote(helpLabel({})),
      m_untested(new MessageBar),
      m_read(document),
      m_pacer([this] { read(); })
{
    setObjectName("ai-summary");
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins({});
    column->addWidget(m_untested);
    column->addWidget(m_card);
    column->addWidget(m_footnote);
    column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(contents, false));

    connect(&document, &Document::contentsChanged, this, [this] {
        m_isOutdated = true;
        m_pacer.request();
    });
    connect(&document, &Document::shownCrawlChanged, this, [this] {
        m_isOutdated = true;
        m_read.cancel();
        showText(describeStep(Tr::tr("Reading the pages"), 0));
        m_pacer.readNow();
    });
}

void AiSummaryView::exportRows()
{
    if (m_document.shownCrawl())
        exportReport(m_document, this, reports::aiSummary(), m_document.scope().queryFor(reports::aiSummary()));
}

void AiSummaryView::showEvent(QShowEvent* event)
{
    View::showEvent(event);
    if (m_isOutdated)
        m_pacer.readNow();
}

void AiSummaryView::read()
{
    if (!m_document.shownCrawl())
        showText(Tr::tr("Crawl a site first."));
    if (!isVisible() || !m_document.shownCrawl()) {
        m_pacer.readEnded();
        return;
    }
    m_isOutdated = false;
    m_read.start([query = m_document.scope().queryFor(reports::aiSummary())](
                     Database& database) { return summariseAiAccess(database, query); },
                 [this](const AiSummary& summary) {
                     m_pacer.readEnded();
                     showSummary(summary);
                 });
}

void AiSummaryView::showText(const QString& text)
{
    m_card->clear();
    m_card->body().addWidget(helpLabel(text));
    m_footnote->clear();
    m_untested->showMessage({});
}

void AiSummaryView::showSummary(const AiSummary& summary)
{
    if (summary.tallies.empty()) {
        showText(reports::aiSummary().whenEmpty);
        return;
    }
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins(6, 0, 6, 0);
    grid->setHorizontalSpacing(16);
    const QStringList questions{Tr::tr("Can it cite the site in answers?"), Tr::tr("May it train on the site?")};
    for (int column = 1; const QString& question : questions) {
        QLabel* heading = headingLabel(question);
        heading->setContentsMargins(6, 0, 0, 0);
        grid->addWidget(heading, 0, column);
        grid->setColumnStretch(column++, 3);
    }
    grid->setColumnStretch(0, 1);
    for (std::size_t assistant = 0; assistant < aiPolicy().assistants.size(); ++assistant) {
        grid->addWidget(horizontalRule(), grid->rowCount(), 0, 1, -1);
        const int row = grid->rowCount();
        grid->addLayout(nameOfAssistant(aiPolicy().assistants[assistant]), row, 0);
        for (int column = 1; const AiUse use : allAiUses)
            grid->addLayout(makeVerdicts(summary, assistant, use), row, column++);
    }
    m_card->clear();
    m_card->body().addWidget(table);
    m_untested->showMessage(
        {Tone::Accent,
         summary.isServerTested ? QString() : Tr::tr("A firewall may turn AI bots away whatever robots.txt says."),
         Tr::tr("Test the server"), [this] { emit serverTestWanted(); }});
    m_footnote->setText(
        Tr::tr("The figures count pages. The verdicts say what the site permits, not that an assistant uses it. "
               "They follow the vendors’ rules for %1, the day of the crawl, as they were known on %2.")
            .arg(summary.day.toString(Qt::ISODate), aiPolicy().checked.toString(Qt::ISODate)));
}

QLayout* AiSummaryView::makeVerdicts(const AiSummary& summary, std::size_t assistant, AiUse use)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    std::vector<AiTally> tallies;
    std::ranges::copy_if(summary.tallies, std::back_inserter(tallies),
                         [&](const AiTally& tally) { return tally.assistant == assistant && tally.use == use; });
    for (const AiTally& tally : tallies) {
        const EnumEntry& access = enumEntry(tally.commonest.access);
        const QString reason = tally.pagesWithThatReason == tally.pages
                                   ? tally.commonest.sentence()
                                   : Tr::tr("For example: %1").arg(tally.commonest.sentence());
        auto* line = new LineButton({.title = access.label,
                                     .detail = Tr::tr("Basis: %1").arg(enumEntry(tally.commonest.basis).label),
                                     .figure = QLocale().toString(tally.pages),
                                     .swatch = access.tone},
                                    LineButton::Spacing::Tight);
        line->setAccessibleName(
            QStringList{aiPolicy().assistants[assistant].name, enumEntry(use).label, line->accessibleName()}.join(
                ", "));
        line->setToolTip(plainToolTip(reason));
        column->addWidget(line);
        connect(line, &LineButton::clicked, this,
                [this, conditions = tally.conditions()] { emit rowsWanted(conditions); });
        // Beside other verdicts, that nothing is in the way goes without saying.
        if (tallies.size() == 1 || tally.commonest.access != AiAccess::Allowed || tally.commonest.upcoming) {
            QLabel* why = paragraphLabel(reason);
            setTone(why, Tone::Muted);
            why->setContentsMargins(24, 0, 0, 2);
            column->addWidget(why);
        }
    }
    column->addStretch();
    return column;
}

} // namespace sitewalk
