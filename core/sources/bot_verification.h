#pragma once

#include "base/progress.h"
#include "bots/bot_proof.h"
#include "project/database.h"

#include <QHostAddress>

namespace sitewalk {

// Each answers at once or later, on the calling thread. No list means that DNS did not answer; an empty one, that
// there is no such record.
struct Resolver {
    template <class Item>
    using Answer = std::function<void(std::optional<QList<Item>>)>;
    std::function<void(const QHostAddress&, Answer<QString>)> namesOf;
    std::function<void(const QString&, bool ipv6, Answer<QHostAddress>)> addressesOf;

    static Resolver ofSystem();
};

// An address in the logs that used a bot's name.
struct BotClaim {
    qint64 id = 0;
    QString bot;
    QHostAddress address;
    std::optional<BotProof> proof;
    QString hostName;
    qint64 hits = 0;
    qint64 lastSeen = 0;
    bool isKnownFake = false; // By an earlier check.
};

// By reverse, then forward DNS. An address that has its verdict is not asked about again. After a cancel it gives the
// answers so far.
std::vector<BotClaim> checkBotsByDns(Database& database, const Resolver& resolver, const Progress& progress);
// Against files of ranges as the engines publish them. They speak for the bots that came mostly from within them.
// Ranges change, so an address outside them is fake only if it was seen after the file was made.
Result<std::vector<BotClaim>> checkBotsByRanges(Database& database, const QStringList& paths);
// Returns a summary.
QString storeBotProofs(Database& database, const std::vector<BotClaim>& claims);

} // namespace sitewalk
