#include "dialogs/settings_dialog.h"

#include "base/tr.h"
#include "export/export.h"
#include "models/background.h"
#include "settings/settings_file.h"
#include "url/pattern_doubts.h"
#include "widgets/choosers.h"
#include "widgets/fields.h"
#include "widgets/message_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QTabWidget>

namespace sitewalk {
namespace {

using Editor = SettingsDialog::Editor;

// Shows 10 as "10" and 0.5 as "0.5".
class PlainNumberBox : public QDoubleSpinBox {
    QString textFromValue(double value) const override
    {
        return locale().toString(value, 'g', 12).remove(locale().groupSeparator());
    }
};

Editor numberEditor(const Option& option)
{
    auto* box = new PlainNumberBox;
    const bool isOptional = option.holds<std::optional<int>>();
    box->setDecimals(isOptional || option.holds<int>() ? 0 : 3);
    box->setRange(option.minimum - (isOptional ? 1 : 0), option.maximum);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance('0') * 18);
    if (isOptional || std::string_view(option.key) == "rate")
        box->setSpecialValueText(Tr::tr("No limit"));
    return {box,
            [box, isOptional] { return isOptional && box->value() == box->minimum() ? QJsonValue() : box->value(); },
            [box](const QJsonValue& value) { box->setValue(value.toDouble(box->minimum())); }};
}

Editor listEditor()
{
    QPlainTextEdit* text = linesField(Tr::tr("One a line"));
    return {text, [text] { return QJsonArray::fromStringList(filledLines(*text)); },
            [text](const QJsonValue& value) { text->setPlainText(value.toVariant().toStringList().join('\n')); }};
}

Editor textEditor(const Option& option)
{
    if (option.field == Option::Field(&Settings::robotsText)) {
        QPlainTextEdit* text = linesField({}, 4);
        return {text, [text] { return text->toPlainText(); },
                [text](const QJsonValue& value) { text->setPlainText(value.toString()); }};
    }
    auto* line = new QLineEdit;
    return {line, [line] { return line->text().trimmed(); },
            [line](const QJsonValue& value) { line->setText(value.toString()); }};
}

Editor editorFor(const Option& option)
{
    if (option.holds<bool>()) {
        auto* box = new QCheckBox(option.label);
        return {box, [box] { return box->isChecked(); },
                [box](const QJsonValue& value) { box->setChecked(value.toBool()); }};
    }
    if (option.field == Option::Field(&Settings::bot)) {
        QComboBox* box = botChooser();
        return {box, [box] { return box->currentData().toString(); },
                [box](const QJsonValue& value) { box->setCurrentIndex(std::max(0, box->findData(value.toString()))); }};
    }
    if (option.holds<QString>())
        return textEditor(option);
    return option.holds<QStringList>() ? listEditor() : numberEditor(option);
}

} // namespace

SettingsDialog::SettingsDialog(const Settings& settings, bool crawlIsRunning, QWidget* parent)
    : QDialog(parent), m_message(new MessageBar)
{
    setWindowTitle(Tr::tr("Crawl settings"));
    auto* tabs = new QTabWidget;
    std::map<OptionGroup, QFormLayout*> forms;
    for (const Option& option : options()) {
        QFormLayout*& form = forms[option.group];
        if (!form) {
            auto* page = new QScrollArea;
            page->setFrameShape(QFrame::NoFrame);
            page->setFocusPolicy(Qt::NoFocus);
            page->setWidgetResizable(true);
            page->setWidget(new QWidget);

            tabs->addTab(page, groupTitle(option.group));
            form = new QFormLayout(page->widget());
            form->setVerticalSpacing(2);
        }
        QWidget* widget = m_editors.emplace_back(editorFor(option)).widget;
        widget->setObjectName(option.key);
        widget->setAccessibleDescription(option.help);
        form->addRow(option.holds<bool>() ? QString() : option.label, widget);
        if (option.help != option.label) {
            QLabel* help = helpLabel(option.help + '.');
            help->setAlignment(Qt::AlignTop);
            form->addRow(QString(), help);
        }
    }
    QDialogButtonBox* buttons = okAndCancel(*this);
    connect(buttons->addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { display({}); });
    QPushButton* loadButton = buttons->addButton(Tr::tr("Load…"), QDialogButtonBox::ResetRole);
    QPushButton* saveButton = buttons->addButton(Tr::tr("Save…"), QDialogButtonBox::ResetRole);
    loadButton->setObjectName("load");
    saveButton->setObjectName("save");
    connect(loadButton, &QPushButton::clicked, this, &SettingsDialog::load);
    connect(saveButton, &QPushButton::clicked, this, &SettingsDialog::save);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_message);
    layout->addWidget(tabs, 1);
    layout->addWidget(buttons);
    resize(QSize(fontMetrics().horizontalAdvance('0') * 120, fontMetrics().height() * 42)
               .boundedTo(screen()->availableSize() * 0.9));
    display(settings);
    if (crawlIsRunning)
        m_message->showMessage(
            {Tone::Accent,
             Tr::tr(
                 "The running crawl takes a new speed and Crawl-delay at once. The rest applies to the next crawl.")});
}

void SettingsDialog::accept()
{
    const auto settings = edited();
    if (!settings) {
        m_message->showMessage({Tone::Bad, settings.error().message});
        return;
    }
    if (m_message->showsNewDoubts(doubtsAboutPatterns(settings->include + settings->exclude)))
        return;
    emit applied(*settings);
    QDialog::accept();
}

void SettingsDialog::load()
{
    chooseFileToOpen(this, Tr::tr("Load settings"), {Tr::tr("JSON (*.json)"), Tr::tr("All files (*)")},
                     [this](const QString& path) {
                         inBackground(
                             this, [path] { return readSettingsFile(path); },
                             [this](const Result<QJsonObject>& changes) {
                                 const auto present = edited();
                                 const auto settings =
                                     changes ? withChanges(present ? *present : Settings(), *changes) : changes.error();
                                 m_message->showMessage({Tone::Bad, settings ? QString() : settings.error().message});
                                 if (settings)
                                     display(*settings);
                             });
                     });
}

void SettingsDialog::save()
{
    const auto settings = edited();
    if (!settings) {
        m_message->showMessage({Tone::Bad, settings.error().message});
        return;
    }
    chooseFileToSave(this, Tr::tr("Save settings"), "sitewalk-settings.json", {Tr::tr("JSON (*.json)")},
                     [this, settings](const QString& path) {
                         inBackground(
                             this, [path, settings] { return writeSettingsFile(path, *settings); },
                             [this, path](const Status& written) {
                                 m_message->showMessage(outcomeMessage(written, Tr::tr("Saved as %1.").arg(path)));
                             });
                     });
}

void SettingsDialog::display(const Settings& settings)
{
    for (std::size_t index = 0; index < m_editors.size(); ++index)
        m_editors[index].setValue(optionValue(settings, options()[index]));
}

Result<Settings> SettingsDialog::edited() const
{
    QJsonObject values;
    for (std::size_t index = 0; index < m_editors.size(); ++index)
        values[options()[index].key] = m_editors[index].value();
    return withChanges({}, values);
}

} // namespace sitewalk
