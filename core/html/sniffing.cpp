#include "html/sniffing.h"

#include "base/ascii.h"
#include "html/tag_scanner.h"

namespace sitewalk {
namespace {

// The HTML standard's "extracting a character encoding from a meta element", which also suits the header.
std::optional<Encoding> charsetParameter(std::string_view text)
{
    constexpr std::string_view word = "charset";
    for (std::size_t at = 0; (at = ascii::findIgnoringCase(text, word)) != std::string_view::npos;) {
        text = ascii::trimmed(text.substr(at + word.size()));
        if (!text.starts_with('='))
            continue;
        text = ascii::trimmed(text.substr(1));
        if (!text.starts_with('"') && !text.starts_with('\''))
            return Encoding::forLabel(text.substr(0, text.find_first_of("; \t\n\f\r,")));
        const std::size_t end = text.find(text.front(), 1);
        return end == std::string_view::npos ? std::nullopt : Encoding::forLabel(text.substr(1, end - 1));
    }
    return std::nullopt;
}

std::optional<Encoding> encodingOfMeta(const ScannedToken& meta)
{
    const auto attributes = meta.attributes(64);
    const auto value = [&](std::string_view name) -> std::optional<std::string_view> {
        const auto found = std::ranges::find_if(attributes, [&](const ScannedAttribute& attribute) {
            return ascii::equalsIgnoringCase(attribute.name, name);
        });
        return found == attributes.end() ? std::nullopt : std::optional(found->value);
    };
    if (const auto charset = Encoding::forLabel(value("charset").value_or("")))
        return charset;
    if (ascii::equalsIgnoringCase(value("http-equiv").value_or(""), "content-type"))
        return charsetParameter(value("content").value_or(""));
    return std::nullopt;
}

// A declaration that could be read as ASCII cannot truly be in UTF-16.
Encoding asDeclaredInAscii(const Encoding& declared)
{
    if (declared.isUtf16())
        return {};
    return declared.name() == "x-user-defined" ? Encoding::windows1252() : declared;
}

std::optional<Encoding> firstDeclaringMeta(std::string_view bytes, bool searchRawText)
{
    TagScanner scanner(bytes);
    while (const auto token = scanner.next()) {
        if (searchRawText)
            scanner.treatAsRawText({});
        if (const auto encoding =
                token->is(ScannedToken::Kind::StartTag, "meta") ? encodingOfMeta(*token) : std::nullopt)
            return encoding;
    }
    return std::nullopt;
}

std::optional<Encoding> declaredInPage(std::string_view bytes)
{
    if (const auto declared = firstDeclaringMeta(bytes, false))
        return declared;
    // Browsers begin with a prescan of the first 1024 bytes, which takes a meta inside a script for a real one.
    const auto prescanned = firstDeclaringMeta(bytes.substr(0, 1024), true);
    return prescanned ? prescanned : declaredInXml(bytes);
}

std::optional<Encoding> declaredOutsideText(std::string_view bytes, std::string_view contentType)
{
    const auto fromBom = Encoding::fromBom(bytes);
    return fromBom ? fromBom : charsetParameter(contentType);
}

} // namespace

Encoding chooseHtmlEncoding(std::string_view bytes, std::string_view contentType)
{
    if (const auto certain = declaredOutsideText(bytes, contentType))
        return *certain;
    if (const auto declared = declaredInPage(bytes))
        return asDeclaredInAscii(*declared);
    // A page that was cut at the size limit may end inside a character.
    const bool isUtf8 = isValidUtf8(bytes) || (bytes.size() > 1024 && isValidUtf8(utf8Prefix(bytes, bytes.size() - 1)));
    const bool isXhtml = ascii::startsWithIgnoringCase(contentType, "application/xhtml+xml");
    return isXhtml || (isUtf8 && !std::ranges::all_of(bytes, ascii::isAscii)) ? Encoding() : Encoding::windows1252();
}

Encoding chooseCssEncoding(std::string_view bytes, std::string_view contentType)
{
    if (const auto certain = declaredOutsideText(bytes, contentType))
        return *certain;
    constexpr std::string_view rule = "@charset \"";
    if (bytes.starts_with(rule)) {
        const std::string_view label = bytes.substr(rule.size(), 64);
        if (const auto declared = Encoding::forLabel(label.substr(0, label.find('"'))))
            return asDeclaredInAscii(*declared);
    }
    return {};
}

bool looksLikeHtml(std::string_view bytes)
{
    const std::string text = Encoding::fromBom(bytes).value_or(Encoding()).toUtf8(bytes.substr(0, 512));
    const std::string_view start = ascii::trimmed(text);
    constexpr std::string_view openings[] = {
        "<!doctype html", "<html",  "<head", "<script", "<iframe", "<h1", "<div", "<font", "<table", "<a",
        "<style",         "<title", "<b",    "<body",   "<br",     "<p",  "<!--"};
    return std::ranges::any_of(openings, [&](std::string_view opening) {
        return ascii::startsWithIgnoringCase(start, opening) && start.size() > opening.size() &&
               (ascii::isSpace(start[opening.size()]) || start[opening.size()] == '>');
    });
}

} // namespace sitewalk
