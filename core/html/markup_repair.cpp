#include "html/markup_repair.h"

#include "base/ascii.h"
#include "html/tag_scanner.h"

namespace sitewalk {
namespace {

using TokenKind = ScannedToken::Kind;

bool endsHead(const ScannedToken& token)
{
    if (token.kind == TokenKind::StartTag)
        return !ascii::isOneOf(ascii::lowered(token.name), {"html", "head", "title", "meta", "link", "script", "style",
                                                            "base", "noframes", "template"});
    return token.kind == TokenKind::Text && !ascii::trimmed(token.source).empty();
}

void appendFlatStartTag(std::string& out, const std::string& name, const ScannedToken& tag)
{
    out += '<' + name;
    for (const ScannedAttribute& attribute : tag.attributes(64)) {
        if (!std::ranges::all_of(attribute.name, [](char c) { return ascii::isLetter(c) || c == '-'; }))
            continue;
        out.append(" ").append(attribute.name).append("=\"");
        for (const char c : attribute.value)
            out += c == '"' ? std::string_view("&quot;") : std::string_view(&c, 1);
        out += '"';
    }
    out += '>';
}

} // namespace

void hideNoscriptInHead(std::string& html)
{
    const auto rename = [&](const ScannedToken& tag) {
        std::ranges::copy(std::string_view("noframes"), html.begin() + (tag.name.data() - html.data()));
    };
    TagScanner scanner(html);
    while (const auto token = scanner.next()) {
        if (token->is(TokenKind::StartTag, "noscript")) {
            scanner.treatAsRawText("noscript");
            scanner.next();
            rename(*token);
            if (const auto end = scanner.next())
                rename(*end);
        } else if (token->is(TokenKind::StartTag, "template")) {
            scanner.treatAsRawText("template");
        } else if (endsHead(*token)) {
            return;
        }
    }
}

std::string flattenedMarkup(std::string_view html)
{
    std::string out;
    std::string open; // The one link or heading that is open.
    const auto close = [&] {
        if (!open.empty())
            out += "</" + std::exchange(open, {}) + '>';
    };
    TagScanner scanner(html);
    while (const auto token = scanner.next()) {
        const std::string name = ascii::lowered(token->name);
        if (token->kind == TokenKind::Text) {
            out += token->source.starts_with('<') ? "&lt;" + std::string(token->source.substr(1)) : token->source;
        } else if (token->kind == TokenKind::RawText) {
            if (name == "title")
                out.append("<title>").append(token->source).append("</title>");
        } else if (token->kind == TokenKind::EndTag) {
            if (name == open)
                close();
            else
                out += ' ';
        } else if (ascii::isOneOf(name, {"a", "h1", "h2", "h3", "h4", "h5", "h6"})) {
            close();
            appendFlatStartTag(out, open = name, *token);
        } else if (ascii::isOneOf(name, {"base", "meta", "link", "img", "area", "body"})) {
            appendFlatStartTag(out, name, *token);
        } else if (ascii::isOneOf(name, {"script", "iframe"})) {
            appendFlatStartTag(out, name, *token);
            out += "</" + name + '>';
        } else if (ascii::isOneOf(name, {"template", "noscript"})) {
            scanner.treatAsRawText(token->name);
        } else {
            out += ' ';
        }
    }
    return out;
}

std::optional<std::string> findHeadBreaker(std::string_view html)
{
    std::optional<std::string> breaker;
    bool losesTags = false;
    TagScanner scanner(html);
    while (const auto token = scanner.next()) {
        if (token->is(TokenKind::EndTag, "head"))
            return losesTags ? breaker : std::nullopt;
        if (token->is(TokenKind::StartTag, "body"))
            break;
        if (token->is(TokenKind::StartTag, "template"))
            scanner.treatAsRawText("template");
        if (!breaker && endsHead(*token))
            breaker = token->kind == TokenKind::Text ? std::string(ascii::trimmed(token->source))
                                                     : '<' + ascii::lowered(token->name) + '>';
        losesTags = losesTags || (breaker && token->kind == TokenKind::StartTag &&
                                  ascii::isOneOf(ascii::lowered(token->name), {"title", "meta", "link"}));
    }
    return std::nullopt;
}

} // namespace sitewalk
