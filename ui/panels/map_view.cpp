#include "panels/map_view.h"

#include "models/exports.h"
#include "project/url_table.h"
#include "url/typed_address.h"
#include "widgets/choosers.h"
#include "widgets/look.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>
#include <QVBoxLayout>

#include <cmath>

namespace sitewalk {

namespace {

// The spot itself if it has none.
std::size_t firstChildOf(const std::vector<MapSpot>& spots, std::size_t spot)
{
    const auto child = std::ranges::find(spots.begin() + 1, spots.end(), spot, &MapSpot::parent);
    return child == spots.end() ? spot : child - spots.begin();
}

} // namespace

MapView::MapView(Document& document) : SummaryView(document), m_back(new QPushButton(Tr::tr("Back")))
{
    setObjectName("map");
    setAccessibleName(Tr::tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    (new QVBoxLayout(this))->addWidget(m_back, 0, Qt::AlignTop | Qt::AlignRight);
    connect(m_back, &QPushButton::clicked, this, &MapView::goBack);
    connect(&document, &Document::shownCrawlChanged, this, [this] {
        m_focusHistory.resize(1);
        resetView();
    });
}

void MapView::exportRows()
{
    chooseFileToSave(
        this, Tr::tr("Export"), exportName(document(), "map.png"), {"PNG (*.png)"}, [this](const QString& path) {
            runExport(document(), path, [picture = grab().toImage(), path](Database&, const Cancel&) -> Result<qint64> {
                const Status written = writeExport(path, [&](QIODevice& file) {
                    return picture.save(&file, "PNG") ? Status() : Error{file.errorString()};
                });
                return written ? Result<qint64>(-1) : written.error();
            });
        });
}

UrlId MapView::currentUrl() const
{
    return m_selected ? m_tree.nodes[m_spots[*m_selected].node].url : UrlId::None;
}

void MapView::load()
{
    read(loadClickTree, [this](ClickTree tree) {
        if (tree.nodes.size() != m_tree.nodes.size())
            m_focusHistory.resize(1);
        m_tree = std::move(tree);
        layOut();
    });
}

void MapView::layOut()
{
    m_selected.reset();
    m_spots = layOutMap(m_tree, m_focusHistory.back());
    m_back->setVisible(m_focusHistory.size() > 1);
    update();
    emit currentUrlChanged();
    if (m_spots.empty() || !document().reader())
        return;
    std::vector<UrlId> urls;
    std::ranges::transform(m_spots, std::back_inserter(urls),
                           [this](const MapSpot& spot) { return m_tree.nodes[spot.node].url; });
    document().reader()->read(
        ProjectReader::Lane::Summaries, this, [urls](Database& database) { return loadUrlTexts(database, urls); },
        [this](std::map<UrlId, QString> texts) {
            m_spotUrls = std::move(texts);
            update();
        });
}

void MapView::resetView()
{
    m_zoom = 1;
    m_panOffset = {};
    update();
}

void MapView::select(std::size_t spot)
{
    m_selected = spot;
    setAccessibleDescription(nameOf(m_spots[spot]));
    update();
    emit currentUrlChanged();
}

void MapView::open(std::size_t spot)
{
    if (spot == 0 || m_tree.nodes[m_spots[spot].node].childCount == 0) {
        emit document().navigation().urlWanted(urlOf(m_spots[spot]));
        return;
    }
    m_focusHistory.push_back({m_spots[spot].node, m_spots[spot].firstFolded});
    resetView();
    layOut();
}

void MapView::goBack()
{
    m_focusHistory.resize(std::max<std::size_t>(m_focusHistory.size() - 1, 1));
    resetView();
    layOut();
}

void MapView::zoom(double factor, const QPointF& around)
{
    const double before = std::exchange(m_zoom, std::clamp(m_zoom * factor, 0.5, 60.0));
    const QPointF fromCentre = around - rect().center();
    m_panOffset = fromCentre - (fromCentre - m_panOffset) * m_zoom / before;
    update();
}

QPointF MapView::placeOf(const MapSpot& spot) const
{
    // Wider than tall, as the view is.
    const double scale = m_zoom / std::max(m_spots.back().ring, 1);
    return QPointF(rect().center()) + m_panOffset +
           QPointF(spot.position.x() * std::min(width() / 2.0 - 150, height() * 1.0),
                   spot.position.y() * (height() / 2.0 - 26)) *
               scale;
}

double MapView::radiusOf(const MapSpot& spot) const
{
    return (spot.folded > 0 ? 2 + std::log10(spot.folded) : 2 + 1.3 * std::log2(1 + m_tree.nodes[spot.node].rank)) *
           std::min(std::sqrt(m_zoom), 2.5);
}

std::optional<std::size_t> MapView::spotAt(const QPointF& point) const
{
    const auto distance = [&](const MapSpot& spot) { return QLineF(point, placeOf(spot)).length(); };
    const auto nearest = std::ranges::min_element(m_spots, {}, distance);
    return nearest != m_spots.end() && distance(*nearest) < radiusOf(*nearest) + 6
               ? std::optional<std::size_t>(nearest - m_spots.begin())
               : std::nullopt;
}

QString MapView::urlOf(const MapSpot& spot) const
{
    const auto found = m_spotUrls.find(m_tree.nodes[spot.node].url);
    return found == m_spotUrls.end() ? QString() : found->second;
}

QString MapView::nameOf(const MapSpot& spot) const
{
    return spot.folded > 0 ? '+' + QLocale().toString(spot.folded) : '/' + readableUrl(urlOf(spot)).section('/', 3);
}

bool MapView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return SummaryView::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto found = spotAt(help->pos());
    const MapSpot spot = found ? m_spots[*found] : MapSpot();
    QToolTip::showText(
        help->globalPos(),
        found ? plainToolTip(nameOf(spot) +
                             (spot.folded > 0 ? QString() : '\n' + enumEntry(m_tree.nodes[spot.node].state).label))
              : QString());
    return true;
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), colorOf(Shade::Card), hasFocus() ? textColor(Tone::Accent) : colorOf(Shade::Border),
             cardRadius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(textColor(Tone::Muted));
    if (m_spots.empty()) {
        painter.drawText(rect(), Qt::AlignCenter,
                         Tr::tr("The map needs a crawl that has followed links from the start page."));
        return;
    }
    QColor faint = textColor(Tone::Muted);
    faint.setAlphaF(0.35F);
    painter.setPen(QPen(faint, 0));
    painter.setClipRect(rect()); // Qt takes its fast way of drawing thin lines only within a rectangular clip.
    for (const MapSpot& spot : m_spots)
        painter.drawLine(placeOf(m_spots[spot.parent]), placeOf(spot));
    for (const MapSpot& spot : m_spots) {
        const auto state = m_tree.nodes[spot.node].state;
        const double radius = radiusOf(spot);
        const QRectF box(placeOf(spot) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        painter.setPen(spot.folded > 0 ? textColor(Tone::Muted) : palette().base().color());
        painter.setBrush(spot.folded > 0 ? palette().base().color() : fillColor(*enumEntry(state).tone));
        if (spot.folded == 0 && state == ClickTree::State::Broken)
            painter.drawRect(box.adjusted(-1, -1, 1, 1));
        else
            painter.drawEllipse(box);
    }
    painter.setPen(QPen(textColor(Tone::Accent), 2));
    painter.setBrush(Qt::NoBrush);
    if (const MapSpot* spot = m_selected ? &m_spots[*m_selected] : nullptr)
        painter.drawEllipse(placeOf(*spot), radiusOf(*spot) + 4, radiusOf(*spot) + 4);
    paintNames(painter);
    paintLegend(painter);
}

// The selected spot's, then those of the largest branches, wherever there is room.
void MapView::paintNames(QPainter& painter) const
{
    std::vector<const MapSpot*> order;
    for (const MapSpot& spot : m_spots) {
        if (rect().contains(placeOf(spot).toPoint()))
            order.push_back(&spot);
    }
    std::ranges::stable_sort(order, std::greater(), [this](const MapSpot* spot) {
        return m_selected && spot == &m_spots[*m_selected] ? UINT32_MAX
               : spot->folded > 0                          ? spot->folded
                                                           : m_tree.nodes[spot->node].size;
    });
    order.resize(std::min<std::size_t>(order.size(), m_zoom > 2 ? 150 : 30));
    QColor ground = palette().base().color();
    ground.setAlphaF(0.8F);
    painter.setPen(palette().text().color());
    std::vector<QRectF> taken;
    for (const MapSpot* spot : order) {
        const QString name = fontMetrics().elidedText(nameOf(*spot), Qt::ElideLeft, 170);
        QRectF box(QPointF(), fontMetrics().size(Qt::TextSingleLine, name));
        box.moveCenter(placeOf(*spot) +
                       QPointF((spot->position.x() < 0 ? -1 : 1) * (box.width() / 2 + radiusOf(*spot) + 4), 0));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        painter.fillRect(taken.emplace_back(box), ground);
        painter.drawText(box, Qt::AlignCenter, name);
    }
}

void MapView::paintLegend(QPainter& painter) const
{
    const int line = fontMetrics().height() + 2;
    QPoint at(8, line);
    for (const EnumEntry& state : enumLabels<ClickTree::State>()) {
        painter.setPen(textColor(*state.tone));
        painter.drawText(std::exchange(at, at + QPoint(0, line)),
                         (state.value == raw(ClickTree::State::Broken) ? "■ " : "● ") + state.label);
    }
    painter.setPen(textColor(Tone::Muted));
    painter.drawText(at, "○ " + Tr::tr("Folded"));
    painter.drawText(QPoint(8, height() - 5),
                     Tr::tr("Size is link score. Scroll to zoom, drag to move, double-click to open a branch."));
}

void MapView::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(1.002, event->angleDelta().y()), event->position());
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Plus ? 1.3 : 1 / 1.3, m_selected ? placeOf(m_spots[*m_selected]) : rect().center());
    else if (key == Qt::Key_Backspace)
        goBack();
    else if (key == Qt::Key_Return && m_selected)
        open(*m_selected);
    else if ((key == Qt::Key_Left || key == Qt::Key_Right) && !m_spots.empty())
        select(m_selected ? (*m_selected + (key == Qt::Key_Right ? 1 : m_spots.size() - 1)) % m_spots.size() : 0);
    else if (key == Qt::Key_Up && !m_spots.empty())
        select(m_spots[m_selected.value_or(0)].parent);
    else if (key == Qt::Key_Down && !m_spots.empty())
        select(m_selected ? firstChildOf(m_spots, *m_selected) : 0);
    else
        SummaryView::keyPressEvent(event);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    m_draggedFrom = event->position();
    if (const auto spot = spotAt(event->position()))
        select(*spot);
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    m_panOffset += event->position() - std::exchange(m_draggedFrom, event->position());
    update();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto spot = spotAt(event->position()))
        open(*spot);
    else
        resetView();
}

} // namespace sitewalk
