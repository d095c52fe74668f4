#include "project/sql_functions.h"

#include "base/ascii.h"
#include "base/case_folding.h"
#include "base/packing.h"
#include "base/text_measure.h"
#include "model/headers.h"
#include "project/dated_hits.h"
#include "project/packed.h"

#include <QDate>
#include <QRegularExpression>

#include <sqlite3.h>

namespace sitewalk {
namespace {

std::string_view textOfArgument(sqlite3_value* argument)
{
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(argument));
    return text ? std::string_view(text, static_cast<std::size_t>(sqlite3_value_bytes(argument))) : std::string_view();
}

bool isNullArgument(sqlite3_value* argument)
{
    return sqlite3_value_type(argument) == SQLITE_NULL;
}

void foldCaseInSql(sqlite3_context* context, int, sqlite3_value** arguments)
{
    if (isNullArgument(arguments[0]))
        return;
    const std::string folded = foldCase(textOfArgument(arguments[0]));
    sqlite3_result_text64(context, folded.data(), folded.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

void countCharactersInSql(sqlite3_context* context, int, sqlite3_value** arguments)
{
    if (!isNullArgument(arguments[0]))
        sqlite3_result_int(context, countCharacters(textOfArgument(arguments[0])));
}

void widthInArialInSql(sqlite3_context* context, int, sqlite3_value** arguments)
{
    if (!isNullArgument(arguments[0]))
        sqlite3_result_int(context, widthInArial(textOfArgument(arguments[0]), sqlite3_value_double(arguments[1])));
}

void hostOfUrlInSql(sqlite3_context* context, int, sqlite3_value** arguments)
{
    if (const auto url = Url::parse(textOfArgument(arguments[0]))) {
        const std::string host(url->host());
        sqlite3_result_text64(context, host.data(), host.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }
}

void headerValueInSql(sqlite3_context* context, int, sqlite3_value** arguments)
{
    const Headers headers = Headers::fromText(textOfArgument(arguments[0]));
    if (const auto value = headers.find(textOfArgument(arguments[1])))
        sqlite3_result_text64(context, value->data(), value->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

// Null unless the text is a W3C Datetime, in which a time needs its zone.
void dayOfW3cDatetimeInSql(sqlite3_context* context, int, sqlite3_value** arguments)
{
    static const QRegularExpression form(R"(^[\d-]{4,10}(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d))?$)");
    const QString written = toQString(textOfArgument(arguments[0]));
    const QString day = (written + "-01-01").left(10);
    if (written.contains(form) && QDate::fromString(day, Qt::ISODate).isValid())
        sqlite3_result_text(context, day.toUtf8().constData(), -1, SQLITE_TRANSIENT);
}

void countHeadingsInSql(sqlite3_context* context, int, sqlite3_value** arguments)
{
    sqlite3_result_int64(context, std::ranges::count(unpackHeadings(textOfArgument(arguments[0])),
                                                     sqlite3_value_int(arguments[1]), &Heading::level));
}

template <std::int64_t HitSums::* sum>
void sumDatedHitsInSql(sqlite3_context* context, int, sqlite3_value** arguments)
{
    const HitSums sums = sumDatedHits(textOfArgument(arguments[0]), sqlite3_value_int64(arguments[1]),
                                      sqlite3_value_int64(arguments[2]));
    sqlite3_result_int64(context, sums.*sum);
}

// An aggregate. readPageFacts reads what it packs.
void packFactInSql(sqlite3_context* context, int, sqlite3_value** arguments)
{
    auto** packed = static_cast<std::string**>(sqlite3_aggregate_context(context, sizeof(std::string*)));
    if (!packed) {
        sqlite3_result_error_nomem(context);
        return;
    }
    *packed = *packed ? *packed : new std::string;
    const bool isNumber = sqlite3_value_type(arguments[1]) == SQLITE_INTEGER;
    packText(**packed, textOfArgument(arguments[0]));
    packNumber(**packed, isNumber ? 1 : 0);
    if (isNumber)
        packNumber(**packed, static_cast<std::uint64_t>(sqlite3_value_int64(arguments[1])));
    else
        packText(**packed, textOfArgument(arguments[1]));
}

void finishPackedFactsInSql(sqlite3_context* context)
{
    auto** held = static_cast<std::string**>(sqlite3_aggregate_context(context, 0));
    if (const std::unique_ptr<std::string> packed(held ? *held : nullptr); packed)
        sqlite3_result_blob64(context, packed->data(), packed->size(), SQLITE_TRANSIENT);
}

} // namespace

void addSqlFunctions(sqlite3* connection)
{
    const auto add = [connection](const char* name, int arguments, auto* function) {
        sqlite3_create_function(connection, name, arguments, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, function,
                                nullptr, nullptr);
    };
    sqlite3_create_function(connection, "pack_facts", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, nullptr,
                            packFactInSql, finishPackedFactsInSql);
    add("fold_case", 1, foldCaseInSql);
    add("count_characters", 1, countCharactersInSql);
    add("width_in_arial", 2, widthInArialInSql);
    add("count_headings", 2, countHeadingsInSql);
    add("day_of_w3c_datetime", 1, dayOfW3cDatetimeInSql);
    add("host_of_url", 1, hostOfUrlInSql);
    add("header_value", 2, headerValueInSql);
    add("hits_between", 3, sumDatedHitsInSql<&HitSums::hits>);
    add("not_modified_between", 3, sumDatedHitsInSql<&HitSums::notModified>);
    add("redirects_between", 3, sumDatedHitsInSql<&HitSums::redirects>);
    add("errors_between", 3, sumDatedHitsInSql<&HitSums::errors>);
    add("last_seen_between", 3, sumDatedHitsInSql<&HitSums::lastSeen>);
    add("last_status_between", 3, sumDatedHitsInSql<&HitSums::lastStatus>);
}

} // namespace sitewalk
