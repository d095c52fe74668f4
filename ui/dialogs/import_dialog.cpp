#include "dialogs/import_dialog.h"

#include "base/tr.h"
#include "dialogs/column_chooser.h"
#include "manual/help.h"
#include "models/background.h"
#include "widgets/fields.h"
#include "widgets/message_bar.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace sitewalk {

namespace {

std::vector<ColumnRole> rolesOfImport(ImportKind kind)
{
    using enum ColumnRole;
    return kind == ImportKind::ScreamingFrog ? std::vector{PageUrl, StatusCode, Title, Description}
                                             : std::vector{PageUrl, Clicks, Impressions};
}

} // namespace

ImportDialog::ImportDialog(ImportRequest request, QWidget* parent)
    : QDialog(parent),
      m_request(std::move(request)),
      m_columns(new ColumnChooser(rolesOfImport(m_request.kind))),
      m_message(new MessageBar)
{
    setWindowTitle(enumEntry(m_request.kind).label);
    setHelp(this, "files.md#how-the-file-was-read");
    QDialogButtonBox* buttons = okAndCancel(*this);
    m_import = buttons->button(QDialogButtonBox::Ok);
    m_import->setText(Tr::tr("Import"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        helpLabel(Tr::tr("If this is the right file, say which column holds what. Nothing has been imported yet.")));
    layout->addWidget(m_columns, 1);
    layout->addWidget(m_message);
    layout->addWidget(buttons);
    resize(fontMetrics().horizontalAdvance('0') * 105, fontMetrics().height() * 26);
    connect(m_columns, &ColumnChooser::changed, this, &ImportDialog::preview);
    preview();
}

ImportDialog::~ImportDialog()
{
    m_cancelPreview.request();
}

void ImportDialog::accept()
{
    if (!m_import->isEnabled())
        return;
    m_request.columns = m_columns->shownChoice();
    emit chosen(m_request);
    QDialog::accept();
}

void ImportDialog::preview()
{
    std::exchange(m_cancelPreview, {}).request();
    m_request.columns = m_columns->choice();
    m_import->setEnabled(false);
    inBackground(
        this, [request = m_request, cancel = m_cancelPreview] { return readingsOfImport(request, cancel); },
        [this, cancel = m_cancelPreview](const Result<std::vector<TableReading>>& readings) {
            if (cancel.requested())
                return;
            if (!readings) {
                m_message->showMessage({Tone::Bad, readings.error().message});
                return;
            }
            const bool isClear = std::ranges::all_of(*readings, &QString::isEmpty, &TableReading::doubt);
            m_columns->display(*readings);
            m_message->showMessage({remarksOf(*readings).isEmpty() ? Tone::Good : Tone::Caution,
                                    (isClear ? describeReadings(*readings) : remarksOf(*readings)).join('\n')});
            // The proposed columns may be the right ones, and importing confirms them.
            const TableReading* shown = tableInQuestion(*readings);
            const bool isProposal = shown && !shown->isChosen && shown->columns.contains(ColumnRole::Clicks);
            m_import->setEnabled(isClear || isProposal);
        });
}

} // namespace sitewalk
