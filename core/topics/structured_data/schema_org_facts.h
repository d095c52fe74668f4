#pragma once

#include "html/fact_set.h"

namespace sitewalk {

namespace facts {
inline constexpr Fact jsonLdError{"json_ld_error", 4};
inline constexpr Fact jsonLdWithoutType{"json_ld_without_type", 4};
inline constexpr Fact jsonLdWithoutContext{"json_ld_without_context", 1};
inline constexpr Fact microdataWithoutType{"microdata_without_type", 1};

// These follow from the data files too, so a change to one of those needs the next version.
constexpr int validationVersion = 4;
inline constexpr Fact structuredItems{
    .key = "structured_items", .version = validationVersion, .mostBytes = 2 << 20}; // See packSummaries.
inline constexpr Fact topLevelTypes{.key = "top_level_types", .version = validationVersion, .mostBytes = 4000};
inline constexpr Fact missingField{
    .key = "missing_field", .version = validationVersion, .mostValues = 50}; // "Type: field"
inline constexpr Fact unknownType{.key = "unknown_type", .version = validationVersion, .mostValues = 20};
inline constexpr Fact unknownProperty{
    .key = "unknown_property", .version = validationVersion, .mostValues = 20}; // "Type: property"
inline constexpr Fact badValue{
    .key = "bad_value", .version = validationVersion, .mostValues = 20}; // The same, a line break and the value.

} // namespace facts

FactSet schemaOrgFacts();

} // namespace sitewalk
