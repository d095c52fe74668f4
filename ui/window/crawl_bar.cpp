#include "window/crawl_bar.h"

#include "models/crawl_name.h"
#include "widgets/choosers.h"
#include "widgets/fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sitewalk {
namespace {

QString describeRate(double rate)
{
    return rate > 0 ? Tr::tr("%1 a second").arg(QLocale().toString(rate)) : Tr::tr("No speed limit");
}

} // namespace

CrawlBar::CrawlBar(Document& document, CrawlControl& control, QWidget* parent)
    : QToolBar(Tr::tr("Crawl"), parent),
      m_document(document),
      m_control(control),
      m_address(new QLineEdit),
      m_bot(botChooser()),
      m_render(new QCheckBox(Tr::tr("JavaScript"))),
      m_speed(new QComboBox),
      m_crawls(new QComboBox),
      m_start(new QAction(this)),
      m_stop(new QAction(Tr::tr("Stop"), this)),
      m_restart(new QAction(Tr::tr("Start over"), this))
{
    setObjectName("crawlBar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    layout()->setSpacing(6);
    m_address->setObjectName("address");
    m_address->setPlaceholderText(Tr::tr("Your site's address, such as example.com"));
    m_address->setAccessibleName(Tr::tr("Site address"));
    m_bot->setToolTip(Tr::tr("Whose User-Agent to send and whose robots rules to obey"));
    m_render->setObjectName("renderSwitch");
    m_render->setToolTip(Tr::tr("Render each page in Chromium, Chrome or Edge, as Google does. It is much slower"));
    m_speed->setObjectName("speed");
    m_speed->setToolTip(Tr::tr("Most requests a second. It can be changed during a crawl."));
    m_speed->setAccessibleName(Tr::tr("Speed"));
    m_crawls->setObjectName("crawls");
    m_crawls->setAccessibleName(Tr::tr("Crawl on show"));
    m_crawls->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_start->setObjectName("start");
    m_start->setShortcut(Qt::Key_F5);
    m_stop->setObjectName("stop");
    m_stop->setShortcut(Qt::SHIFT | Qt::Key_F5);
    m_stop->setToolTip(Tr::tr("End the crawl and keep what it has found. To go on later, pause it instead."));
    m_restart->setObjectName("restart");

    addWidget(m_address);
    addWidget(m_bot);
    addWidget(m_render);
    addWidget(buttonFor(m_start));
    addWidget(buttonFor(m_stop));
    addWidget(m_speed);
    addSeparator();
    m_crawlsSlot = addWidget(m_crawls);

    connect(m_address, &QLineEdit::returnPressed, this, [this] { m_control.start(m_address->text()); });
    connect(m_address, &QLineEdit::textChanged, this, &CrawlBar::showState);
    connect(m_start, &QAction::triggered, this, &CrawlBar::onStartTriggered);
    connect(m_stop, &QAction::triggered, &control, &CrawlControl::stop);
    connect(m_restart, &QAction::triggered, this, [this] { m_control.start(m_address->text(), true); });
    for (const QComboBox* box : {m_bot, m_speed}) {
        connect(box, &QComboBox::activated, this, [this] {
            Settings settings = m_control.settings();
            settings.bot = m_bot->currentData().toString();
            settings.rate = m_speed->currentData().toDouble();
            m_control.setSettings(settings);
        });
    }
    connect(m_render, &QCheckBox::clicked, this, [this](bool isOn) {
        Settings settings = m_control.settings();
        settings.render = isOn;
        m_control.setSettings(settings);
    });
    connect(m_crawls, &QComboBox::activated, this,
            [this] { m_document.showCrawl(CrawlId{m_crawls->currentData().toUInt()}); });
    connect(&control, &CrawlControl::stateChanged, this, &CrawlBar::showCrawls);
    connect(&control, &CrawlControl::settingsChanged, this, &CrawlBar::showSettings);
    connect(&document, &Document::crawlsChanged, this, &CrawlBar::showCrawls);
    connect(&document, &Document::shownCrawlChanged, this, [this] {
        m_address->setText(m_document.crawls().empty() ? QString() : m_document.crawls().back().startUrl.toString());
    });
    showSettings();
    showCrawls();
}

void CrawlBar::startCrawl(const QString& address)
{
    m_address->setText(address);
    m_control.start(address);
}

void CrawlBar::focusAddress()
{
    m_address->setFocus();
    m_address->selectAll();
}

QString CrawlBar::address() const
{
    return m_address->text();
}

void CrawlBar::addTools(QAction* settings, QMenu* exportMenu)
{
    addWidget(buttonFor(settings));
    auto* exportButton = new QPushButton(Tr::tr("Export"));
    exportButton->setMenu(exportMenu);
    addWidget(exportButton);
}

void CrawlBar::onStartTriggered()
{
    if (m_control.state() == CrawlControl::State::Idle)
        m_control.start(m_address->text());
    else
        m_control.setPaused(m_control.state() == CrawlControl::State::Running);
}

void CrawlBar::showState()
{
    using enum CrawlControl::State;
    const auto state = m_control.state();
    const bool resumes = state == Idle && m_control.wouldResume(m_address->text());
    m_start->setText(state == Running  ? Tr::tr("Pause")
                     : state == Paused ? Tr::tr("Continue")
                     : resumes         ? Tr::tr("Resume")
                                       : Tr::tr("Start"));
    m_start->setEnabled(state != Ending);
    m_stop->setEnabled(state != Idle);
    m_restart->setEnabled(resumes);
    m_address->setReadOnly(state != Idle);
    m_bot->setEnabled(state == Idle);
    m_render->setEnabled(state == Idle);
}

void CrawlBar::showSettings()
{
    const Settings& settings = m_control.settings();
    m_bot->setCurrentIndex(std::max(0, m_bot->findData(settings.bot)));
    m_render->setChecked(settings.render);
    std::vector<double> rates{1, 2, 5, 10, 25, 50, 100};
    if (settings.rate > 0 && !std::ranges::binary_search(rates, settings.rate))
        rates.insert(std::ranges::lower_bound(rates, settings.rate), settings.rate);
    rates.push_back(0);
    m_speed->clear();
    for (const double rate : rates)
        m_speed->addItem(describeRate(rate), rate);
    m_speed->setCurrentIndex(m_speed->findData(settings.rate));
}

void CrawlBar::showCrawls()
{
    m_crawls->clear();
    for (const CrawlRecord& crawl : m_document.crawls())
        m_crawls->insertItem(0, describeCrawl(crawl, m_control.state() != CrawlControl::State::Idle), raw(crawl.id));
    m_crawls->setCurrentIndex(m_crawls->findData(raw(m_document.shownCrawlId())));
    m_crawlsSlot->setVisible(m_crawls->count() > 0);
    showState();
}

} // namespace sitewalk
