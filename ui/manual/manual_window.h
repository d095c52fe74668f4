#pragma once

#include "manual/manual_pages.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sitewalk {

class ManualSide;
class ManualView;

// The contents beside a page, and the way back and forward.
class ManualWindow : public QWidget {
    Q_OBJECT
public:
    ManualWindow();

    // A page that does not exist is ignored.
    void open(const ManualPlace& place);
    const ManualPlace& place() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Stop {
        ManualPlace place;
        int position;
    };

    void layOut();
    void step(std::vector<Stop>& from, std::vector<Stop>& to);
    void display(const ManualPlace& place);

    ManualSide* m_side;
    ManualView* m_view;
    QPushButton* m_back;
    QPushButton* m_forward;
    QLabel* m_title;
    std::vector<Stop> m_behind;
    std::vector<Stop> m_ahead;
};

} // namespace sitewalk
