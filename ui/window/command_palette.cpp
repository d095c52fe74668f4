#include "window/command_palette.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "manual/help.h"
#include "url/typed_address.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/look.h"
#include "workflow/single_requests.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QStyledItemDelegate>

namespace sitewalk {
namespace {

constexpr std::size_t mostEntriesListed = 40;
constexpr std::size_t mostUrlsListed = 12;

class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(const std::vector<CommandPalette::Entry>& entries, QObject* parent)
        : QStyledItemDelegate(parent), m_entries(entries)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, option.fontMetrics.height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            paintBox(*painter, option.rect, colorOf(Shade::Selection), {}, controlRadius);
        m_entries[index.row()].line.paint(*painter, option.rect.adjusted(cellPadding, 0, -cellPadding, 0));
    }

private:
    const std::vector<CommandPalette::Entry>& m_entries;
};

using UrlsAndTitles = std::vector<std::pair<QString, QString>>;

UrlsAndTitles findUrlsAndTitles(Database& database, const Query& query, const Cancel& cancel)
{
    const Report& urls = reports::urls();
    UrlsAndTitles found;
    if (!cancel.requested()) {
        urls.open(database, urls, query)
            ->scan(
                [&](const Row& row) {
                    found.emplace_back(urls.cell<QString>(row, u"url"), urls.cell<QString>(row, u"title"));
                    return found.size() < mostUrlsListed;
                },
                cancel);
    }
    return found;
}

} // namespace

CommandPalette::CommandPalette(Document& document, std::vector<Entry> entries, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_entries(std::move(entries)),
      m_field(new QLineEdit),
      m_list(new QListWidget),
      m_nothing(helpLabel(Tr::tr("Nothing matches.")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Find"));
    setHelp(this, "window.md#finding-your-way");
    m_field->setObjectName("paletteField");
    m_field->setPlaceholderText(Tr::tr("Find a view, a check, a URL or a command"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setMaxLength(2000);
    addLeadingIcon(m_field, "search");
    m_field->installEventFilter(this);
    m_list->setObjectName("paletteList");
    m_list->setAccessibleName(Tr::tr("Results"));
    m_list->setItemDelegate(new EntryDelegate(m_listed, this));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_field);
    layout->addWidget(m_nothing);
    layout->addWidget(m_list, 1);
    resize(fontMetrics().horizontalAdvance('0') * 86, fontMetrics().height() * 28);
    connect(m_field, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_field, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &CommandPalette::runCurrent);
    connect(m_list, &QListWidget::itemActivated, this, &CommandPalette::runCurrent);
    search();
}

void CommandPalette::addActions(std::vector<Entry>& entries, const QList<QAction*>& actions, const QString& kind,
                                const QString& prefix)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString title = prefix + action->iconText().remove(QChar(u'…'));
        if (const auto* menu = action->menu<QMenu*>())
            addActions(entries, menu->actions(), kind, title + " › ");
        else
            entries.push_back({{action->icon().isNull() ? iconNamed("chevron-right", Tone::Muted) : action->icon(),
                                title,
                                {},
                                action->shortcut().toString(QKeySequence::NativeText),
                                kind},
                               [guarded = QPointer(action)] {
                                   if (guarded)
                                       guarded->trigger();
                               }});
    }
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched != m_field ||
        (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown))
        return QDialog::eventFilter(watched, event);
    QApplication::sendEvent(m_list, event);
    return true;
}

void CommandPalette::search()
{
    const QString sought = m_field->text().simplified();
    const QStringList words = sought.split(' ', Qt::SkipEmptyParts);
    std::vector<const Entry*> found;
    for (const Entry& entry : m_entries) {
        const QString text = entry.line.title + ' ' + entry.keywords;
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
            found.push_back(&entry);
    }
    std::ranges::stable_partition(found, [&](const Entry* entry) {
        return entry->line.title.section(" › ", -1).startsWith(sought, Qt::CaseInsensitive);
    });
    found.resize(std::min(found.size(), mostEntriesListed));
    m_list->clear();
    m_listed.clear();
    m_nothing->show();
    for (const Entry* entry : found)
        list(*entry);
    searchUrls(sought);
}

void CommandPalette::searchUrls(const QString& sought)
{
    std::exchange(m_cancelSearch, {}).request();
    const CrawlRecord* crawl = m_document.shownCrawl();
    if (!crawl || sought.size() < 2)
        return;
    const Report& urls = reports::urls();
    const Query query{
        .crawl = crawl->id, .text = sought, .columns = {*urls.columnIndex(u"url"), *urls.columnIndex(u"title")}};
    const auto typed = sought.contains('/') ? urlOnSite(sought, *crawl) : Error{};
    m_document.reader()->read(
        ProjectReader::Lane::Ordering, this,
        [query, cancel = m_cancelSearch](Database& database) { return findUrlsAndTitles(database, query, cancel); },
        [this, typed, origin = toQString(crawl->homeUrl.origin()), cancel = m_cancelSearch](UrlsAndTitles found) {
            if (cancel.requested())
                return;
            // What was typed in full comes first, and is explained if the crawl lacks it.
            if (typed && std::ranges::stable_partition(found, [&](const auto& one) {
                             return one.first == typed->toString();
                         }).size() == found.size())
                found.emplace(found.size() < mostUrlsListed ? found.end() : found.begin(), typed->toString(),
                              QString());
            for (const auto& [url, title] : found)
                list({{iconNamed("globe", Tone::Muted),
                       withLettersDecoded(url.startsWith(origin + '/') ? url.mid(origin.size()) : url),
                       {},
                       title,
                       "URL"},
                      [&navigation = m_document.navigation(), address = url] { emit navigation.urlWanted(address); }});
        });
}

void CommandPalette::list(const Entry& entry)
{
    m_listed.push_back(entry);
    m_list->addItem(entry.line.spoken());
    m_nothing->hide();
    if (m_list->count() == 1)
        m_list->setCurrentRow(0);
}

void CommandPalette::runCurrent()
{
    if (m_list->currentRow() < 0 || !isVisible())
        return;
    const auto run = m_listed[m_list->currentRow()].run;
    accept();
    run();
}

} // namespace sitewalk
