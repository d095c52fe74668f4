// Logs with a JSON object on each line. Its keys tell which server wrote it.
#include "base/ascii.h"
#include "logs/log_format.h"
#include "logs/log_time.h"
#include "logs/log_values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>
#include <initializer_list>
#include <string>

namespace sitewalk {
namespace {

struct JsonRequest {
    std::string_view formatName;
    std::string address;
    std::string host;
    std::string target;
    std::optional<std::string> agent;
    std::string time;
    std::string status;
    std::string bytes;
};

// Servers differ in whether they quote their numbers.
std::string jsonText(const QJsonValue& value)
{
    return (value.isDouble() ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
                             : value.toString())
        .toStdString();
}

// Of the first key that has a value.
std::string firstText(const QJsonObject& object, std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        if (std::string text = jsonText(object[QLatin1String(key)]); !text.empty() && text != "-")
            return text;
    }
    return {};
}

std::optional<std::string> agentUnder(const QJsonObject& object, const char* key)
{
    return object.contains(QLatin1String(key)) ? std::optional(firstText(object, {key})) : std::nullopt;
}

// Nothing for its other messages, some of which repeat the request.
std::optional<JsonRequest> requestOfCaddy(const QJsonObject& top)
{
    const QJsonObject request = top["request"].toObject();
    if (request.isEmpty() || !top["logger"].toString("http.log.access").startsWith("http.log.access"))
        return std::nullopt;
    return JsonRequest{"Caddy",
                       firstText(request, {"client_ip", "remote_ip", "remote_addr"}),
                       firstText(request, {"host"}),
                       firstText(request, {"uri"}),
                       jsonText(request["headers"]["User-Agent"][0]),
                       firstText(top, {"ts"}),
                       firstText(top, {"status"}),
                       firstText(top, {"size"})};
}

JsonRequest requestOfCloudflare(const QJsonObject& top)
{
    return {"Cloudflare",
            firstText(top, {"ClientIP"}),
            firstText(top, {"ClientRequestHost"}),
            firstText(top, {"ClientRequestURI"}),
            agentUnder(top, "ClientRequestUserAgent"),
            firstText(top, {"EdgeStartTimestamp", "EdgeEndTimestamp"}),
            firstText(top, {"EdgeResponseStatus"}),
            firstText(top, {"EdgeResponseBytes"})};
}

JsonRequest requestOfCloudFront(const QJsonObject& top)
{
    const auto agent = agentUnder(top, "cs(User-Agent)");
    return {"CloudFront",
            firstText(top, {"c-ip"}),
            firstText(top, {"x-host-header"}),
            targetFromCloudFront(joinedTarget(firstText(top, {"cs-uri-stem"}), firstText(top, {"cs-uri-query"}))),
            agent ? std::optional(agentFromCloudFront(*agent)) : std::nullopt,
            top.contains("date") ? firstText(top, {"date"}) + ' ' + firstText(top, {"time"})
                                 : firstText(top, {"timestamp", "timestamp(ms)"}),
            firstText(top, {"sc-status"}),
            firstText(top, {"sc-bytes"})};
}

// Azure's diagnostic logs. Nothing for those of other categories, such as the firewall's.
std::optional<JsonRequest> requestOfAzure(const QJsonObject& top)
{
    const QString category = top["category"].toString().toLower();
    const QJsonValue given = top["properties"];
    const QJsonObject fields =
        given.isString() ? QJsonDocument::fromJson(given.toString().toUtf8()).object() : given.toObject();
    const std::string time = firstText(top, {"time", "timeStamp"});
    if (category == "appservicehttplogs")
        return JsonRequest{"Azure App Service",
                           firstText(fields, {"CIp"}),
                           firstText(fields, {"CsHost"}),
                           joinedTarget(firstText(fields, {"CsUriStem"}), firstText(fields, {"CsUriQuery"})),
                           agentFromIis(firstText(fields, {"UserAgent"})),
                           time,
                           firstText(fields, {"ScStatus"}),
                           firstText(fields, {"ScBytes"})};
    if (category == "applicationgatewayaccesslog")
        return JsonRequest{"Azure Application Gateway",
                           firstText(fields, {"clientIP"}),
                           firstText(fields, {"originalHost", "host"}),
                           firstText(fields, {"originalRequestUriWithArgs", "requestUri"}),
                           agentFromIis(firstText(fields, {"userAgent"})),
                           time,
                           firstText(fields, {"httpStatus"}),
                           firstText(fields, {"sentBytes"})};
    // A request that passes Front Door's origin shield is logged there once more.
    if ((category == "frontdooraccesslog" || category == "azurecdnaccesslog") &&
        fields["isReceivedFromClient"].toBool(true))
        return JsonRequest{"Azure Front Door",
                           firstText(fields, {"clientIp"}),
                           {},
                           firstText(fields, {"requestUri"}),
                           firstText(fields, {"userAgent"}),
                           time,
                           firstText(fields, {"httpStatusCode"}),
                           firstText(fields, {"responseBytes"})};
    return std::nullopt;
}

// Caddy's console format has the time, the level, the logger and the message before the object, with tabs between.
std::optional<QJsonObject> objectOfConsoleLine(std::string_view line)
{
    const std::size_t brace = std::min(line.find("\t{"), line.size());
    const auto fields = ascii::split(line.substr(0, brace), "\t");
    if (fields.size() < 3 || fields.size() > 5 || !parseLogTime(fields[0]))
        return std::nullopt;
    QJsonObject top = QJsonDocument::fromJson(toBytes(line.substr(brace))).object();
    if (top.isEmpty() && brace < line.size())
        return std::nullopt;
    top["ts"] = toQString(fields[0]);
    top["logger"] = toQString(fields[2]);
    return top;
}

class JsonFormat {
public:
    LineKind operator()(std::string_view line, LogEntry& entry)
    {
        const QJsonObject top = line.starts_with('{') ? QJsonDocument::fromJson(toBytes(line)).object()
                                                      : objectOfConsoleLine(line).value_or(QJsonObject());
        if (top.contains("ClientRequestURI"))
            m_request = requestOfCloudflare(top);
        else if (top.contains("cs-uri-stem"))
            m_request = requestOfCloudFront(top);
        else if (top.contains("category") && top.contains("properties"))
            m_request = requestOfAzure(top);
        else if (top.contains("ts"))
            m_request = requestOfCaddy(top);
        else
            return LineKind::Bad;
        if (!m_request)
            return LineKind::NoRequest;
        const auto time = parseLogTime(m_request->time);
        entry = {.address = m_request->address,
                 .host = m_request->host,
                 .target = m_request->target,
                 .agent = m_request->agent,
                 .time = time.value_or(0),
                 .status = ascii::toNumber<unsigned short>(m_request->status).value_or(0),
                 .bytes = ascii::toNumber<std::uint32_t>(m_request->bytes).value_or(0),
                 .formatName = m_request->formatName};
        return time && !entry.target.empty() ? LineKind::Request : LineKind::Bad;
    }

private:
    std::optional<JsonRequest> m_request;
};

} // namespace

LogFormat jsonFormat()
{
    return JsonFormat();
}

} // namespace sitewalk
