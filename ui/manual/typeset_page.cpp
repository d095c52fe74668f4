#include "manual/typeset_page.h"

#include "widgets/painting.h"
#include "widgets/theme.h"

#include <QFontDatabase>
#include <QImageReader>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace sitewalk {
namespace {

constexpr int paragraphGap = 12;
constexpr int codePadding = 10;

bool isCodeLine(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) &&
           !QTextCursor(block).currentTable();
}

void styleManualTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(paragraphGap);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 99)); // At 100, rounding makes the page scroll sideways.
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            if (table.cellAt(row, column).columnSpan() > 1) // Qt merges an empty cell with the one before it.
                table.splitCell(row, column, 1, 1);
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(colorOf(Shade::Border));
            if (row == 0)
                look.setBackground(colorOf(Shade::Hover));
            cell.setFormat(look);
        }
    }
    // After a block of code, Qt forgets that the first cell is a heading.
    QTextCursor corner = table.cellAt(0, 0).firstCursorPosition();
    corner.setPosition(table.cellAt(0, 0).lastPosition(), QTextCursor::KeepAnchor);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    corner.mergeCharFormat(bold);
}

void styleManualBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const auto setMargins = [&format](int top, int bottom) {
        format.setTopMargin(top);
        format.setBottomMargin(bottom);
    };
    format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    if (cursor.currentTable()) {
        setMargins(0, 0);
        format.setLineHeight(1, QTextBlockFormat::LineDistanceHeight);
        format.setAlignment(Qt::AlignLeft);
    } else if (format.headingLevel() > 0) {
        setMargins(format.headingLevel() == 1 ? 0 : 2 * paragraphGap, 8);
    } else if (isCodeLine(block)) {
        setMargins(0, 0);
        format.setNonBreakableLines(false);
    } else if (block.length() == 1) { // Qt leaves one beside each table.
        setMargins(0, 0);
        format.setLineHeight(0, QTextBlockFormat::FixedHeight);
    } else {
        setMargins(0, block.textList() && block.next().textList() ? 5 : paragraphGap);
    }
    cursor.setBlockFormat(format);
}

// A frame gives the lines one ground with padding. The cursors follow the text as the frames are inserted.
void frameManualCode(QTextDocument& document)
{
    std::vector<QTextCursor> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (!isCodeLine(block))
            continue;
        if (!isCodeLine(block.previous()))
            runs.emplace_back(block);
        if (block.length() > 1)
            runs.back().setPosition(block.position() + block.length() - 1, QTextCursor::KeepAnchor);
    }
    QTextFrameFormat format;
    format.setBackground(colorOf(Shade::Window));
    format.setPadding(codePadding);
    format.setTopMargin(8);
    format.setBottomMargin(paragraphGap);
    QTextBlockFormat collapsed;
    collapsed.setLineHeight(0, QTextBlockFormat::FixedHeight);
    for (QTextCursor& run : runs) {
        const QTextBlockFormat line = run.blockFormat();
        const QTextFrame* frame = run.insertFrame(format);
        frame->firstCursorPosition().setBlockFormat(line);
        for (const int outside : {frame->firstPosition() - 1, frame->lastPosition() + 1}) {
            for (QTextBlock block = document.findBlock(outside); block.length() == 1;
                 block = outside < frame->firstPosition() ? block.previous() : block.next())
                QTextCursor(block).setBlockFormat(collapsed);
        }
    }
}

QTextCharFormat styledManualText(QTextCharFormat format, const QTextBlock& block, const ManualPage& page)
{
    static const QString fixedFamily = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    const double size = block.document()->defaultFont().pointSizeF();
    const int level = block.blockFormat().headingLevel();
    if (format.fontFixedPitch() || format.fontFamilies().toStringList().contains(fixedFamily) || isCodeLine(block)) {
        format.setFontFamilies({fixedFamily});
        format.setFontPointSize(size * 0.92);
    }
    if (level > 0) {
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.setFontPointSize(size * (level == 1 ? 1.8 : level == 2 ? 1.35 : 1.1));
        format.setFontWeight(QFont::DemiBold);
    }
    const QString link = format.anchorHref();
    if (link.isEmpty())
        return format;
    if (isWebLink(link) || findManualPage(ManualPlace::ofLink(link, page.path).page)) {
        format.setForeground(textColor(Tone::Accent));
        format.setFontUnderline(true);
        format.setToolTip(isWebLink(link) ? link : QString());
    } else { // A file of the source code, which the program does not hold.
        format.setAnchor(false);
        format.clearProperty(QTextFormat::AnchorHref);
        format.clearForeground();
        format.setFontUnderline(false);
    }
    return format;
}

// Formats are set afterwards, since that invalidates the iterator.
void styleManualTexts(const QTextBlock& block, const ManualPage& page, PageParts& parts)
{
    QList<QTextLayout::FormatRange> changes;
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
        const QTextFragment fragment = piece.fragment();
        QTextCharFormat format = fragment.charFormat();
        if (format.isImageFormat()) {
            const QString resource = manualResource(ManualPlace::ofLink(format.toImageFormat().name(), page.path).page);
            parts.pictures.push_back({fragment.position(), resource, QImageReader(resource).size()});
        } else if (format = styledManualText(format, block, page); format != fragment.charFormat()) {
            changes.append({fragment.position(), fragment.length(), format});
        }
    }
    QTextCursor cursor(block);
    for (const auto& [start, length, format] : changes) {
        cursor.setPosition(start);
        cursor.setPosition(start + length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

} // namespace

PageParts typesetPage(const ManualPage& page, QTextDocument& document)
{
    QFont font = fontOf(TextSize::Normal);
    font.setPointSizeF(font.pointSizeF() * 1.1);
    document.setDefaultFont(font);
    document.setUndoRedoEnabled(false);
    document.setIndentWidth(24);
    QTextCursor edit(&document);
    edit.beginEditBlock(); // Or Qt 6.4 goes through all tables again for each row that it adds.
    document.setMarkdown(page.markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    edit.endEditBlock();
    edit.beginEditBlock();
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleManualTable(*table);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        styleManualBlock(block);
    edit.endEditBlock();
    frameManualCode(document);

    edit.beginEditBlock();
    PageParts parts;
    AnchorNames anchors;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && block.length() > 1)
            parts.headings[anchors.next(block.text())] = block.position();
        styleManualTexts(block, page, parts);
    }
    edit.endEditBlock();
    return parts;
}

bool isWebLink(const QString& link)
{
    return link.startsWith("https://") || link.startsWith("http://");
}

} // namespace sitewalk
