#include "window/start_page.h"

#include "base/tr.h"
#include "manual/help.h"
#include "models/project_folder.h"
#include "widgets/fields.h"
#include "widgets/look.h"
#include "widgets/questions.h"
#include "window/schedule_commands.h"
#include "window/site_row.h"
#include "workflow/decisions.h"
#include "workflow/project.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace sitewalk {

StartPage::StartPage(Document& document, CrawlControl& control, AddressRouter& router, SiteList& sites,
                     ScheduleCommands& schedules)
    : m_document(document),
      m_control(control),
      m_sites(sites),
      m_schedules(schedules),
      m_address(new QLineEdit),
      m_heading(headingLabel(Tr::tr("Your sites"))),
      m_list(new QVBoxLayout)
{
    setObjectName("startPage");
    QLabel* title = headingLabel(Tr::tr("See your site as search engines do"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 1.85);
    title->setFont(large);
    m_address->setObjectName("firstAddress");
    m_address->setPlaceholderText("example.com");
    m_address->setAccessibleName(Tr::tr("Site URL"));
    m_address->setFixedHeight(fontMetrics().height() + 26);
    addLeadingIcon(m_address, "globe");
    auto* start = new QPushButton(Tr::tr("Start audit"));
    setLook(start, ButtonLook::Primary);
    start->setFont(fontOf(TextSize::Normal, QFont::DemiBold));
    start->setFixedSize(start->sizeHint().width() + 24, m_address->height());
    auto* entry = new QHBoxLayout;
    entry->addWidget(m_address, 1);
    entry->addWidget(start);
    m_heading->hide();

    auto* middle = new QWidget;
    middle->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 132);
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins(0, 36, 0, 24);
    column->setSpacing(12);
    column->addWidget(title);
    column->addLayout(entry);
    column->addWidget(helpLabel(
        Tr::tr("Sitewalk follows the site's links, and lists what to fix first. Everything stays on this computer.")));
    column->addWidget(m_heading);
    column->addLayout(m_list);
    column->addStretch();
    m_list->setSpacing(10);
    auto* contents = new QWidget;
    auto* centred = new QHBoxLayout(contents);
    centred->addStretch(1);
    centred->addWidget(middle, 12);
    centred->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(contents, false));
    setFocusProxy(m_address);

    m_adding.callOnTimeout(this, &StartPage::addSomeRows);
    connect(m_address, &QLineEdit::returnPressed, start, &QPushButton::click);
    connect(m_address, &QLineEdit::textChanged, this, &StartPage::filterRows);
    connect(start, &QPushButton::clicked, this, [this, &router] { router.submit(m_address->text()); });
    connect(&sites, &SiteList::changed, this, &StartPage::showSites);
    connect(&control, &CrawlControl::stateChanged, this, [this] {
        if (m_control.state() == CrawlControl::State::Idle)
            m_sites.refresh();
    });
    connect(
        &document, &Document::opened, this,
        [this] {
            m_address->clear();
            if (std::exchange(m_projectToCrawl, {}) == m_document.path() && m_document.shownCrawl())
                m_control.start(m_document.shownCrawl()->startUrl.toString());
        },
        Qt::QueuedConnection);
}

void StartPage::focusAddress()
{
    m_address->setFocus();
    m_address->selectAll();
}

QString StartPage::address() const
{
    return m_address->text();
}

// Up and Down lead through the URL box and the sites.
void StartPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QWidget::keyPressEvent(event);
        return;
    }
    QWidgetList stops{m_address};
    std::ranges::copy_if(m_rows, std::back_inserter(stops), &QWidget::isVisible);
    const qsizetype next = stops.indexOf(focusWidget()) + (event->key() == Qt::Key_Down ? 1 : -1);
    QWidget* stop = stops[std::clamp<qsizetype>(next, 0, stops.size() - 1)];
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    stop->setFocus(Qt::TabFocusReason);
    findChild<QScrollArea*>()->ensureWidgetVisible(stop);
}

void StartPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_sites.refresh();
}

void StartPage::showSites()
{
    // Qt would pass the focus from row to row as they go, and scroll after it.
    const auto focused = std::ranges::find_if(
        m_rows, [this](const SiteRow* row) { return row == focusWidget() || row->isAncestorOf(focusWidget()); });
    const QString focusedPath = focused == m_rows.end() ? QString() : (*focused)->site().path;
    if (!focusedPath.isEmpty())
        m_address->setFocus();
    const std::size_t shown = std::min(m_rows.size(), m_sites.cards().size());
    for (SiteRow* row : std::exchange(m_rows, {})) {
        row->hide();
        row->setParent(nullptr);
        row->deleteLater();
    }
    const qint64 count = std::ssize(m_sites.cards());
    m_heading->setText(count > 6 ? Tr::tr("Your %Ln site(s). Type above to find one.", nullptr, static_cast<int>(count))
                                 : Tr::tr("Your sites"));
    m_heading->setHidden(count == 0);
    if (!isVisible())
        return;
    // As many as before, at once, so that the list keeps its length and its place.
    addSomeRows();
    while (m_rows.size() < shown)
        addSomeRows();
    for (SiteRow* row : m_rows) {
        if (row->site().path == focusedPath)
            row->setFocus();
    }
}

