#pragma once

#include "models/refresh_pacer.h"
#include "sources/list_source.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace sitewalk {

class ColumnChooser;
class MessageBar;

// Takes a list of URLs from the clipboard or a file, and shows how it reads before anything is requested.
class ListDialog : public QDialog {
    Q_OBJECT

public:
    explicit ListDialog(const QString& base, QWidget* parent = nullptr);

    void accept() override;

signals:
    void chosen(const QString& base, const sitewalk::ListSource& list);

private:
    void setFile(const QString& path);
    ListSource source() const;
    void preview();

    QLineEdit* m_base;
    QPlainTextEdit* m_text;
    QLabel* m_file;
    QComboBox* m_encoding;
    ColumnChooser* m_columns;
    MessageBar* m_message;
    QPushButton* m_start = nullptr;
    QString m_path;
    QString m_defaultBase;
    RefreshPacer m_pacer;
};

} // namespace sitewalk
