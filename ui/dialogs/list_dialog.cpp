#include "dialogs/list_dialog.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "dialogs/column_chooser.h"
#include "manual/help.h"
#include "models/background.h"
#include "url/scope.h"
#include "url/typed_address.h"
#include "widgets/choosers.h"
#include "widgets/fields.h"
#include "widgets/message_bar.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace sitewalk {
namespace {

struct ListPreview {
    Message message;
    QString origin = {}; // Empty if the list cannot be crawled.
    std::vector<TableReading> readings = {};
};

ListPreview previewOfList(const ListSource& source, const QString& typedBase)
{
    if (source.path.isEmpty() && source.text.trimmed().isEmpty())
        return {};
    const auto base = parseTypedAddress(typedBase);
    if (!base && !typedBase.trimmed().isEmpty())
        return {{Tone::Bad, base.error().message}};
    const auto list = readUrlList(source, base ? base->url : Url());
    if (!list)
        return {{Tone::Bad, list.error().message}};
    const Url site = base ? base->url : list->urls.front();
    Scope scope;
    scope.add(site);
    QStringList sentences{
        Tr::tr("URLs: %1. The first is %2.")
            .arg(QLocale().toString(std::ssize(list->urls)), readableUrl(list->urls.front().toString()))};
    if (const auto others = std::ranges::count_if(list->urls, [&](const Url& url) { return !scope.contains(url); });
        others > 0)
        sentences << Tr::tr("On other sites than %1, and so checked only for their status: %2.")
                         .arg(toQString(site.hostAndPort()), QLocale().toString(others));
    sentences << remarksOf(list->readings);
    return {{sentences.size() > 1 ? Tone::Caution : Tone::Good, sentences.join(' ')},
            toQString(site.origin()),
            list->readings};
}

} // namespace

ListDialog::ListDialog(const QString& base, QWidget* parent)
    : QDialog(parent),
      m_base(new QLineEdit(base)),
      m_text(linesField(Tr::tr("Paste URLs, one per line, or cells from a spreadsheet"), 8)),
      m_file(plainLabel()),
      m_encoding(encodingChooser()),
      m_columns(new ColumnChooser({ColumnRole::PageUrl})),
      m_message(new MessageBar),
      m_pacer([this] { preview(); })
{
    setWindowTitle(Tr::tr("Crawl a list"));
    setHelp(this, "lists-and-staging.md#lists");
    m_base->setPlaceholderText(Tr::tr("Needed only if the list holds bare paths"));
    m_text->setObjectName("listText");
    m_text->setAccessibleName(Tr::tr("URLs"));
    auto* paste = new QPushButton(Tr::tr("Paste"));
    auto* choose = new QPushButton(Tr::tr("Choose a file…"));
    paste->setObjectName("paste");
    choose->setObjectName("chooseList");
    auto* sources = new QHBoxLayout;
    sources->addWidget(paste);
    sources->addWidget(choose);
    sources->addWidget(m_file, 1);
    sources->addWidget(m_encoding);
    QDialogButtonBox* buttons = okAndCancel(*this);
    m_start = buttons->button(QDialogButtonBox::Ok);
    m_start->setText(Tr::tr("Start"));

    auto* form = new QFormLayout(this);
    form->addRow(helpLabel(Tr::tr(
        "Exactly these URLs are fetched, and their redirects followed. A file may be text, CSV, XLSX, ZIP or a sitemap.")));
    form->addRow(sources);
    form->addRow(m_text);
    form->addRow(m_columns);
    form->addRow(Tr::tr("Site"), m_base);
    form->addRow(m_message);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetMinimumSize);
    m_text->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 86);

    connect(paste, &QPushButton::clicked, m_text, &QPlainTextEdit::paste);
    connect(choose, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, Tr::tr("Choose a list of URLs"),
                         {Tr::tr("Lists (*.txt *.csv *.tsv *.xlsx *.zip *.xml *.json *.gz)"), Tr::tr("All files (*)")},
                         [this](const QString& path) {
                             m_text->clear();
                             setFile(path);
                         });
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] { setFile({}); });
    connect(m_base, &QLineEdit::textChanged, this, [this] { m_pacer.request(); });
    connect(m_encoding, &QComboBox::currentIndexChanged, this, [this] { m_pacer.request(); });
    connect(m_columns, &ColumnChooser::changed, this, [this] { m_pacer.request(); });
    setFile({});
    m_text->setFocus();
}

void ListDialog::accept()
{
    if (!m_start->isEnabled())
        return;
    emit chosen(m_base->text().trimmed().isEmpty() ? m_defaultBase : m_base->text(), source());
    QDialog::accept();
}

void ListDialog::setFile(const QString& path)
{
    if (std::exchange(m_path, path) != path || m_text->toPlainText().isEmpty())
        m_columns->reset();
    m_file->setText(QFileInfo(path).fileName());
    m_encoding->setVisible(!path.isEmpty());
    m_start->setEnabled(false);
    m_pacer.request();
}

ListSource ListDialog::source() const
{
    return {m_path, m_text->toPlainText(), Encoding::forLabel(m_encoding->currentData().toString().toStdString()),
            m_columns->choice()};
}

void ListDialog::preview()
{
    inBackground(
        this, [list = source(), base = m_base->text()] { return previewOfList(list, base); },
        [this](const ListPreview& result) {
            m_pacer.readEnded();
            m_message->showMessage(result.message);
            if (!result.origin.isEmpty() || m_columns->choice().empty())
                m_columns->display(result.readings);
            m_defaultBase = result.origin;
            m_start->setEnabled(!result.origin.isEmpty());
        });
}

} // namespace sitewalk
