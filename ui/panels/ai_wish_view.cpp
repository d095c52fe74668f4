#include "panels/ai_wish_view.h"

#include "base/files.h"
#include "base/tr.h"
#include "export/export.h"
#include "models/document.h"
#include "models/list_table.h"
#include "panels/report_panel.h"
#include "topics/ai_access/ai_access.h"
#include "topics/ai_access/ai_trial.h"
#include "widgets/cards.h"
#include "widgets/choosers.h"
#include "widgets/code_editor.h"
#include "widgets/robots_highlighter.h"
#include "workflow/ai_assistants.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace sitewalk {

AiWishView::AiWishView(Document& document)
    : m_document(document),
      m_wish(new QComboBox),
      m_editor(new CodeEditor),
      m_notes(paragraphLabel()),
      m_changes(new ListTable(reports::aiWhatIf())),
      m_table(new ReportPanel(m_changes)),
      m_writing(document),
      m_rehearsal(document)
{
    setObjectName("ai-wish");
    m_editor->setObjectName("wishedRobots");
    m_editor->setAccessibleName("robots.txt");
    m_editor->setReadOnly(true);
    new RobotsHighlighter(m_editor->document());
    m_notes->setObjectName("wishNotes");
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setContentsMargins(8, 0, 4, 0);
    m_table->addUrlCommands(document.navigation());

    auto* top = new QSplitter;
    top->setChildrenCollapsible(false);
    top->addWidget(m_editor);
    top->addWidget(scrolling(m_notes, false));
    top->setSizes({4000, 6000});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(top);
    splitter->addWidget(m_table);
    splitter->setSizes({5000, 5000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeCommands());
    layout->addWidget(splitter, 1);
    setFocusProxy(m_wish);

    connect(m_wish, &QComboBox::currentIndexChanged, this, &AiWishView::startOver);
    connect(m_table, &View::currentUrlChanged, this, &View::currentUrlChanged);
    connect(m_changes, &TableSource::messagePosted, &document.messages(), &Messages::post);
    connect(&document, &Document::shownCrawlChanged, this, &AiWishView::startOver);
    connect(&document, &Document::crawlsChanged, this, &AiWishView::startOver);
    connect(&document.segments(), &Segments::currentChanged, this, &AiWishView::startOver);
    // A running crawl changes the contents all the time, so this waits for the next visit.
    connect(&document, &Document::contentsChanged, this, [this] { m_isOutdated = true; });
}

QLayout* AiWishView::makeCommands()
{
    m_wish->setObjectName("aiWish");
    m_wish->setAccessibleName(Tr::tr("What you want"));
    for (const EnumEntry& entry : enumLabels<AiWish>())
        m_wish->addItem(entry.label, entry.value);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(m_wish->accessibleName()));
    row->addWidget(m_wish);
    row->addStretch();
    const auto add = [&](const char* name, const QString& text, const auto& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        m_commands << button;
    };
    add("copyWish", Tr::tr("Copy"), [this] { QGuiApplication::clipboard()->setText(m_editor->exactText()); });
    add("saveWish", Tr::tr("Save as…"), [this] { save(); });
    add("editWish", Tr::tr("Test and edit"),
        [this] { emit workbenchWanted({m_editor->exactText(), m_document.shownCrawl()->homeUrl.origin()}); });
    return row;
}

void AiWishView::exportRows()
{
    m_table->exportRows();
}

void AiWishView::focusFilter()
{
    m_table->focusFilter();
}

UrlId AiWishView::currentUrl() const
{
    return m_table->currentUrl();
}

void AiWishView::showEvent(QShowEvent* event)
{
    View::showEvent(event);
    if (m_isOutdated)
        startOver();
}

AiWish AiWishView::wish() const
{
    return static_cast<AiWish>(m_wish->currentData().toInt());
}

void AiWishView::startOver()
{
    m_writing.cancel();
    m_rehearsal.cancel();
    showFile(Error{m_document.shownCrawl() ? QString() : Tr::tr("Crawl a site first.")});
    m_isOutdated = !isVisible();
    if (isVisible() && m_document.shownCrawl())
        write();
}

void AiWishView::write()
{
    m_writing.start(
        [crawl = *m_document.shownCrawl(), wanted = wish()](Database& database) {
            const auto present = robotsForWish(database, crawl);
            return present ? applyAiWish(*present, wanted) : present.error();
        },
        [this](const Result<WishedRobots>& wished) {
            showFile(wished);
            if (wished)
                rehearse();
        });
}

void AiWishView::showFile(const Result<WishedRobots>& wished)
{
    m_robots = wished ? wished->text : QByteArray();
    m_editor->setPlainText(QString::fromUtf8(m_robots).replace("\r\n", "\n"));
    m_notes->setText(wished ? (wished->changes + limitsOfAiWish(wish(), QDate::currentDate())).join("\n\n")
                            : wished.error().message);
    for (QWidget* command : std::as_const(m_commands))
        command->setEnabled(static_cast<bool>(wished));
    m_changes->setEmptyText(wished ? describeStep(Tr::tr("Reading the pages"), 0)
                                   : Tr::tr("There is no file to rehearse."));
    m_changes->setRows({});
}

void AiWishView::rehearse()
{
    m_changes->setHiddenOrigin(toQString(m_document.shownCrawl()->homeUrl.origin()));
    m_rehearsal.start(
        [query = m_document.scope().queryFor(reports::aiWhatIf()), draft = m_robots](Database& database) {
            return tryRobotsOnAssistants(database, query, view(draft), QDate::currentDate());
        },
        [this](const ComputedTable& changes) {
            m_changes->setEmptyText((m_document.lacksAnalysis() ? reports::aiAccess() : reports::aiWhatIf()).whenEmpty);
            m_changes->setRows(changes.rows);
        });
}

void AiWishView::save()
{
    const auto saveTo = [this, bytes = m_robots](const QString& path) {
        inBackground(
            this, [path, bytes] { return writeExport(path, [&](QIODevice& file) { return writeAll(file, bytes); }); },
            [this, path](const Status& written) {
                m_document.messages().post(outcomeMessage(written, Tr::tr("Saved as %1.").arg(path)));
            });
    };
    chooseFileToSave(this, Tr::tr("Save the robots.txt"), "robots.txt", {Tr::tr("Text files (*.txt)")}, saveTo);
}

} // namespace sitewalk
