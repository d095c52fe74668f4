#pragma once

#include <QWidget>

class QComboBox;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace sitewalk {

// Writes the rules that keep the chosen bots out.
class BlockingPanel : public QWidget {
    Q_OBJECT

public:
    explicit BlockingPanel(QWidget* parent = nullptr);

    void choose(const QString& bot);

signals:
    void additionWanted(const QString& rules);

private:
    void fillBots();
    void writeRules();

    QTreeWidget* m_bots;
    QPlainTextEdit* m_others;
    QComboBox* m_format;
    QPlainTextEdit* m_rules;
    QPushButton* m_copy;
    QPushButton* m_add;
};

} // namespace sitewalk
