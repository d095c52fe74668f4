#pragma once

#include "panels/request_view.h"
#include "search/custom_columns.h"

#include <QTimer>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace sitewalk {

// Makes columns of the user's own from the stored pages, and shows on one page what each would hold.
class ExtractView : public RequestView {
    Q_OBJECT

public:
    explicit ExtractView(Document& document);

    // The page that the user has selected, here or in another view.
    void previewOn(UrlId page);
    void focusFilter() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Fields {
        QLineEdit* name;
        QComboBox* kind;
        QLineEdit* expression;
        QLabel* preview;

        CustomColumn column() const;
    };

    void addColumn(const CustomColumn& column);
    void loadColumns();
    void showColumns(const std::vector<CustomColumn>& shown);
    std::vector<CustomColumn> columns() const;
    void loadSelectedPage();
    void preview();

    QGridLayout* m_grid;
    QLineEdit* m_page;
    std::vector<Fields> m_rows;
    QString m_project;
    std::vector<CustomColumn> m_savedColumns; // As they were last read from it.
    UrlId m_selectedPage = UrlId::None;       // Until its URL is in the field.
    QTimer m_typing;
    Cancel m_cancelPreview;
};

} // namespace sitewalk
