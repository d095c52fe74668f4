#include "panels/row_actions.h"

#include "base/tr.h"
#include "url/url.h"
#include "widgets/choosers.h"

#include <QAction>
#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QSettings>
#include <QUrl>

namespace sitewalk {

QString addressInRow(const Row& row, int firstColumn, const std::vector<Column>& columns)
{
    if (row.cells.empty())
        return {};
    std::vector<std::size_t> candidates = indexesOf(columns);
    candidates.insert(candidates.begin(), std::max(firstColumn, 0));
    for (const std::size_t column : candidates) {
        const auto* text = std::get_if<QString>(&row.cells[column]);
        if (text && columns[column].type == ColumnType::Url)
            return Url::parse(text->toStdString()).value_or(Url()).toString();
    }
    return {};
}

QString currentAddress(const DataTable& table, const RowModel& model, const std::vector<Column>& columns)
{
    const Row* row = model.rowAt(table.currentIndex().row());
    return row ? addressInRow(*row, table.currentIndex().column(), columns) : QString();
}

void addRowActions(DataTable& table, const RowModel& model, const std::vector<Column>& columns,
                   const std::function<void()>& copySelectedRows)
{
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, const auto& run) {
        QAction* action = table.addAction(text, keys, &table, run);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    add("copyRows", Tr::tr("&Copy rows"), QKeySequence::Copy, copySelectedRows);
    add("copyCell", Tr::tr("Copy c&ell"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [&table] { QGuiApplication::clipboard()->setText(table.currentIndex().data(Qt::EditRole).toString()); });
    if (std::ranges::find(columns, ColumnType::Url, &Column::type) == columns.end())
        return;
    add("openInBrowser", Tr::tr("Open in &browser"), Qt::CTRL | Qt::Key_Return, [&table, &model, &columns] {
        if (const QString address = currentAddress(table, model, columns); !address.isEmpty())
            QDesktopServices::openUrl(QUrl::fromEncoded(address.toLatin1()));
    });
}

ExportFormat preferredCsv()
{
    return QSettings().value("export/semicolons", QLocale().decimalPoint() == ",").toBool() ? ExportFormat::SemicolonCsv
                                                                                            : ExportFormat::Csv;
}

void preferSemicolons(bool semicolons)
{
    QSettings().setValue("export/semicolons", semicolons);
}

void chooseExportFile(QWidget* parent, const QString& suggestedName,
                      const std::function<void(const QString&, const Result<ExportFormat>&)>& chosen)
{
    chooseFileToSave(parent, Tr::tr("Export"), suggestedName + ".csv",
                     {Tr::tr("CSV (*.csv)"), Tr::tr("Excel workbook (*.xlsx)"), Tr::tr("JSON Lines (*.jsonl)")},
                     [chosen](const QString& path) {
                         const auto format = exportFormatOfPath(path);
                         chosen(path, format && *format == ExportFormat::Csv ? preferredCsv() : format);
                     });
}

Error tooManyRowsToCopy()
{
    return {Tr::tr("At most %1 rows can be copied. Export the table instead.").arg(QLocale().toString(mostRowsCopied))};
}

} // namespace sitewalk
