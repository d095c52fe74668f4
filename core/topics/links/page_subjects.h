#pragma once

#include "audit/audited_site.h"
#include "topics/links/subject_index.h"

namespace sitewalk {

// What each indexable page is about: its H1, and its title up to the site's name.
class PageSubjects {
public:
    explicit PageSubjects(const AuditedSite& site);

    const SubjectIndex& index() const { return m_index; }
    // The one page in the language of the source that has the subject. None if there are several, or if it is the
    // source itself.
    UrlId targetOf(std::uint32_t subject, UrlId source) const;
    bool isOneWord(std::uint32_t subject) const { return m_isOneWord[subject]; }

private:
    void add(UrlId page, std::string_view text, bool takesOneWord);

    SubjectIndex m_index;
    std::vector<bool> m_isOneWord;
    std::vector<std::uint16_t> m_languageOfPage; // By URL: a hash of the first part of its lang.
    QHash<quint64, UrlId> m_pageOfSubjectInLanguage;
};

} // namespace sitewalk
