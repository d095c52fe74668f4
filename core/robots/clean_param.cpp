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
        const auto names = ascii::split(words[0], "&");
        m_rules.push_back({{names.begin(), names.end()}, std::string(words.size() > 1 ? words[1] : "")});
    }
}

Url CleanParams::cleaned(const Url& url) const
{
    return withoutParameters(url, [&](std::string_view name) {
        return std::ranges::any_of(m_rules, [&](const Rule& rule) {
            return ascii::isOneOf(name, rule.names) && matchesRobotsPattern(rule.pathPattern, url.path());
        });
    });
}

Url CleanParams::withoutTracking(const Url& url)
{
    return withoutParameters(
        url, [](std::string_view name) { return name.starts_with("utm_") || name == "ysclid" || name == "yrclid"; });
}

} // namespace sitewalk
