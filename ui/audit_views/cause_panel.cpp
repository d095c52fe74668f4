#include "audit_views/cause_panel.h"

#include "audit_views/cause_lines.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "manual/help.h"
#include "models/crawl_control.h"
#include "models/crawl_name.h"
#include "panels/report_panel.h"
#include "widgets/data_table.h"
#include "widgets/fields.h"
#include "widgets/flow_layout.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace sitewalk {
namespace {

class CodeLabel : public QLabel {
public:
    CodeLabel()
    {
        QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        fixed.setPointSizeF(fontOf(TextSize::Small).pointSizeF());
        setFont(fixed);
        setTextFormat(Qt::RichText);
        setWordWrap(true);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
        setContentsMargins(10, 8, 10, 8);
        setMinimumWidth(1);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), colorOf(Shade::Window), colorOf(Shade::Border), controlRadius);
        painter.end();
        QLabel::paintEvent(event);
    }
};

QPushButton* menuButton(const char* icon, const QString& text, const QList<QAction*>& actions)
{
    QPushButton* button = iconButton(icon, text);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

void showIfAny(QLabel* label, const QString& text)
{
    label->setText(text.trimmed());
    label->setHidden(label->text().isEmpty());
}

// As rich text, in which all else stays plain.
QString withUrlsInBold(const QString& text)
{
    static const QRegularExpression url(R"((?<=^|\s)((?:https?:/)?/\S*?)(?=[.,;:)]*(?:\s|$)))");
    return text.trimmed().toHtmlEscaped().replace(url, "<b>\\1</b>").replace('\n', "<br>");
}

QString listOf(QStringList lines)
{
    constexpr qsizetype mostListed = 12;
    if (const qsizetype more = lines.size() - mostListed; more > 0)
        (lines = lines.mid(0, mostListed)) << Tr::tr("and %1 more").arg(QLocale().toString(more));
    return "• " + lines.join("\n• ");
}

QString describeIgnored(const IgnoredGroup& ignored)
{
    const QString since = dayAndTime(ignored.since);
    return (ignored.subjects.isEmpty()
                ? Tr::tr("Ignored everywhere since %1.").arg(since)
                : Tr::tr("Ignored since %1, for:").arg(since) + '\n' + listOf(ignored.subjects)) +
           (ignored.reason.isEmpty() ? QString() : "\n\n" + Tr::tr("Reason") + ": " + ignored.reason);
}

} // namespace

CausePanel::CausePanel(Document& document, const CrawlControl& control, const AuditResults& results,
                       const CauseCommands& commands)
    : m_document(document),
      m_control(control),
      m_results(results),
      m_badges(new BadgeRow),
      m_context(paragraphLabel()),
      m_annotate(buttonFor(commands.annotate)),
      m_title(paragraphLabel()),
      m_found(paragraphLabel()),
      m_note(paragraphLabel()),
      m_fixHeading(headingLabel(Tr::tr("How to fix it"))),
      m_fix(paragraphLabel()),
      m_learnMore(linkButton(Tr::tr("Learn more"))),
      m_reference(new QLabel),
      m_source(linkButton(Tr::tr("Show the page's source"))),
      m_markup(new CodeLabel),
      m_whyNoRecheck(paragraphLabel()),
      m_pages(new ReportPanel(document, reports::pagesOfCause(), ReportPanel::Controls::Hidden))
{
    m_title->setFont(fontOf(TextSize::Large, QFont::DemiBold));
    m_title->setObjectName("causeTitle");
    m_found->setObjectName("explanation");
    m_note->setObjectName("causeNote");
    m_markup->setObjectName("markup");
    m_whyNoRecheck->setObjectName("whyNoRecheck");
    setTone(m_context, Tone::Muted);
    setTone(m_whyNoRecheck, Tone::Muted);
    QFont slanted = font();
    slanted.setItalic(true);
    m_note->setFont(slanted);
    m_found->setTextFormat(Qt::RichText);
    m_fix->setTextFormat(Qt::RichText);
    m_reference->setTextFormat(Qt::RichText);
    m_reference->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_reference->setOpenExternalLinks(true);
    m_pages->setMinimumHeight(fontMetrics().height() * 9);
    m_pages->setCause(0);
    m_learnMore->hide();

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_badges);
    heading->addWidget(m_context, 1);
    setLook(m_annotate, ButtonLook::Link);
    heading->addWidget(m_annotate);
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(8, 6, 8, 0);
    column->setSpacing(8);
    column->addLayout(heading);
    m_buttons = makeButtons(commands);
    for (QWidget* part : QWidgetList{m_title, m_found, m_note, m_fixHeading, m_fix, m_markup})
        column->addWidget(part);
    auto* links = new QHBoxLayout;
    links->addWidget(m_learnMore);
    links->addWidget(m_reference);
    links->addStretch();
    links->addWidget(m_source);
    column->addLayout(links);
    column->addWidget(m_buttons);
    column->addWidget(m_whyNoRecheck);
    for (QAction* action : {commands.crawlAgain, commands.stopIgnoring})
        column->addWidget(buttonFor(action), 0, Qt::AlignLeft);
    column->addWidget(m_pages, 1000);
    column->addStretch(1);
    body().addWidget(scrolling(contents, true));
    m_learnMore->setObjectName("learnMoreOfCause");
    connect(m_learnMore, &QPushButton::clicked, this, [this] { showManual(manualPlaceOfCheck(m_check->id)); });
    m_source->setObjectName("showSource");
    connect(m_source, &QPushButton::clicked, this, &CausePanel::sourceWanted);
    connect(m_pages, &View::currentUrlChanged, this, &CausePanel::readMarkup);
}

