#include "rehearse/ai_robots_edit.h"

#include "base/ascii.h"
#include "robots/robots_agents.h"

namespace sitewalk {
namespace {

bool isAgentLine(const RobotsLine& line)
{
    return line.key == RobotsKey::UserAgent;
}

// Sitemap, Clean-param and Host hold wherever they stand.
bool belongsToGroup(const RobotsLine& line)
{
    return line.isRule() || line.key == RobotsKey::CrawlDelay || line.key == RobotsKey::RequestRate;
}

} // namespace

RobotsEdit::RobotsEdit(std::string_view bytes)
    : m_bytes(bytes),
      m_lineBreak(bytes.find("\r\n") == std::string_view::npos ? "\n" : "\r\n"),
      m_texts(splitRobotsLines(bytes)),
      m_lines(readRobotsLines(bytes, RobotsDialect::Google))
{
}

bool RobotsEdit::hasNoGroup() const
{
    return std::ranges::none_of(m_lines, isAgentLine);
}

bool RobotsEdit::hasGroupFor(const Bot& bot) const
{
    return !bot.tokens.empty() && bestAgentRank(m_lines, bot) == 0;
}

std::vector<RobotsLine> RobotsEdit::linesFor(const Bot& bot) const
{
    std::vector<RobotsLine> lines;
    const auto rank = bestAgentRank(m_lines, bot);
    for (const RobotsGroup group : groupRobotsLines(m_lines)) {
        if (rank && bestAgentRank(group, bot) == rank)
            std::ranges::copy_if(group, std::back_inserter(lines), [](const RobotsLine& line) {
                return line.isRule() || line.key == RobotsKey::CrawlDelay;
            });
    }
    return lines;
}

bool RobotsEdit::removeName(const Bot& bot)
{
    const std::size_t before = m_removed.size();
    for (const RobotsGroup group : groupRobotsLines(m_lines)) {
        bool keepsName = false;
        for (const RobotsLine& line : group) {
            if (isAgentLine(line) && agentRank(line.value, bot) == 0)
                m_removed.insert(line.number);
            keepsName = keepsName || (isAgentLine(line) && !m_removed.contains(line.number));
        }
        for (const RobotsLine& line : group) {
            if (!keepsName && belongsToGroup(line))
                m_removed.insert(line.number);
        }
    }
    return m_removed.size() > before;
}

void RobotsEdit::addGroup(const std::vector<std::string>& names, const std::vector<std::string>& lines)
{
    const auto add = [this](const std::string& line) { m_added.append(line).append(m_lineBreak); };
    if (m_added.empty())
        add("# AI assistants");
    for (const std::string& name : names)
        add("User-agent: " + name);
    std::ranges::for_each(lines, add);
    // Only a rule ends a group. Without one, these names would join the next.
    const auto isRule = [](const std::string& line) {
        return line.starts_with("Allow") || line.starts_with("Disallow");
    };
    if (std::ranges::none_of(lines, isRule))
        add("Allow: /");
    add({});
}

int RobotsEdit::endOfCloudflareLines() const
{
    const auto end = std::ranges::find_if(m_texts, [](std::string_view text) {
        return ascii::startsWithIgnoringCase(ascii::trimmed(text), "# END Cloudflare Managed");
    });
    return end == m_texts.end() ? 0 : static_cast<int>(end - m_texts.begin()) + 1;
}

// Before the owner's first group, with its comment. At the top they would take in rules that stand before any group,
// and at the end they would join a last group that has no rule.
std::size_t RobotsEdit::placeOfNewGroups() const
{
    const int skipped = endOfCloudflareLines();
    const auto first = std::ranges::find_if(
        m_lines, [&](const RobotsLine& line) { return line.number > skipped && isAgentLine(line); });
    if (first == m_lines.end())
        return m_bytes.size();
    int line = first->number;
    while (line > skipped + 1 && ascii::trimmed(m_texts[line - 2]).starts_with('#'))
        --line;
    return offsetOf(line);
}

std::string RobotsEdit::text() const
{
    std::string edited(m_bytes);
    const std::size_t place = placeOfNewGroups();
    std::size_t shift = 0;
    for (auto line = m_removed.rbegin(); line != m_removed.rend(); ++line) {
        edited.insert(offsetOf(*line), "# ");
        shift += offsetOf(*line) < place ? 2 : 0;
    }
    const bool lacksLineBreak = place == m_bytes.size() && !m_texts.empty() && !m_bytes.ends_with('\n');
    if (!m_added.empty())
        edited.insert(place + shift, std::string(lacksLineBreak ? m_lineBreak : "") + m_added);
    return edited;
}

std::string RobotsEdit::spelt(const RobotsLine& line)
{
    std::string key(spellingOf(line.key));
    key.front() += 'A' - 'a';
    return key + (line.value.empty() ? ":" : ": ") + line.value;
}

} // namespace sitewalk
