#include "crawl/robots_store.h"

#include "base/ascii.h"
#include "base/compression.h"
#include "base/ids.h"

#include <algorithm>

namespace sitewalk {

RobotsStore::RobotsStore(Bot bot, qsizetype parsedBytes) : m_bot(std::move(bot)), m_parsed(parsedBytes) {}

RobotsStore::Id RobotsStore::add(const QByteArray& content)
{
    Place& place = m_places.emplace_back(Place{.size = content.size()});
    if (!content.isEmpty()) {
        const QByteArray packed = compressZstd(view(content));
        // On Linux the file has no name unless one is asked for, so not even a kill leaves it behind.
        // Unbuffered, or a write that failed would be tried again with each read.
        const bool isOpen =
            m_file.isOpen() || static_cast<QFile&>(m_file).open(QIODevice::ReadWrite | QIODevice::Unbuffered);
        place.offset = isOpen ? m_file.size() : 0;
        place.packedSize = packed.size();
        if (!isOpen || !m_file.seek(place.offset) || m_file.write(packed) != packed.size())
            place.unwritten = packed;
    }
    return static_cast<Id>(m_places.size() - 1);
}

QByteArray RobotsStore::contentOf(Id id) const
{
    const Place& place = m_places[raw(id)];
    if (place.size == 0)
        return {};
    const QByteArray packed =
        place.unwritten.isEmpty() && m_file.seek(place.offset) ? m_file.read(place.packedSize) : place.unwritten;
    return decompress(Coding::Zstd, view(packed), place.size).bytes;
}

std::shared_ptr<const RobotsRules> RobotsStore::rulesOf(Id id) const
{
    if (const auto* kept = m_parsed.object(raw(id)))
        return *kept;
    const QByteArray content = contentOf(id);
    // Rules that cannot be read back keep the crawler out, like those of a server that fails.
    const bool isWhole = content.size() == m_places[raw(id)].size;
    auto rules = std::make_shared<const RobotsRules>(
        RobotsRules::ofReply(isWhole ? std::optional(200) : std::nullopt, view(content), m_bot));
    constexpr qsizetype leastCost = 100;
    m_parsed.insert(raw(id), new auto(rules), std::clamp<qsizetype>(content.size(), leastCost, robotsSizeLimit));
    return rules;
}

} // namespace sitewalk
