#include "rehearsal/change_editor.h"

#include "base/files.h"
#include "export/export.h"
#include "models/background.h"
#include "models/document.h"
#include "models/draft_keeper.h"
#include "rehearse/robots_workbench.h"
#include "rehearse/rule_file.h"
#include "tabular/sheet.h"
#include "widgets/choosers.h"
#include "widgets/code_editor.h"
#include "widgets/questions.h"
#include "widgets/robots_highlighter.h"
#include "widgets/rules_highlighter.h"
#include "workflow/decisions.h"
#include "workflow/robots_tester.h"

#include <QApplication>
#include <QFileInfo>
#include <QPushButton>
#include <QScopedValueRollback>

namespace sitewalk {
namespace {

// More would only slow the editor, and the table of problems has them all.
constexpr std::size_t mostMarginNotes = 2000;

QString placeholderOf(ChangePart part)
{
    if (part == ChangePart::Redirects)
        return Tr::tr(
            "Paste or open .htaccess, an nginx configuration, Netlify's _redirects, or a map with an old and a new URL on each line.");
    if (part == ChangePart::Robots)
        return Tr::tr("The crawl found no robots.txt rules on this site.");
    return Tr::tr(
        "Choose pages with one of these on each line: a URL, a path such as /old/*, or a condition such as: words <= 50. You can also choose “Rehearse removing” or “Rehearse noindex” on the rows of any table.");
}

QString withUnixLines(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Result<RuleFile> readPlainPart(const QString& path)
{
    const auto bytes = readRobotsFile(path);
    const auto file = bytes ? decodeTextFile(view(*bytes), QFileInfo(path).fileName(), {}) : bytes.error();
    return file ? Result<RuleFile>(RuleFile{withUnixLines(file->text)}) : file.error();
}

// As an edit, so that Undo brings back what it replaces.
void replaceText(CodeEditor& editor, const QString& text)
{
    if (text == editor.exactText())
        return;
    QTextCursor cursor(editor.document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    editor.moveCursor(QTextCursor::Start);
}

} // namespace

ChangeEditor::ChangeEditor(Document& document, QWidget* parent)
    : Tabs(parent),
      m_document(document),
      m_keeper(new DraftKeeper(document, this)),
      m_takeDraft(new QPushButton(Tr::tr("Use the draft")))
{
    setObjectName("plannedChange");
    for (const ChangePart part : allChangeParts) {
        CodeEditor* editor = m_editors[raw(part)] = new CodeEditor;
        editor->setObjectName(QString("planned-") + enumEntry(part).key);
        editor->setAccessibleName(enumEntry(part).label);
        editor->setPlaceholderText(placeholderOf(part));
        if (part == ChangePart::Robots)
            new RobotsHighlighter(editor->document());
        else
            new RulesHighlighter(editor->document());
        addPage(editor, enumEntry(part).label);
        connect(editor, &QPlainTextEdit::textChanged, this, &ChangeEditor::followEdit);
    }
    addButtons();
    setFocusProxy(m_editors.front());
    setEnabled(false);
}

void ChangeEditor::addButtons()
{
    const auto add = [this](QPushButton* button, const char* name, void (ChangeEditor::*run)()) {
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        addAfterTabs(button);
    };
    add(m_takeDraft, "takeRobotsDraft", &ChangeEditor::takeRobotsDraft);
    add(new QPushButton(Tr::tr("Open file…")), "openPlanned", &ChangeEditor::openFile);
    add(new QPushButton(Tr::tr("Save as…")), "savePlanned", &ChangeEditor::saveFile);
    add(new QPushButton(Tr::tr("Discard")), "discardPlanned", &ChangeEditor::clearPart);
    m_takeDraft->setToolTip(Tr::tr("Rehearse the draft that you have written in the robots.txt view"));
    m_takeDraft->hide();
    connect(this, &Tabs::currentChanged, this, [this] {
        m_takeDraft->setVisible(currentPart() == ChangePart::Robots);
        setFocusProxy(currentPage());
        if (!m_isRevealingLine && !isAncestorOf(QApplication::focusWidget()))
            setFocus();
    });
}

ChangePart ChangeEditor::currentPart() const
{
    return allChangeParts[std::ranges::find(m_editors, currentPage()) - m_editors.begin()];
}

void ChangeEditor::setCrawl(const CrawlRecord* crawl)
{
    if (std::exchange(m_project, m_document.path()) != m_document.path()) {
        m_keeper->writeNow();
        m_isRead = false;
        m_robotsOfCrawl.clear();
        m_pagesToAdd.clear();
        showChange({});
        setEnabled(false);
    }
    if (!crawl)
        return;
    m_site = crawl->homeUrl.isEmpty() ? crawl->startUrl : crawl->homeUrl;
    m_liveSite = crawl->standIn().onLiveSite(m_site);
    using Stored = std::pair<PlannedChange, QString>;
    const auto read = [id = crawl->id, site = m_site](Database& project) {
        return Stored(loadPlannedChange(project),
                      withUnixLines(QString::fromUtf8(storedRobots(project, id, site).value_or(QByteArray()))));
    };
    m_document.reader()->read(ProjectReader::Lane::Rows, this, read, [this, asked = m_project](const Stored& stored) {
        if (asked != m_project || (m_isRead && stored.second == m_robotsOfCrawl))
            return;
        // Later the project may still hold an older text, whose successor is on its way.
        const PlannedChange planned = std::exchange(m_isRead, true) ? change() : stored.first;
        m_robotsOfCrawl = stored.second;
        showChange(planned);
        setEnabled(true);
        for (const auto& [part, urls] : std::exchange(m_pagesToAdd, {}))
            addPages(part, urls);
    });
}

void ChangeEditor::showChange(const PlannedChange& change)
{
    const QScopedValueRollback setting(m_isSettingText, true);
    m_redirectsFile = change.redirectsFile;
    for (const ChangePart part : allChangeParts) {
        const QString text = part == ChangePart::Robots ? change.robots.value_or(m_robotsOfCrawl) : change.textOf(part);
        if (text != editorOf(part).exactText())
            editorOf(part).setPlainText(text);
    }
    updateTitles();
    emit changed();
}

PlannedChange ChangeEditor::change() const
{
    const QString robots = editorOf(ChangePart::Robots).exactText();
    return {editorOf(ChangePart::Redirects).exactText(), m_redirectsFile, editorOf(ChangePart::Removed).exactText(),
            editorOf(ChangePart::Noindex).exactText(),
            robots == m_robotsOfCrawl ? std::nullopt : std::optional(robots)};
}

void ChangeEditor::followEdit()
{
    if (m_isSettingText || !m_isRead)
        return;
    if (editorOf(ChangePart::Redirects).document()->isEmpty())
        m_redirectsFile.clear();
    if (m_keeper->canKeep())
        m_keeper->keep(keepPlannedChange(change()));
    updateTitles();
    emit changed();
}

bool ChangeEditor::isUsed(ChangePart part) const
{
    return part == ChangePart::Robots ? editorOf(part).exactText() != m_robotsOfCrawl
                                      : !editorOf(part).document()->isEmpty();
}

// A part that is out of sight counts all the same, so its tab says that it is in use.
void ChangeEditor::updateTitles()
{
    for (const ChangePart part : allChangeParts) {
        QString title = enumEntry(part).label;
        if (isUsed(part) && part == ChangePart::Redirects && m_dialect)
            title = m_dialect == rules::Dialect::Map ? enumEntry(*m_dialect).label
                                                     : title + " (" + enumEntry(*m_dialect).label + ')';
        setTitleOf(&editorOf(part), isUsed(part) ? "● " + title : title);
    }
}

void ChangeEditor::showDialect(std::optional<rules::Dialect> dialect)
{
    m_dialect = dialect;
    updateTitles();
}

void ChangeEditor::addPages(ChangePart part, const QStringList& urls)
{
    setCurrentPage(&editorOf(part));
    if (!m_isRead) {
        m_pagesToAdd.emplace_back(part, urls);
        return;
    }
    const QString text = editorOf(part).exactText();
    const QStringList lines = text.split('\n');
    QSet<QString> named(lines.begin(), lines.end());
    const QString root = toQString(m_site.origin()) + '/';
    QString added = text.isEmpty() || text.endsWith('\n') ? "" : "\n";
    for (const QString& url : urls) {
        // Two slashes at the start of a line would name a host, and a star would be a wildcard.
        const QString path = url.startsWith(root) && !url.startsWith(root + '/') ? url.mid(root.size() - 1) : url;
        const QString line = path.contains('*') ? "url = " + path : path;
        if (!named.contains(line))
            added += *named.insert(line) + '\n';
    }
    editorOf(part).moveCursor(QTextCursor::End);
    editorOf(part).insertPlainText(added);
}

void ChangeEditor::showRemarks(const std::vector<ChangeRemark>& remarks)
{
    std::array<std::map<int, CodeEditor::MarginNote>, allChangeParts.size()> notes;
    for (const ChangeRemark& remark : remarks) {
        auto& ofPart = notes[raw(remark.where.part)];
        if (ofPart.size() == mostMarginNotes)
            continue;
        // The gravest of a line comes first.
        const auto [note, isFirst] = ofPart.try_emplace(std::max(remark.where.line, 1),
                                                        CodeEditor::MarginNote{*enumEntry(remark.severity).tone});
        note->second.text += (isFirst ? "" : "\n") + remark.message;
    }
    for (const ChangePart part : allChangeParts)
        editorOf(part).setMarginNotes(std::move(notes[raw(part)]));
}

void ChangeEditor::markLine(std::optional<ChangeLine> where, bool reveals)
{
    for (const ChangePart part : allChangeParts)
        editorOf(part).markLine(where && where->part == part ? std::optional(where->line) : std::nullopt);
    if (where && reveals) {
        const QScopedValueRollback revealing(m_isRevealingLine, true);
        setCurrentPage(&editorOf(where->part));
        editorOf(where->part).revealMarkedLine();
    }
}

void ChangeEditor::openFile()
{
    const ChangePart part = currentPart();
    QStringList filters{Tr::tr("All files (*)")};
    if (part == ChangePart::Redirects)
        filters << Tr::tr("Apache (*.htaccess)");
    chooseFileToOpen(this, enumEntry(part).label, filters, [this, part](const QString& path) {
        const auto read = [part, path, site = m_liveSite] {
            return part == ChangePart::Redirects ? readRuleFile(path, site) : readPlainPart(path);
        };
        inBackground(this, read, [this, part, path, asked = m_project](const Result<RuleFile>& text) {
            emit messagePosted(text ? Message{Tone::Caution, text->warning} : Message{Tone::Bad, text.error().message});
            if (!text || asked != m_project)
                return;
            whenReplaceable(part, Tr::tr("Replace"), [this, part, path, opened = text->text] {
                replaceText(editorOf(part), opened);
                m_redirectsFile = part == ChangePart::Redirects ? QFileInfo(path).fileName() : m_redirectsFile;
                followEdit();
            });
        });
    });
}

void ChangeEditor::saveFile()
{
    const ChangePart part = currentPart();
    const QString rulesName = QStringList{"redirects.csv", ".htaccess", "redirects.conf",
                                          "_redirects"}[raw(m_dialect.value_or(rules::Dialect::Map))];
    const QString name = part == ChangePart::Redirects ? rulesName : QString(enumEntry(part).key) + ".txt";
    chooseFileToSave(this, enumEntry(part).label, name, {Tr::tr("All files (*)")}, [this, part](const QString& path) {
        const auto write = [path, bytes = editorOf(part).exactText().toUtf8()] {
            return writeExport(path, [&](QIODevice& file) { return writeAll(file, bytes); });
        };
        inBackground(this, write, [this, path](const Status& written) {
            emit messagePosted(outcomeMessage(written, Tr::tr("Saved as %1, in UTF-8.").arg(path)));
        });
    });
}

void ChangeEditor::whenReplaceable(ChangePart part, const QString& verb, const std::function<void()>& replace)
{
    if (isUsed(part))
        confirm(this, Tr::tr("What you have under “%1” would be lost.").arg(enumEntry(part).label), verb, replace);
    else
        replace();
}

void ChangeEditor::clearPart()
{
    whenReplaceable(currentPart(), Tr::tr("Discard"), [this, part = currentPart()] {
        replaceText(editorOf(part), part == ChangePart::Robots ? m_robotsOfCrawl : QString());
        editorOf(part).setFocus();
    });
}

void ChangeEditor::takeRobotsDraft()
{
    m_document.reader()->read(
        ProjectReader::Lane::Rows, this, loadRobotsDraft,
        [this, asked = m_project](const std::optional<RobotsDraft>& draft) {
            const bool fits = draft && (draft->origin.empty() || draft->origin == m_site.origin());
            emit messagePosted(
                {Tone::Caution, fits ? QString() : Tr::tr("The robots.txt view has no draft for this site.")});
            if (fits && asked == m_project)
                whenReplaceable(ChangePart::Robots, Tr::tr("Replace"),
                                [this, text = draft->text] { replaceText(editorOf(ChangePart::Robots), text); });
        });
}

} // namespace sitewalk
