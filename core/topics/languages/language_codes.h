#pragma once

#include <string>
#include <string_view>

namespace sitewalk {

// As Google takes it: ISO 639-1, then perhaps a script, then perhaps an ISO 3166-1 region.
bool isValidHreflang(const std::string& code);
// For the lang attribute.
bool isValidLanguageTag(const std::string& tag);
std::string primaryLanguage(std::string_view code);

} // namespace sitewalk
