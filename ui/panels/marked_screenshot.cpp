#include "panels/marked_screenshot.h"

#include "base/tr.h"
#include "manual/help.h"
#include "widgets/painting.h"
#include "widgets/theme.h"

#include <QDialog>
#include <QLabel>
#include <QPainter>
#include <QScreen>
#include <QVBoxLayout>

namespace sitewalk {

MarkedScreenshot::MarkedScreenshot()
{
    setObjectName("markedScreenshot");
    setAccessibleName(Tr::tr("Screenshot"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setToolTip(Tr::tr("Show it larger"));
    connect(this, &QAbstractButton::clicked, this, &MarkedScreenshot::showLarger);
}

void MarkedScreenshot::showLoad(const SpeedFigures& figures)
{
    m_image = QImage::fromData(figures.screenshot, "JPEG");
    m_largest = figures.lcpElement.box;
    m_moved = figures.shiftedElement.box;
    fitWidth();
    update();
}

void MarkedScreenshot::resizeEvent(QResizeEvent* /*event*/)
{
    fitWidth();
}

void MarkedScreenshot::fitWidth()
{
    constexpr int widest = 412;
    setFixedWidth(m_image.isNull() ? 0 : m_image.size().scaled(widest, height(), Qt::KeepAspectRatio).width());
}

void MarkedScreenshot::paintEvent(QPaintEvent* /*event*/)
{
    if (m_image.isNull())
        return;
    QPainter painter(this);
    const QRect picture(QPoint(), m_image.size().scaled(size(), Qt::KeepAspectRatio));
    paintPicture(painter, picture);
    if (hasFocus())
        paintFocus(painter, picture, 0, colorOf(Shade::Primary));
}

void MarkedScreenshot::showLarger()
{
    const QSize size =
        m_image.size().scaled(m_image.size().boundedTo(screen()->availableSize() * 0.85), Qt::KeepAspectRatio);
    QPixmap picture(size * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&picture);
    paintPicture(painter, {QPoint(), size});
    painter.end();
    auto* label = new QLabel;
    label->setPixmap(picture);
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(accessibleName());
    setHelp(dialog, "speed-and-accessibility.md");
    (new QVBoxLayout(dialog))->addWidget(label);
    dialog->open();
}

void MarkedScreenshot::paintPicture(QPainter& painter, const QRect& picture) const
{
    painter.drawImage(
        picture, m_image.scaled(picture.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    paintBox(painter, picture, {}, colorOf(Shade::Border), 0);
    const auto mark = [&](const QRectF& box, const Badge& name, Qt::Alignment side) {
        const QRect frame = QTransform::fromScale(picture.width(), picture.height()).mapRect(box).toRect() &
                            picture.adjusted(1, 1, -2, -2);
        if (box.isEmpty() || frame.isEmpty())
            return;
        painter.setPen(QPen(fillColor(name.tone), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(frame);
        // Above the frame where there is room, so that a small element stays in sight.
        const int height = name.size().height();
        name.paint(painter,
                   {picture.left() + 2, frame.top() > height ? frame.top() - height - 1 : frame.top() + 2,
                    picture.width() - 4, height},
                   side);
    };
    mark(m_moved, {"CLS", Tone::Bad}, Qt::AlignRight);
    mark(m_largest, {"LCP", Tone::Good}, Qt::AlignLeft);
}

} // namespace sitewalk
