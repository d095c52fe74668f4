#include "html/reference_syntax.h"

#include "base/ascii.h"

namespace sitewalk {
namespace {

constexpr std::string_view htmlSpaces = " \t\n\f\r";

void skipAnyOf(std::string_view& text, std::string_view characters)
{
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view takeUpToAnyOf(std::string_view& text, std::string_view characters)
{
    const std::string_view taken = text.substr(0, text.find_first_of(characters));
    text.remove_prefix(taken.size());
    return taken;
}

bool skipCharacter(std::string_view& text, char c)
{
    const bool found = text.starts_with(c);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

// The text starts after a backslash.
void takeCssEscape(std::string_view& text, std::string& out)
{
    char32_t code = 0;
    int digits = 0;
    for (; digits < 6 && !text.empty() && ascii::hexValue(text.front()) >= 0; ++digits, text.remove_prefix(1))
        code = code * 16 + ascii::hexValue(text.front());
    if (digits > 0) {
        code = code == 0 || code > 0x10ffff ? 0xfffd : code;
        out += QString::fromUcs4(&code, 1).toStdString();
        text.remove_prefix(!text.empty() && ascii::isSpace(text.front()) ? 1 : 0);
    } else if (!text.empty()) {
        if (text.front() != '\n')
            out += text.front();
        text.remove_prefix(1);
    }
}

// A quoted string, or else what stands before ")".
std::string takeCssValue(std::string_view& text)
{
    const bool quoted = text.starts_with('"') || text.starts_with('\'');
    const char end = quoted ? text.front() : ')';
    text.remove_prefix(quoted ? 1 : 0);
    std::string value;
    while (!text.empty() && text.front() != end && !(quoted && text.front() == '\n')) {
        if (skipCharacter(text, '\\')) {
            takeCssEscape(text, value);
        } else {
            value += text.front();
            text.remove_prefix(1);
        }
    }
    if (quoted)
        skipCharacter(text, end);
    return value;
}

bool isCssNameCharacter(char c)
{
    return ascii::isLetter(c) || ascii::isDigit(c) || c == '-' || c == '_' || c == '@' || !ascii::isAscii(c);
}

} // namespace

std::optional<Refresh> parseRefresh(std::string_view value)
{
    skipAnyOf(value, htmlSpaces);
    const std::string_view digits = value.substr(0, value.find_first_not_of("0123456789"));
    if (digits.empty() && !value.starts_with('.'))
        return std::nullopt;
    Refresh refresh{std::chrono::seconds(digits.empty() ? 0 : ascii::toNumber<int>(digits).value_or(INT_MAX))};
    skipAnyOf(value, "0123456789.");
    if (!value.empty() && value.front() != ';' && value.front() != ',' && !ascii::isSpace(value.front()))
        return std::nullopt;
    skipAnyOf(value, htmlSpaces);
    if (!skipCharacter(value, ';'))
        skipCharacter(value, ',');
    skipAnyOf(value, htmlSpaces);
    if (ascii::startsWithIgnoringCase(value, "url")) {
        if (std::string_view rest = ascii::trimmed(value.substr(3)); skipCharacter(rest, '='))
            value = ascii::trimmed(rest);
    }
    if (value.starts_with('"') || value.starts_with('\''))
        value = value.substr(1, value.find(value.front(), 1) - 1);
    refresh.url = ascii::trimmed(value);
    return refresh;
}

std::vector<std::string_view> parseSrcset(std::string_view value)
{
    std::vector<std::string_view> urls;
    for (skipAnyOf(value, ", \t\n\f\r"); !value.empty(); skipAnyOf(value, ", \t\n\f\r")) {
        // Only white space ends a URL, so it may hold commas; those at its end close the candidate.
        const std::string_view url = takeUpToAnyOf(value, htmlSpaces);
        urls.push_back(url.substr(0, url.find_last_not_of(',') + 1));
        while (!url.ends_with(',') && !value.empty() && !value.starts_with(',')) {
            takeUpToAnyOf(value, ",(");
            if (value.starts_with('('))
                takeUpToAnyOf(value, ")");
        }
    }
    return urls;
}

bool upgradesRequests(std::string_view policy)
{
    return ascii::isOneOf("upgrade-insecure-requests", ascii::split(ascii::lowered(policy), ";,"));
}

std::vector<HeaderLink> parseLinkHeader(std::string_view value)
{
    std::vector<HeaderLink> links;
    for (takeUpToAnyOf(value, "<"); skipCharacter(value, '<'); takeUpToAnyOf(value, "<")) {
        HeaderLink& link = links.emplace_back();
        link.url = takeUpToAnyOf(value, ">");
        for (takeUpToAnyOf(value, ";,"); skipCharacter(value, ';'); takeUpToAnyOf(value, ";,")) {
            const std::string name = ascii::lowered(ascii::trimmed(takeUpToAnyOf(value, "=;,")));
            if (!skipCharacter(value, '='))
                continue;
            skipAnyOf(value, htmlSpaces);
            const std::string_view text =
                skipCharacter(value, '"') ? takeUpToAnyOf(value, "\"") : takeUpToAnyOf(value, ";,");
            if (name == "hreflang")
                link.hreflang = ascii::trimmed(text);
            if (name == "rel" && link.relations.empty()) {
                for (const std::string_view relation : ascii::split(text, " \t'"))
                    link.relations.push_back(ascii::lowered(relation));
            }
        }
    }
    return links;
}

std::vector<CssReference> parseCssReferences(std::string_view css)
{
    std::vector<CssReference> references;
    std::string atRule;        // The one whose prelude or block we are in.
    std::string_view property; // The last name before a colon.
    std::string_view name;     // The name just read.
    int imageSetDepth = 0;     // Open parentheses, from image-set( on.
    bool faceHasFile = false;  // A browser loads the first file of a @font-face whose format it knows.
    const auto add = [&](const std::string& url) {
        // Namespaces are names; behaviours are for Internet Explorer; a custom property resolves where it is used.
        const bool isFetched = !ascii::isOneOf(atRule, {"@namespace", "@supports", "@-moz-document", "@document"}) &&
                               !property.ends_with("behavior") && !property.starts_with("--");
        const std::string_view trimmed = ascii::trimmed(url);
        if (!isFetched || trimmed.empty() || trimmed.starts_with('#'))
            return;
        const LinkKind kind = atRule == "@import"      ? LinkKind::Stylesheet
                              : atRule == "@font-face" ? LinkKind::Font
                                                       : LinkKind::Image;
        const std::string_view path = trimmed.substr(0, trimmed.find_first_of("?#"));
        const bool isFallback = kind == LinkKind::Font &&
                                (path.ends_with(".eot") || path.ends_with(".svg") || std::exchange(faceHasFile, true));
        references.push_back({std::string(trimmed), kind, isFallback ? LinkFlag::Fallback : LinkFlags()});
    };
    while (!css.empty()) {
        const char c = css.front();
        if (css.starts_with("/*")) {
            css.remove_prefix(std::min(css.find("*/", 2), css.size() - 2) + 2);
        } else if (c == '"' || c == '\'') {
            const std::string text = takeCssValue(css);
            if (atRule == "@import" || imageSetDepth == 1)
                add(text);
        } else if (isCssNameCharacter(c)) {
            name = css.substr(0, std::ranges::find_if_not(css, isCssNameCharacter) - css.begin());
            css.remove_prefix(name.size());
            if (c == '@') {
                atRule = ascii::lowered(name);
            } else if (ascii::equalsIgnoringCase(name, "url") && skipCharacter(css, '(')) {
                skipAnyOf(css, htmlSpaces);
                add(takeCssValue(css));
                takeUpToAnyOf(css, ")");
                skipCharacter(css, ')');
            } else if (name.ends_with("image-set") && skipCharacter(css, '(')) {
                imageSetDepth = 1;
            }
        } else {
            if (c == ':')
                property = name;
            if (imageSetDepth > 0 && (c == '(' || c == ')'))
                imageSetDepth += c == '(' ? 1 : -1;
            if (c == '}' || ((c == ';' || c == '{') && atRule != "@font-face"))
                atRule.clear();
            faceHasFile = faceHasFile && c != '}';
            if (c == '}' || c == ';' || c == '{')
                property = {};
            css.remove_prefix(c == '\\' && css.size() > 1 ? 2 : 1);
        }
    }
    return references;
}

} // namespace sitewalk
