#pragma once

#include "workflow/importing.h"

#include <QDialog>

class QPushButton;

namespace sitewalk {

class ColumnChooser;
class MessageBar;

// For a table whose reading is in doubt: shows it, and lets the user assign its columns before anything is written.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportDialog(ImportRequest request, QWidget* parent = nullptr);
    ~ImportDialog() override;
    Q_DISABLE_COPY_MOVE(ImportDialog)

    void accept() override;

signals:
    void chosen(const sitewalk::ImportRequest& request);

private:
    void preview();

    ImportRequest m_request;
    ColumnChooser* m_columns;
    MessageBar* m_message;
    QPushButton* m_import = nullptr;
    Cancel m_cancelPreview;
};

} // namespace sitewalk
