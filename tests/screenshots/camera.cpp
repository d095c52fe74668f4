#include "screenshots/camera.h"

#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QTest>
#include <QWidget>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <vector>

namespace sitewalk::test {
namespace {

constexpr qsizetype paletteSize = 96;

double distanceBetween(QRgb one, QRgb other)
{
    return std::hypot(qRed(one) - qRed(other), qGreen(one) - qGreen(other), qBlue(one) - qBlue(other));
}

// Each step adds the colour that the palette so far serves worst, so flat areas keep their exact colours.
QList<QRgb> paletteFor(const QImage& picture)
{
    std::map<QRgb, int> pixelCounts;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            ++pixelCounts[picture.pixel(x, y)];
    }
    struct Candidate {
        QRgb color;
        int pixels;
        double error = std::numeric_limits<double>::max();
    };
    std::vector<Candidate> candidates;
    candidates.reserve(pixelCounts.size());
    for (const auto& [color, pixels] : pixelCounts)
        candidates.push_back({color, pixels});

    QList<QRgb> palette;
    while (palette.size() < std::min<qsizetype>(paletteSize, std::ssize(candidates))) {
        palette << std::ranges::max_element(candidates, {}, &Candidate::error)->color;
        for (Candidate& candidate : candidates)
            candidate.error =
                std::min(candidate.error, candidate.pixels * distanceBetween(candidate.color, palette.back()));
    }
    return palette;
}

} // namespace

Camera::Camera(QString folder) : m_folder(std::move(folder))
{
    QDir().mkpath(m_folder);
}

void Camera::take(QWidget& widget, const QString& name) const
{
    QImage picture;
    for (int still = 0, tries = 0; still < 3 && tries < 100; ++tries) {
        QTest::qWait(120);
        const QImage now = widget.grab().toImage();
        still = std::exchange(picture, now) == now ? still + 1 : 0;
    }
    save(picture, name);
}

void Camera::takeFirstPage(const QString& pdf, const QString& name) const
{
    QProcess renderer;
    renderer.start("pdftoppm", {"-singlefile", "-r", "90", pdf});
    renderer.waitForFinished();
    const QImage page = QImage::fromData(renderer.readAllStandardOutput());
    if (page.isNull())
        qFatal("pdftoppm did not draw %s", qPrintable(pdf));
    save(page, name);
}

void Camera::save(QImage picture, const QString& name) const
{
    picture.convertTo(QImage::Format_RGB32);
    {
        // Without a frame, a white picture has no edge on a white page.
        QPainter painter(&picture);
        painter.setPen(QColor(0xc8, 0xcd, 0xd6));
        painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
    }
    const QImage indexed = picture.convertToFormat(QImage::Format_Indexed8, paletteFor(picture));
    if (!indexed.save(m_folder + '/' + name + ".png", "PNG", 0))
        qFatal("Cannot write to %s", qPrintable(m_folder));
}

} // namespace sitewalk::test
