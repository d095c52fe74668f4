#include "panels/bots_view.h"

#include "models/crawl_name.h"
#include "models/document.h"
#include "report/catalogue.h"
#include "widgets/bar_chart.h"

#include <QComboBox>
#include <QSplitter>
#include <QVBoxLayout>

namespace sitewalk {
namespace {

enum class DaysShown { ByBot, ByStatus, OfSelectedBot };

struct DailyVisits {
    QStringList days;
    std::vector<ChartSeries> series;
};

DailyVisits readDailyVisits(Database& database, DaysShown shown, const QString& bot)
{
    constexpr qint64 daySeconds = 86'400;
    const auto last = database.run("SELECT max(day) FROM log_days").single<std::optional<qint64>>();
    if (!last)
        return {};
    const auto first =
        database.run("SELECT min(day) FROM log_days WHERE day > ?", *last - 366 * daySeconds).single<qint64>();
    DailyVisits visits;
    for (qint64 day = first; day <= *last; day += daySeconds) {
        const QDate date = QDateTime::fromSecsSinceEpoch(day, Qt::UTC).date();
        visits.days << (*last - first > 300 * daySeconds ? QLocale().toString(date, QLocale::ShortFormat)
                                                         : dayAndMonth(date));
    }

    const QString name =
        shown == DaysShown::ByBot
            ? "iif(bot IN (SELECT bot FROM log_days GROUP BY bot ORDER BY sum(hits) DESC LIMIT 6), bot, NULL)"
            : "iif(status = 304, '304', (status / 100) || 'xx')";
    Statement rows = database.run(
        "SELECT " + name +
            " AS name, day, sum(hits) FROM log_days WHERE day >= ? AND (? OR bot = ?) GROUP BY name, day ORDER BY name NULLS LAST",
        first, shown != DaysShown::OfSelectedBot, bot);
    const QMap<QString, Tone> tones{
        {"2xx", Tone::Good}, {"304", Tone::Accent}, {"3xx", Tone::Muted}, {"4xx", Tone::Caution}, {"5xx", Tone::Bad}};
    while (rows.next()) {
        const QString label = rows.get<std::optional<QString>>(0).value_or(Tr::tr("Others"));
        if (visits.series.empty() || visits.series.back().name != label)
            visits.series.push_back({label, std::vector<double>(visits.days.size()),
                                     tones.contains(label) ? std::optional(tones[label]) : std::nullopt});
        visits.series.back().values[(rows.get<qint64>(1) - first) / daySeconds] = rows.get<double>(2);
    }
    return visits;
}

} // namespace

BotsView::BotsView(Document& document, QWidget* parent)
    : View(parent),
      m_document(document),
      m_mode(new QComboBox),
      m_chart(new BarChart(Tr::tr("Visits per day"))),
      m_bots(new ReportPanel(document, reports::bots()))
{
    m_mode->setAccessibleName(m_chart->accessibleName());
    m_mode->addItems({Tr::tr("Visits per day, by bot"), Tr::tr("Visits per day, by status"),
                      Tr::tr("Visits of the selected bot, by status")});
    m_chart->setObjectName("botDays");
    m_bots->keepARowCurrent();

    auto* top = new QWidget;
    auto* column = new QVBoxLayout(top);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(m_mode, 0, Qt::AlignLeft);
    column->addWidget(m_chart, 1);
    top->hide();
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(top);
    splitter->addWidget(m_bots);
    splitter->setSizes({5000, 5000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(m_bots);

    connect(m_mode, &QComboBox::currentIndexChanged, this, &BotsView::readDays);
    connect(m_bots, &View::currentUrlChanged, this, &BotsView::readDays);
}

void BotsView::showEvent(QShowEvent* event)
{
    View::showEvent(event);
    readDays();
}

void BotsView::readDays()
{
    if (!m_document.reader())
        m_chart->parentWidget()->hide();
    if (!isVisible() || !m_document.reader())
        return;
    const QString bot = m_bots->currentRow() ? reports::bots().cell<QString>(*m_bots->currentRow(), u"bot") : QString();
    m_document.reader()->read(
        ProjectReader::Lane::Rows, this,
        [shown = static_cast<DaysShown>(m_mode->currentIndex()), bot](Database& database) {
            return readDailyVisits(database, shown, bot);
        },
        [this](const DailyVisits& visits) {
            m_chart->parentWidget()->setVisible(!visits.days.isEmpty());
            m_chart->setData(visits.days, visits.series);
        });
}

} // namespace sitewalk
