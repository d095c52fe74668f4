#pragma once

#include "robots/robots_file.h"

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sitewalk {

// Takes bots out of the groups of a robots.txt and adds groups, leaving every other byte as it is. It reads the file as
// Google does, which forgives most. The bytes must outlive it.
class RobotsEdit {
public:
    explicit RobotsEdit(std::string_view bytes);

    // These four tell of the file as it was.
    // The last of the lines that Cloudflare puts before a site's own file. 0 if there are none.
    int endOfCloudflareLines() const;
    bool hasNoGroup() const;
    bool hasGroupFor(const Bot& bot) const;
    // The rules and pauses of the groups that it obeys.
    std::vector<RobotsLine> linesFor(const Bot& bot) const;

    // A group that is left without a name goes too. False if no line names the bot.
    bool removeName(const Bot& bot);
    void addGroup(const std::vector<std::string>& names, const std::vector<std::string>& lines);
    std::string text() const;

    // With its key as the standard spells it.
    static std::string spelt(const RobotsLine& line);

private:
    std::size_t offsetOf(int line) const { return m_texts[line - 1].data() - m_bytes.data(); }
    std::size_t placeOfNewGroups() const;

    std::string_view m_bytes;
    std::string_view m_lineBreak;
    std::vector<std::string_view> m_texts;
    std::vector<RobotsLine> m_lines;
    std::set<int> m_removed;
    std::string m_added;
};

} // namespace sitewalk
