#pragma once

#include "net/fetcher.h"
#include "panels/view.h"
#include "rehearse/robots_draft.h"
#include "robots/robots_lint.h"

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace sitewalk {

class CodeEditor;
class CrawlControl;
class Document;
class DraftKeeper;
class MessageBar;
class RobotsDraftBar;
class RobotsHighlighter;
class RobotsResults;

// The robots.txt workbench. It needs no crawl, but starts from the file of the current one, or from the draft
// that its project keeps.
class RobotsView : public View {
    Q_OBJECT

public:
    RobotsView(Document& document, const CrawlControl& control, QWidget* parent = nullptr);

    // Adds it to the list, and selects its verdict.
    void testAddress(const QString& address);
    // Shows the rules that keep it out.
    void blockBot(const QString& bot);
    // Makes it the draft, once the user has agreed to lose another. The view must be on show.
    void propose(const RobotsDraft& draft);

    void exportRows() override;
    void focusFilter() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSourceRow();
    void fetch();
    void openFile();
    void saveFile();
    void followProject();
    void loadFromCrawl();
    void takeFile(const QByteArray& bytes, const std::string& origin, const QString& remark = {});
    void setRobots(const QByteArray& bytes, const std::string& origin, const QString& remark = {});
    void setText(const QString& text);
    void showDraft(const RobotsDraft& draft);
    void takeProposal();
    void followEdit();
    // Nothing removes the project's draft.
    void keepDraft(const std::optional<RobotsDraft>& draft);
    void markDraft();
    void discardDraft();
    bool isDraft() const;
    void showProblems(const std::vector<LintFinding>& findings);
    void addRules(const QString& rules);
    void warnOfOtherOrigin();
    QByteArray robots() const;

    Document& m_document;
    const CrawlControl& m_control;
    QLineEdit* m_site;
    QPushButton* m_fetch;
    MessageBar* m_message;
    MessageBar* m_otherOrigin;
    CodeEditor* m_editor;
    RobotsHighlighter* m_highlighter;
    QPlainTextEdit* m_addresses;
    RobotsResults* m_results;
    RobotsDraftBar* m_draftBar;
    DraftKeeper* m_keeper;
    QByteArray m_uneditedBytes; // What crawlers would get. It is judged in place of the text until that is edited.
    QString m_uneditedText;
    std::optional<QString> m_savedText; // What was last saved to a file.
    bool m_isFileFromCrawl = true;
    // The project's draft has been read, so the editor's text may take its place. A draft that was begun elsewhere
    // never does: it stays in the editor until the user saves or discards it.
    bool m_isTextOfProject = false;
    bool m_isSettingText = false;
    QString m_lastProject;
    std::string m_fileOrigin; // Whose file it is, if that is known.
    QString m_fileWarning;
    std::optional<RobotsDraft> m_proposal; // It waits until the project's file and draft have been read.
    std::unique_ptr<Fetcher> m_fetcher;
};

} // namespace sitewalk
