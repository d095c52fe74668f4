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
                                    section.level == 1 ? section.heading : section.heading + " · " + page.title(),
                                    section.heading,
                                    withoutMarkdown(section.markdown)});
        }
        return sections;
    }();
    return all;
}

// As part of a word, "link" finds "links" too.
QStringList inSingular(QStringList words)
{
    for (QString& word : words) {
        if (word.size() > 4 && word.endsWith('s', Qt::CaseInsensitive) && !word.endsWith("ss", Qt::CaseInsensitive) &&
            word.compare("https", Qt::CaseInsensitive) != 0)
            word.chop(1);
    }
    return words;
}

// People type whole questions.
QStringList withoutFillers(const QStringList& words)
{
    static const QStringList fillers{"a",  "an", "are", "can", "do", "does", "how",  "i",
                                     "in", "is", "my",  "the", "to", "what", "when", "why"};
    QStringList rest;
    std::ranges::copy_if(words, std::back_inserter(rest), [](const QString& word) { return !fillers.contains(word); });
    return rest.isEmpty() ? words : rest;
}

QStringList stemsOf(const QString& phrase)
{
    return inSingular(withoutFillers(phrase.toCaseFolded().remove('?').split(' ', Qt::SkipEmptyParts)));
}

// These name nearly everything once, and teach nothing of it.
bool isForProgrammers(const QString& page)
{
    return page == "columns.md" || page == "commands.md" || page == "architecture.md" || page == "project-format.md";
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
    relevance += holds(section.text, words.join(' ')) ? 5 : 0;
    relevance += stemsOf(section.heading) == words ? 20 : 0;
    return isForProgrammers(section.place.page) ? (relevance + 3) / 4 : relevance;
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
    const QStringList stems = stemsOf(words.join(' '));
    if (stems.isEmpty())
        return {};
    std::vector<std::pair<int, const SearchedSection*>> found;
    for (const SearchedSection& section : searchedSections()) {
        if (const int relevance = relevanceOf(section, stems); relevance > 0)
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
                                       : stems;
        hits.push_back({section->place, section->title, excerptOf(section->text, marked.front()), marked});
    }
    return hits;
}

} // namespace sitewalk
