#include "widgets/look.h"

#include <QApplication>
#include <QLabel>

namespace sitewalk {
namespace {

QColor blended(const QColor& base, const QColor& tint, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(base.redF(), tint.redF()), mix(base.greenF(), tint.greenF()),
                            mix(base.blueF(), tint.blueF()));
}

} // namespace

QColor textColor(Tone tone)
{
    const QPalette palette = QApplication::palette();
    const bool dark = palette.base().color().lightness() < 128;
    switch (tone) {
    case Tone::Good:
        return dark ? QColor(0x6fcf7f) : QColor(0x1a7332);
    case Tone::Caution:
        return dark ? QColor(0xf0b84a) : QColor(0x935f00);
    case Tone::Bad:
        return dark ? QColor(0xff8078) : QColor(0xc01c28);
    case Tone::Accent:
        return dark ? QColor(0x78b4ff) : QColor(0x1a5fb4);
    case Tone::Muted:
        break;
    }
    return blended(palette.base().color(), palette.text().color(), dark ? 0.75F : 0.6F);
}

QColor backgroundColor(Tone tone)
{
    return blended(QApplication::palette().base().color(), textColor(tone), 0.16F);
}

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longest = 1000;
    const QString shown = text.size() > longest ? text.left(longest) + "…" : text;
    return text.isEmpty() ? QString()
                          : QString("<p style='white-space:%1'>").arg(text.size() < 100 ? "pre" : "pre-wrap") +
                                shown.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace('&', "&&");
}

} // namespace sitewalk
