#pragma once

#include "models/refresh_pacer.h"
#include "models/row_model.h"
#include "net/fetcher.h"
#include "panels/view.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace sitewalk {

class CodeEditor;
class CrawlControl;
class DataTable;
class Document;
class MessageBar;
class RobotsHighlighter;

// The robots.txt tester. It needs no crawl, but starts from the file of the one on show.
class RobotsView : public View {
    Q_OBJECT

public:
    RobotsView(Document& document, const CrawlControl& control, QWidget* parent = nullptr);

    // Adds it to the list, and selects its verdict.
    void testAddress(const QString& address);
    void exportRows() override;
    void focusFilter() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSourceRow();
    QWidget* makeTestColumn();
    void fetch();
    void openFile();
    void saveFile();
    void loadFromCrawl();
    void setRobots(const QByteArray& bytes, const std::string& origin, const QString& remark = {});
    void warnOfOtherOrigin();
    QByteArray robots() const;
    Bot bot() const;
    void judge();
    void showVerdicts(std::vector<Row> rows);
    void markDecidingLine();

    Document& m_document;
    const CrawlControl& m_control;
    QLineEdit* m_site;
    QPushButton* m_fetch;
    QComboBox* m_bot;
    MessageBar* m_message;
    MessageBar* m_otherOrigin;
    CodeEditor* m_editor;
    RobotsHighlighter* m_highlighter;
    QPlainTextEdit* m_addresses;
    DataTable* m_table;
    RowListModel* m_verdicts;
    QByteArray m_loaded;      // What crawlers would get. It is judged in place of the text until that is edited.
    bool m_showsCrawl = true; // The user has brought no file of their own.
    QString m_project;
    std::string m_origin; // Whose file it is, if that is known.
    std::optional<RowKey> m_rowToSelect;
    Cancel m_judging;
    RefreshPacer m_pacer;
    std::unique_ptr<Fetcher> m_fetcher;
};

} // namespace sitewalk
