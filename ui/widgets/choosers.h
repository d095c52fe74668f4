#pragma once

#include <QStringList>

#include <functional>

class QComboBox;
class QWidget;

namespace sitewalk {

// These return at once, and call back only if a file was chosen. A filter reads "Name (*.ext)".
void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      std::function<void(const QString&)> chosen);
// It starts in that folder if it exists, and not in the one that was used last.
void chooseFileToOpenIn(const QString& folder, QWidget* parent, const QString& title, const QStringList& filters,
                        std::function<void(const QString&)> chosen);
// A name typed without an extension gets that of the selected filter.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                      std::function<void(const QString&)> chosen);

// Each item's data is the bot's id.
QComboBox* botChooser(QWidget* parent = nullptr);

void chooseFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                       std::function<void(const QStringList&)> chosen);
void chooseFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> chosen);

QStringList commonCodePages();
// Each item's data is an encoding's label. The first has none, and stands for detecting it.
QComboBox* encodingChooser();

} // namespace sitewalk
