#pragma once

#include "models/document.h"
#include "workflow/crawl_plan.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace sitewalk {

class ColumnChooser;

// Asks where the old site's addresses come from, and shows how a map reads before anything is requested.
class MigrationDialog : public QDialog {
    Q_OBJECT

public:
    MigrationDialog(const Document& document, const QString& base, const QString& mapPath, QWidget* parent = nullptr);

    void accept() override;

signals:
    void chosen(const QString& base, const sitewalk::MigrationSource& source);

private:
    MigrationSource source() const;
    void chooseOldProject();
    void preview();

    QString m_project;
    QLineEdit* m_base;
    QLineEdit* m_map;
    QComboBox* m_encoding;
    QComboBox* m_old;
    ColumnChooser* m_columns;
    MessageBar* m_message;
    Cancel m_cancelPreview;
};

} // namespace sitewalk
