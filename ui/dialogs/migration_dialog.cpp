#include "dialogs/migration_dialog.h"

#include "dialogs/column_chooser.h"
#include "manual/help.h"
#include "models/crawl_name.h"
#include "models/project_folder.h"
#include "url/typed_address.h"
#include "widgets/choosers.h"
#include "widgets/fields.h"
#include "workflow/migration_plan.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace sitewalk {
namespace {

struct MapPreview {
    Message message;
    std::vector<TableReading> readings = {};
};

MapPreview previewOfMap(const MigrationSource& source, const QString& typedBase, const Cancel& cancel)
{
    const auto base = parseTypedAddress(typedBase);
    if (source.mapPath.isEmpty() || !base)
        return {};
    const auto map = readMigration({.mapPath = source.mapPath, .codePage = source.codePage, .columns = source.columns},
                                   nullptr, base->url, {cancel});
    if (!map)
        return {{Tone::Bad, map.error().message}};
    const MapLine& first = *std::ranges::find_if(map->lines, [](const MapLine& line) { return !line.skipped; });
    const QString example = Tr::tr("The first redirect leads from %1 to %2.")
                                .arg(readableUrl(toQString(first.source)), readableUrl(toQString(first.expected)));
    return {{remarksOf(map->readings).isEmpty() ? Tone::Good : Tone::Caution,
             (describeReadings(map->readings) << example).join('\n')},
            map->readings};
}

} // namespace

MigrationDialog::MigrationDialog(const Document& document, const QString& base, const QString& mapPath, QWidget* parent)
    : QDialog(parent),
      m_project(document.path()),
      m_base(new QLineEdit(base)),
      m_map(new QLineEdit(mapPath)),
      m_encoding(encodingChooser()),
      m_old(new QComboBox),
      m_columns(new ColumnChooser({ColumnRole::OldUrl, ColumnRole::NewUrl})),
      m_message(new MessageBar)
{
    setWindowTitle(Tr::tr("Check a migration"));
    setHelp(this, "history.md#migrations");
    m_base->setObjectName("newSite");
    m_map->setObjectName("redirectMap");
    m_map->setPlaceholderText(Tr::tr("Optional if the old site has been crawled"));
    m_map->setAccessibleName(Tr::tr("Redirect map"));
    m_map->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 45);
    m_old->addItem(Tr::tr("Every page that the new site's project has known"), 0);
    for (const CrawlRecord& crawl : document.crawls())
        m_old->addItem(describeCrawl(crawl), static_cast<int>(crawl.id));
    m_old->addItem(Tr::tr("Another project…"));

    auto* choose = new QPushButton(Tr::tr("Choose a file…"));
    auto* mapRow = new QHBoxLayout;
    mapRow->addWidget(m_map, 1);
    mapRow->addWidget(choose);
    mapRow->addWidget(m_encoding);
    QDialogButtonBox* buttons = okAndCancel(*this);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Check the URLs"));
    auto* form = new QFormLayout(this);
    form->addRow(helpLabel(
        Tr::tr("Each old URL is fetched, to see whether it redirects permanently, in one step, to the right page.")));
    form->addRow(Tr::tr("New site"), m_base);
    form->addRow(Tr::tr("Redirect map"), mapRow);
    form->addRow(Tr::tr("Old pages"), m_old);
    form->addRow(m_columns);
    form->addRow(m_message);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetMinimumSize);

    connect(choose, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, Tr::tr("Choose a redirect map"), {Tr::tr("All files (*)")},
                         [this](const QString& path) { m_map->setText(path); });
    });
    connect(m_map, &QLineEdit::textChanged, m_columns, &ColumnChooser::reset);
    connect(m_columns, &ColumnChooser::changed, this, &MigrationDialog::preview);
    for (const QLineEdit* field : {m_base, m_map})
        connect(field, &QLineEdit::textChanged, this, &MigrationDialog::preview);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &MigrationDialog::preview);
    connect(m_old, &QComboBox::activated, this, &MigrationDialog::chooseOldProject);
    preview();
}

void MigrationDialog::accept()
{
    if (const auto base = parseTypedAddress(m_base->text()); !base) {
        m_message->showMessage({Tone::Bad, base.error().message});
        return;
    }
    emit chosen(m_base->text(), source());
    QDialog::accept();
}

MigrationSource MigrationDialog::source() const
{
    MigrationSource wanted{m_map->text().trimmed(),
                           Encoding::forLabel(m_encoding->currentData().toString().toStdString())};
    wanted.columns = m_columns->choice();
    // A new domain gets a project of its own, so the crawl's is named.
    if (const QVariant old = m_old->currentData(); old.typeId() == QMetaType::QString)
        wanted.oldProject = old.toString();
    else if (old.toInt() > 0)
        std::tie(wanted.oldProject, wanted.oldCrawl) = std::pair(m_project, old.toInt());
    return wanted;
}

void MigrationDialog::chooseOldProject()
{
    if (m_old->currentData().isValid())
        return;
    m_old->setCurrentIndex(0);
    chooseFileToOpenIn(folderOfProjects(m_project), this, Tr::tr("Open a project"),
                       {Tr::tr("Sitewalk projects (*.sitewalk)")}, [this](const QString& path) {
                           m_old->insertItem(1, QFileInfo(path).completeBaseName(), path);
                           m_old->setCurrentIndex(1);
                       });
}

void MigrationDialog::preview()
{
    std::exchange(m_cancelPreview, {}).request();
    inBackground(
        this,
        [wanted = source(), base = m_base->text(), cancel = m_cancelPreview] {
            return previewOfMap(wanted, base, cancel);
        },
        [this, cancel = m_cancelPreview](const MapPreview& result) {
            if (cancel.requested())
                return;
            m_message->showMessage(result.message);
            // After a choice that gives no redirect, the table has to stay for the next one.
            if (!result.readings.empty() || m_columns->choice().empty())
                m_columns->display(result.readings);
            m_message->updateGeometry(); // Or the layout would still go by the last text.
            resize(width(), layout()->totalHeightForWidth(width()));
        });
}

} // namespace sitewalk