QWidget* CausePanel::makeButtons(const CauseCommands& commands)
{
    auto* buttons = new QWidget;
    auto* row = new FlowLayout;
    buttons->setLayout(row);
    QPushButton* recheck = buttonFor(commands.recheck);
    setLook(recheck, ButtonLook::Primary);
    row->addWidget(recheck);
    row->addWidget(buttonFor(commands.copyTicket));
    row->addWidget(menuButton("download", Tr::tr("Export"), {commands.exportPages, commands.exportTickets}));
    row->addWidget(menuButton("eye-slash", Tr::tr("Ignore"),
                              {commands.ignoreCauses, commands.ignoreOnPage, commands.ignoreCheck}));
    return buttons;
}

void CausePanel::showItems(const std::vector<AuditItem>& items)
{
    const ListedCause* only = items.size() == 1 ? std::get_if<ListedCause>(&items.front()) : nullptr;
    const bool hasOpen =
        std::ranges::any_of(items, [](const AuditItem& item) { return std::holds_alternative<ListedCause>(item); });
    showHeading(items);
    showTexts(items);
    m_buttons->setVisible(hasOpen);
    showIfAny(m_whyNoRecheck, hasOpen ? m_control.whyNoRecheck() : QString());
    showIfAny(m_note, only ? (only->note.ticket.isEmpty() ? QString() : only->note.ticket + '\n') + only->note.text
                           : QString());
    m_pages->setCause(only ? only->line.number : 0);
    m_pages->setVisible(only != nullptr);
    m_pages->table().setColumnHidden(static_cast<int>(*m_pages->report().columnIndex(u"clicks")),
                                     !only || only->line.clicks == 0);
    m_source->setVisible(only != nullptr);
    if (!only || !m_cause || !isSameCause(only->line, m_cause->line))
        m_excerpt.reset();
    m_cause = only ? std::optional(*only) : std::nullopt;
    readMarkup();
}

void CausePanel::showHeading(const std::vector<AuditItem>& items)
{
    const bool isOneCheck = !items.empty() && std::ranges::all_of(items, [&](const AuditItem& item) {
        return &checkOf(item) == &checkOf(items.front());
    });
    m_check = isOneCheck ? &checkOf(items.front()) : nullptr;
    m_learnMore->setVisible(isOneCheck);
    showIfAny(m_title, items.empty() ? QString()
                       : isOneCheck  ? checkOf(items.front()).texts.title
                                     : Tr::tr("%Ln cause(s)", nullptr, static_cast<int>(items.size())));
    std::vector<Badge> badges;
    QStringList context;
    if (isOneCheck) {
        const AuditItem& first = items.front();
        const auto* cause = std::get_if<ListedCause>(&first);
        const Severity severity = cause ? cause->line.severity : checkOf(first).severity;
        badges.push_back(cause ? Badge{enumEntry(severity).label,
                                       severity == Severity::Notice ? Tone::Muted : *enumEntry(severity).tone}
                         : std::holds_alternative<FixedCause>(first)   ? Badge{Tr::tr("Fixed"), Tone::Good}
                         : std::holds_alternative<IgnoredGroup>(first) ? Badge{Tr::tr("Ignored")}
                                                                       : Badge{Tr::tr("Passed"), Tone::Good});
        context << topicOf(checkOf(first)).title;
        if (cause && cause->isNew && items.size() == 1 && m_document.baseline())
            context << Tr::tr("new since %1").arg(shortNameOf(m_document.crawls(), *m_document.baseline()));
    }
    double points = 0;
    for (const AuditItem& item : items) {
        const auto* cause = std::get_if<ListedCause>(&item);
        const auto& costs = m_results.lists().healthCosts;
        points += cause && costs.contains(cause->line.number) ? costs.at(cause->line.number) : 0;
    }
    if (points >= 0.05)
        context << Tr::tr("health %1").arg(describePoints(points));
    m_badges->setBadges(badges);
    m_context->setText(context.join(" · "));
}

