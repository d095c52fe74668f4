#include "base/ascii.h"
#include "logs/log_format.h"
#include "logs/log_time.h"
#include "url/percent.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sitewalk {
namespace {

class W3cFormat {
public:
    LineKind operator()(std::string_view line, LogEntry& entry)
    {
        // The list can change in the middle of a file.
        if (line.starts_with("#Fields:")) {
            m_fields.clear();
            for (const std::string_view name : ascii::split(line.substr(8), " \t"))
                m_fields.push_back(ascii::lowered(name));
        }
        if (line.starts_with('#'))
            return LineKind::NoRequest;
        const bool isCloudFront = line.find('\t') != std::string_view::npos;
        const auto values = ascii::split(line, isCloudFront ? "\t" : " ");
        if (values.size() != m_fields.size())
            return LineKind::Bad;
        const auto value = [&](std::string_view name) -> std::optional<std::string_view> {
            const auto at = static_cast<std::size_t>(std::ranges::find(m_fields, name) - m_fields.begin());
            return at == values.size() ? std::nullopt
                                       : std::optional(values[at] == "-" ? std::string_view() : values[at]);
        };
        const auto time =
            parseLogTime(std::string(value("date").value_or("")).append(" ").append(value("time").value_or("")));
        const auto status = ascii::toNumber<int>(value("sc-status").value_or(""));
        const std::string_view query = value("cs-uri-query").value_or("");
        m_target = std::string(value("cs-uri-stem").value_or("")).append(query.empty() ? "" : "?").append(query);
        if (!time || !status || m_target.empty())
            return LineKind::Bad;
        const auto agent = value("cs(user-agent)");
        m_agent = isCloudFront ? percentDecoded(percentDecoded(agent.value_or(""))) : agent.value_or("");
        entry = {value("c-ip").value_or(""),
                 value("x-host-header").value_or(value("cs-host").value_or("")),
                 m_target,
                 agent ? std::optional<std::string_view>(m_agent) : std::nullopt,
                 *time,
                 *status,
                 ascii::toNumber<std::uint32_t>(value("sc-bytes").value_or("")).value_or(0)};
        if (!isCloudFront)
            std::ranges::replace(m_agent, '+', ' ');
        return LineKind::Request;
    }

private:
    std::vector<std::string> m_fields;
    std::string m_target;
    std::string m_agent;
};

class JsonFormat {
public:
    LineKind operator()(std::string_view line, LogEntry& entry)
    {
        const QJsonObject top = line.starts_with('{') ? QJsonDocument::fromJson(toBytes(line)).object() : QJsonObject();
        const QJsonObject request = top["request"].toObject();
        const bool isCaddy = !request.isEmpty();
        if (!isCaddy && top.contains("ts"))
            return LineKind::NoRequest; // Caddy's other messages.
        const QJsonValue agent =
            isCaddy ? QJsonValue(request["headers"]["User-Agent"][0].toString()) : top["ClientRequestUserAgent"];
        m_texts = {
            (isCaddy ? request["client_ip"].toString(request["remote_ip"].toString()) : top["ClientIP"].toString())
                .toStdString(),
            (isCaddy ? request["host"] : top["ClientRequestHost"]).toString().toStdString(),
            (isCaddy ? request["uri"] : top["ClientRequestURI"]).toString().toStdString(),
            agent.toString().toStdString()};
        const QJsonValue stamp = top[isCaddy ? "ts" : "EdgeStartTimestamp"];
        const auto time = parseLogTime(
            (stamp.isDouble() ? QString::number(stamp.toDouble(), 'f', 3) : stamp.toString()).toStdString());
        entry = {m_texts[0],
                 m_texts[1],
                 m_texts[2],
                 agent.isString() ? std::optional<std::string_view>(m_texts[3]) : std::nullopt,
                 time.value_or(0),
                 top[isCaddy ? "status" : "EdgeResponseStatus"].toInt(),
                 top[isCaddy ? "size" : "EdgeResponseBytes"].toInt()};
        return time && !entry.target.empty() ? LineKind::Request : LineKind::Bad;
    }

private:
    std::array<std::string, 4> m_texts;
};

} // namespace

LogFormat w3cFormat()
{
    return W3cFormat();
}

LogFormat jsonFormat()
{
    return JsonFormat();
}

} // namespace sitewalk
