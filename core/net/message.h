#pragma once

#include "bots/bot.h"
#include "model/headers.h"
#include "model/note.h"
#include "net/certificate_term.h"
#include "settings/settings.h"
#include "url/url.h"

#include <QByteArray>
#include <QDateTime>

namespace sitewalk {

enum class BodyWanted {
    Never,         // The status is all that matters.
    StartOfImage,  // And the first bytes of an image, which tell its format and size.
    IfParsed,      // And pages and style sheets; other files only for their size, and only if they are small.
    AlsoDocuments, // And PDF and office files that are not known to pass the limit.
    Always,
};

struct Request {
    Url url;
    Headers headers;
    Seconds timeout{30};
    BodyWanted body = BodyWanted::Always;
    qsizetype maxBodyBytes = 0;
    // To the site that is being crawled: its connection is kept, and the settings may excuse its certificate.
    bool isInternal = true;
    // Only to test the server: many mishandle HEAD, and a GET can be dropped after its headers.
    bool isHead = false;
    std::string method = "GET"; // Another only for a rendered page, a login form or a webhook.
    QByteArray payload = {};
    bool usesSession = true;
    bool hasSecretUrl = false; // The log then shows only its origin.
};

struct Response {
    enum class BodyState { Whole, TooLarge, NotKept };

    std::optional<Note> failure;
    std::optional<int> status; // A failed response has one too, if its headers came.
    Headers headers;
    QByteArray body; // As transferred.
    BodyState bodyState = BodyState::Whole;
    QByteArray imageStart; // Of a body that is not kept, and may be an image.
    std::optional<std::int64_t> wireSize;
    QDateTime requestedAt;
    std::chrono::milliseconds time{0}; // Until the headers came, or the failure.
    bool http2 = false;
    CertificateTerm certificate; // Known at least after a HEAD.

    bool isDoubtfulRefusal = false; // It may be aimed at the crawler rather than at the URL.
    bool isChallenge = false;       // A firewall answered in the site's place.
};

Headers headersOf(const Bot& bot);
bool isHtmlType(std::string_view mediaType);

// 429, 502, 503, 504, or a failure that may pass.
bool isWorthRetrying(const Response& response);
std::optional<Seconds> retryAfter(const Response& response);
// Where a 3xx response points.
std::optional<Reference> redirectLocation(const Response& response, const Url& requested);
// "404", or the failure's sentence.
QString describeOutcome(const Response& response);

struct DecodedBody {
    QByteArray bytes;
    bool tooLarge = false;
    std::optional<Note> failure;
};

// Undoes Content-Encoding. It can take long, so it belongs on a worker.
DecodedBody decodeBody(const Response& response, qsizetype maxBytes);

QDateTime parseHttpDate(std::string_view text);

} // namespace sitewalk
