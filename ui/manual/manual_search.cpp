#include "manual/manual_search.h"

#include <algorithm>

namespace sitewalk {
namespace {

constexpr std::size_t mostManualHits = 60;
constexpr qsizetype excerptLead = 30;
constexpr qsizetype excerptLength = 110;

struct SearchedSection {
    ManualPlace place;
    QString title;
    QString heading;
    QString text;
};

const std::vector<SearchedSection>& searchedSections()
{
    static const std::vector<SearchedSection> all = [] {
        std::vector<SearchedSection> sections;
        for (const ManualPage& page : manualPages()) {
            for (const ManualSection& section : page.sections)
                sections.push_back({{page.path, section.anchor},
                                    section.level == 1 ? section.heading : page.title() + " › " + section.heading,
                                    section.heading,
                                    withoutMarkdown(section.markdown)});
        }
        return sections;
    }();
    return all;
}

// 0 if a word is missing.
int relevanceOf(const SearchedSection& section, const QStringList& words)
{
    constexpr qsizetype mostCounted = 4; // Or long tables would always win.
    const auto holds = [](const QString& text, const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    };
    int relevance = 0;
    for (const QString& word : words) {
        const qsizetype mentions = section.text.count(word, Qt::CaseInsensitive);
        if (mentions == 0 && !holds(section.title, word))
            return 0;
        relevance += 1 + static_cast<int>(std::min(mentions, mostCounted)) + (holds(section.heading, word) ? 10 : 0);
    }
    const QString phrase = words.join(' ');
    return relevance + (holds(section.text, phrase) ? 5 : 0) +
           (section.heading.compare(phrase, Qt::CaseInsensitive) == 0 ? 20 : 0);
}

QString excerptOf(const QString& text, const QString& word)
{
    const qsizetype found = text.indexOf(word, 0, Qt::CaseInsensitive);
    const qsizetype start = found > excerptLead ? text.lastIndexOf(' ', found - excerptLead) + 1 : 0;
    return (start > 0 ? "…" : "") + text.mid(start, excerptLength) + (start + excerptLength < text.size() ? "…" : "");
}

} // namespace

std::vector<ManualHit> searchManual(const QStringList& words)
{
    if (words.isEmpty())
        return {};
    std::vector<std::pair<int, const SearchedSection*>> found;
    for (const SearchedSection& section : searchedSections()) {
        if (const int relevance = relevanceOf(section, words); relevance > 0)
            found.emplace_back(relevance, &section);
    }
    std::ranges::stable_sort(found, [](const auto& a, const auto& b) { return a.first > b.first; });
    found.resize(std::min(found.size(), mostManualHits));
    std::vector<ManualHit> hits;
    hits.reserve(found.size());
    for (const auto& [relevance, section] : found) {
        const QString phrase = words.join(' ');
        const QStringList marked = (section->heading + ' ' + section->text).contains(phrase, Qt::CaseInsensitive)
                                       ? QStringList{phrase}
                                       : words;
        hits.push_back({section->place, section->title, excerptOf(section->text, marked.front()), marked});
    }
    return hits;
}

} // namespace sitewalk
