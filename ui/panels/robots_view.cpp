#include "panels/robots_view.h"

#include "base/files.h"
#include "models/crawl_control.h"
#include "panels/column_layout.h"
#include "panels/row_actions.h"
#include "report/row_writer.h"
#include "widgets/choosers.h"
#include "widgets/code_editor.h"
#include "widgets/fields.h"
#include "widgets/robots_highlighter.h"
#include "workflow/export.h"
#include "workflow/robots_tester.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace sitewalk {
namespace {

QWidget* captioned(const QString& caption, QWidget* content, QWidget* extra = nullptr)
{
    QLabel* label = plainLabel(caption);
    label->setBuddy(content);
    label->setMinimumHeight(QComboBox().sizeHint().height());
    content->setAccessibleName(caption);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(6);
    row->addWidget(label);
    if (extra)
        row->addWidget(extra);
    row->addStretch();
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(content, 1);
    return box;
}

} // namespace

RobotsView::RobotsView(Document& document, const CrawlControl& control, QWidget* parent)
    : View(parent),
      m_document(document),
      m_control(control),
      m_site(new QLineEdit),
      m_fetch(new QPushButton(Tr::tr("Fetch"))),
      m_bot(botChooser()),
      m_message(new MessageBar),
      m_otherOrigin(new MessageBar),
      m_editor(new CodeEditor),
      m_highlighter(new RobotsHighlighter(m_editor->document())),
      m_addresses(new QPlainTextEdit),
      m_table(new DataTable),
      m_verdicts(new RowListModel(robotsVerdictColumns(), this)),
      m_pacer([this] { judge(); })
{
    setObjectName("robots");
    m_otherOrigin->setObjectName("otherOrigin");
    m_editor->setPlaceholderText(Tr::tr("Fetch a site's robots.txt, open a file, or type or paste rules here."));
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(captioned("robots.txt", m_editor));
    splitter->addWidget(makeTestColumn());
    splitter->setSizes({4200, 5800});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeSourceRow());
    layout->addWidget(m_message);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_otherOrigin);
    setFocusProxy(m_editor);

    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] { m_pacer.request(); });
    connect(m_addresses, &QPlainTextEdit::textChanged, this, [this] { m_pacer.request(); });
    connect(m_bot, &QComboBox::currentIndexChanged, this, [this] {
        m_highlighter->setDialect(bot().dialect);
        m_pacer.readNow();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        markDecidingLine();
        m_editor->revealMarkedLine();
    });
    connect(&document, &Document::crawlsChanged, this, &RobotsView::loadFromCrawl);
    connect(&document, &Document::shownCrawlChanged, this, &RobotsView::loadFromCrawl);
}

QWidget* RobotsView::makeSourceRow()
{
    m_site->setObjectName("robotsSite");
    m_site->setPlaceholderText(Tr::tr("Site whose robots.txt to fetch, such as example.com"));
    m_site->setAccessibleName(Tr::tr("Site"));
    auto* open = new QPushButton(Tr::tr("Open file…"));
    auto* save = new QPushButton(Tr::tr("Save as…"));
    open->setObjectName("openRobots");
    save->setObjectName("saveRobots");
    connect(m_site, &QLineEdit::returnPressed, m_fetch, &QPushButton::click);
    connect(m_fetch, &QPushButton::clicked, this, &RobotsView::fetch);
    connect(open, &QPushButton::clicked, this, &RobotsView::openFile);
    connect(save, &QPushButton::clicked, this, &RobotsView::saveFile);

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(4, 4, 4, 4);
    row->addWidget(m_site, 1);
    for (QPushButton* button : {m_fetch, open, save})
        row->addWidget(button);
    return controls;
}

QWidget* RobotsView::makeTestColumn()
{
    m_addresses->setObjectName("robotsAddresses");
    m_addresses->setPlaceholderText("/admin/\nhttps://example.com/page?sort=price");
    m_addresses->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_addresses->setTabChangesFocus(true);
    m_table->setModel(m_verdicts);
    m_table->setEmptyText(Tr::tr("List URLs or paths above. Their verdicts appear here as you type."));
    QHeaderView* header = m_table->horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { m_pacer.readNow(); });
    new ColumnLayout(*m_table, robotsVerdictColumns(), "robots");
    addRowActions(*m_table, *m_verdicts, robotsVerdictColumns(), [this] {
        std::vector<Row> rows;
        for (const auto& [first, last] : m_table->selectedRanges())
            rows.insert(rows.end(), m_verdicts->rows().begin() + first, m_verdicts->rows().begin() + last + 1);
        QGuiApplication::clipboard()->setText(rowsAsText(robotsVerdictColumns(), m_table->shownColumns(), rows));
    });

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(captioned(Tr::tr("URLs or paths to test, one a line"), m_addresses));
    splitter->addWidget(captioned(Tr::tr("Verdicts for"), m_table, m_bot));
    splitter->setSizes({3300, 6700});
    return splitter;
}

