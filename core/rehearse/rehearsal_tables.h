#pragma once

#include "rehearse/rehearsal.h"
#include "tables/row_list.h"

namespace sitewalk {

// The tables of a rehearsal. Their rows come from the functions below, not from a project. Each has the columns "part"
// and "line", which name the line of the change that a row is about.
namespace rehearsed {
const Report& effects();
const Report& problems();
const Report& trace();
} // namespace rehearsed

RowList effectRows(const std::shared_ptr<const Rehearsal>& rehearsal);
RowList problemRows(const std::shared_ptr<const Rehearsal>& rehearsal);
// A row for each hop of a URL or a path, which the project need not know.
Result<RowList> traceRows(const Rehearsal& rehearsal, const QString& address);

std::optional<ChangeLine> changeLineOf(const Report& report, const Row& row);
// "301 → https://example.com/new, which is indexable"
QString describeJourney(const Journey& journey);

} // namespace sitewalk
