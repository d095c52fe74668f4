#pragma once

#include "model/measurement.h"
#include "widgets/data_table.h"

class QStandardItemModel;

namespace sitewalk {

// The requests of one load in the order of their start, each with a bar on a common time axis.
class Waterfall : public DataTable {
public:
    Waterfall();

    void showLoad(const SpeedFigures& figures);

private:
    class Bars;

    QStandardItemModel* m_rows;
    Bars* m_bars;
};

} // namespace sitewalk
