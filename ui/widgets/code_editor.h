#pragma once

#include "widgets/look.h"

#include <QPlainTextEdit>

#include <functional>
#include <map>
#include <optional>

namespace sitewalk {

// Plain text in a fixed font, with line numbers and one line that can be marked.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    struct MarginNote {
        Tone tone = Tone::Caution;
        QString text;
    };

    explicit CodeEditor(QWidget* parent = nullptr);

    // toPlainText() would turn a no-break space into a space, and so hide a fault.
    QString exactText() const;
    // Lines count from 1.
    void markLine(std::optional<int> line);
    void revealMarkedLine();

    // A sign beside the number, and the text after the line and as its tooltip.
    void setMarginNotes(std::map<int, MarginNote> notes);
    const std::map<int, MarginNote>& marginNotes() const { return m_notes; }
    std::optional<int> markedLine() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOutGutter();
    void paintGutter();
    void forEachVisibleLine(const std::function<void(const QTextBlock&, qreal top)>& visit) const;
    void showNoteAt(const QHelpEvent& event);

    QWidget* m_gutter;
    std::map<int, MarginNote> m_notes;
};

} // namespace sitewalk
