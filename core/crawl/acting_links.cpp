#include "crawl/acting_links.h"

#include "base/ascii.h"
#include "url/typed_address.h"

#include <QRegularExpression>

namespace sitewalk {

// Paths are mostly left alone: "/api/delete" is as often a page of a manual.
std::optional<QString> actionInUrl(const Url& url)
{
    static const QRegularExpression parameter(
        "(?:^|[&;])(?:"
        "(add[-_]?to[-_]?(?:cart|basket|wishlist|compare)|remove[-_]?(?:item|from[-_]?\\w+)|empty[-_]?cart|delete(?:[-_]?id)?|remove|unsubscribe|"
        "(?:\\w*[-_]|wp|_wp)?nonce|_?csrf[-_]?(?:token)?|sesskey|sectok)=[^&]"
        "|((?:action|act|do|op|task|cmd|mode|route)=(?:[\\w/%]*(?:[./]|%2F))?"
        "(?:delete|del|remove|trash|destroy|unsubscribe|add[-_]?to[-_]?\\w+|(?:cart|basket)(?:[./_]|%2F)add|(?:delete|remove)[-_]\\w+))(?:&|$))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression path(
        "/(?:cart|basket|wishlist(?:/index)?|product_compare)/(?:add|change|clear|delete|remove)(?:/|\\.js$|$)|/add-to-(?:cart|basket)/\\d",
        QRegularExpression::CaseInsensitiveOption);
    if (const auto match = url.query().empty() ? QRegularExpressionMatch() : parameter.match(toQString(url.query()));
        match.hasMatch())
        return match.captured(match.lastCapturedIndex());
    const auto match = path.match(toQString(url.path()));
    return match.hasMatch() ? std::optional(match.captured()) : std::nullopt;
}

bool signsOut(const Url& url, std::string_view anchor)
{
    static const QString words =
        "(?:(?:log|sign)[-_ ]?(?:out|off)|abmelden|d[eé]connexion|odhl[aá]s(?:it|en[ií])(?: se)?|wyloguj(?: si[eę])?|выйти|выход)";
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression inAddress("(?<!\\p{L})(?:user|customer|do)?" + words + "(?:[/?&=.;]|$)", options);
    static const QRegularExpression asAnchor('^' + words + '$', options);
    return inAddress.match(readableUrl(toQString(url.pathAndQuery()))).hasMatch() ||
           asAnchor.match(toQString(anchor)).hasMatch();
}

} // namespace sitewalk
