#include "panels/check_help.h"

#include "base/tr.h"
#include "manual/help.h"
#include "panels/report_panel.h"
#include "widgets/data_table.h"

namespace sitewalk {

void addCheckHelp(ReportPanel& panel)
{
    const auto placeOf = [&panel](const Row& row) {
        return manualPlaceOfCheck(panel.report().cell<QString>(row, u"check"));
    };
    addRowCommand(&panel, "learnMore", Tr::tr("Learn more"), [placeOf](const Row& row) { showManual(placeOf(row)); });
    QObject::connect(&panel, &View::currentUrlChanged, &panel, [&panel, placeOf] {
        setHelp(&panel.table(), panel.currentRow() ? placeOf(*panel.currentRow()).link() : QString());
    });
}

} // namespace sitewalk
