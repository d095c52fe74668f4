#pragma once

#include <QPlainTextEdit>

#include <optional>

namespace sitewalk {

// Plain text in a fixed font, with line numbers and one line that can be marked.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);

    // toPlainText() would turn a no-break space into a space, and so hide a fault.
    QString exactText() const;
    // Lines count from 1.
    void markLine(std::optional<int> line);
    void revealMarkedLine();
    std::optional<int> markedLine() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOutGutter();
    void paintGutter();

    QWidget* m_gutter;
};

} // namespace sitewalk
