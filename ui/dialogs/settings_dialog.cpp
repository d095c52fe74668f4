#include "dialogs/settings_dialog.h"

#include "base/tr.h"
#include "dialogs/pattern_tester.h"
#include "dialogs/preset_chooser.h"
#include "export/export.h"
#include "manual/help.h"
#include "models/background.h"
#include "settings/presets.h"
#include "settings/settings_file.h"
#include "url/pattern_doubts.h"
#include "widgets/choosers.h"
#include "widgets/fields.h"
#include "widgets/message_bar.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace sitewalk {
namespace {

bool isPatternList(const Option& option)
{
    return option.field == Option::Field(&Settings::include) || option.field == Option::Field(&Settings::exclude);
}

// A number stands beside its label, and a text under it, where it has the whole width.
QWidget* settingRowOf(const Option& option, QWidget* editor)
{
    auto* row = new QWidget;
    auto* column = new QVBoxLayout(row);
    column->setContentsMargins({});
    column->setSpacing(2);
    if (option.holds<bool>()) {
        column->addWidget(editor);
    } else {
        const bool isText = option.holds<QString>() || option.holds<QStringList>();
        auto* pair = new QBoxLayout(isText ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        QLabel* label = plainLabel(option.label);
        label->setWordWrap(true);
        label->setBuddy(editor);
        column->addLayout(pair);
        pair->addWidget(label, isText ? 0 : 1);
        pair->addWidget(editor);
    }
    if (option.help != option.label)
        column->addWidget(helpLabel(option.help + '.'));
    return row;
}

} // namespace

SettingsDialog::SettingsDialog(const Settings& settings, bool crawlIsRunning, QWidget* parent, const Url& startUrl)
    : QDialog(parent),
      m_message(new MessageBar),
      m_search(new QLineEdit),
      m_groups(new QListWidget),
      m_page(new QScrollArea),
      m_nothingFound(plainLabel()),
      m_presets(new PresetChooser),
      m_tester(new PatternTester(startUrl))
{
    setWindowTitle(Tr::tr("Crawl settings"));
    setHelp(this, "settings.md");
    m_search->setObjectName("settingsSearch");
    m_search->setAccessibleName(Tr::tr("Search settings"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_groups->setObjectName("settingsGroups");
    m_groups->setAccessibleName(Tr::tr("Groups of settings"));
    m_nothingFound->setObjectName("noSetting");
    m_nothingFound->setWordWrap(true);
    m_nothingFound->setAlignment(Qt::AlignCenter);
    m_page->setFrameShape(QFrame::NoFrame);
    m_page->setFocusPolicy(Qt::NoFocus);
    m_page->setWidgetResizable(true);
    addRows();

    const int digit = fontMetrics().horizontalAdvance('0');
    const int sideWidth = std::max(digit * 24, m_groups->sizeHintForColumn(0) + 3 * digit);
    m_search->setFixedWidth(sideWidth);
    m_groups->setFixedWidth(sideWidth);
    auto* layout = new QVBoxLayout(this);
    auto* body = new QHBoxLayout;
    auto* side = new QVBoxLayout;
    layout->addWidget(m_message);
    layout->addLayout(body, 1);
    body->addLayout(side);
    side->addWidget(m_search);
    side->addWidget(m_groups, 1);
    body->addWidget(m_page, 1);
    layout->addWidget(makeButtons());
    resize(QSize(digit * 115, fontMetrics().height() * 42).boundedTo(screen()->availableSize() * 0.9));

    connect(m_search, &QLineEdit::textChanged, this, &SettingsDialog::showRows);
    const auto showGroup = [this] {
        m_search->clear();
        showRows();
    };
    connect(m_groups, &QListWidget::currentRowChanged, this, showGroup);
    connect(m_groups, &QListWidget::itemClicked, this, showGroup);
    connect(m_presets, &PresetChooser::chosen, this,
            [this](const Preset& preset) { display(withPreset(unchecked(), preset)); });
    m_groups->setCurrentRow(0);
    m_search->setFocus();
    display(settings);
    if (crawlIsRunning)
        m_message->showMessage(
            {Tone::Accent,
             Tr::tr(
                 "The running crawl takes a new speed and Crawl-delay at once. The rest applies to the next crawl.")});
}

void SettingsDialog::addRows()
{
    m_page->setWidget(new QWidget);
    auto* column = new QVBoxLayout(m_page->widget());
    column->setContentsMargins(8, 0, 8, 0);
    QStringList presetTexts{"--preset"};
    for (const Preset& preset : presets())
        presetTexts << preset.label << preset.key;
    addRow(Tr::tr("Presets"), m_presets, presetTexts);

    QStringList patternTexts{Tr::tr("Test a URL or a path")};
    for (const Option& option : options()) {
        QWidget* editor = m_editors.emplace_back(makeSettingEditor(option, [this] { followEdit(); })).widget;
        const QStringList texts{option.label, option.help, QString("--%1 --no-%1").arg(option.key)};
        // The patterns have a group to themselves, so that their test is in sight while they are typed.
        addRow(isPatternList(option) ? Tr::tr("Include and exclude") : groupTitle(option.group),
               settingRowOf(option, editor), texts);
        if (isPatternList(option))
            patternTexts << texts;
    }
    addRow(Tr::tr("Include and exclude"), m_tester, patternTexts);
    column->addWidget(m_nothingFound, 1000);
    column->addStretch(1);
}

void SettingsDialog::addRow(const QString& group, QWidget* row, const QStringList& searchedTexts)
{
    QListWidgetItem* item = m_groups->findItems(group, Qt::MatchExactly).value(0);
    if (!item) {
        item = new QListWidgetItem(group, m_groups);
        item->setSizeHint({fontMetrics().horizontalAdvance(group), fontMetrics().height() + 12});
        QWidget* section = m_sections.emplace_back(Section{new QWidget}).widget;
        m_page->widget()->layout()->addWidget(section);
        QLabel* heading = plainLabel(group);
        QFont large = font();
        large.setBold(true);
        large.setPointSizeF(large.pointSizeF() * 1.2);
        heading->setFont(large);
        auto* column = new QVBoxLayout(section);
        column->setContentsMargins({});
        column->addWidget(heading);
    }
    Section& section = m_sections[m_groups->row(item)];
    section.widget->layout()->addWidget(row);
    section.rows.push_back({row, group + ' ' + searchedTexts.join(' ')});
}

QWidget* SettingsDialog::makeButtons()
{
    QDialogButtonBox* buttons = okAndCancel(*this);
    connect(buttons->addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { display({}); });
    QPushButton* loadButton = buttons->addButton(Tr::tr("Load…"), QDialogButtonBox::ResetRole);
    QPushButton* saveButton = buttons->addButton(Tr::tr("Save…"), QDialogButtonBox::ResetRole);
    loadButton->setObjectName("load");
    saveButton->setObjectName("save");
    connect(loadButton, &QPushButton::clicked, this, &SettingsDialog::load);
    connect(saveButton, &QPushButton::clicked, this, &SettingsDialog::save);
    return buttons;
}

// The chosen group, or what the search finds in all of them.
void SettingsDialog::showRows()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    bool showsAny = false;
    for (int index = 0; index < m_groups->count(); ++index) {
        bool showsSection = false;
        for (const SettingRow& row : m_sections[index].rows) {
            const bool isShown = words.isEmpty() ? index == m_groups->currentRow()
                                                 : std::ranges::all_of(words, [&](const QString& word) {
                                                       return row.searchedText.contains(word, Qt::CaseInsensitive);
                                                   });
            row.widget->setVisible(isShown);
            showsSection = showsSection || isShown;
        }
        m_sections[index].widget->setVisible(showsSection);
        showsAny = showsAny || showsSection;
    }
    // What a search finds is of no one group.
    m_groups->currentItem()->setSelected(words.isEmpty());
    m_nothingFound->setText(
        Tr::tr(
            "No setting matches “%1”. Try another word, or a flag of the command line. Passwords, cookies and headers are under Sign in, since they are never stored.")
            .arg(words.join(' ').left(60)));
    m_nothingFound->setVisible(!showsAny);
    m_page->verticalScrollBar()->setValue(0);
}

void SettingsDialog::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isSearching = m_search->hasFocus() && !m_search->text().isEmpty();
    if (event->matches(QKeySequence::Find))
        m_search->setFocus(Qt::ShortcutFocusReason);
    else if (isSearching && event->matches(QKeySequence::Cancel))
        m_search->clear();
    else if (isSearching && isEnter) // It leads to what was found, and does not close the dialog.
        focusFirstRow();
    else
        QDialog::keyPressEvent(event);
}

void SettingsDialog::focusFirstRow()
{
    for (QWidget* widget : m_page->widget()->findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            widget->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void SettingsDialog::followEdit()
{
    if (m_isDisplaying)
        return;
    const Settings settings = unchecked();
    m_presets->showMatch(matchingPreset(settings));
    m_tester->setSettings(settings);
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
    m_isDisplaying = true;
    for (std::size_t index = 0; index < m_editors.size(); ++index)
        m_editors[index].setValue(optionValue(settings, options()[index]));
    m_isDisplaying = false;
    followEdit();
}

// Each value as it stands, so that a half-typed pattern is neither lost nor in the way.
Settings SettingsDialog::unchecked() const
{
    Settings settings;
    for (std::size_t index = 0; index < m_editors.size(); ++index)
        (void)setOption(settings, options()[index], m_editors[index].value());
    return settings;
}

Result<Settings> SettingsDialog::edited() const
{
    QJsonObject values;
    for (std::size_t index = 0; index < m_editors.size(); ++index)
        values[options()[index].key] = m_editors[index].value();
    return withChanges({}, values);
}

} // namespace sitewalk
