#include "report/pdf.h"

#include "base/files.h"
#include "base/tr.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>

#include <cmath>

namespace sitewalk {
namespace {

// QTextDocument knows no "keep with next", and would leave a heading alone at the foot of a page.
void keepHeadingsWithTheirText(QTextDocument& document, double line)
{
    const double page = document.pageSize().height();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const int level = block.blockFormat().headingLevel();
        QTextCursor cursor(block);
        if (level == 0 || cursor.currentTable())
            continue;
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        if (page - std::fmod(top, page) < line * (level == 2 ? 12 : 6)) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            cursor.mergeBlockFormat(format);
        }
    }
}

void printPages(const QString& html, QPdfWriter& writer)
{
    const double line = writer.resolution() / 6.0;
    const QRectF page(0, 0, writer.width(), writer.height() - 2 * line);
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setDocumentMargin(0);
    document.setPageSize(page.size());
    document.setHtml(html);
    keepHeadingsWithTheirText(document, line);
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));

    QPainter painter(&writer);
    for (int index = 0; index < document.pageCount(); ++index) {
        if (index > 0)
            writer.newPage();
        painter.save();
        painter.translate(0, -index * page.height());
        document.drawContents(&painter, page.translated(0, index * page.height()));
        painter.restore();
        painter.setFont(QFont("Liberation Sans", 8));
        painter.drawText(painter.viewport(), Qt::AlignBottom | Qt::AlignRight,
                         QString("%1 / %2").arg(index + 1).arg(document.pageCount()));
    }
}

} // namespace

Status writePdf(const QString& html, QIODevice& device)
{
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return Error{Tr::tr("A PDF cannot be written without fonts.")};
    QBuffer pdf; // The writer does not report a full disk.
    pdf.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&pdf);
        writer.setCreator("Sitewalk");
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
        printPages(html, writer);
    }
    return writeAll(device, pdf.data());
}

} // namespace sitewalk
