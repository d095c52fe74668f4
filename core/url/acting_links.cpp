#include "url/acting_links.h"

#include "base/ascii.h"
#include "url/parameters.h"
#include "url/percent.h"
#include "url/typed_address.h"

#include <QRegularExpression>

namespace sitewalk {

namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

// "Delete_Comment", "deleteComment" and "cart/add" become "deletecomment" and "cartadd".
QString lettersAndDigits(std::string_view escaped)
{
    return toQString(percentDecoded(escaped)).toLower().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

// "deleted" and "removed_item" only report what was done.
bool namesAction(const QString& word, bool isInCart)
{
    static const QRegularExpression anywhere(
        "^(?:(?:delete|remove)(?!d$|d(?:item|post|id)|rs?$|able)|del(?:id)?$|trash$|destroy|unsubscribe$|emptycart|clearcart|buy(?:now)?$)"
        "|add(?:to|2)(?:cart|basket|bag|wish|compar|fav)|(?:cart|basket|wishlist|compare)(?:add|remove|delete|clear)$");
    static const QRegularExpression inCart("^(?:add(?:item|product)?|update|clear|empty)$");
    return anywhere.match(word).hasMatch() || (isInCart && inCart.match(word).hasMatch());
}

bool namesOneTimeKey(std::string_view name)
{
    static const QRegularExpression key(
        "(?:^|[-_]|wp)nonce$|csrf|xsrf|^(?:sesskey|sectok|authenticity_token|form_key)$", anyCase);
    return key.match(toQString(name)).hasMatch();
}

std::optional<QString> actionInParameters(const Url& url)
{
    static const QRegularExpression cart("cart|basket|wishlist|compare|checkout", anyCase);
    const bool isInCart = cart.match(toQString(url.path())).hasMatch();
    for (const Parameter& parameter : parametersOf(url)) {
        const QString name = lettersAndDigits(parameter.name);
        const std::string_view value = parameter.value.value_or("1");
        if (!value.empty() && value != "0" && (namesAction(name, isInCart) || namesOneTimeKey(parameter.name)))
            return toQString(parameter.name);
        if (!ascii::isOneOf(name.toStdString(), {"action", "act", "do", "op", "task", "cmd", "mode", "route"}))
            continue;
        const std::string verb = percentDecoded(value);
        if (namesAction(lettersAndDigits(verb), isInCart) ||
            namesAction(lettersAndDigits(verb.substr(verb.find_last_of("./") + 1)), false))
            return toQString(parameter.name) + '=' + toQString(value);
    }
    return std::nullopt;
}

} // namespace

// Paths are mostly left alone: "/api/delete" is as often a page of a manual.
std::optional<QString> actionInUrl(const Url& url)
{
    static const QRegularExpression path(
        "/(?:cart|basket|wishlist(?:/index)?|product_compare)/(?:add|change|clear|delete|remove)(?:/|\\.js$|$)|/add-to-(?:cart|basket)/\\d",
        anyCase);
    static const QRegularExpression manual("/(?:docs?|documentation|help|manual|reference|guides?|wiki|blog)/",
                                           anyCase);
    if (auto action = url.query().empty() ? std::nullopt : actionInParameters(url))
        return action;
    const QString written = toQString(url.path());
    const auto match = path.match(written);
    const bool isDescribed =
        match.hasMatch() && url.query().empty() && manual.match(written.left(match.capturedStart() + 1)).hasMatch();
    return match.hasMatch() && !isDescribed ? std::optional(match.captured()) : std::nullopt;
}

bool signsOut(const Url& url, std::string_view anchor)
{
    static const QString verb =
        "(?:(?:log|sign)_(?:me_)?(?:out|off)|abmeld(?:en|ung)|ausloggen|uitloggen|afmelden|(?:se_)?d[eé]conne(?:xion|cter)|"
        "cerrar_sesi[oó]n|salir|sair|esci|disconnetti|logga_ut|odhl[aá]s(?:it|en[ií])(?:_se)?|wyloguj(?:_si[eę])?|выйти|выход)";
    static const QString filler =
        "(?:user|customer|member|admin|account|session|do|all|now|everywhere|confirm|process|action|page|wp)";
    // The whole of a segment, a name or a value: "/blog/how-to-log-out" is an article.
    static const QRegularExpression inAddress(
        QString("(?:^|[/?&=;.])(?:" + filler + "_)*" + verb + "(?:_" + filler + ")*(?:[/?&=;.]|$)")
            .replace("_", "[-_ +]?"),
        anyCase);
    // An icon font's ligature, such as "exit_to_app", is part of the text.
    static const QString icon = R"((?:(?:(?:[a-z]+\x5f)+[a-z]+|logout|lock|input|power)\s*)?)";
    static const QRegularExpression asAnchor(
        QString("^\\W*" + icon + verb + "(?:\\W*\\(.*\\)|\\W+\\S+|\\s+(?:of|from|as)\\s.*)?\\W*$")
            .replace("_", "[- ]?"),
        anyCase);
    return inAddress.match(readableUrl(toQString(url.pathAndQuery()))).hasMatch() ||
           asAnchor.match(toQString(anchor)).hasMatch();
}

} // namespace sitewalk
