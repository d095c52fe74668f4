#pragma once

#include "models/long_read.h"
#include "panels/view.h"
#include "rehearse/ai_wish.h"
#include "rehearse/robots_draft.h"

class QComboBox;
class QLabel;

namespace sitewalk {

class CodeEditor;
class Document;
class ListTable;
class ReportPanel;

// Writes a wish about AI assistants into the crawl's robots.txt, and shows what that would change.
class AiWishView : public View {
    Q_OBJECT

public:
    explicit AiWishView(Document& document);

    void exportRows() override;
    void focusFilter() override;
    UrlId currentUrl() const override;

signals:
    void workbenchWanted(const sitewalk::RobotsDraft& draft);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeCommands();
    void startOver();
    void write();
    void showFile(const Result<WishedRobots>& wished);
    void rehearse();
    void save();
    AiWish wish() const;

    Document& m_document;
    QComboBox* m_wish;
    QList<QWidget*> m_commands; // They need a file.
    CodeEditor* m_editor;
    QLabel* m_notes;
    ListTable* m_changes;
    ReportPanel* m_table;
    LongRead m_writing;
    LongRead m_rehearsal;
    QByteArray m_robots;
    bool m_isOutdated = true;
};

} // namespace sitewalk