void RobotsView::testAddress(const QString& address)
{
    if (address.isEmpty())
        return;
    if (!filledLines(*m_addresses).contains(address))
        m_addresses->appendPlainText(address);
    m_rowToSelect = filledLines(*m_addresses).indexOf(address);
    m_pacer.readNow();
}

void RobotsView::exportRows()
{
    chooseExportFile(this, "robots-verdicts", [this](const QString& path) {
        const auto write = [path, rows = m_verdicts->rows(), chosen = m_table->shownColumns()]() -> Status {
            const auto format = exportFormatOfPath(path);
            return !format ? format.error() : writeExport(path, [&](QIODevice& file) {
                return writeRows({file, *format}, robotsVerdictColumns(), chosen, rows);
            });
        };
        inBackground(this, write, [this, path](const Status& written) {
            m_message->showMessage(outcomeMessage(written, Tr::tr("Exported to %1.").arg(path)));
        });
    });
}

void RobotsView::focusFilter()
{
    m_addresses->setFocus();
}

void RobotsView::showEvent(QShowEvent* event)
{
    View::showEvent(event);
    loadFromCrawl();
}

void RobotsView::fetch()
{
    auto fetcher =
        fetchRobots(m_site->text(), bot(), m_control.settings(), [this](const Result<FetchedRobots>& fetched) {
            if (!fetched) {
                m_message->showMessage({Tone::Bad, fetched.error().message});
                return;
            }
            m_showsCrawl = false;
            setRobots(fetched->content, fetched->site.origin(), fetched->remark);
        });
    m_message->showMessage(fetcher ? Message{Tone::Accent, Tr::tr("Fetching…")}
                                   : Message{Tone::Bad, fetcher.error().message});
    m_fetcher = fetcher ? std::move(*fetcher) : nullptr;
}

void RobotsView::openFile()
{
    chooseFileToOpen(this, Tr::tr("Open a robots.txt"), {Tr::tr("Text files (*.txt)"), Tr::tr("All files (*)")},
                     [this](const QString& path) {
                         inBackground(
                             this, [path] { return readRobotsFile(path); },
                             [this](const Result<QByteArray>& bytes) {
                                 if (!bytes) {
                                     m_message->showMessage({Tone::Bad, bytes.error().message});
                                     return;
                                 }
                                 m_showsCrawl = false;
                                 setRobots(*bytes, {});
                             });
                     });
}

void RobotsView::saveFile()
{
    chooseFileToSave(
        this, Tr::tr("Save the robots.txt"), "robots.txt", {Tr::tr("Text files (*.txt)")}, [this](const QString& path) {
            const QByteArray bytes = m_editor->exactText().toUtf8();
            inBackground(
                this,
                [path, bytes] { return writeExport(path, [&](QIODevice& file) { return writeAll(file, bytes); }); },
                [this, path](const Status& written) {
                    m_message->showMessage(outcomeMessage(written, Tr::tr("Saved as %1, in UTF-8.").arg(path)));
                });
        });
}

void RobotsView::loadFromCrawl()
{
    const CrawlRecord* crawl = m_document.shownCrawl();
    if (crawl &&
        std::exchange(m_project, m_document.path()) != m_document.path()) { // Another site brings its own file.
        m_showsCrawl = true;
        m_site->setModified(false);
        m_editor->document()->setModified(false);
    }
    const auto isUntouched = [this] { return m_showsCrawl && !m_editor->document()->isModified(); };
    if (!crawl || !isVisible() || !isUntouched())
        return;
    const Url site = crawl->homeUrl.isEmpty() ? crawl->startUrl : crawl->homeUrl;
    if (const QString origin = toQString(site.origin()); !m_site->isModified() && m_site->text() != origin) {
        m_site->setText(origin);
        m_bot->setCurrentIndex(std::max(0, m_bot->findData(crawl->settings.bot)));
    }
    m_document.reader()->read(
        ProjectReader::Lane::Rows, this,
        [id = crawl->id, site](Database& project) { return storedRobots(project, id, site); },
        [this, isUntouched, site](const std::optional<QByteArray>& bytes) {
            if (bytes && isUntouched())
                setRobots(*bytes, site.origin(),
                          bytes->isEmpty() ? Tr::tr("The crawl found no robots.txt rules on this site.") : QString());
        });
}

