#pragma once

#include "manual/manual_pages.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace sitewalk {

// The search box above the contents, which give way to the results while it holds a text.
class ManualSide : public QWidget {
    Q_OBJECT
public:
    ManualSide();

    // Without announcing it.
    void select(const ManualPlace& place);
    void focusSearch();

signals:
    // The words are those of the search, if it was a result.
    void chosen(const sitewalk::ManualPlace& place, const QStringList& words);
    void searchEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillContents();
    void search();

    QLineEdit* m_field;
    QTreeWidget* m_contents;
    QListWidget* m_results;
    QLabel* m_nothing;
};

} // namespace sitewalk
