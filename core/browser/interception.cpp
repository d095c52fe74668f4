#include "browser/interception.h"

#include "base/ascii.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sitewalk {
namespace {

QString firstLanguageOf(const std::string& acceptLanguage)
{
    const std::string_view first = std::string_view(acceptLanguage).substr(0, acceptLanguage.find_first_of(",;"));
    return first.size() < 2 ? "en-US" : toQString(first);
}

// What the browser would not take from us, though it passes over the same in a real reply.
bool isWellFormed(const Header& field)
{
    static const QRegularExpression token("^[!#$%&'*+.^_`|~0-9A-Za-z-]+$");
    return token.match(toQString(field.name)).hasMatch() &&
           field.value.find_first_of(std::string_view("\0\r\n", 3)) == std::string::npos;
}

} // namespace

Request requestOf(const QJsonObject& asked, const Url& url)
{
    Request request{.url = url, .method = asked["method"].toString().toStdString()};
    const QJsonObject headers = asked["headers"].toObject();
    for (auto field = headers.begin(); field != headers.end(); ++field) {
        const std::string name = field.key().toStdString();
        if (!ascii::startsWithIgnoringCase(name, "sec-") &&
            !ascii::isOneOf(ascii::lowered(name),
                            {"user-agent", "accept-encoding", "accept-language", "content-length"}))
            request.headers.add(name, field->toString().toStdString());
    }
    for (const auto part : asked["postDataEntries"].toArray())
        request.payload += QByteArray::fromBase64(part.toObject()["bytes"].toString().toLatin1());
    return request;
}

bool isPrefetch(const QJsonObject& headers)
{
    return std::ranges::any_of(headers.keys(), [&](const QString& name) {
        return name.endsWith("Purpose", Qt::CaseInsensitive) && headers[name].toString().contains("prefetch");
    });
}

bool isPreflight(const Request& request)
{
    return request.method == "OPTIONS" && request.headers.find("Access-Control-Request-Method");
}

PageFile preflightReplyTo(const Headers& asked)
{
    PageFile reply{204, {{"Access-Control-Allow-Credentials", "true"}}};
    reply.headers.add("Access-Control-Allow-Origin", asked.find("Origin").value_or("*"));
    reply.headers.add("Access-Control-Allow-Methods", asked.find("Access-Control-Request-Method").value_or("*"));
    reply.headers.add("Access-Control-Allow-Headers", asked.find("Access-Control-Request-Headers").value_or("*"));
    return reply;
}

void answerRequest(Tab& tab, const QString& session, const QString& id, const PageFile& file)
{
    // The page may have given the request up meanwhile. After any other failure it would wait in vain, and its DOM
    // would lack what it waits for.
    const auto check = [&tab](const Result<QJsonObject>& result) {
        if (!result && !result.error().message.contains("Invalid InterceptionId"))
            tab.fail(result.error());
    };
    if (file.status == 0) {
        tab.tryCallIn(session, "Fetch.failRequest", {{"requestId", id}, {"errorReason", "BlockedByClient"}}, check);
        return;
    }
    QJsonArray headers;
    for (const Header& field : file.headers.fields()) {
        if (isWellFormed(field) &&
            !ascii::isOneOf(ascii::lowered(field.name), {"content-encoding", "content-length", "transfer-encoding",
                                                         "content-disposition", "refresh"}))
            headers << QJsonObject{{"name", toQString(field.name)}, {"value", toQString(field.value)}};
    }
    tab.tryCallIn(session, "Fetch.fulfillRequest",
                  {{"requestId", id},
                   {"responseCode", file.status},
                   {"responsePhrase", "-"},
                   {"responseHeaders", headers},
                   {"body", QString::fromLatin1(file.body.toBase64())}},
                  check);
}

void poseAs(Tab& tab, const std::string& userAgent, const std::string& acceptLanguage)
{
    const QString language = firstLanguageOf(acceptLanguage);
    tab.call("Emulation.setUserAgentOverride", {{"userAgent", toQString(userAgent)}, {"acceptLanguage", language}});
    // Or the page would show what suits the user's computer.
    tab.tryCall("Emulation.setLocaleOverride", {{"locale", language}});
    tab.tryCall("Emulation.setTimezoneOverride", {{"timezoneId", "UTC"}});
}

} // namespace sitewalk
