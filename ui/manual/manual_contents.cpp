#include "manual/manual_contents.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <set>

namespace sitewalk {

std::vector<ManualChapter> manualContents()
{
    // A link in a sentence only mentions its page.
    static const QRegularExpression listedLink(R"(^(?:\||[-*] |\d+\. )[^\n]*?\]\(([^)]+)\))",
                                               QRegularExpression::MultilineOption);
    std::vector<ManualChapter> chapters;
    std::set<const ManualPage*> listed;
    const auto addChapter = [&](const QString& title, std::vector<const ManualPage*> pages) {
        std::erase_if(pages, [&](const ManualPage* page) { return !page || !listed.insert(page).second; });
        if (!pages.empty())
            chapters.push_back({title, pages});
    };
    if (const ManualPage* front = findManualPage(manualFrontPage)) {
        addChapter({}, {front});
        for (const ManualSection& section : front->sections) {
            std::vector<const ManualPage*> pages;
            for (const auto& match : listedLink.globalMatch(section.markdown))
                pages.push_back(findManualPage(ManualPlace::ofLink(match.captured(1)).page));
            addChapter(section.level > 1 ? section.heading : QString(), pages);
        }
    }
    std::vector<const ManualPage*> all;
    for (const ManualPage& page : manualPages())
        all.push_back(&page);
    addChapter(Tr::tr("More"), all);
    return chapters;
}

} // namespace sitewalk
