#pragma once

#include <QDialog>

namespace sitewalk {

// What a coding assistant has to be told in order to read a project through "sitewalk-cli mcp".
class AssistantDialog : public QDialog {
    Q_OBJECT
public:
    AssistantDialog(const QString& project, bool needsLogin, QWidget* parent);
};

} // namespace sitewalk
