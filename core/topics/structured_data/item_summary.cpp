#include "topics/structured_data/item_summary.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "base/enum_sets.h"
#include "base/ids.h"
#include "topics/structured_data/vocabulary_problems.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sitewalk {
namespace {

constexpr std::size_t mostItemsListed = 500;
constexpr std::size_t mostProblemsOfItem = 100;
constexpr std::size_t mostProblemsOfPage = 1000;
constexpr std::size_t longestQuotedValue = 200;

QJsonArray withoutEmptyEnd(QJsonArray array)
{
    while (array.last().isString() && array.last().toString().isEmpty())
        array.removeLast();
    return array;
}

std::string textAt(const QJsonValue& array, int index)
{
    return array[index].toString().toStdString();
}

} // namespace

std::vector<ItemSummary> summariesOf(const std::vector<ValidatedItem>& items)
{
    std::vector<ItemSummary> summaries;
    std::size_t room = mostProblemsOfPage;
    for (const ValidatedItem& validated : std::span(items).first(std::min(items.size(), mostItemsListed))) {
        ItemSummary& summary = summaries.emplace_back(
            ItemSummary{validated.item->format, typesAsText(*validated.item), {}, validated.retiredRichResult});
        for (const std::string& name : validated.richResults)
            summary.richResults.append(summary.richResults.empty() ? "" : ", ").append(name);
        for (const auto& entry : validated.problems) {
            Problem problem = entry.second;
            problem.value = std::string(utf8Prefix(problem.value, longestQuotedValue));
            if (summary.problems.size() < std::min(room, mostProblemsOfItem) && !isAmong(summary.problems, problem))
                summary.problems.push_back(std::move(problem));
        }
        room -= summary.problems.size();
    }
    return summaries;
}

std::string packSummaries(const std::vector<ItemSummary>& summaries)
{
    // The pages of a template mostly have the same.
    thread_local std::vector<ItemSummary> last;
    thread_local std::string lastPacked = "[]";
    if (summaries == last)
        return lastPacked;
    last = summaries;
    QJsonArray items;
    for (const ItemSummary& summary : summaries) {
        QJsonArray problems;
        for (const Problem& problem : summary.problems)
            problems << withoutEmptyEnd({raw(problem.cause), toQString(problem.type), toQString(problem.property),
                                         toQString(problem.detail), toQString(problem.value)});
        items << withoutEmptyEnd({raw(summary.format), toQString(summary.type), problems,
                                  toQString(summary.richResults), toQString(summary.retiredRichResult)});
    }
    return lastPacked = QJsonDocument(items).toJson(QJsonDocument::Compact).toStdString();
}

std::vector<ItemSummary> unpackSummaries(std::string_view packed)
{
    std::vector<ItemSummary> summaries;
    for (const QJsonValue item : QJsonDocument::fromJson(toBytes(packed)).array()) {
        ItemSummary& summary = summaries.emplace_back(
            ItemSummary{MarkupFormat{item[0].toInt()}, textAt(item, 1), textAt(item, 3), textAt(item, 4)});
        for (const QJsonValue problem : item[2].toArray())
            summary.problems.push_back({ProblemCause{problem[0].toInt()}, textAt(problem, 1), textAt(problem, 2),
                                        textAt(problem, 4), textAt(problem, 3)});
    }
    return summaries;
}

} // namespace sitewalk
