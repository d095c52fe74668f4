#include "export/pdf.h"

#include "base/files.h"
#include "base/tr.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextTable>

namespace sitewalk {
namespace {

// Where a page may begin: at a paragraph or a table's row, but not just after a heading. QTextDocument's own pages know
// no "keep with next". Asking for a place lays the document out that far.
std::vector<double> placesToBreak(const QTextDocument& document, const Cancel& cancel)
{
    constexpr int keptWithHeading = 3;
    std::vector<double> places;
    int sinceHeading = keptWithHeading;
    const auto offer = [&](const QTextBlock& block, double padding) {
        const bool isHeading = block.blockFormat().headingLevel() > 0;
        if (sinceHeading >= (isHeading ? 1 : keptWithHeading))
            places.push_back(document.documentLayout()->blockBoundingRect(block).top() - padding);
        sinceHeading = isHeading ? 0 : sinceHeading + 1;
    };
    for (auto part = document.rootFrame()->begin(); !part.atEnd() && !cancel.requested(); ++part) {
        if (const auto* table = qobject_cast<const QTextTable*>(part.currentFrame())) {
            for (int row = 0; row < table->rows(); ++row)
                offer(table->cellAt(row, 0).firstCursorPosition().block(), table->format().cellPadding());
        } else if (part.currentBlock().length() > 1) {
            offer(part.currentBlock(), 0);
        }
    }
    return places;
}

// The top of each page, and then the document's end.
std::vector<double> pageEdges(const QTextDocument& document, const std::vector<double>& places, double pageHeight)
{
    const double end = document.size().height();
    std::vector<double> edges{0};
    while (edges.back() + pageHeight < end) {
        const auto beyond = std::ranges::upper_bound(places, edges.back() + pageHeight);
        edges.push_back(beyond != places.begin() && beyond[-1] > edges.back() ? beyond[-1] : edges.back() + pageHeight);
    }
    edges.push_back(end);
    return edges;
}

void printPages(const QString& html, QPdfWriter& writer, const Cancel& cancel)
{
    constexpr int footerHeight = 28;
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setUseDesignMetrics(true);
    document.setHtml(html);

    document.setTextWidth(writer.width());
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));

    const std::vector<double> places = placesToBreak(document, cancel);
    if (cancel.requested())
        return;
    const std::vector<double> edges = pageEdges(document, places, writer.height() - footerHeight);
    QPainter painter(&writer);
    for (std::size_t page = 1; page < edges.size() && !cancel.requested(); ++page) {
        if (page > 1)
            writer.newPage();
        painter.save();
        painter.translate(0, -edges[page - 1]);
        // Short of the edges, or the neighbouring lines would be there too, unseen but found by a search.
        document.drawContents(&painter,
                              {QPointF(0, edges[page - 1] + 0.5), QPointF(writer.width(), edges[page] - 0.5)});
        painter.restore();
        painter.setFont(QFont("Liberation Sans", 8));
        painter.drawText(painter.viewport(), Qt::AlignBottom | Qt::AlignRight,
                         QString("%1 / %2").arg(page).arg(edges.size() - 1));
    }
}

} // namespace

bool canWritePdf()
{
    return qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
}

Status writePdf(const QString& html, QIODevice& device, const Cancel& cancel)
{
    if (!canWritePdf())
        return Error{Tr::tr("A PDF cannot be written without fonts.")};
    QBuffer pdf; // The writer does not report a full disk.
    pdf.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&pdf);
        writer.setCreator("Sitewalk");
        writer.setResolution(96); // That of CSS.
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({10, 16, 10, 12}, QPageLayout::Millimeter);
        printPages(html, writer, cancel);
    }
    return cancel.requested() ? Cancel::error() : writeAll(device, pdf.data());
}

} // namespace sitewalk
