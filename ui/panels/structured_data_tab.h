#pragma once

#include "panels/detail_tabs.h"

class QTreeWidget;

namespace sitewalk {

// A page's structured data as a tree, with each problem at its property.
class StructuredDataTab : public DetailTab {
public:
    explicit StructuredDataTab(Document& document);

private:
    void clear(const QString& reason) override;
    void load() override;

    QTreeWidget* m_tree;
    QLabel* m_reason;
};

} // namespace sitewalk
