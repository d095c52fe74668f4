#include "sources/bot_verification.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "bots/bot.h"
#include "bots/bot_proof.h"
#include "net/address_guard.h"
#include "sources/address_ranges.h"
#include "sources/client_address.h"

#include <QDnsLookup>
#include <QEventLoop>
#include <QTimer>

#include <algorithm>
#include <array>
#include <map>

namespace sitewalk {
namespace {

constexpr int mostLookupsAtOnce = 16;

std::optional<BotProof> whyUnverifiable(const QHostAddress& address)
{
    if (address.isNull())
        return BotProof::Anonymised;
    if (isPrivateAddress(address))
        return BotProof::PrivateAddress;
    const Q_IPV6ADDR bytes = address.toIPv6Address();
    const bool isCut = address.protocol() == QAbstractSocket::IPv4Protocol
                           ? bytes[15] == 0
                           : std::all_of(bytes.c + 8, bytes.c + 16, [](quint8 byte) { return byte == 0; });
    return isCut ? std::optional(BotProof::Anonymised) : std::nullopt;
}

std::vector<BotClaim> claimsWhere(Database& database, const QString& condition)
{
    std::vector<BotClaim> claims;
    // Version 1 did not keep when an address was seen. It was not before the first day of the logs.
    const auto firstDay = database.run("SELECT min(day) FROM log_days").single<qint64>();
    for (Statement rows = database.run(
             "SELECT id, bot, address, hits, coalesce(last_seen, ?), verdict FROM log_addresses WHERE " + condition,
             firstDay);
         rows.next();) {
        const QHostAddress address(toQString(clientAddress(rows.get<std::string>(2))));
        claims.push_back({.id = rows.get<qint64>(0),
                          .bot = rows.get<QString>(1),
                          .address = address,
                          .proof = whyUnverifiable(address),
                          .hits = rows.get<qint64>(3),
                          .lastSeen = rows.get<qint64>(4),
                          .isKnownFake = rows.get<std::optional<BotProof>>(5) == BotProof::Fake});
    }
    return claims;
}

bool isUnder(const QString& name, const std::vector<std::string>& suffixes)
{
    return std::ranges::any_of(suffixes, [&](const std::string& suffix) {
        return name.endsWith('.' + toQString(suffix), Qt::CaseInsensitive);
    });
}

std::vector<std::string> suffixesOf(const QString& bot)
{
    const auto known = std::ranges::find(knownBots(), bot, &Bot::id);
    return known == knownBots().end() ? std::vector<std::string>() : known->dnsSuffixes;
}

// All the claims are of one address.
void verifyAddress(const std::vector<BotClaim*>& claims, const Resolver& resolver, const std::function<void()>& done)
{
    const QHostAddress address = claims.front()->address;
    const auto settle = [claims, done](const QString& name, BotProof ifOwn, BotProof otherwise) {
        for (BotClaim* claim : claims)
            std::tie(claim->hostName, claim->proof) =
                std::pair(name, isUnder(name, suffixesOf(claim->bot)) ? ifOwn : otherwise);
        done();
    };
    resolver.namesOf(address, [=, &resolver](const std::optional<QStringList>& names) {
        const QString name = names.value_or(QStringList()).value(0);
        if (std::ranges::none_of(claims,
                                 [&](const BotClaim* claim) { return isUnder(name, suffixesOf(claim->bot)); })) {
            settle(name, BotProof::Fake, names ? BotProof::Fake : BotProof::NoAnswer);
            return;
        }
        resolver.addressesOf(name, address.protocol() == QAbstractSocket::IPv6Protocol,
                             [=](const std::optional<QList<QHostAddress>>& found) {
                                 settle(name,
                                        !found                     ? BotProof::NoAnswer
                                        : found->contains(address) ? BotProof::Genuine
                                                                   : BotProof::Fake,
                                        BotProof::Fake);
                             });
    });
}

QString reverseNameOf(const QHostAddress& address)
{
    const Q_IPV6ADDR bytes = address.toIPv6Address();
    const bool isOld = address.protocol() == QAbstractSocket::IPv4Protocol;
    QString name;
    for (int at = 15; at >= (isOld ? 12 : 0); --at)
        name += isOld ? QString("%1.").arg(bytes[at])
                      : QString("%1.%2.").arg(bytes[at] & 15, 0, 16).arg(bytes[at] >> 4, 0, 16);
    return name + (isOld ? "in-addr.arpa" : "ip6.arpa");
}

template <class Item, class Read>
void lookUp(QDnsLookup::Type type, const QString& name, const Resolver::Answer<Item>& answer, Read read)
{
    auto* lookup = new QDnsLookup(type, name);
    QObject::connect(lookup, &QDnsLookup::finished, lookup, [lookup, answer, read] {
        QList<Item> items;
        for (const auto& record : (lookup->*read)())
            items << record.value();
        const bool hasAnswered = lookup->error() == QDnsLookup::NoError || lookup->error() == QDnsLookup::NotFoundError;
        lookup->deleteLater();
        answer(hasAnswered ? std::optional(items) : std::nullopt);
    });
    lookup->lookup();
}

// For each bot that the files speak for, when the newest of its files was made. The files do not say whose they are,
// and one engine's address may carry another's name, so most of a bot's hits must lie within them.
std::map<QString, qint64> botsOfRanges(const std::vector<AddressRanges>& files, const std::vector<BotClaim>& claims)
{
    std::map<QString, qint64> createdAt;
    std::vector<bool> isInside(claims.size());
    for (const AddressRanges& file : files) {
        for (std::size_t at = 0; at < claims.size(); ++at) {
            if (file.contains(claims[at].address)) {
                isInside[at] = true;
                createdAt[claims[at].bot] = std::max(createdAt[claims[at].bot], file.createdAt().value_or(0));
            }
        }
    }
    std::map<QString, qint64> lead;
    std::map<QString, qint64> recentLead; // A long log may be mostly from ranges that have been given up.
    for (std::size_t at = 0; at < claims.size(); ++at) {
        const BotClaim& claim = claims[at];
        const qint64 hits = isInside[at] ? claim.hits : claim.proof ? 0 : -claim.hits;
        lead[claim.bot] += hits;
        if (const auto created = createdAt.find(claim.bot);
            created != createdAt.end() && claim.lastSeen >= created->second)
            recentLead[claim.bot] += hits;
    }
    std::erase_if(createdAt, [&](const auto& bot) { return lead[bot.first] <= 0 && recentLead[bot.first] <= 0; });
    return createdAt;
}

} // namespace

Resolver Resolver::ofSystem()
{
    return {[](const QHostAddress& address, const Answer<QString>& answer) {
                lookUp(QDnsLookup::PTR, reverseNameOf(address), answer, &QDnsLookup::pointerRecords);
            },
            [](const QString& name, bool ipv6, const Answer<QHostAddress>& answer) {
                lookUp(ipv6 ? QDnsLookup::AAAA : QDnsLookup::A, name, answer, &QDnsLookup::hostAddressRecords);
            }};
}

QString storeBotProofs(Database& database, const std::vector<BotClaim>& claims)
{
    Statement set(database, "UPDATE log_addresses SET verdict = ?, host_name = coalesce(?, host_name) WHERE id = ?");
    for (const BotClaim& claim : claims) {
        if (claim.proof)
            set.run(claim.proof, claim.hostName, claim.id);
    }
    const auto count = [&](BotProof proof) {
        return database.run("SELECT count(*) FROM log_addresses WHERE verdict = ?", proof).single<qint64>();
    };
    // Impostors are common, but a log with nothing else holds the addresses of a CDN.
    if (count(BotProof::Genuine) == 0 && count(BotProof::Fake) >= 5)
        database.run("UPDATE log_addresses SET verdict = ? WHERE verdict = ?", BotProof::SeemsProxied, BotProof::Fake);
    QString summary = Tr::tr("Genuine IP addresses: %1. Fake: %2. Could not be verified: %3.")
                          .arg(count(BotProof::Genuine))
                          .arg(count(BotProof::Fake))
                          .arg(database.run("SELECT count(*) FROM log_addresses").single<qint64>() -
                               count(BotProof::Genuine) - count(BotProof::Fake));
    if (const qint64 older = count(BotProof::OlderThanRanges); older > 0)
        summary +=
            ' ' +
            Tr::tr(
                "Outside the ranges, but last seen before the range file was made: %1. Ranges change, so verify these by DNS or with an older file.")
                .arg(older);
    return summary;
}

std::vector<BotClaim> checkBotsByDns(Database& database, const Resolver& resolver, const Progress& progress)
{
    std::vector<BotClaim> claims =
        claimsWhere(database, "verdict IS NULL OR " +
                                  sql::isAnyOf("verdict", std::array{BotProof::NoAnswer, BotProof::OlderThanRanges}));
    std::map<QString, std::vector<BotClaim*>> byAddress;
    for (BotClaim& claim : claims) {
        claim.proof = suffixesOf(claim.bot).empty() ? BotProof::NoMethod : claim.proof;
        if (!claim.proof)
            byAddress[claim.address.toString()].push_back(&claim);
    }
    QEventLoop loop;
    auto next = byAddress.begin();
    int open = 0;
    double done = 0;
    const std::function<void()> askMore = [&] {
        while (open < mostLookupsAtOnce && next != byAddress.end() &&
               progress.step(Tr::tr("Verifying the bots"), done / static_cast<double>(byAddress.size()))) {
            ++open;
            verifyAddress((next++)->second, resolver, [&] {
                QTimer::singleShot(0, &loop, [&] {
                    --open;
                    ++done;
                    askMore();
                });
            });
        }
        if (open == 0)
            loop.quit();
    };
    QTimer::singleShot(0, &loop, askMore);
    loop.exec();
    return claims;
}

Result<std::vector<BotClaim>> checkBotsByRanges(Database& database, const QStringList& paths)
{
    std::vector<AddressRanges> files;
    for (const QString& path : paths) {
        auto file = AddressRanges::read(path);
        if (!file)
            return file.error();
        files.push_back(std::move(*file));
    }
    const std::map<QString, qint64> createdAt = botsOfRanges(files, claimsWhere(database, "1"));
    std::vector<BotClaim> claims = claimsWhere(database, QString("verdict IS NOT %1").arg(raw(BotProof::Genuine)));
    for (BotClaim& claim : claims) {
        const auto created = createdAt.find(claim.bot);
        if (created == createdAt.end())
            continue;
        if (std::ranges::any_of(files, [&](const AddressRanges& file) { return file.contains(claim.address); }))
            claim.proof = BotProof::Genuine;
        else if (!claim.proof && claim.lastSeen >= created->second)
            claim.proof = BotProof::Fake;
        else if (!claim.proof && !claim.isKnownFake)
            claim.proof = BotProof::OlderThanRanges;
    }
    return claims;
}

} // namespace sitewalk