void CausePanel::showTexts(const std::vector<AuditItem>& items)
{
    QString found;
    QString fix;
    const Check* check = items.size() == 1 ? &checkOf(items.front()) : nullptr;
    if (items.size() > 1) {
        QStringList lines;
        for (const AuditItem& item : items)
            lines << lineOf(item).spoken();
        found = listOf(lines);
    } else if (const auto* cause = check ? std::get_if<ListedCause>(&items.front()) : nullptr) {
        found = cause->found + ' ' + check->texts.why +
                (cause->explains.isEmpty() ? QString() : ' ' + Tr::tr("This also explains: %1.").arg(cause->explains));
        fix = cause->fix;
    } else if (const auto* fixed = check ? std::get_if<FixedCause>(&items.front()) : nullptr) {
        found = Tr::tr("Sitewalk no longer finds this. It had found:") + '\n' + fixed->cause.found;
    } else if (const auto* ignored = check ? std::get_if<IgnoredGroup>(&items.front()) : nullptr) {
        found = describeIgnored(*ignored);
    } else if (check) {
        found = Tr::tr("This check ran and found nothing. Why it matters:") + '\n' + check->texts.why;
    }
    showIfAny(m_found, withUrlsInBold(found));
    showIfAny(m_fix, withUrlsInBold(fix));
    m_fixHeading->setHidden(fix.isEmpty());
    const QUrl reference(check ? check->reference : nullptr);
    showIfAny(m_reference, reference.isEmpty()
                               ? QString()
                               : QString("<a href=\"%1\" style=\"color: %2; text-decoration: none\">%3</a>")
                                     .arg(reference.toString(), textColor(Tone::Accent).name(),
                                          Tr::tr("Read more at %1").arg(reference.host())));
}

// That of the selected page, or else of the cause's example.
void CausePanel::readMarkup()
{
    std::exchange(m_cancelRead, {}).request();
    showMarkup();
    if (!m_cause || !m_document.reader())
        return;
    CauseLine shown = m_cause->line;
    if (const Row* row = m_pages->currentRow()) {
        shown.exampleUrl = m_pages->report().cell<QString>(*row, u"url");
        shown.exampleEvidence.value = m_pages->report().cell<QString>(*row, u"value").toStdString();
    }
    m_document.reader()->read(
        ProjectReader::Lane::Ordering, this,
        [crawl = m_cause->crawl, line = shown, cancel = m_cancelRead](Database& database) {
            return cancel.requested() ? std::nullopt : loadMarkupOfCause(database, crawl, line);
        },
        [this, cancel = m_cancelRead](const std::optional<MarkupExcerpt>& excerpt) {
            if (cancel.requested())
                return;
            m_excerpt = excerpt;
            showMarkup();
        });
}

void CausePanel::showMarkup()
{
    m_markup->setVisible(m_excerpt.has_value());
    if (!m_excerpt)
        return;
    const auto& [text, start, length, url] = *m_excerpt;
    m_markup->setText(
        QString("<div style='white-space: pre-wrap'>%1<span style='background-color: %2'>%3</span>%4</div>")
            .arg(text.left(start).toHtmlEscaped(), colorOf(Shade::Mark).name(), text.mid(start, length).toHtmlEscaped(),
                 text.mid(start + length).toHtmlEscaped()));
    m_markup->setToolTip(plainToolTip(url));
}

} // namespace sitewalk
