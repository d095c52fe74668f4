#include "window/site_row.h"

#include "base/tr.h"
#include "models/crawl_name.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace sitewalk {
namespace {

QString describeLastCrawl(const QDateTime& time)
{
    const QDateTime local = time.toLocalTime();
    const qint64 days = local.date().daysTo(QDate::currentDate());
    if (days == 0)
        return Tr::tr("crawled today, %1").arg(local.toString("HH:mm"));
    return days == 1 ? Tr::tr("crawled yesterday")
                     : Tr::tr("crawled on %1")
                           .arg(days > 300 ? QLocale().toString(local.date(), QLocale::ShortFormat)
                                           : dayAndMonth(local.date()));
}

// The host of a site that has been renamed, or else the file's name where that says more.
QString otherNameOf(const SiteCard& site)
{
    const QString host = site.crawl ? toQString(site.crawl->startUrl.hostAndPort()) : site.name;
    const QString file = QFileInfo(site.path).completeBaseName();
    return host != site.name ? host : QString(host).replace(':', '_').endsWith(file) ? QString() : file;
}

std::vector<Badge> badgesOfSite(const SiteCard& site)
{
    std::vector<Badge> badges;
    const auto add = [&](int count, const QString& text, Tone tone) {
        if (count > 0)
            badges.push_back({text, tone});
    };
    if (const auto news = site.summary ? site.summary->news : std::nullopt) {
        add(news->newErrors, Tr::tr("%Ln new error(s)", nullptr, news->newErrors), Tone::Bad);
        add(news->newWarnings, Tr::tr("%Ln new warning(s)", nullptr, news->newWarnings), Tone::Caution);
        add(news->fixed, Tr::tr("%Ln fixed", nullptr, news->fixed), Tone::Good);
        add(badges.empty() ? 1 : 0, Tr::tr("No new problems"), Tone::Muted);
    } else if (site.summary) {
        add(site.summary->errors, Tr::tr("%Ln error(s)", nullptr, site.summary->errors), Tone::Bad);
        add(site.summary->warnings, Tr::tr("%Ln warning(s)", nullptr, site.summary->warnings), Tone::Caution);
        add(badges.empty() ? 1 : 0, Tr::tr("No problems"), Tone::Good);
    }
    if (site.summary && site.crawl && site.crawl->state == CrawlState::Unfinished)
        badges = {{Tr::tr("The crawl is not finished."), Tone::Caution}};
    else if (site.summary && site.summary->isPartial)
        badges.insert(badges.begin(), {Tr::tr("Partial"), Tone::Muted});
    return badges;
}

} // namespace

SiteRow::SiteRow(const SiteCard& site, bool isBeingCrawled, const ScheduleStatus* schedule)
    : m_site(site),
      m_detail(site.problem),
      m_badges(isBeingCrawled ? std::vector<Badge>{{Tr::tr("Crawling…"), Tone::Accent}} : badgesOfSite(site)),
      m_crawl(
          iconButton("play-fill", site.wouldResume && !isBeingCrawled ? Tr::tr("Resume") : Tr::tr("Crawl", "verb"))),
      m_schedule(iconButton("calendar3", Tr::tr("Schedule"), ButtonLook::Quiet)),
      m_mainHeight(fontMetrics().height() * 2 + 42)
{
    if (site.summary)
        m_detail = Tr::tr("%Ln page(s)", nullptr, static_cast<int>(site.summary->pages)) + " · " +
                   describeLastCrawl(site.crawledAt);
    const auto health = site.summary ? site.summary->health.score : std::nullopt;
    setAccessibleName(ListLine{.title = site.name,
                               .badges = m_badges,
                               .detail = m_detail,
                               .figure = health ? Tr::tr("Site health is %1 of 100").arg(*health) : QString()}
                          .spoken());
    setToolTip(plainToolTip((site.path + '\n' + site.problem).trimmed()));
    setContextMenuPolicy(Qt::CustomContextMenu);
    m_crawl->setObjectName("crawlSite");
    m_crawl->setAccessibleName(m_crawl->text() + ' ' + site.name);
    m_crawl->setEnabled(!isBeingCrawled);
    QPushButton* more = iconOnlyButton("three-dots", Tr::tr("Rename or remove"));
    m_schedule->setObjectName("scheduleSite");
    m_schedule->setAccessibleName(m_schedule->text() + ' ' + site.name);
    m_schedule->setMenu(new QMenu(m_schedule));
    auto* row = new QHBoxLayout;
    row->addStrut(m_mainHeight);
    row->addStretch();
    for (QWidget* button : {m_schedule, m_crawl, more})
        row->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(m_mainHeight + 8, 0, 12, schedule ? 10 : 0);
    column->setSpacing(0);
    row->setSpacing(6);
    column->addLayout(row);
    if (schedule) {
        QLabel* status = paragraphLabel(schedule->text);
        status->setObjectName("scheduleStatus");
        status->setTextInteractionFlags(Qt::NoTextInteraction);
        status->setForegroundRole(QPalette::WindowText); // Or it would take that of a button.
        setTone(status, schedule->tone);
        column->addWidget(status);
        setAccessibleDescription(schedule->text);
    }
    connect(m_schedule->menu(), &QMenu::aboutToShow, this, [this] { emit scheduleMenuOpens(m_schedule->menu()); });
    connect(m_crawl, &QPushButton::clicked, this, &SiteRow::crawlWanted);
    connect(more, &QPushButton::clicked, this, [this, more] { showMenu(more->geometry().bottomLeft()); });
    connect(this, &QWidget::customContextMenuRequested, this, &SiteRow::showMenu);
}

void SiteRow::showMenu(const QPoint& at)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Rename…"), this, &SiteRow::renameWanted);
    menu->addAction(Tr::tr("Remove…"), this, &SiteRow::removalWanted);
    menu->popup(mapToGlobal(at));
}

void SiteRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintGround(painter, true);
    const auto health = m_site.summary ? m_site.summary->health.score : std::nullopt;
    const int side = m_mainHeight - 22;
    paintHealthRing(painter, {14, 11, side, side}, health);

    QRect room(QPoint(side + 30, 0), QPoint(m_schedule->x() - 16, m_mainHeight));
    if (health)
        paintTrend(painter, {room.right() - 96, m_mainHeight / 2 - 14, 96, 28}, m_site.healthTrend,
                   toneOfHealth(*health), 10);
    room.setRight(room.right() - (m_site.healthTrend.size() > 1 ? 108 : 0));
    const int lineHeight = fontMetrics().height() + 4;
    QRect line(room.left(), m_mainHeight / 2 - lineHeight, m_badges.empty() ? room.width() : width() * 29 / 100,
               lineHeight);
    ListLine{.title = m_site.name, .detail = otherNameOf(m_site), .isTitleBold = true}.paint(painter, line);
    line.translate(0, lineHeight);
    painter.setPen(textColor(Tone::Muted));
    painter.drawText(line, Qt::AlignVCenter, fontMetrics().elidedText(m_detail, Qt::ElideRight, line.width()));
    room.setLeft(line.right() + 12);
    for (const Badge& badge : m_badges)
        room.setLeft(room.left() + badge.paint(painter, room) + 6);
}

} // namespace sitewalk
