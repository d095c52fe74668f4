#include "audit_views/health_dialog.h"

#include "audit_views/cause_lines.h"
#include "base/tr.h"
#include "manual/help.h"
#include "widgets/cards.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QScrollArea>

namespace sitewalk {
namespace {

QLabel* lineOfSum(const QString& text, int number)
{
    QLabel* label = headingLabel(text + ": " + QLocale().toString(number));
    label->setContentsMargins(6, 6, 6, 6);
    return label;
}

} // namespace

HealthDialog::HealthDialog(const Health& health, const std::vector<ListedCause>& causes, const QString& caveat,
                           Navigation& navigation, QWidget* parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Site health"));
    setHelp(this, "audit.md#site-health");
    std::multimap<double, const ListedCause*, std::greater<>> byCost;
    for (const ListedCause& cause : causes) {
        const auto cost = health.costOfCause.find(cause.line.number);
        if (cause.line.severity != Severity::Notice)
            byCost.emplace(cost == health.costOfCause.end() ? 0 : cost->second, &cause);
    }
    auto* sum = new Card;
    sum->body().addWidget(lineOfSum(Tr::tr("A site without errors and warnings"), 100));
    for (const auto& [cost, cause] : byCost) {
        ListLine line = lineOfCause(*cause);
        line.detail = line.figure + " · " + line.detail;
        line.figure = describePoints(cost);
        auto* button = new LineButton(line);
        sum->body().addWidget(button);
        connect(button, &LineButton::clicked, this, [this, &navigation, number = cause->line.number] {
            accept();
            emit navigation.causeWanted(number);
        });
    }
    sum->body().addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addWidget(headingLabel(health.score ? Tr::tr("Site health is %1 of 100").arg(*health.score)
                                                : Tr::tr("No page was audited, so there is no health."),
                                   TextSize::Large));
    layout->addWidget(paragraphLabel(
        Tr::tr(
            "Each page has a share of the 100 points, by its link score and its clicks in Search Console, if you have imported those. Each kind of error on a page takes %1% of what the page has left, and each kind of warning %2%. A fault that keeps a page out of search results takes all of it. Where two causes of one kind share a page, the first is charged. Notices and ignored issues cost nothing.")
            .arg(qRound(healthCostOfError * 100))
            .arg(qRound(healthCostOfWarning * 100)) +
        ' ' + Tr::tr("What was measured in a browser takes no points, since that is only a sample.")));
    if (!caveat.isEmpty()) {
        QLabel* partial = paragraphLabel(caveat + ' ' + Tr::tr("The health is that of the pages that were crawled."));
        setTone(partial, Tone::Caution);
        layout->addWidget(partial);
    }
    layout->addWidget(scrolling(sum, false), 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
    resize(fontMetrics().horizontalAdvance('0') * 100, fontMetrics().height() * 32);
}

} // namespace sitewalk
