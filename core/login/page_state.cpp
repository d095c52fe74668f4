#include "login/page_state.h"

#include "base/ascii.h"
#include "html/tag_scanner.h"
#include "model/visit.h"
#include "url/acting_links.h"
#include "url/host.h"

namespace sitewalk {
namespace {

constexpr std::size_t mostScannedAttributes = 40;

std::string_view scannedValue(const ScannedToken& tag, std::string_view name)
{
    for (const ScannedAttribute& attribute : tag.attributes(mostScannedAttributes)) {
        if (ascii::equalsIgnoringCase(attribute.name, name))
            return attribute.value;
    }
    return {};
}

void skimForLogin(std::string_view html, const Url& url, PageState& state)
{
    using enum ScannedToken::Kind;
    static const Url nowhere = *Url::parse("https://example.invalid/");
    TagScanner scanner(html);
    bool isInControl = false;
    while (const auto token = scanner.next()) {
        if (token->is(StartTag, "input") && ascii::equalsIgnoringCase(scannedValue(*token, "type"), "password"))
            state.asksForPassword = true;
        if (state.offersSignOut)
            continue;
        if (token->is(StartTag, "a") || token->is(StartTag, "button") || token->is(StartTag, "form")) {
            const std::string_view reference = scannedValue(*token, token->is(StartTag, "a") ? "href" : "action");
            const Url target = reference.empty() ? nowhere : url.resolve(reference).value_or(nowhere);
            isInControl = !token->is(StartTag, "form");
            state.offersSignOut = signsOut(target, scannedValue(*token, "aria-label"));
        } else if (token->is(EndTag, "a") || token->is(EndTag, "button")) {
            isInControl = false;
        } else if (isInControl && token->kind == Text) {
            state.offersSignOut = signsOut(nowhere, ascii::trimmed(token->source));
        }
    }
}

} // namespace

PageState PageState::of(const Url& url, const Response& response)
{
    if (response.failure || response.isChallenge)
        return {};
    PageState state{.status = response.status.value_or(0)};
    if (const auto target = redirectLocation(response, url)) {
        state.redirectsTo = placeOf(target->url);
    } else if (isHtmlType(response.headers.mediaType()) && !response.body.isEmpty()) {
        state.isPage = true;
        skimForLogin(view(decodeBody(response, mostBytesOfLoginPage).bytes), url, state);
    }
    return state;
}

std::string PageState::placeOf(const Url& url)
{
    return std::string(withoutWww(url.hostAndPort())) + std::string(url.path());
}

bool PageState::showsMoreThan(const PageState& signedOut) const
{
    // A page that needs its visitor may well crash without one.
    return isSuccess(status) && (signedOut.isTelling() || signedOut.status == 500) &&
           ((!isSuccess(signedOut.status) && (!asksForPassword || offersSignOut)) ||
            (signedOut.asksForPassword && !asksForPassword) || (offersSignOut && !signedOut.offersSignOut));
}

} // namespace sitewalk
