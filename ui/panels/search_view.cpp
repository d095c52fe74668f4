#include "panels/search_view.h"

#include "base/tr.h"
#include "models/document.h"
#include "widgets/fields.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace sitewalk {

SearchView::SearchView(Document& document)
    : RequestView(document, Tr::tr("Search the text of the site's pages and documents, or the source of its pages.")),
      m_sought(new QLineEdit),
      m_mode(new QComboBox)
{
    m_sought->setObjectName("sought");
    m_sought->setAccessibleName(Tr::tr("Search for"));
    m_sought->setPlaceholderText(Tr::tr("Search for"));
    m_mode->setAccessibleName(Tr::tr("Kind of search"));
    m_mode->addItems({Tr::tr("Text holds all the words"), Tr::tr("Source holds the text"),
                      Tr::tr("Source lacks the text"), Tr::tr("Source matches the regular expression"),
                      Tr::tr("Source does not match it")});
    auto* button = new QPushButton(Tr::tr("Search"));
    auto* form = new QHBoxLayout;
    form->addWidget(m_sought, 1);
    form->addWidget(m_mode);
    form->addWidget(button);
    setForm(form);
    setFocusProxy(m_sought);
    connect(m_sought, &QLineEdit::returnPressed, this, &SearchView::search);
    connect(button, &QPushButton::clicked, this, &SearchView::search);
}

void SearchView::focusFilter()
{
    m_sought->setFocus();
}

void SearchView::search()
{
    const int mode = m_mode->currentIndex();
    m_lastSought = mode == 0 ? m_sought->text().simplified().section(' ', 0, 0) : m_sought->text();
    ask([mode, sought = m_sought->text()](const QString& project, const CrawlRecord& crawl, const Progress& progress) {
        return mode == 0 ? searchSiteText(project, crawl, sought, progress)
                         : searchSiteSource(project, crawl, {sought, mode >= 3, mode % 2 == 0}, progress);
    });
}

} // namespace sitewalk
