#include "audit_views/cause_lines.h"

#include "audit/cause_wording.h"
#include "base/tr.h"
#include "widgets/icons.h"

#include <QLocale>

namespace sitewalk {

ListLine lineOfCause(const ListedCause& cause, bool isUnderCheck)
{
    const CauseLine& line = cause.line;
    ListLine shown{.title = cause.where.isEmpty() ? line.check->texts.title : cause.where,
                   .figure = CauseWording::extent(line)};
    if (!isUnderCheck)
        shown = {.icon = iconOf(line.severity),
                 .title = line.check->texts.title,
                 .detail = cause.where,
                 .figure = shown.figure,
                 .isTitleBold = true};
    if (line.clicks > 0 && line.pagesInSegment == line.pages)
        shown.figure += " · " + Tr::tr("%Ln click(s)", nullptr, line.clicks);
    if (cause.isNew)
        shown.badges.push_back({Tr::tr("New"), line.severity == Severity::Notice ? Tone::Muted : Tone::Bad});
    if (!cause.note.isEmpty())
        shown.badges.push_back(
            {cause.note.ticket.isEmpty() ? Tr::tr("Note") : cause.note.ticket.left(20), Tone::Accent});
    return shown;
}

QString describePoints(double points)
{
    return points < 0.05 ? "< " + QLocale().toString(0.1) : "−" + QLocale().toString(points, 'f', 1);
}

} // namespace sitewalk
