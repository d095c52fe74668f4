#pragma once

#include "panels/request_view.h"
#include "workflow/site_search.h"

class QComboBox;
class QLineEdit;

namespace sitewalk {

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

} // namespace sitewalk
