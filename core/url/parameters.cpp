#include "url/parameters.h"

#include "base/ascii.h"

#include <QRegularExpression>

namespace sitewalk {

std::vector<Parameter> parametersOf(const Url& url)
{
    std::vector<Parameter> parameters;
    const std::size_t start = std::min(url.path().find(';'), url.path().size());
    for (const std::string_view part : ascii::split(url.pathAndQuery().substr(start), "?&;")) {
        const std::size_t equals = part.find('=');
        parameters.push_back({part.substr(0, equals), equals == std::string_view::npos
                                                          ? std::nullopt
                                                          : std::optional(part.substr(equals + 1))});
    }
    return parameters;
}

bool isSessionParameter(std::string_view name)
{
    const std::string lower = ascii::lowered(name);
    return ascii::isOneOf(lower, {"sid", "sess", "session", "session_id", "oscsid", "zenid", "cfid", "cftoken"}) ||
           lower.ends_with("sessid") || lower.find("sessionid") != std::string::npos;
}

bool holdsRandomToken(std::string_view text)
{
    static const QRegularExpression token("(?=[A-Za-z]*\\d)[A-Za-z0-9]{16,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}");
    return text.size() >= 16 && token.match(toQString(text)).hasMatch();
}

} // namespace sitewalk
