#pragma once

#include "model/measurement.h"
#include "widgets/cards.h"

#include <QImage>

namespace sitewalk {

// A page as the browser showed it, with frames around its largest element and the one that moved. A click
// shows it larger.
class MarkedScreenshot : public PaintedButton {
public:
    MarkedScreenshot();

    void showLoad(const SpeedFigures& figures);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitWidth();
    void paintPicture(QPainter& painter, const QRect& picture) const;
    void showLarger();

    QImage m_image;
    QRectF m_largest;
    QRectF m_moved;
};

} // namespace sitewalk
