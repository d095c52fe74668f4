#pragma once

namespace sitewalk {

class ReportPanel;

// For a table whose rows name a check: Learn more, and F1 on a row, open that check's section of the manual.
void addCheckHelp(ReportPanel& panel);

} // namespace sitewalk
