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
    TagScanner scanner(html);
    while (const auto token = scanner.next()) {
        if (token->is(StartTag, "input")) {
            state.asksForPassword =
                state.asksForPassword || ascii::equalsIgnoringCase(scannedValue(*token, "type"), "password");
        } else if (!state.offersSignOut && (token->is(StartTag, "a") || token->is(StartTag, "form"))) {
            const auto target = url.resolve(scannedValue(*token, token->is(StartTag, "a") ? "href" : "action"));
            state.offersSignOut = target && signsOut(*target, {});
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
    return isSuccess(status) && signedOut.isTelling() &&
           ((!isSuccess(signedOut.status) && (!asksForPassword || offersSignOut)) ||
            (signedOut.asksForPassword && !asksForPassword) || (offersSignOut && !signedOut.offersSignOut));
}

} // namespace sitewalk
