#include "window/welcome_page.h"

#include "base/tr.h"
#include "models/project_folder.h"
#include "widgets/fields.h"
#include "widgets/look.h"

#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace sitewalk {

WelcomePage::WelcomePage(QWidget* parent)
    : QWidget(parent), m_recentTitle(plainLabel(Tr::tr("Recent projects"))), m_recent(new QListWidget)
{
    setObjectName("welcome");
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/sitewalk/sitewalk.png").pixmap(QSize(72, 72), devicePixelRatioF()));
    QLabel* title = plainLabel(Tr::tr("See your site as search engines do"));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.8);
    title->setFont(large);

    auto* address = new QLineEdit;
    address->setObjectName("firstAddress");
    address->setPlaceholderText(Tr::tr("Your site's address, such as example.com"));
    address->setAccessibleName(Tr::tr("Site address"));
    address->setTextMargins(4, 4, 4, 4);
    auto* start = new QPushButton(Tr::tr("Start"));
    start->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout;
    row->addWidget(address, 1);
    row->addWidget(start);
    auto* robots = new QPushButton(Tr::tr("Test a robots.txt without a crawl"));
    m_recent->setObjectName("recentProjects");
    m_recent->setAccessibleName(m_recentTitle->text());
    m_recent->setSpacing(2);
    m_recent->setFixedHeight(fontMetrics().height() * 10);

    auto* column = new QVBoxLayout;
    column->addStretch(2);
    column->addWidget(icon, 0, Qt::AlignHCenter);
    column->addWidget(title, 0, Qt::AlignHCenter);
    column->addSpacing(14);
    column->addLayout(row);
    column->addWidget(helpLabel(
        Tr::tr("Sitewalk follows the site's links, and lists what to fix first. Everything stays on this computer.")));
    column->addWidget(m_recentTitle);
    column->addWidget(m_recent);
    column->addWidget(robots, 0, Qt::AlignLeft);
    column->addStretch(3);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 2);
    layout->addStretch(1);
    setFocusProxy(address);

    connect(address, &QLineEdit::returnPressed, start, &QPushButton::click);
    connect(start, &QPushButton::clicked, this, [this, address] { emit crawlWanted(address->text()); });
    connect(robots, &QPushButton::clicked, this, [this] { emit viewWanted("robots"); });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_recent, signal, this,
                [this](const QListWidgetItem* item) { emit projectWanted(item->data(Qt::UserRole).toString()); });
}

void WelcomePage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_recent->clear();
    for (const QString& path : recentProjects()) {
        auto* item = new QListWidgetItem(QFileInfo(path).completeBaseName(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(path));
    }
    for (QWidget* part : QWidgetList{m_recentTitle, m_recent})
        part->setVisible(m_recent->count() > 0);
}

} // namespace sitewalk
