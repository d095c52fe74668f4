#include "widgets/code_editor.h"

#include "widgets/look.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace sitewalk {

CodeEditor::CodeEditor(QWidget* parent) : QPlainTextEdit(parent), m_gutter(new QWidget(this))
{
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    layOutGutter();
}

QString CodeEditor::exactText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

void CodeEditor::markLine(std::optional<int> line)
{
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = document()->findBlockByNumber(line.value_or(0) - 1); block.isValid()) {
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        mark.format.setBackground(backgroundColor(Tone::Caution));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks << mark;
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void CodeEditor::revealMarkedLine()
{
    const int visibleLines = viewport()->height() / fontMetrics().lineSpacing();
    const int top = verticalScrollBar()->value();
    if (const auto line = markedLine(); line && (*line <= top || *line >= top + visibleLines))
        verticalScrollBar()->setValue(*line - visibleLines / 2);
}

std::optional<int> CodeEditor::markedLine() const
{
    const auto marks = extraSelections();
    return marks.isEmpty() ? std::nullopt : std::optional(marks.first().cursor.blockNumber() + 1);
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeEditor::layOutGutter()
{
    const int width = fontMetrics().horizontalAdvance("▸ " + QString::number(std::max(blockCount(), 99))) + 10;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());
    const std::optional<int> marked = markedLine();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const int line = block.blockNumber() + 1;
        painter.setPen(line == marked ? palette().text().color() : textColor(Tone::Muted));
        painter.drawText(QRectF(0, top, m_gutter->width() - 5, fontMetrics().height()), Qt::AlignRight,
                         (line == marked ? "▸ " : "") + QString::number(line));
    }
}

} // namespace sitewalk
