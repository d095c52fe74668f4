#include "tabular/map_columns.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace sitewalk {

namespace {

QRegularExpression wordsOfHeading(const char* beginnings, const char* anywhere)
{
    return QRegularExpression(QString(R"((?<!\p{L})(?:%1)|%2)").arg(beginnings, anywhere),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

HeadingSide sideOfHeading(QString heading)
{
    static const QRegularExpression old = wordsOfHeading(
        R"(old|from\b|source|src\b|origin|legacy|previous|former|before|request|to (?:be )?redirect(?:ed)?$|alte?[rs]?\b|von\b|vorher|bisher|ursprung|ancien|antig|anterior|orige|)"
        R"(vecchi|oude?\b|bron|gam(?:la|mal|mel)|vanha|eski|kaynak|régi|forrás|vechi|star[aáéyýi]\b|původní|zdroj|źródł|)"
        R"(стар|откуда|источник|исходн|джерел|παλ)",
        "quell|旧|舊|元|源|이전|기존");
    static const QRegularExpression fresh = wordsOfHeading(
        R"(new(?!s)|target|dest|expected|final|after|action data|neue?[rs]?\b|nachher|nouv|cible|nuev|nuov|nieuw|doel|ny[at]?\b|mål|uusi|kohde|)"
        R"(yeni|hedef|új\b|cél|no[uvw][aáéyýoeă]?\b|cíl|cieľ|cel\b|docelow|нов|куда|цел|ціль|νέ)",
        "ziel|新|先|目标|目標|새|대상");
    static const QRegularExpression probablyOld =
        wordsOfHeading(R"(current|existing|live\b|aktu|actuel|atual|huidig|stávající|текущ|broken|404)",
                       R"(^(?:url|address|path|page|key|de|da|desde|van|från|fra|z|od)$)");
    static const QRegularExpression probablyNew = wordsOfHeading(
        R"(to\b|redirect|redirig|nach\b|naar\b|vers\b|weiterleit|přesměrov|przekierow|редирект|location)",
        "^(?:value|para|hacia|till?|do|na|à)$");
    static const QRegularExpression wordEdge(R"((?<=\p{Ll})(?=\p{Lu})|_|(?<=^url)(?=\w{2})|(?<=\w{2})(?=url$))");
    heading = heading.left(200).replace(wordEdge, " ");
    const bool isOld = heading.contains(old);
    if (isOld != heading.contains(fresh))
        return isOld ? HeadingSide::Old : HeadingSide::New;
    if (isOld)
        return HeadingSide::Unknown;
    return heading.contains(probablyNew)   ? HeadingSide::ProbablyNew
           : heading.contains(probablyOld) ? HeadingSide::ProbablyOld
                                           : HeadingSide::Unknown;
}

void chooseMapColumns(TableReading& reading, const std::vector<qsizetype>& counts)
{
    struct Candidate {
        qsizetype column;
        HeadingSide side;
    };

    constexpr std::size_t mostCandidates = 100;
    std::vector<Candidate> candidates;
    for (qsizetype column = 0; std::cmp_less(column, counts.size()) && candidates.size() < mostCandidates; ++column) {
        if (counts[column] > 0)
            candidates.push_back({column, sideOfHeading(reading.header.value(column))});
    }
    // A URL in a note or two makes no column of them.
    const qsizetype most = counts.empty() ? 0 : std::ranges::max(counts);
    const auto isStray = [&](const Candidate& one) {
        return one.side == HeadingSide::Unknown && counts[one.column] * 10 < most;
    };
    if (std::ssize(candidates) - std::ranges::count_if(candidates, isStray) >= 2)
        std::erase_if(candidates, isStray);
    if (candidates.size() < 2) {
        const qsizetype only = candidates.empty() ? 0 : candidates.front().column;
        reading.columns = {{ColumnRole::OldUrl, only}, {ColumnRole::NewUrl, only + 1}};
        return;
    }

    const auto best = std::ranges::max_element(candidates, {}, &Candidate::side);
    const Candidate source = *best;
    candidates.erase(best);
    const Candidate target = *std::ranges::min_element(candidates, {}, &Candidate::side);
    reading.columns = {{ColumnRole::OldUrl, source.column}, {ColumnRole::NewUrl, target.column}};

    const bool hasHeadings =
        !reading.header.value(source.column).isEmpty() && !reading.header.value(target.column).isEmpty();
    const bool hasRival = std::ranges::any_of(candidates, [&](const Candidate& other) {
        return other.column != target.column && (other.side == source.side || other.side == target.side);
    });
    // One word is too little to turn a map round, for the line may be a title with a comma.
    const bool isTurnedByOneHeading =
        source.column > target.column && (source.side == HeadingSide::Unknown || target.side == HeadingSide::Unknown);
    if (hasRival && source.side != target.side)
        reading.doubt =
            Tr::tr(
                "several columns could hold the old or the new URLs, and only column %1 was taken to redirect to column %2.")
                .arg(reading.nameOfColumn(source.column), reading.nameOfColumn(target.column));
    else if (hasRival || isTurnedByOneHeading || (hasHeadings && source.side == target.side))
        reading.doubt =
            Tr::tr(
                "the headings do not tell which URLs are old and which new, so column %1 was taken to redirect to column %2.")
                .arg(reading.nameOfColumn(source.column), reading.nameOfColumn(target.column));
}

} // namespace sitewalk
