#pragma once

#include "panels/list_panel.h"
#include "workflow/site_search.h"

class QBoxLayout;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace sitewalk {

class Document;

// A form above the table that it asks for.
class RequestView : public View {
    Q_OBJECT

public:
    void exportRows() override
    {
        if (m_results)
            m_results->exportRows();
    }
    UrlId currentUrl() const override { return m_results ? m_results->currentUrl() : UrlId::None; }

protected:
    using Request = std::function<Result<MadeTable>(const QString& project, const CrawlRecord&, const Progress&)>;

    RequestView(Document& document, const QString& hint);
    void setForm(QLayout* form);
    void ask(const Request& request);
    Document& document() const { return m_document; }

private:
    void showTable(const MadeTable* table);

    Document& m_document;
    QBoxLayout* m_layout;
    QLabel* m_hint;
    ListPanel* m_results = nullptr;
    Cancel m_asking;
};

class SearchView : public RequestView {
    Q_OBJECT

public:
    explicit SearchView(Document& document);
    void focusFilter() override;
    SoughtFinding currentFinding() const override { return {.value = m_lastSought}; }

private:
    void search();

    QLineEdit* m_sought;
    QComboBox* m_mode;
    QString m_lastSought;
};

class ExtractView : public RequestView {
    Q_OBJECT

public:
    explicit ExtractView(Document& document);
    void focusFilter() override;

private:
    void addColumn(const CustomColumn& column);
    void loadColumns();
    std::vector<CustomColumn> columns() const;

    QGridLayout* m_grid;
    std::vector<std::tuple<QLineEdit*, QComboBox*, QLineEdit*>> m_rows;
    QString m_project;
};

} // namespace sitewalk
