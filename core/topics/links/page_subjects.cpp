#include "topics/links/page_subjects.h"

#include "base/ascii.h"
#include "base/hash.h"
#include "model/core_facts.h"
#include "project/page_reader.h"

namespace sitewalk {
namespace {

constexpr std::size_t mostWordsOfSubject = 12;
constexpr std::size_t fewestLettersOfSubject = 4;
// On a site of more pages, one that most of them link to is in the menu.
constexpr int mostPagesWithoutMenu = 10;

std::string_view withoutSiteName(std::string_view title)
{
    for (const std::string_view separator : {" | ", " – ", " — ", " - ", " · ", " :: ", " » ", " • "})
        title = title.substr(0, title.find(separator));
    return title;
}

// Manuals number their chapters, and no sentence says "4.2. Backups".
std::string_view withoutNumbering(std::string_view text)
{
    const std::size_t end = text.find_first_not_of("0123456789. ");
    const bool isNumbered = end != std::string_view::npos && end > 0 &&
                            text.substr(0, end).find('.') != std::string_view::npos && text[end - 1] == ' ';
    return isNumbered ? text.substr(end) : text;
}

quint64 subjectInLanguage(std::uint32_t subject, std::uint16_t language)
{
    return quint64{subject} << 16 | language;
}

} // namespace

PageSubjects::PageSubjects(const AuditedSite& site) : m_languageOfPage(site.urlCount())
{
    const auto pages =
        site.database().run("SELECT total(pages) FROM templates WHERE crawl_id = ?", site.crawl().id).single<int>();
    Statement rows = site.database().run(
        "SELECT url_id, CAST(h1 AS BLOB), CAST(title AS BLOB), CAST(" + factSql(facts::language) +
            " AS BLOB) FROM visits JOIN pages p ON p.id = page_id WHERE crawl_id = ? AND url_id < ?",
        site.crawl().id, site.urlCount());
    while (rows.next()) {
        const auto page = rows.get<UrlId>(0);
        if (!site[page].isIndexable())
            continue;
        const std::string language = ascii::lowered(view(rows.get<QByteArray>(3)));
        m_languageOfPage[raw(page)] =
            static_cast<std::uint16_t>(hashOf(language.substr(0, language.find_first_of("-_"))));
        // In a sentence, "contact" or "news" seldom means that page.
        const bool isInMenu = page == site.home() || (pages > mostPagesWithoutMenu && site[page].inlinks * 2 > pages);
        add(page, view(rows.get<QByteArray>(1)), !isInMenu);
        add(page, withoutSiteName(view(rows.get<QByteArray>(2))), !isInMenu);
    }
}

void PageSubjects::add(UrlId page, std::string_view text, bool takesOneWord)
{
    const SubjectIndex::Phrase phrase = SubjectIndex::phraseOf(withoutNumbering(text));
    const std::size_t words = phrase.prefixes.size();
    if (phrase.letters < fewestLettersOfSubject || words > mostWordsOfSubject || (words == 1 && !takesOneWord))
        return;
    const std::uint32_t subject = m_index.add(phrase);
    m_isOneWord.resize(m_index.size(), words == 1);
    const quint64 key = subjectInLanguage(subject, m_languageOfPage[raw(page)]);
    m_pageOfSubjectInLanguage.insert(key, m_pageOfSubjectInLanguage.value(key, page) == page ? page : UrlId::None);
}

UrlId PageSubjects::targetOf(std::uint32_t subject, UrlId source) const
{
    const UrlId page = m_pageOfSubjectInLanguage.value(subjectInLanguage(subject, m_languageOfPage[raw(source)]));
    return page == source ? UrlId::None : page;
}

} // namespace sitewalk
