#include "panels/preview_tab.h"

#include "base/text_measure.h"
#include "base/tr.h"
#include "url/typed_address.h"
#include "widgets/fields.h"
#include "workflow/decisions.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace sitewalk {
namespace {

void showMeasure(QLabel& label, const QString& text, double size, int mostCharacters, int mostPixels)
{
    const int characters = countCharacters(text.toStdString());
    const int pixels = widthInArial(text.toStdString(), size);
    label.setText(
        Tr::tr("%1 of %2 characters, %3 of %4 pixels").arg(characters).arg(mostCharacters).arg(pixels).arg(mostPixels));
    setTone(&label, characters > mostCharacters || pixels > mostPixels ? Tone::Bad : Tone::Muted);
}

} // namespace

PreviewTab::PreviewTab(Document& document)
    : DetailTab(document),
      m_address(plainLabel()),
      m_title(plainLabel()),
      m_description(plainLabel()),
      m_note(helpLabel({})),
      m_titleField(new QLineEdit),
      m_descriptionField(linesField({}, 3)),
      m_titleMeasure(plainLabel()),
      m_descriptionMeasure(plainLabel()),
      m_discard(new QPushButton(Tr::tr("Discard the draft")))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 8, 8, 4);
    layout->addWidget(makeResult(), 6);
    layout->addWidget(m_form = makeForm(), 5);
    setMinimumHeight(1); // The pane may be made lower than the form.

    m_typing.setSingleShot(true);
    m_typing.setInterval(700);
    m_typing.callOnTimeout(this, &PreviewTab::save);
    const auto onEdit = [this] {
        showResult();
        m_typing.start();
    };
    connect(m_titleField, &QLineEdit::textChanged, this, onEdit);
    connect(m_descriptionField, &QPlainTextEdit::textChanged, this, onEdit);
    connect(m_titleField, &QLineEdit::editingFinished, this, &PreviewTab::save);
    connect(m_discard, &QPushButton::clicked, this, [this] {
        m_titleField->setText(m_page.live->ownTitle);
        m_descriptionField->setPlainText(m_page.live->ownDescription);
        save();
    });
    connect(&document, &Document::aboutToClose, this, [this] {
        save();
        m_unwritten.clear();
    });
    connect(&document.tasks(), &TaskRunner::changeEnded, this, [this, &document] {
        if (!document.tasks().hasUnsavedChanges() && !std::exchange(m_unwritten, {}).empty())
            document.notifyCrawlGrew();
    });
}

QWidget* PreviewTab::makeResult()
{
    auto* result = new QWidget;
    auto* lines = new QVBoxLayout(result);
    lines->setContentsMargins({});
    lines->setSpacing(3);
    for (QLabel* label : {m_address, m_title, m_description}) {
        QFont arial(QStringList{"Arial", "Liberation Sans"});
        arial.setPixelSize(qRound(label == m_title ? resultTitleSize : resultDescriptionSize));
        label->setFont(arial);
        label->setMaximumWidth(620);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        lines->addWidget(label);
    }
    m_title->setObjectName("previewTitle");
    setTone(m_title, Tone::Accent);
    m_description->setWordWrap(true);
    lines->addSpacing(8);
    lines->addWidget(m_note);
    lines->addStretch();
    return result;
}

QWidget* PreviewTab::makeForm()
{
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    const auto addField = [grid](const QString& name, QWidget* field, QLabel* measure) {
        const int row = grid->rowCount();
        field->setAccessibleName(name);
        grid->addWidget(plainLabel(name), row, 0);
        grid->addWidget(measure, row, 1, Qt::AlignRight);
        grid->addWidget(field, row + 1, 0, 1, 2);
    };
    addField(Tr::tr("Title"), m_titleField, m_titleMeasure);
    addField(Tr::tr("Meta description"), m_descriptionField, m_descriptionMeasure);
    grid->addWidget(m_discard, grid->rowCount(), 1, Qt::AlignRight);
    grid->setRowStretch(grid->rowCount(), 1);
    m_titleField->setObjectName("draftTitle");
    m_descriptionField->setObjectName("draftDescription");
    m_descriptionField->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_titleMeasure->setObjectName("titleMeasure");
    m_discard->setObjectName("discardDraft");
    return form;
}

