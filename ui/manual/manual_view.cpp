#include "manual/manual_view.h"

#include "models/background.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextFrame>

namespace sitewalk {
namespace {

constexpr int manualMargin = 24;
constexpr int longestLine = 105; // In digits. Longer lines are hard to follow.

QSize fittedSize(const PageParts::Picture& picture, int width)
{
    return picture.size.width() <= width ? picture.size
                                         : picture.size.scaled(width, picture.size.height(), Qt::KeepAspectRatio);
}

// Qt would scale it at each repaint, and coarsely. The border sets a white screenshot off from the page.
QImage scaledPicture(const QString& resource, const QSize& pixels, const QColor& border)
{
    QImage image = QImage(resource)
                       .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                       .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (!image.isNull()) {
        QPainter painter(&image);
        painter.setPen(border);
        painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    }
    return image;
}

} // namespace

ManualView::ManualView()
{
    setObjectName("manualPage");
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or its coming and going would change the width.
    m_pictureDelay.setSingleShot(true);
    m_pictureDelay.setInterval(100);
    connect(&m_pictureDelay, &QTimer::timeout, this, &ManualView::loadPictures);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
    // Qt lets a line run a pixel into the margin, and would offer to scroll for it.
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int excess) {
        setHorizontalScrollBarPolicy(excess > manualMargin ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    });
    // A long page is laid out bit by bit.
    connect(
        verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] {
            if (m_heldPosition)
                scrollToPosition(*m_heldPosition);
        },
        Qt::QueuedConnection);
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        const int position = readingPosition();
        typeset();
        markWords(m_markedWords);
        scrollToPosition(position);
    });
}

void ManualView::showPlace(const ManualPlace& place)
{
    if (std::exchange(m_place, place).page != place.page)
        typeset();
    markWords({});
    const int position = m_parts.headings.value(place.anchor);
    QTextCursor cursor(document());
    cursor.setPosition(position);
    setTextCursor(cursor); // Screen readers go on from there.
    scrollToPosition(position);
}

int ManualView::readingPosition() const
{
    if (m_heldPosition)
        return *m_heldPosition;
    return verticalScrollBar()->value() == 0 ? 0 : cursorForPosition({0, manualMargin}).position();
}

void ManualView::scrollToPosition(int position)
{
    const QRectF block = document()->documentLayout()->blockBoundingRect(document()->findBlock(position));
    verticalScrollBar()->setValue(position == 0 ? 0 : qRound(block.top()) - manualMargin / 2);
    m_heldPosition = position;
}

void ManualView::markWords(const QStringList& words)
{
    constexpr qsizetype mostMarks = 500;
    m_markedWords = words;
    QTextCharFormat mark;
    mark.setBackground(colorOf(Shade::Mark));
    mark.setForeground(colorOf(Shade::Text));
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        QTextCursor found = document()->find(word, m_parts.headings.value(m_place.anchor));
        for (qsizetype count = 0; !found.isNull() && count < mostMarks; ++count) {
            marks.append({found, mark});
            found = document()->find(word, found);
        }
    }
    setExtraSelections(marks);
    if (!marks.isEmpty() && cursorRect(marks.front().cursor).bottom() > viewport()->height())
        scrollToPosition(marks.front().cursor.position());
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    const int position = readingPosition();
    fitToWidth(*document());
    QTextBrowser::resizeEvent(event);
    scrollToPosition(position);
    m_pictureDelay.start();
}

// Tab goes to the next link after the selection. Without one, Qt would start again at the top of the page.
bool ManualView::focusNextPrevChild(bool next)
{
    if (next && !textCursor().hasSelection()) {
        QTextCursor cursor(document());
        cursor.setPosition(readingPosition());
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        setTextCursor(cursor);
    }
    return QTextBrowser::focusNextPrevChild(next);
}

void ManualView::scrollContentsBy(int dx, int dy)
{
    // At the end of the range it was the layout that moved the page, and not the reader.
    if (verticalScrollBar()->value() < verticalScrollBar()->maximum() || dy < 0)
        m_heldPosition.reset();
    QTextBrowser::scrollContentsBy(dx, dy);
}

void ManualView::typeset()
{
    const ManualPage* page = findManualPage(m_place.page);
    if (!page)
        return;
    m_heldPosition.reset();
    setExtraSelections({});
    auto* typesetDocument = new QTextDocument(this);
    m_parts = typesetPage(*page, *typesetDocument);
    QPixmap blank(1, 1);
    blank.fill(colorOf(Shade::Hover));
    for (const PageParts::Picture& picture : m_parts.pictures)
        typesetDocument->addResource(QTextDocument::ImageResource, QUrl("qrc" + picture.resource), blank);
    fitToWidth(*typesetDocument);
    // The browser deletes only the document that it made itself.
    if (document()->parent() == this)
        document()->deleteLater();
    setDocument(typesetDocument);
    setAccessibleName(page->title());
    loadPictures();
}

void ManualView::fitToWidth(QTextDocument& page)
{
    const int room = viewport()->width();
    const int width =
        std::min(room - 2 * manualMargin, QFontMetrics(page.defaultFont()).horizontalAdvance('0') * longestLine);
    QTextCursor cursor(&page);
    cursor.beginEditBlock();
    QTextFrameFormat frame = page.rootFrame()->frameFormat();
    frame.setMargin(manualMargin);
    frame.setRightMargin(room - width - manualMargin);
    if (frame != page.rootFrame()->frameFormat())
        page.rootFrame()->setFrameFormat(frame);
    m_textWidth = width;
    for (const PageParts::Picture& picture : m_parts.pictures) {
        cursor.setPosition(picture.position);
        cursor.setPosition(picture.position + 1, QTextCursor::KeepAnchor);
        QTextImageFormat format = cursor.charFormat().toImageFormat();
        // One in a list is indented.
        const QSize size = fittedSize(picture, width - manualMargin);
        format.setName("qrc" + picture.resource);
        format.setWidth(size.width());
        format.setHeight(size.height());
        cursor.setCharFormat(format);
    }
    cursor.endEditBlock();
    // A long page is laid out bit by bit, and after an edit meanwhile Qt leaves out paragraphs. This starts it afresh.
    page.setPageSize(page.pageSize());
}

void ManualView::loadPictures()
{
    for (const PageParts::Picture& picture : m_parts.pictures) {
        inBackground(
            document(),
            [resource = picture.resource,
             pixels = fittedSize(picture, m_textWidth - manualMargin) * devicePixelRatioF(),
             border = colorOf(Shade::FieldBorder)] { return scaledPicture(resource, pixels, border); },
            [this, page = document(), resource = picture.resource, width = m_textWidth](const QImage& image) {
                if (width != m_textWidth)
                    return;
                page->addResource(QTextDocument::ImageResource, QUrl("qrc" + resource), QPixmap::fromImage(image));
                viewport()->update();
            });
    }
}

void ManualView::follow(const QUrl& link)
{
    if (isWebLink(link.toString()))
        QDesktopServices::openUrl(link);
    else if (const auto place = ManualPlace::ofLink(link.toString(), m_place.page); findManualPage(place.page))
        emit placeWanted(place);
}

} // namespace sitewalk
