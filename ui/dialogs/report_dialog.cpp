#include "dialogs/report_dialog.h"

#include "base/tr.h"
#include "manual/help.h"
#include "models/background.h"
#include "models/crawl_name.h"
#include "widgets/choosers.h"
#include "widgets/fields.h"
#include "widgets/message_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace sitewalk {
namespace {

constexpr auto lastAuthorSetting = "report/author";
constexpr auto lastLogoSetting = "report/logo";
constexpr QSize logoPreviewSize(160, 40);

QString describeSection(ReportSection section)
{
    switch (section) {
    case ReportSection::Summary:
        return Tr::tr("Summary: site health and the three things to do");
    case ReportSection::Changes:
        return Tr::tr("Changes since an earlier crawl");
    case ReportSection::Causes:
        return Tr::tr("Causes and fixes, by topic");
    case ReportSection::Measurements:
        return Tr::tr("The figures of the pages that were measured in a browser, if any were");
    case ReportSection::Migration:
        return Tr::tr("The latest migration check, if there is one");
    case ReportSection::Appendix:
        return Tr::tr("Appendix: figures and method");
    }
    return {};
}

} // namespace

ReportDialog::ReportDialog(ReportOptions options, const Crawls& crawls, const CrawlRecord& crawl, QWidget* parent)
    : QDialog(parent),
      m_author(new QLineEdit),
      m_logoPreview(new QLabel),
      m_removeLogo(new QPushButton(Tr::tr("Remove"))),
      m_note(linesField(Tr::tr("Your own words for the first page."), 4)),
      m_baseline(new QComboBox),
      m_message(new MessageBar)
{
    if (options.author.isEmpty()) {
        const QSettings settings;
        options.author = settings.value(lastAuthorSetting).toString();
        if (options.logo.isEmpty())
            options.logo = settings.value(lastLogoSetting).toByteArray();
    }
    setWindowTitle(Tr::tr("Client report"));
    setHelp(this, "client-report.md#the-client-report");
    m_author->setObjectName("reportAuthor");
    m_author->setMaxLength(longestReportAuthor);
    m_author->setPlaceholderText(Tr::tr("Your name or your agency’s."));
    m_author->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 50);
    m_author->setText(options.author);
    m_note->setObjectName("reportNote");
    m_note->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_note->setPlainText(options.note);
    m_baseline->setObjectName("reportBaseline");

    auto* form = new QFormLayout(this);
    const auto addField = [form](const QString& name, QWidget* field) {
        field->setAccessibleName(name);
        form->addRow(name, field);
    };
    addField(Tr::tr("Author"), m_author);
    addField(Tr::tr("Logo"), makeLogoRow());
    addField(Tr::tr("Note"), m_note);
    addField(Tr::tr("Sections"), makeSectionList(options.sections));
    addField(Tr::tr("Compare with"), m_baseline);
    form->addRow(m_message);
    QDialogButtonBox* buttons = okAndCancel(*this);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Save the report…"));
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetMinimumSize);

    setLogo(options.logo);
    offerBaselines(crawls, crawl);
}

QWidget* ReportDialog::makeLogoRow()
{
    auto* choose = new QPushButton(Tr::tr("Choose a file…"));
    choose->setObjectName("chooseLogo");
    choose->setAccessibleName(Tr::tr("Choose a logo"));
    choose->setAutoDefault(false);
    m_removeLogo->setObjectName("removeLogo");
    m_removeLogo->setAccessibleName(Tr::tr("Remove the logo"));
    m_removeLogo->setAutoDefault(false);
    m_logoPreview->setObjectName("reportLogo");
    connect(choose, &QPushButton::clicked, this, &ReportDialog::chooseLogo);
    connect(m_removeLogo, &QPushButton::clicked, this, [this] { setLogo({}); });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_logoPreview, 1);
    layout->addWidget(choose);
    layout->addWidget(m_removeLogo);
    return row;
}

QWidget* ReportDialog::makeSectionList(const ReportSections& chosenSections)
{
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    for (const ReportSection section : allReportSections()) {
        auto* box = new QCheckBox(describeSection(section));
        box->setObjectName(QString("section-") + enumEntry(section).key);
        box->setChecked(chosenSections.contains(section));
        layout->addWidget(box);
        m_sections[section] = box;
    }
    return list;
}

void ReportDialog::offerBaselines(const Crawls& crawls, const CrawlRecord& crawl)
{
    const CrawlRecord* usual = baselineOf(crawls, crawl);
    for (auto other = crawls.rbegin(); other != crawls.rend(); ++other) {
        if (!canBeBaselineOf(*other, crawl))
            continue;
        m_baseline->addItem(describeCrawl(*other), static_cast<int>(other->id));
    }
    if (!usual)
        m_baseline->insertItem(0, m_baseline->count() == 0 ? Tr::tr("There is no earlier crawl") : Tr::tr("Nothing"),
                               0);
    m_baseline->setCurrentIndex(m_baseline->findData(usual ? static_cast<int>(usual->id) : 0));

    const QCheckBox* changes = m_sections[ReportSection::Changes];
    const auto enable = [this, changes, hasChoice = usual || m_baseline->count() > 1] {
        m_baseline->setEnabled(hasChoice && changes->isChecked());
    };
    connect(changes, &QCheckBox::toggled, this, enable);
    enable();
}

void ReportDialog::chooseLogo()
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    const auto use = [this](const Result<QByteArray>& logo) {
        m_message->showMessage(logo ? Message() : Message{Tone::Bad, logo.error().message});
        if (logo)
            setLogo(*logo);
    };
    chooseFileToOpen(this, Tr::tr("Choose a logo"),
                     {Tr::tr("Images") + " (" + patterns.join(' ') + ')', Tr::tr("All files (*)")},
                     [this, use](const QString& path) { inBackground(this, [path] { return readLogo(path); }, use); });
}

void ReportDialog::setLogo(const QByteArray& logo)
{
    const QImage image = decodeLogo(logo);
    m_logo = image.isNull() ? QByteArray() : logo;
    m_removeLogo->setEnabled(!image.isNull());
    m_logoPreview->setAccessibleName(image.isNull() ? Tr::tr("No logo") : Tr::tr("Logo"));
    if (image.isNull()) {
        m_logoPreview->setText(Tr::tr("No logo"));
        return;
    }
    QPixmap preview = QPixmap::fromImage(
        image.scaled(logoPreviewSize * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    preview.setDevicePixelRatio(devicePixelRatio());
    m_logoPreview->setPixmap(preview);
}

void ReportDialog::accept()
{
    ReportOptions options{m_author->text().simplified(), m_logo, m_note->toPlainText().trimmed(), {}};
    for (const auto& [section, box] : m_sections) {
        if (box->isChecked())
            options.sections.insert(section);
    }
    if (const Status checked = checkReportOptions(options); !checked) {
        m_message->showMessage({Tone::Bad, checked.error().message});
        return;
    }
    QSettings settings;
    settings.setValue(lastAuthorSetting, options.author);
    settings.setValue(lastLogoSetting, options.logo);
    QDialog::accept();
    emit chosen({options, static_cast<CrawlId>(m_baseline->currentData().toInt())});
}

} // namespace sitewalk
