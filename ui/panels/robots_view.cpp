#include "panels/robots_view.h"

#include "base/files.h"
#include "export/export.h"
#include "export/row_writer.h"
#include "models/crawl_control.h"
#include "models/draft_keeper.h"
#include "panels/blocking_panel.h"
#include "panels/robots_draft_bar.h"
#include "panels/robots_results.h"
#include "rehearse/robots_workbench.h"
#include "widgets/choosers.h"
#include "widgets/code_editor.h"
#include "widgets/fields.h"
#include "widgets/robots_highlighter.h"
#include "workflow/decisions.h"
#include "workflow/robots_tester.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QSplitter>

namespace sitewalk {
namespace {

QWidget* captioned(const QString& caption, QWidget* content, QWidget* besideCaption)
{
    QLabel* label = plainLabel(caption);
    label->setBuddy(content);
    label->setContentsMargins(4, 4, 4, 4);
    content->setAccessibleName(caption);
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->setContentsMargins(0, 0, 4, 2);
    row->addWidget(label);
    row->addWidget(besideCaption, 1);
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
      m_message(new MessageBar),
      m_otherOrigin(new MessageBar),
      m_editor(new CodeEditor),
      m_highlighter(new RobotsHighlighter(m_editor->document())),
      m_addresses(new QPlainTextEdit),
      m_results(new RobotsResults(
          document, [this] { return RobotsResults::Input{robots(), m_fileOrigin, filledLines(*m_addresses)}; })),
      m_draftBar(new RobotsDraftBar),
      m_keeper(new DraftKeeper(document, this))
{
    setObjectName("robots");
    m_otherOrigin->setObjectName("otherOrigin");
    m_editor->setPlaceholderText(Tr::tr("Fetch a site's robots.txt, open a file, or type or paste rules here."));
    m_addresses->setObjectName("robotsAddresses");
    m_addresses->setPlaceholderText("/admin/\nhttps://example.com/page?sort=price");
    m_addresses->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_addresses->setTabChangesFocus(true);

    auto* inputs = new QSplitter;
    inputs->setChildrenCollapsible(false);
    inputs->addWidget(captioned("robots.txt", m_editor, m_draftBar));
    auto* level = new QWidget; // It keeps the two captions equally tall.
    level->setFixedHeight(m_draftBar->sizeHint().height());
    inputs->addWidget(captioned(Tr::tr("URLs or paths to test, one per line"), m_addresses, level));
    inputs->setSizes({7000, 3000});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(inputs);
    splitter->addWidget(m_results);
    splitter->setSizes({4500, 5500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeSourceRow());
    layout->addWidget(m_message);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_otherOrigin);
    setFocusProxy(m_editor);

    connect(m_editor, &QPlainTextEdit::textChanged, m_results, &RobotsResults::inputChanged);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &RobotsView::followEdit);
    connect(m_draftBar, &RobotsDraftBar::discardWanted, this, &RobotsView::discardDraft);
    connect(m_draftBar, &RobotsDraftBar::saveWanted, this, &RobotsView::saveFile);
    connect(m_addresses, &QPlainTextEdit::textChanged, m_results, &RobotsResults::inputChanged);
    connect(m_results, &RobotsResults::botChanged, this,
            [this] { m_highlighter->setDialect(m_results->bot().dialect); });
    connect(m_results, &RobotsResults::linted, this, &RobotsView::showProblems);
    connect(m_results, &RobotsResults::messagePosted, m_message, &MessageBar::showMessage);
    connect(m_results, &RobotsResults::additionWanted, this, &RobotsView::addRules);
    connect(m_results, &RobotsResults::currentLineChanged, this, [this](std::optional<int> line, bool wasPicked) {
        m_editor->markLine(line);
        if (wasPicked)
            m_editor->revealMarkedLine();
        warnOfOtherOrigin();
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

void RobotsView::blockBot(const QString& bot)
{
    auto* blocking = m_results->findChild<BlockingPanel*>();
    m_results->setCurrentWidget(blocking);
    blocking->choose(bot);
}

void RobotsView::propose(const RobotsDraft& draft)
{
    m_proposal = draft;
    if (isDraft() || !m_isFileFromCrawl)
        takeProposal();
    else
        loadFromCrawl();
}

void RobotsView::takeProposal()
{
    if (const auto draft = std::exchange(m_proposal, {}); draft && draft->text != m_editor->exactText()) {
        m_draftBar->whenReplaceable([this, draft] {
            showDraft(*draft);
            followEdit();
        });
    }
}

void RobotsView::testAddress(const QString& address)
{
    if (address.isEmpty())
        return;
    if (!filledLines(*m_addresses).contains(address))
        m_addresses->appendPlainText(address);
    m_results->selectAddress(static_cast<int>(filledLines(*m_addresses).indexOf(address)));
}

void RobotsView::exportRows()
{
    if (ReportPanel* panel = m_results->currentPanel())
        panel->exportRows();
}

void RobotsView::focusFilter()
{
    if (ReportPanel* panel = m_results->currentPanel())
        panel->focusFilter();
}

void RobotsView::showEvent(QShowEvent* event)
{
    View::showEvent(event);
    loadFromCrawl();
}

void RobotsView::fetch()
{
    auto fetcher = fetchRobots(m_site->text(), m_results->bot(), m_control.settings(),
                               [this](const Result<FetchedRobots>& fetched) {
                                   if (!fetched) {
                                       m_message->showMessage({Tone::Bad, fetched.error().message});
                                       return;
                                   }
                                   m_message->showMessage({});
                                   takeFile(fetched->content, fetched->site.origin(), fetched->remark);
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
                                 takeFile(*bytes, {});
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
                [this, path, text = m_editor->exactText()](const Status& written) {
                    if (written)
                        m_savedText = text;
                    markDraft();
                    m_message->showMessage(outcomeMessage(written, Tr::tr("Saved as %1, in UTF-8.").arg(path)));
                });
        });
}

void RobotsView::followProject()
{
    if (std::exchange(m_lastProject, m_document.path()) == m_document.path())
        return;
    m_keeper->writeNow();
    m_proposal.reset();
    const bool wasKept = std::exchange(m_isTextOfProject, false);
    // Another site brings its own file.
    m_isFileFromCrawl = true;
    m_site->setModified(false);
    if (wasKept || !isDraft()) {
        setRobots({}, {});
        m_editor->document()->clearUndoRedoStacks();
    }
}

void RobotsView::loadFromCrawl()
{
    followProject();
    markDraft();
    const CrawlRecord* crawl = m_document.shownCrawl();
    if (!crawl || !isVisible() || isDraft() || !m_isFileFromCrawl)
        return;
    const Url site = crawl->homeUrl.isEmpty() ? crawl->startUrl : crawl->homeUrl;
    if (const QString origin = toQString(site.origin()); !m_site->isModified() && m_site->text() != origin) {
        m_site->setText(origin);
        m_results->setBot(crawl->settings.bot);
    }
    using Stored = std::pair<std::optional<QByteArray>, std::optional<RobotsDraft>>;
    m_document.reader()->read(
        ProjectReader::Lane::Rows, this,
        [id = crawl->id, site](Database& project) {
            return Stored(storedRobots(project, id, site), loadRobotsDraft(project));
        },
        [this, site, asked = m_lastProject](const Stored& stored) {
            const auto& [bytes, draft] = stored;
            const auto afterwards = qScopeGuard([this] { takeProposal(); });
            if (asked != m_lastProject || isDraft() || !m_isFileFromCrawl)
                return;
            const bool wasNeverEdited = !m_editor->document()->isUndoAvailable();
            if (bytes)
                setRobots(*bytes, site.origin(),
                          bytes->isEmpty() ? Tr::tr("The crawl found no robots.txt rules on this site.") : QString());
            if (wasNeverEdited) // Undo must not make a draft of the empty editor.
                m_editor->document()->clearUndoRedoStacks();
            // Only once: later the project may still hold a draft whose removal is on its way.
            if (m_isTextOfProject)
                return;
            m_isTextOfProject = m_keeper->canKeep();
            if (draft)
                showDraft(*draft);
            if (draft && !isDraft() && m_isTextOfProject) // It has been published.
                keepDraft(std::nullopt);
        });
}

void RobotsView::takeFile(const QByteArray& bytes, const std::string& origin, const QString& remark)
{
    m_draftBar->whenReplaceable([this, bytes, origin, remark] {
        if (m_isTextOfProject && isDraft())
            keepDraft(std::nullopt);
        m_isFileFromCrawl = false;
        setRobots(bytes, origin, remark);
    });
}

void RobotsView::setRobots(const QByteArray& bytes, const std::string& origin, const QString& remark)
{
    m_fileOrigin = origin;
    m_uneditedBytes = bytes;
    const Encoding encoding =
        Encoding::fromBom(view(bytes)).value_or(isValidUtf8(view(bytes)) ? Encoding() : Encoding::windows1252());
    setText(toQString(encoding.toUtf8(view(bytes))).replace("\r\n", "\n").replace('\r', '\n'));
    m_uneditedText = m_editor->exactText();
    markDraft();
    m_message->showMessage({Tone::Caution, remark});
    m_fileWarning.clear();
    m_results->inputChanged();
}

void RobotsView::setText(const QString& text)
{
    if (text == m_editor->exactText())
        return;
    const QScopedValueRollback setting(m_isSettingText, true);
    // As an edit, so that Undo brings back a draft that this replaces.
    QTextCursor cursor(m_editor->document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    m_editor->moveCursor(QTextCursor::Start);
}

void RobotsView::showDraft(const RobotsDraft& draft)
{
    m_fileOrigin = draft.origin;
    setText(draft.text);
    markDraft();
}

void RobotsView::followEdit()
{
    if (m_isSettingText)
        return;
    const bool wasDraft = m_draftBar->state() != RobotsDraftBar::State::Unedited;
    if (m_isTextOfProject && (wasDraft || isDraft()))
        keepDraft(isDraft() ? std::optional(RobotsDraft{m_editor->exactText(), m_fileOrigin}) : std::nullopt);
    markDraft();
}

void RobotsView::keepDraft(const std::optional<RobotsDraft>& draft)
{
    m_keeper->keep(keepRobotsDraft(draft), [this, draft] {
        if (!draft)
            return;
        m_isTextOfProject = false;
        if (!isDraft()) // Its project has been closed meanwhile.
            showDraft(*draft);
        markDraft();
    });
}

void RobotsView::markDraft()
{
    using enum RobotsDraftBar::State;
    m_draftBar->setState(!isDraft()                             ? Unedited
                         : m_isTextOfProject                    ? InProject
                         : m_savedText == m_editor->exactText() ? InFile
                                                                : Unsaved);
}

void RobotsView::discardDraft()
{
    if (m_isTextOfProject)
        keepDraft(std::nullopt);
    setRobots(m_uneditedBytes, m_fileOrigin);
    m_editor->setFocus();
    loadFromCrawl();
}

bool RobotsView::isDraft() const
{
    return m_editor->exactText() != m_uneditedText;
}

QByteArray RobotsView::robots() const
{
    return isDraft() ? m_editor->exactText().toUtf8() : m_uneditedBytes;
}

void RobotsView::showProblems(const std::vector<LintFinding>& findings)
{
    std::map<int, CodeEditor::MarginNote> notes;
    for (const LintFinding& finding : findings) {
        // The gravest of a line comes first.
        const auto [note, isFirst] =
            notes.try_emplace(finding.line, CodeEditor::MarginNote{*enumEntry(finding.severity).tone});
        note->second.text += (isFirst ? "" : "\n") + finding.message;
    }
    m_editor->setMarginNotes(std::move(notes));
    if (const QString warning = warningAmong(findings); std::exchange(m_fileWarning, warning) != warning)
        m_message->showMessage({Tone::Caution, warning});
}

void RobotsView::addRules(const QString& rules)
{
    // At the top: at the end they would join a last group that has no rule.
    QTextCursor(m_editor->document()).insertText(m_editor->document()->isEmpty() ? rules : rules + '\n');
    m_editor->moveCursor(QTextCursor::Start);
}

// A robots.txt holds only for its own scheme, host and port.
void RobotsView::warnOfOtherOrigin()
{
    const ReportPanel* panel = m_results->currentPanel();
    const QString address = panel ? panel->currentAddress() : QString();
    const QString origin = address.isEmpty() ? QString() : toQString(Url::parse(address.toStdString())->origin());
    const bool differs = !origin.isEmpty() && !m_fileOrigin.empty() && origin != toQString(m_fileOrigin);
    m_otherOrigin->showMessage(
        {Tone::Caution,
         differs ? Tr::tr("These rules are from %1. The selected URL obeys another file.").arg(toQString(m_fileOrigin))
                 : QString(),
         Tr::tr("Fetch that file"), [this, origin] {
             m_site->setText(origin);
             fetch();
         }});
}

} // namespace sitewalk
