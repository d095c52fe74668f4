#include "window/importer.h"

#include "dialogs/import_dialog.h"
#include "manual/help.h"
#include "models/project_folder.h"
#include "sources/import_undo.h"
#include "widgets/choosers.h"
#include "widgets/look.h"
#include "window/commands.h"

#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace sitewalk {

Importer::Importer(Document& document, CrawlControl& control, QWidget* window)
    : QObject(window),
      m_document(document),
      m_control(control),
      m_window(window),
      m_menu(new QMenu(Tr::tr("&Import"), window))
{
    const auto add = [this](const char* name, const QString& text, ImportKind kind, bool isFolder = false) {
        m_menu->addAction(newCommand(this, name, text, [this, kind, isFolder] { ask(kind, isFolder); }));
    };
    add("importLogs", Tr::tr("Server &logs…"), ImportKind::Logs);
    add("importLogFolder", Tr::tr("A &folder of logs…"), ImportKind::Logs, true);
    add("importSearchConsole", Tr::tr("A Search &Console export…"), ImportKind::SearchConsole);
    add("importSearchConsoleFolder", Tr::tr("An un&zipped Search Console export…"), ImportKind::SearchConsole, true);
    add("importFrog", Tr::tr("A &Screaming Frog crawl…"), ImportKind::ScreamingFrog);
    add("importFiles", Tr::tr("The site's files on &disk…"), ImportKind::Files, true);
    m_menu->addSeparator();
    QMenu* undoMenu = m_menu->addMenu(Tr::tr("&Undo an import"));
    undoMenu->setObjectName("undoImport");
    connect(&document, &Document::crawlsChanged, undoMenu, [this, undoMenu] { listUndoable(*undoMenu); });
}

void Importer::ask(ImportKind kind, bool isFolder)
{
    const auto take = [this, kind](const QStringList& paths) { run({.kind = kind, .paths = paths}); };
    if (isFolder)
        chooseFolder(m_window, enumEntry(kind).label, [take](const QString& path) { take({path}); });
    else
        chooseFilesToOpen(m_window, enumEntry(kind).label, {Tr::tr("All files (*)")}, take);
}

void Importer::takeDropped(const QStringList& paths)
{
    inBackground(
        this, [first = paths.front()] { return kindOfImport(first); },
        [this, paths](std::optional<ImportKind> kind) {
            if (kind)
                run({.kind = *kind, .paths = paths});
            else
                emit mapDropped(paths.front());
        });
}

void Importer::run(ImportRequest request)
{
    request.project = m_document.path();
    // A Screaming Frog export becomes a crawl of its own. The rest needs the running crawl to have found its project.
    const bool mustWait = request.kind == ImportKind::ScreamingFrog || request.project.isEmpty();
    if (mustWait && m_control.state() != CrawlControl::State::Idle) {
        m_document.messages().post({Tone::Caution, Tr::tr("Import it once the crawl has ended.")});
    } else if (!request.project.isEmpty()) {
        runIn(request);
    } else if (request.kind != ImportKind::ScreamingFrog) {
        m_document.messages().post(
            {Tone::Caution, Tr::tr("Crawl the site first, so that there is something to join this to.")});
    } else {
        // Wrapped, as every outcome here is, because a failure is answered with its remedy.
        m_document.tasks().run(
            this,
            [request](const Progress& progress) {
                return Result<Result<Url>>(siteOfFrogExport(request, progress.cancel));
            },
            [this, request](const Result<Url>& site) {
                ImportRequest located = request;
                if (!site) {
                    answerFailure(located, site.error());
                    return;
                }
                located.project = automaticProjectPath(*site, false);
                runIn(located);
            });
    }
}

void Importer::runIn(const ImportRequest& request)
{
    ++m_runningImports;
    m_document.tasks().beginChange();
    m_document.tasks().run(
        this, [request](const Progress& progress) { return Result<Result<QString>>(importInto(request, progress)); },
        [this, request](const Result<QString>& summary) {
            --m_runningImports;
            if (!summary) {
                answerFailure(request, summary.error());
            } else if (request.project == m_document.path()) {
                m_document.reloadCrawls();
                m_document.messages().post(
                    {Tone::Good, *summary, Tr::tr("Undo"), [this, request] { undo(request.project, request.kind); }});
                emit imported(request.kind);
            } else {
                m_document.open(request.project, {Tone::Good, *summary});
            }
            m_document.tasks().endChange(static_cast<bool>(summary));
        });
}

