#pragma once

#include <QHash>
#include <QStringList>

#include <optional>
#include <string_view>

namespace sitewalk {

// Tells bots by their User-Agent: it numbers their names, and remembers its answers.
class BotRecogniser {
public:
    // An index into ids(). Nothing for a visitor.
    std::optional<int> botOf(std::string_view agent);
    const QStringList& ids() const { return m_ids; }

private:
    QStringList m_ids;
    QHash<QString, int> m_indexOfId;
    QHash<quint64, std::optional<int>> m_known;
};

} // namespace sitewalk
