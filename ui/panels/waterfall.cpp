#include "panels/waterfall.h"

#include "base/tr.h"
#include "url/typed_address.h"
#include "widgets/look.h"
#include "widgets/painting.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace sitewalk {

namespace {

using std::chrono::milliseconds;

enum WaterfallColumn { UrlColumn, TypeColumn, SizeColumn, TimeColumn };

QString describeMoment(milliseconds time)
{
    return Tr::tr("%1 s").arg(QLocale().toString(static_cast<double>(time.count()) / 1000, 'f', 2));
}

QString describeTiming(const TimedRequest& request)
{
    if (request.isWithheld)
        return Tr::tr("Not sent");
    QStringList parts{request.end
                          ? Tr::tr("From %1 to %2").arg(describeMoment(request.start), describeMoment(*request.end))
                          : Tr::tr("From %1, unfinished").arg(describeMoment(request.start))};
    if (request.status)
        parts << Tr::tr("Status %1").arg(*request.status);
    if (request.isBlocking)
        parts << Tr::tr("Render-blocking");
    return parts.join(" · ");
}

bool hasFailed(const TimedRequest& request)
{
    return !request.isWithheld && request.end && request.status.value_or(400) >= 400;
}

// The site's own files by their paths.
QString shortAddress(const QString& address, const QString& page)
{
    const QString root = page.section('/', 0, 2) + '/';
    return readableUrl(address.startsWith(root) ? address.mid(root.size() - 1) : address);
}

} // namespace

class Waterfall::Bars : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setLoad(const SpeedFigures& figures)
    {
        m_requests = figures.requests;
        m_fcp = figures.fcp;
        m_lcp = figures.lcp;
        m_length = std::max(figures.lcp.value_or(milliseconds(1)), milliseconds(1));
        for (const TimedRequest& request : m_requests)
            m_length = std::max(m_length, request.end.value_or(request.start));
    }

    milliseconds length() const { return m_length; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const TimedRequest& request = m_requests[index.row()];
        const QRect room = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        const auto place = [&](milliseconds time) {
            return room.left() + static_cast<int>(room.width() * time / m_length);
        };
        const auto bar = [&](milliseconds from, milliseconds to, int height, const QColor& color) {
            painter->fillRect(place(from), room.center().y() - height / 2, std::max(place(to) - place(from), 2), height,
                              color);
        };
        if (!request.isWithheld) {
            const QColor color = fillColor(hasFailed(request)   ? Tone::Bad
                                           : request.isBlocking ? Tone::Caution
                                                                : Tone::Accent);
            const milliseconds end = request.end.value_or(m_length);
            bar(request.start, end, 3, color);
            if (request.firstByte)
                bar(*request.firstByte, end, 11, color);
        }
        for (const auto& [time, tone] : {std::pair(m_fcp, Tone::Muted), std::pair(m_lcp, Tone::Good)}) {
            if (time)
                painter->fillRect(place(*time), room.top(), 2, room.height() + 1, fillColor(tone));
        }
    }

private:
    std::vector<TimedRequest> m_requests;
    std::optional<milliseconds> m_fcp;
    std::optional<milliseconds> m_lcp;
    milliseconds m_length{1};
};

Waterfall::Waterfall() : m_rows(new QStandardItemModel(0, TimeColumn + 1, this)), m_bars(new Bars(this))
{
    setObjectName("waterfall");
    setAccessibleName(Tr::tr("Requests"));
    setModel(m_rows);
    setSortingEnabled(false);
    setEditTriggers(NoEditTriggers);
    setItemDelegateForColumn(TimeColumn, m_bars);
    horizontalHeader()->setSectionResizeMode(TimeColumn, QHeaderView::Stretch);
    for (const auto& [column, digits] :
         {std::pair(UrlColumn, 22), std::pair(TypeColumn, 11), std::pair(SizeColumn, 10)})
        setColumnWidth(column, fontMetrics().horizontalAdvance('0') * digits + cellPadding);
}

void Waterfall::showLoad(const SpeedFigures& figures)
{
    m_rows->setRowCount(0);
    m_bars->setLoad(figures);
    m_rows->setHorizontalHeaderLabels(
        {"URL", Tr::tr("Type"), Tr::tr("Size"), Tr::tr("From %1 to %2").arg("0", describeMoment(m_bars->length()))});
    m_rows->horizontalHeaderItem(TimeColumn)
        ->setToolTip(plainToolTip(Tr::tr(
            "A thin bar is the wait and a thick one the download. Orange blocks rendering, and red has failed. The grey line is FCP and the green one LCP.")));
    for (const TimedRequest& request : figures.requests) {
        const QString size =
            request.isWithheld ? Tr::tr("Not sent")
            : hasFailed(request)
                ? (request.status ? Tr::tr("Status %1").arg(*request.status) : Tr::tr("Failed"))
                : Tr::tr("%1 kB").arg(QLocale().toString(static_cast<double>(request.bytes) / 1024, 'f', 1));
        const QList row{new QStandardItem(shortAddress(request.url, figures.requests.front().url)),
                        new QStandardItem(enumEntry(request.type).label), new QStandardItem(size), new QStandardItem};
        row[SizeColumn]->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row[TimeColumn]->setAccessibleText(describeTiming(request));
        for (QStandardItem* item : row)
            item->setToolTip(plainToolTip(request.url.left(300) + '\n' + describeTiming(request)));
        m_rows->appendRow(row);
    }
}

} // namespace sitewalk
