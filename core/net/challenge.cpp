#include "net/challenge.h"

#include "base/ascii.h"

namespace sitewalk {
namespace {

constexpr std::string_view challengeHeaders[] = {"cf-mitigated", "x-amzn-waf-action", "x-vercel-mitigated",
                                                 "sg-captcha"};

// Lower case. The scripts that these services add to ordinary pages have other names.
constexpr std::string_view challengeMarks[] = {"window._cf_chl_opt",
                                               "sucuri_cloudproxy_js",
                                               "incapsula incident id",
                                               "captcha-delivery.com",
                                               "id=\"anubis_challenge\"",
                                               "id=\"px-captcha\"",
                                               "<title>just a moment...<",
                                               "<title>attention required! | cloudflare<",
                                               "<title>one moment, please...<",
                                               "<title>ddos-guard<",
                                               "<title>checking your browser"};

// A challenge is a small page with hardly a link. An article about challenges is neither.
constexpr qsizetype largestChallenge = 24 << 10;
constexpr qsizetype mostChallengeLinks = 3;

} // namespace

bool isChallenge(const Response& response)
{
    if (std::ranges::any_of(challengeHeaders,
                            [&](std::string_view name) { return response.headers.find(name).has_value(); }))
        return true;
    if (response.body.isEmpty() || response.body.size() > largestChallenge || !isHtmlType(response.headers.mediaType()))
        return false;
    const DecodedBody body = decodeBody(response, 2 * largestChallenge);
    const QByteArray html = body.bytes.toLower();
    if (body.tooLarge || (html.count("<a ") > mostChallengeLinks && response.status < 400))
        return false;
    return std::ranges::any_of(challengeMarks,
                               [&](std::string_view mark) { return view(html).find(mark) != std::string_view::npos; });
}

} // namespace sitewalk