void Importer::listUndoable(QMenu& menu)
{
    menu.setEnabled(false);
    if (!m_document.reader())
        return;
    m_document.reader()->read(ProjectReader::Lane::Rows, this, undoableImports,
                              [this, &menu, project = m_document.path()](const std::vector<UndoableImport>& imports) {
                                  if (project != m_document.path())
                                      return;
                                  menu.clear();
                                  menu.setEnabled(!imports.empty());
                                  for (const UndoableImport& import : imports)
                                      menu.addAction(plainMenuText(enumEntry(import.kind).label + ": " + import.files),
                                                     this,
                                                     [this, project, kind = import.kind] { undo(project, kind); });
                              });
}

void Importer::undo(const QString& project, ImportKind kind)
{
    m_document.messages().clear();
    m_document.tasks().beginChange();
    m_document.tasks().run(
        this,
        [project, kind](const Progress& progress) {
            return Result<Result<QString>>(undoImport(project, kind, progress));
        },
        [this](const Result<QString>& undone) {
            m_document.reloadCrawls();
            m_document.messages().post(undone ? Message{Tone::Good, *undone}
                                              : Message{Tone::Bad, undone.error().message});
            m_document.tasks().endChange(static_cast<bool>(undone));
        });
}

void Importer::answerFailure(const ImportRequest& request, const Error& error)
{
    if (error.kind == Error::Kind::NeedsColumns)
        connect(openDialog<ImportDialog>(request, m_window), &ImportDialog::chosen, this, &Importer::run);
    else if (error.kind == Error::Kind::NeedsConsent)
        askAboutEarlier(request, error.message);
    else
        m_document.messages().post(failureWithRemedy(request, error));
}

void Importer::askAboutEarlier(const ImportRequest& request, const QString& earlier)
{
    auto* box = openDialog<QMessageBox>(QMessageBox::Question, enumEntry(request.kind).label, QString(),
                                        QMessageBox::Cancel, m_window);
    box->setTextFormat(Qt::PlainText);
    setHelp(box, "files.md#replacing-and-undoing");
    box->setText(earlier + "\n\n" +
                 Tr::tr("Replace them all, or keep those that the new import lacks? Either can be undone."));
    for (const auto& [label, choice] :
         {std::pair(Tr::tr("Replace"), EarlierImport::Replace), {Tr::tr("Keep"), EarlierImport::Keep}}) {
        ImportRequest answered = request;
        answered.earlier = choice;
        connect(box->addButton(label, QMessageBox::AcceptRole), &QPushButton::clicked, this,
                [this, answered] { run(answered); });
    }
    box->setDefaultButton(QMessageBox::Cancel);
}

Message Importer::failureWithRemedy(const ImportRequest& request, const Error& error)
{
    if (error.kind != Error::Kind::NeedsFormat)
        return {Tone::Bad, error.message};
    const bool isLog = request.kind == ImportKind::Logs;
    return {Tone::Bad, error.message, isLog ? Tr::tr("Give the format…") : Tr::tr("Choose the encoding…"),
            [this, request, isLog] {
                auto* dialog = openDialog<QInputDialog>(m_window);
                dialog->setWindowTitle(enumEntry(request.kind).label);
                setHelp(dialog, isLog ? "logs.md#other-formats" : "files.md#forms");
                dialog->setLabelText(
                    isLog ? Tr::tr("Apache's LogFormat or nginx's log_format, for logs of an unusual form.")
                          : Tr::tr("Encoding"));
                dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, isLog);
                if (isLog)
                    dialog->setTextValue(request.logFormat);
                else
                    dialog->setComboBoxItems(commonCodePages());
                connect(dialog, &QInputDialog::textValueSelected, this,
                        [this, again = request, isLog](const QString& answer) mutable {
                            if (isLog)
                                again.logFormat = answer;
                            else
                                again.codePage = Encoding::forLabel(answer.toStdString());
                            run(again);
                        });
            }};
}

} // namespace sitewalk
