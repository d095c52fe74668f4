#include "panels/summary_tab.h"

#include "base/text_measure.h"
#include "base/tr.h"
#include "tables/report_set.h"
#include "url/typed_address.h"
#include "widgets/cards.h"
#include "widgets/flow_layout.h"
#include "widgets/look.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace sitewalk {
namespace {

// One line, which is cut rather than widen the pane.
class OneLineLabel : public QLabel {
public:
    explicit OneLineLabel(const QString& text) : m_text(text.left(300).simplified())
    {
        setTextFormat(Qt::PlainText);
        setText(m_text);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setToolTip(plainToolTip(text));
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        setText(fontMetrics().elidedText(m_text, Qt::ElideRight, width()));
    }

private:
    QString m_text;
};

QLabel* inTone(QLabel* label, Tone tone)
{
    setTone(label, tone);
    return label;
}

QLabel* inArial(QLabel* label, double pixels)
{
    QFont arial(QStringList{"Arial", "Liberation Sans"});
    arial.setPixelSize(qRound(pixels));
    label->setFont(arial);
    return label;
}

} // namespace

SummaryTab::SummaryTab(Document& document) : DetailTab(document), m_area(scrolling(new QWidget, true))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_area);
}

void SummaryTab::clear(const QString& reason)
{
    QLabel* label = inTone(plainLabel(reason), Tone::Muted);
    label->setAlignment(Qt::AlignCenter);
    m_area->setWidget(label);
    label->setAutoFillBackground(false);
}

void SummaryTab::load()
{
    read(&loadUrlSummary, [this](const UrlSummary& summary) {
        if (summary.url.isEmpty())
            clear(Tr::tr("This crawl has not fetched the URL."));
        else
            showSummary(summary);
    });
}

void SummaryTab::showSummary(const UrlSummary& summary)
{
    QLabel* address = headingLabel();
    address->setObjectName("summaryUrl");
    address->setText(address->fontMetrics().elidedText(shortened(summary.url), Qt::ElideMiddle, 380));
    address->setToolTip(plainToolTip(summary.url));
    address->setMinimumWidth(1);
    std::vector<Badge> badges;
    badges.reserve(summary.verdicts.size());
    for (const auto& [text, tone] : summary.verdicts)
        badges.push_back({text, tone});
    auto* verdicts = new BadgeRow;
    verdicts->setObjectName("summaryVerdicts");
    verdicts->setBadges(badges);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(address);
    heading->addWidget(verdicts);
    heading->addStretch();

    auto* left = new QVBoxLayout;
    left->setSpacing(3);
    left->addLayout(heading);
    left->addSpacing(4);
    if (!summary.note.isEmpty())
        left->addWidget(paragraphLabel(shortened(summary.note)));
    if (summary.preview)
        addPreview(*left, *summary.preview);
    addList(*left, Tr::tr("Redirects to"), summary.redirects);
    addList(*left, Tr::tr("%Ln URL(s) refer to it", nullptr, static_cast<int>(summary.referrerCount)),
            summary.referrers);
    left->addSpacing(4);
    left->addLayout(makeLinks(summary));
    left->addStretch();

    auto* facts = new QFormLayout;
    facts->setVerticalSpacing(6);
    facts->setHorizontalSpacing(16);
    for (const auto& [name, value] : summary.facts)
        facts->addRow(inTone(plainLabel(name), Tone::Muted), new OneLineLabel(shortened(value)));

    auto* contents = new QWidget;
    auto* columns = new QHBoxLayout(contents);
    columns->setContentsMargins(8, 2, 0, 0);
    columns->setSpacing(24);
    columns->addLayout(left, 8);
    columns->addLayout(facts, 5);
    m_area->setWidget(contents);
    contents->setAutoFillBackground(false);

    const QString referrers = QLocale().toString(summary.referrerCount);
    if (!summary.isOfSite)
        emit linksCounted(Tr::tr("Links"));
    else if (summary.outlinks)
        emit linksCounted(Tr::tr("Links %1 in, %2 out").arg(referrers, QLocale().toString(*summary.outlinks)));
    else
        emit linksCounted(Tr::tr("Links %1 in").arg(referrers));
}

void SummaryTab::addPreview(QBoxLayout& column, const ResultPreview& preview) const
{
    const Settings limits = document().shownCrawl() ? document().shownCrawl()->settings : Settings();
    const QString trail = readableUrl(preview.address).section('/', 2).split('/', Qt::SkipEmptyParts).join(" › ");
    column.addWidget(
        inArial(inTone(new OneLineLabel(cutToWidth(trail, resultDescriptionSize, limits.maxTitlePixels)), Tone::Muted),
                resultDescriptionSize));
    column.addWidget(inArial(
        inTone(new OneLineLabel(cutToWidth(preview.title, resultTitleSize, limits.maxTitlePixels)), Tone::Accent),
        resultTitleSize));
    column.addWidget(
        inArial(paragraphLabel(cutToWidth(preview.description, resultDescriptionSize, limits.maxDescriptionPixels)),
                resultDescriptionSize));
}

void SummaryTab::addList(QBoxLayout& column, const QString& heading, const QStringList& urls) const
{
    if (!urls.isEmpty())
        column.addWidget(inTone(plainLabel(heading), Tone::Muted));
    for (const QString& url : urls)
        column.addWidget(new OneLineLabel(shortened(url)));
}

// To the pages of the pane that have most to say about such a URL.
QLayout* SummaryTab::makeLinks(const UrlSummary& summary)
{
    auto* links = new FlowLayout;
    const auto add = [&](bool isOffered, const QString& text, const char* tab) {
        if (!isOffered)
            return;
        QPushButton* link = linkButton(text);
        link->setObjectName(QString("to-") + tab);
        links->addWidget(link);
        connect(link, &QPushButton::clicked, this, [this, tab] { emit tabWanted(tab); }, Qt::QueuedConnection);
    };
    add(!summary.referrers.isEmpty(), Tr::tr("All links to it"), "inlinks");
    add(!summary.redirects.isEmpty(), Tr::tr("Redirect chain"), "redirect-hops");
    add(summary.isDuplicate, Tr::tr("Compare with its duplicate"), tabs::difference);
    add(summary.preview.has_value(), Tr::tr("Try another title"), tabs::preview);
    add(summary.preview.has_value(), Tr::tr("Verdicts of search engines"), "indexing");
    return links;
}

QString SummaryTab::shortened(QString text) const
{
    const CrawlRecord* crawl = document().shownCrawl();
    return withLettersDecoded(
        crawl && !crawl->homeUrl.isEmpty() ? text.replace(toQString(crawl->homeUrl.origin()) + '/', "/") : text);
}

} // namespace sitewalk