void RobotsView::setRobots(const QByteArray& bytes, const std::string& origin, const QString& remark)
{
    m_origin = origin;
    m_loaded = bytes;
    const Encoding encoding =
        Encoding::fromBom(view(bytes)).value_or(isValidUtf8(view(bytes)) ? Encoding() : Encoding::windows1252());
    const QString text = toQString(encoding.toUtf8(view(bytes))).replace("\r\n", "\n").replace('\r', '\n');
    if (text != m_editor->exactText()) {
        // As an edit, so that Undo brings back a draft that this replaces.
        QTextCursor cursor(m_editor->document());
        cursor.select(QTextCursor::Document);
        cursor.insertText(text);
        m_editor->moveCursor(QTextCursor::Start);
    }
    m_editor->document()->setModified(false);
    m_message->showMessage({Tone::Caution, remark.isEmpty() ? robotsFileWarning(bytes) : remark});
    m_pacer.readNow();
}

QByteArray RobotsView::robots() const
{
    return m_editor->document()->isModified() ? m_editor->exactText().toUtf8() : m_loaded;
}

Bot RobotsView::bot() const
{
    return knownBots()[m_bot->currentIndex()];
}

void RobotsView::judge()
{
    std::exchange(m_judging, {}).request();
    const QHeaderView& header = *m_table->horizontalHeader();
    const auto work = [bytes = robots(), asBot = bot(), list = filledLines(*m_addresses),
                       column = header.sortIndicatorSection(), order = header.sortIndicatorOrder()] {
        std::vector<Row> rows = testRobots(bytes, asBot, list);
        if (column >= 0) {
            std::ranges::stable_sort(rows, [&](const Row& a, const Row& b) {
                return order == Qt::AscendingOrder ? a.cells[column] < b.cells[column]
                                                   : b.cells[column] < a.cells[column];
            });
        }
        return rows;
    };
    inBackground(this, work, [this, cancel = m_judging](std::vector<Row> rows) {
        if (cancel.requested())
            return;
        m_pacer.readEnded();
        showVerdicts(std::move(rows));
    });
}

void RobotsView::showVerdicts(std::vector<Row> rows)
{
    for (Row& row : rows) {
        if (std::holds_alternative<std::monostate>(row.cells[raw(VerdictColumn::Allowed)]))
            row.cells[raw(VerdictColumn::Rule)] = Tr::tr("Not a URL or a path");
    }
    const Row* current = m_verdicts->rowAt(m_table->currentIndex().row());
    const RowKey wanted = std::exchange(m_rowToSelect, {}).value_or(current ? current->key : 0);
    const int row = static_cast<int>(std::ranges::find(rows, wanted, &Row::key) - rows.begin());
    m_verdicts->setRows(std::move(rows));
    if (row != m_table->currentIndex().row())
        m_table->setCurrentIndex(m_verdicts->index(row, 0));
    markDecidingLine();
}

void RobotsView::markDecidingLine()
{
    const Row* row = m_verdicts->rowAt(m_table->currentIndex().row());
    const auto* line = row ? std::get_if<qint64>(&row->cells[raw(VerdictColumn::Line)]) : nullptr;
    m_editor->markLine(line ? std::optional<int>(*line) : std::nullopt);
    warnOfOtherOrigin();
}

// A robots.txt holds only for its own scheme, host and port.
void RobotsView::warnOfOtherOrigin()
{
    const QString address = currentAddress(*m_table, *m_verdicts, robotsVerdictColumns());
    const QString origin = address.isEmpty() ? QString() : toQString(Url::parse(address.toStdString())->origin());
    const bool differs = !origin.isEmpty() && !m_origin.empty() && origin != toQString(m_origin);
    m_otherOrigin->showMessage(
        {Tone::Caution,
         differs ? Tr::tr("These rules are from %1. The selected URL obeys another file.").arg(toQString(m_origin))
                 : QString(),
         Tr::tr("Fetch that file"), [this, origin] {
             m_site->setText(origin);
             fetch();
         }});
}

} // namespace sitewalk
