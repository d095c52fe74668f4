#include "widgets/choosers.h"

#include "base/ids.h"
#include "base/tr.h"
#include "bots/bot.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFileIconProvider>
#include <QMimeDatabase>
#include <QSettings>
#include <QStandardPaths>

namespace sitewalk {
namespace {

// Qt's own reads a file of an unknown type. Closing an open project's file would drop SQLite's locks on it, and another
// program would then delete the log that holds the latest work.
class IconsByName : public QFileIconProvider {
public:
    using QFileIconProvider::icon;

    QIcon icon(const QFileInfo& file) const override { return icon(file.isDir() ? Folder : File); }
    QString type(const QFileInfo& file) const override
    {
        return file.isDir() ? QFileIconProvider::type(file)
                            : QMimeDatabase().mimeTypeForFile(file, QMimeDatabase::MatchExtension).comment();
    }
};

// A dialog ignores a folder that does not exist.
QString startFolder(const QString& wanted)
{
    for (const QString& folder : {wanted, QSettings().value("lastFolder").toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QStringList& filters,
                           std::function<void(const QString&)> chosen, const QString& folder = {})
{
    // It lists its first folder at once, so that must be one without files of the user's.
    auto* dialog = new QFileDialog(parent, title, ":/");
    static auto* const icons = new IconsByName; // The dialog's thread may use it until the program ends.
    dialog->setIconProvider(icons);
    dialog->setDirectory(startFolder(folder));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    if (filters.join(' ').contains(".htaccess"))
        dialog->setFilter(dialog->filter() | QDir::Hidden);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [folder, use = std::move(chosen)](const QString& path) {
                         if (folder.isEmpty()) // Or the next export would go among the projects.
                             QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
                         use(path);
                     });
    return dialog;
}

} // namespace

void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      std::function<void(const QString&)> chosen)
{
    chooseFileToOpenIn({}, parent, title, filters, std::move(chosen));
}

void chooseFileToOpenIn(const QString& folder, QWidget* parent, const QString& title, const QStringList& filters,
                        std::function<void(const QString&)> chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, filters, std::move(chosen), folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                      std::function<void(const QString&)> chosen)
{
    // Qt takes the ".com" of "example.com" for a suffix, and adds none.
    const auto suffix = std::make_shared<QString>();
    QFileDialog* dialog =
        newFileDialog(parent, title, filters, [filters, suffix, use = std::move(chosen)](const QString& path) {
            const bool isOffered =
                filters.join(' ').contains('.' + QFileInfo(path).suffix() + ')', Qt::CaseInsensitive);
            const QString completed = path + '.' + *suffix;
            // The dialog has asked about replacing only the name that was typed.
            use(isOffered || suffix->isEmpty() || QFileInfo::exists(path) || QFileInfo::exists(completed) ? path
                                                                                                          : completed);
        });
    const auto takeSuffix = [dialog, suffix](const QString& filter) {
        *suffix = filter.section("*.", 1, 1).remove(')');
        dialog->setDefaultSuffix(*suffix);
    };
    takeSuffix(filters.value(0));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestedName);
    dialog->open();
}

QComboBox* botChooser(QWidget* parent)
{
    auto* chooser = new QComboBox(parent);
    chooser->setAccessibleName(Tr::tr("Bot"));
    chooser->setMaxVisibleItems(25);
    for (const EnumEntry& group : enumLabels<BotGroup>()) {
        bool isFirst = chooser->count() > 0;
        for (const Bot& bot : knownBots()) {
            if (bot.logsOnly || raw(bot.group) != group.value)
                continue;
            if (std::exchange(isFirst, false))
                chooser->insertSeparator(chooser->count());
            chooser->addItem(bot.name, bot.id);
        }
    }
    return chooser;
}

void chooseFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                       std::function<void(const QStringList&)> chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, filters, [](const QString&) {});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, std::move(chosen));
    dialog->open();
}

void chooseFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, {}, std::move(chosen));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

QStringList commonCodePages()
{
    return {"windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254", "windows-1257",
            "ISO-8859-2",   "KOI8-R",       "Shift_JIS",    "GBK",          "Big5",         "EUC-KR"};
}

QComboBox* encodingChooser()
{
    auto* chooser = new QComboBox;
    chooser->setAccessibleName(Tr::tr("Encoding"));
    chooser->addItem(Tr::tr("Detect the encoding"));
    for (const QString& name : commonCodePages())
        chooser->addItem(name, name);
    return chooser;
}

} // namespace sitewalk
