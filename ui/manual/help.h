#pragma once

#include "manual/manual_pages.h"

class QWidget;

namespace sitewalk {

// What F1 opens while the focus is in this widget, as a link from docs, such as "audit.md#ignoring".
void setHelp(QWidget* widget, const QString& link);
// That of the widget or of its nearest parent that has one. Without any, the page is empty.
ManualPlace helpOf(const QWidget* widget);

// The program has one such window. It has no parent, so that it can be read while a dialog is open.
void showManual(const ManualPlace& place);
void closeManual();

} // namespace sitewalk
