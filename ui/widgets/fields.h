#pragma once

#include <QDialogButtonBox>

class QDialog;
class QLabel;
class QPlainTextEdit;

// The parts that forms share.
namespace sitewalk {

QPlainTextEdit* linesField(const QString& placeholder, int linesShown = 3);
QStringList filledLines(const QPlainTextEdit& field);
QLabel* helpLabel(const QString& text);
// A push button that mirrors the action. A flat tool button without an icon would not look like a button.
QPushButton* buttonFor(QAction* action);
QDialogButtonBox* okAndCancel(QDialog& dialog);

} // namespace sitewalk
