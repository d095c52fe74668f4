#include "robots/clean_param.h"

#include "base/ascii.h"
#include "robots/pattern.h"
#include "robots/robots_file.h"

namespace sitewalk {
namespace {

template <class IsDropped>
Url withoutParameters(const Url& url, IsDropped isDropped)
{
    std::vector<std::string_view> parameters = ascii::split(url.query(), "&");
    if (std::erase_if(parameters, [&](std::string_view parameter) {
            return isDropped(parameter.substr(0, parameter.find('=')));
        }) == 0)
        return url;
    std::string text = url.text().substr(0, url.text().find('?'));
    for (const std::string_view& parameter : parameters)
        text.append(&parameter == parameters.data() ? "?" : "&").append(parameter);
    return Url::parse(text).value_or(url);
}

} // namespace

CleanParams::CleanParams(std::string_view robotsBytes)
{
    for (const RobotsLine& line : readRobotsLines(robotsBytes, RobotsDialect::Rfc9309)) {
        const auto words = ascii::split(line.value, " \t");
        if (line.key != RobotsKey::CleanParam || words.empty())
            continue;
        for (const std::string_view name : ascii::split(words[0], "&"))
            m_patternsOfName[std::string(name)].push_back(m_pathPatterns.size());
        m_pathPatterns.emplace_back(words.size() > 1 ? words[1] : "");
    }
}

Url CleanParams::cleaned(const Url& url) const
{
    return withoutParameters(url, [&](std::string_view name) {
        const auto named = m_patternsOfName.find(name);
        return named != m_patternsOfName.end() && std::ranges::any_of(named->second, [&](std::size_t pattern) {
                   return matchesRobotsPattern(m_pathPatterns[pattern], url.path());
               });
    });
}

Url CleanParams::withoutTracking(const Url& url)
{
    return withoutParameters(
        url, [](std::string_view name) { return name.starts_with("utm_") || name == "ysclid" || name == "yrclid"; });
}

} // namespace sitewalk
