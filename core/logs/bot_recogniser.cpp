#include "logs/bot_recogniser.h"

#include "base/hash.h"
#include "base/ids.h"
#include "bots/bot.h"
#include "logs/agent_names.h"

#include <algorithm>

namespace sitewalk {
namespace {

constexpr qsizetype mostAgentsRemembered = 200'000;
constexpr qsizetype mostBotNames = 2000;

} // namespace

std::optional<int> BotRecogniser::botOf(std::string_view agent)
{
    const quint64 key = raw(hashOf(agent));
    if (const auto known = m_known.constFind(key); known != m_known.constEnd())
        return *known;
    if (m_known.size() > mostAgentsRemembered)
        m_known.clear();
    QString id = botNameOf(agent.substr(0, 1000));
    if (id.isEmpty())
        return m_known[key] = std::nullopt;
    if (m_ids.size() >= mostBotNames && !m_indexOfId.contains(id) &&
        std::ranges::find(knownBots(), id, &Bot::id) == knownBots().end())
        id = "other";
    if (!m_indexOfId.contains(id)) {
        m_indexOfId[id] = static_cast<int>(m_ids.size());
        m_ids << id;
    }
    return m_known[key] = m_indexOfId[id];
}

} // namespace sitewalk