// A screenful at a time, so that a hundred sites do not hold up the first.
void StartPage::addSomeRows()
{
    const std::vector<SiteCard>& sites = m_sites.cards();
    for (int added = 0; added < 12 && m_rows.size() < sites.size(); ++added) {
        const SiteCard& site = sites[m_rows.size()];
        const SiteList::Scheduled* scheduled = m_sites.scheduleOf(site.path);
        const bool isBeingCrawled = (scheduled && scheduled->status.isRunning) ||
                                    (m_control.state() != CrawlControl::State::Idle && site.path == m_document.path());
        SiteRow* row = m_rows.emplace_back(new SiteRow(site, isBeingCrawled, scheduled ? &scheduled->status : nullptr));
        connect(row, &SiteRow::scheduleMenuOpens, this,
                [this, row](QMenu* menu) { m_schedules.fillMenu(*menu, row->site().path); });
        m_list->addWidget(row);
        connect(row, &SiteRow::clicked, this, [this, row] { open(row->site()); });
        connect(row, &SiteRow::crawlWanted, this, [this, row] { crawl(row->site()); });
        connect(row, &SiteRow::renameWanted, this, [this, row] { rename(row->site()); });
        connect(row, &SiteRow::removalWanted, this, [this, row] { remove(row->site()); });
    }
    filterRows();
    if (m_rows.size() < sites.size())
        m_adding.start();
    else
        m_adding.stop();
}

void StartPage::filterRows()
{
    const QString typed = m_address->text().trimmed().section("://", -1).section('/', 0, 0);
    for (SiteRow* row : m_rows) {
        const SiteCard& site = row->site();
        row->setVisible((site.name + ' ' + (site.crawl ? site.crawl->startUrl.toString() : QString()))
                            .contains(typed, Qt::CaseInsensitive));
    }
}

void StartPage::open(const SiteCard& site)
{
    // A schedule may have added the crawl that the card shows.
    if (site.path == m_document.path() && site.crawl && m_control.state() == CrawlControl::State::Idle)
        m_document.reloadCrawls(site.crawl->id);
    m_document.open(site.path);
}

void StartPage::crawl(const SiteCard& site)
{
    if (site.crawl) {
        m_control.startIn(site.path, site.crawl->startUrl.toString());
    } else { // Its URL is known only once its format has been upgraded.
        m_projectToCrawl = site.path;
        m_document.open(site.path);
    }
}

void StartPage::rename(const SiteCard& site)
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Rename the site"));
    setHelp(dialog, "window.md#your-sites");
    dialog->setLabelText(Tr::tr("Its name here and in client reports. Leave it empty for the host's."));
    dialog->setTextValue(site.name);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, path = site.path](const QString& name) {
        const auto write = [path, name = name.simplified().left(100)](const Progress& progress) {
            const auto project = openProject(path, progress);
            return project ? (*project)->write(renameSite(name), progress) : project.error();
        };
        m_document.tasks().run(this, write, [this](std::monostate) {
            m_sites.refresh();
            m_document.reloadCrawls();
        });
    });
    dialog->open();
}

void StartPage::remove(const SiteCard& site)
{
    if (site.path == m_document.path() && m_control.state() != CrawlControl::State::Idle) {
        m_document.messages().post({Tone::Caution, Tr::tr("A crawl is running. Stop it, or wait until it has ended.")});
        return;
    }
    const QString caveat =
        m_sites.scheduleOf(site.path) ? '\n' + Tr::tr("Its schedule will be turned off.") : QString();
    if (isAutomaticProject(site.path)) {
        confirm(this, Tr::tr("Delete %1 with all of its crawls? This cannot be undone.").arg(site.name) + caveat,
                Tr::tr("Delete"), [this, path = site.path] { deleteProject(path); });
    } else { // A file that the user has placed is theirs to delete.
        confirm(this,
                Tr::tr("Remove %1 from the list? Its file stays where it is: %2").arg(site.name, site.path) + caveat,
                Tr::tr("Remove"), [this, path = site.path] { forget(path); });
    }
}

void StartPage::deleteProject(const QString& path)
{
    m_document.deleteProject(path, this, [this, path](bool wasDeleted) {
        if (wasDeleted)
            m_schedules.turnOff(path);
        else
            m_document.messages().post({Tone::Bad, Tr::tr("The project is in use, and was not deleted.")});
        m_sites.refresh();
    });
}

void StartPage::forget(const QString& path)
{
    if (path == m_document.path())
        m_document.close();
    forgetProject(path);
    m_schedules.turnOff(path);
    m_sites.refresh();
}

} // namespace sitewalk
