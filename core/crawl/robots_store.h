#pragma once

#include "robots/robots_rules.h"

#include <QByteArray>
#include <QCache>
#include <QTemporaryFile>

#include <memory>
#include <vector>

namespace sitewalk {

// Holds the robots.txt files of any number of hosts in bounded memory. They lie compressed in a temporary file, and
// only the rules that were used last stay parsed. So no host has to be asked twice.
class RobotsStore {
public:
    enum class Id : std::uint32_t {};

    // In bytes of the files themselves. Parsed, they take about ten times as much.
    static constexpr qsizetype usualParsedBytes = 2 << 20;

    explicit RobotsStore(Bot bot, qsizetype parsedBytes = usualParsedBytes);

    Id add(const QByteArray& content);
    QByteArray contentOf(Id id) const;
    std::shared_ptr<const RobotsRules> rulesOf(Id id) const;

private:
    struct Place {
        qint64 offset = 0;
        qint64 packedSize = 0;
        qsizetype size = 0;
        QByteArray unwritten = {}; // Where there is no room on disk.
    };

    Bot m_bot;
    std::vector<Place> m_places;
    mutable QTemporaryFile m_file;
    mutable QCache<std::uint32_t, std::shared_ptr<const RobotsRules>> m_parsed;
};

} // namespace sitewalk
