#pragma once

#include "panels/view.h"

class QLabel;
class QLineEdit;

namespace sitewalk {

class CrawlControl;
class Document;
class ListTable;
class ReportPanel;
class SiteRequests;
struct Explanation;

// Fetches one URL of the site, and says whether it can be indexed and why.
class ExplainView : public View {
    Q_OBJECT

public:
    ExplainView(Document& document, CrawlControl& control);

    void explain(const QString& address);

    void exportRows() override;
    void focusFilter() override;
    bool listsUrls() const override { return false; }

private:
    void showText(const QString& headline, Tone tone, const QString& text);
    void showHint();
    void showExplanation(const Explanation& explanation);

    Document& m_document;
    SiteRequests* m_requests;
    QLineEdit* m_address;
    QLabel* m_headline;
    QLabel* m_sentences;
    ListTable* m_facts;
    ReportPanel* m_table;
};

} // namespace sitewalk