void PreviewTab::editTitle()
{
    m_titleField->setFocus();
    m_wantsFocus = m_form->isHidden(); // Its page has yet to be read.
}

void PreviewTab::hideEvent(QHideEvent* event)
{
    m_wantsFocus = false;
    save();
    DetailTab::hideEvent(event);
}

void PreviewTab::clear(const QString& reason)
{
    save();
    m_page = {};
    for (QLabel* label : {m_address, m_title, m_description})
        label->clear();
    m_note->setText(reason);
    m_form->hide();
    m_discard->setEnabled(false);
}

void PreviewTab::load()
{
    // A write may end between the reading and its result.
    read([](Database& database, CrawlId crawl,
            UrlId url) { return Page{url, loadPreview(database, crawl, url), loadDraft(database, url)}; },
         [this, unwritten = m_unwritten](Page page) {
             if (const auto newer = unwritten.find(page.url); newer != unwritten.end())
                 page.draft = newer->second;
             showPage(page);
         });
}

void PreviewTab::showPage(const Page& page)
{
    if (!page.live || !document().shownCrawl()) {
        clear(Tr::tr("Only pages and documents have a search result."));
        return;
    }
    m_page = page;
    m_project = document().project();
    m_titleField->setText(page.draft.title.isEmpty() ? page.live->ownTitle : page.draft.title);
    m_titleField->setCursorPosition(0);
    m_descriptionField->setPlainText(page.draft.description.isEmpty() ? page.live->ownDescription
                                                                      : page.draft.description);
    m_page.draft = typedDraft(); // One that has been published since stays until the user edits it.
    m_form->show();
    if (std::exchange(m_wantsFocus, false))
        m_titleField->setFocus();
    showResult();
}

void PreviewTab::showResult()
{
    const CrawlRecord* crawl = document().shownCrawl();
    if (!m_page.live || !crawl)
        return;
    const Settings& limits = crawl->settings;
    const QString title = m_titleField->text().simplified();
    const QString description = m_descriptionField->toPlainText().simplified();
    m_address->setText(
        cutToWidth(readableUrl(m_page.live->address).section('/', 2).split('/', Qt::SkipEmptyParts).join(" › "),
                   resultDescriptionSize, limits.maxTitlePixels));
    m_title->setText(cutToWidth(title.isEmpty() ? m_page.live->title : title, resultTitleSize, limits.maxTitlePixels));
    m_description->setText(cutToWidth(description.isEmpty() ? m_page.live->description : description,
                                      resultDescriptionSize, limits.maxDescriptionPixels));
    showMeasure(*m_titleMeasure, title, resultTitleSize, limits.maxTitleLength, limits.maxTitlePixels);
    showMeasure(*m_descriptionMeasure, description, resultDescriptionSize, limits.maxDescriptionLength,
                limits.maxDescriptionPixels);
    const bool isDraft = typedDraft() != Draft();
    m_discard->setEnabled(isDraft);
    m_note->setText(
        isDraft
            ? Tr::tr("This is your draft. It is kept in the project and listed under Drafts; the site is not changed.")
            : Tr::tr("Search engines may rewrite either text. Edit them to try others."));
}

Draft PreviewTab::typedDraft() const
{
    const auto ifOther = [](const QString& typed, const QString& live) {
        return typed.simplified() == live.simplified() ? QString() : typed.simplified();
    };
    return {ifOther(m_titleField->text(), m_page.live->ownTitle),
            ifOther(m_descriptionField->toPlainText(), m_page.live->ownDescription)};
}

void PreviewTab::save()
{
    m_typing.stop();
    const auto project = m_project.lock();
    if (!project || !m_page.live || typedDraft() == m_page.draft)
        return;
    m_unwritten[m_page.url] = m_page.draft = typedDraft();
    document().tasks().enqueue(project, keepDraft(m_page.url, m_page.draft));
}

} // namespace sitewalk
