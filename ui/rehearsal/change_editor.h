#pragma once

#include "rehearse/prepared_change.h"
#include "widgets/message_bar.h"
#include "widgets/tabs.h"

namespace sitewalk {

class CodeEditor;
class Document;
class DraftKeeper;

// The four parts of a planned change, each in an editor. The open project keeps what they hold.
class ChangeEditor : public Tabs {
    Q_OBJECT

public:
    explicit ChangeEditor(Document& document, QWidget* parent = nullptr);

    // The crawl whose robots.txt it starts from, or null.
    void setCrawl(const CrawlRecord* crawl);
    PlannedChange change() const;
    void addPages(ChangePart part, const QStringList& urls);
    void showRemarks(const std::vector<ChangeRemark>& remarks);
    void showDialect(std::optional<rules::Dialect> dialect);
    void markLine(std::optional<ChangeLine> where, bool reveals);

signals:
    void changed();
    void messagePosted(const sitewalk::Message& message);

private:
    CodeEditor& editorOf(ChangePart part) const { return *m_editors[raw(part)]; }
    ChangePart currentPart() const;
    bool isUsed(ChangePart part) const;
    void whenReplaceable(ChangePart part, const QString& verb, const std::function<void()>& replace);
    void addButtons();
    void showChange(const PlannedChange& change);
    void followEdit();
    void updateTitles();
    void openFile();
    void saveFile();
    void clearPart();
    void takeRobotsDraft();

    Document& m_document;
    DraftKeeper* m_keeper;
    std::array<CodeEditor*, allChangeParts.size()> m_editors{};
    QPushButton* m_takeDraft;
    QString m_project; // Whose change it shows, or is reading.
    Url m_site;
    Url m_liveSite;
    QString m_redirectsFile;
    QString m_robotsOfCrawl;
    std::optional<rules::Dialect> m_dialect;
    std::vector<std::pair<ChangePart, QStringList>> m_pagesToAdd; // Once the project's change has been read.
    bool m_isRead = false;
    bool m_isRevealingLine = false;
    bool m_isSettingText = false;
};

} // namespace sitewalk
