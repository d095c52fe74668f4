#include "html/directives.h"

#include "base/ascii.h"
#include "base/encoding.h"

namespace sitewalk {
namespace {

constexpr std::string_view plainDirectives[] = {
    "index",     "noindex",      "follow",      "nofollow",        "all",   "none",   "archive", "noarchive", "nocache",
    "nosnippet", "noimageindex", "notranslate", "indexifembedded", "noodp", "noydir", "noyaca"};
constexpr std::string_view directivesWithValue[] = {"max-snippet",       "max-image-preview", "max-video-preview",
                                                    "unavailable_after", "ai-grounding",      "ai-training"};
constexpr std::size_t mostDirectivesInOneList = 100;

std::vector<Directive> parseDirectiveList(std::string_view list, std::string bot, DirectiveSource source)
{
    std::vector<Directive> result;
    const auto add = [&](std::string_view name, std::string_view value) {
        if (result.size() < mostDirectivesInOneList)
            result.push_back({std::string(utf8Prefix(name, 100)), std::string(utf8Prefix(value, 100)), bot, source});
    };
    for (std::string_view item : ascii::split(list, ",;")) {
        // A date may hold a comma: "Friday, 25-Jun-10 15:00:00 PST".
        if (!result.empty() && result.back().name == "unavailable_after" && ascii::isDigit(item.front())) {
            result.back().value.append(", ").append(utf8Prefix(item, 100));
            continue;
        }
        while (!item.empty()) {
            const std::string word = ascii::lowered(item.substr(0, item.find_first_of(": \t\n\r")));
            item = ascii::trimmed(item.substr(word.size()));
            const bool hasColon = item.starts_with(':');
            if (hasColon)
                item = ascii::trimmed(item.substr(1));
            if (hasColon && source == DirectiveSource::Header && !isKnownDirective(word)) {
                bot = word == "robots" ? std::string(Directive::everyBot) : word;
            } else if (hasColon && !ascii::isOneOf(word, plainDirectives)) {
                const std::string_view value = word == "unavailable_after" ? item : item.substr(0, item.find(' '));
                add(word, value);
                item = ascii::trimmed(item.substr(value.size()));
            } else if (!word.empty()) {
                add(word, {});
            }
        }
    }
    return result;
}

bool hasDirective(const std::vector<Directive>& directives, const Bot& bot, std::string_view name)
{
    return std::ranges::any_of(directives, [&](const Directive& directive) {
        const auto isAddressed = [&](const std::string& token) {
            return ascii::equalsIgnoringCase(token, directive.bot);
        };
        return (directive.name == name || directive.name == "none") &&
               (directive.bot == Directive::everyBot || std::ranges::any_of(bot.tokens, isAddressed));
    });
}

} // namespace

std::vector<Directive> parseMetaRobots(std::string_view name, std::string_view content)
{
    const std::string bot = ascii::lowered(ascii::trimmed(name));
    if (bot == "robots")
        return parseDirectiveList(content, std::string(Directive::everyBot), DirectiveSource::Meta);
    const bool namesBot = bot.find("bot") != std::string::npos || bot.ends_with("spider") ||
                          ascii::isOneOf(bot, {"yandex", "google", "slurp", "sitewalk"});
    if (!namesBot)
        return {};
    // Such a name may belong to something else ("chatbot-id"), so only known directives count.
    auto directives = parseDirectiveList(content, bot, DirectiveSource::Meta);
    std::erase_if(directives, [](const Directive& directive) { return !isKnownDirective(directive.name); });
    return directives;
}

std::vector<Directive> parseRobotsHeader(std::string_view value)
{
    return parseDirectiveList(value, std::string(Directive::everyBot), DirectiveSource::Header);
}

bool forbidsIndexing(const std::vector<Directive>& directives, const Bot& bot)
{
    return hasDirective(directives, bot, "noindex");
}

bool forbidsFollowing(const std::vector<Directive>& directives, const Bot& bot)
{
    return hasDirective(directives, bot, "nofollow");
}

std::optional<Reason> reasonOfReply(const Visit& visit, const Bot& bot)
{
    if (visit.status >= 400)
        return visit.status >= 500 ? Reason::ServerError : Reason::ClientError;
    if (visit.status >= 300 || visit.redirectKind)
        return Reason::Redirect;
    if (forbidsIndexing(visit.directives, bot))
        return Reason::Noindex;
    return visit.canonicalState == CanonicalState::Other ? std::optional(Reason::Canonicalized) : std::nullopt;
}

bool isKnownDirective(std::string_view name)
{
    return ascii::isOneOf(name, plainDirectives) || ascii::isOneOf(name, directivesWithValue);
}

} // namespace sitewalk
