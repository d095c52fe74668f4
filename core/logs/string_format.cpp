#include "base/ascii.h"
#include "base/tr.h"
#include "logs/log_format.h"
#include "logs/log_time.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

enum class LogField {
    Other,
    Word,
    Port,
    Address,
    Forwarded,
    Host,
    Time,
    BracketedTime,
    Request,
    Target,
    Query,
    Status,
    Bytes,
    Agent
};

struct FormatPart {
    LogField field = LogField::Other;
    std::string after; // The text up to the next field.
};

LogField fieldNamed(std::string_view name)
{
    using enum LogField;
    const std::pair<std::string_view, LogField> fields[] = {{"h", Address},
                                                            {"a", Address},
                                                            {"{c}a", Address},
                                                            {"remote_addr", Address},
                                                            {"l", Word},
                                                            {"p", Port},
                                                            {"{x-forwarded-for}i", Forwarded},
                                                            {"http_x_forwarded_for", Forwarded},
                                                            {"{cf-connecting-ip}i", Forwarded},
                                                            {"http_cf_connecting_ip", Forwarded},
                                                            {"v", Host},
                                                            {"V", Host},
                                                            {"{host}i", Host},
                                                            {"host", Host},
                                                            {"http_host", Host},
                                                            {"server_name", Host},
                                                            {"t", BracketedTime},
                                                            {"time_local", Time},
                                                            {"time_iso8601", Time},
                                                            {"msec", Time},
                                                            {"{sec}t", Time},
                                                            {"r", Request},
                                                            {"request", Request},
                                                            {"U", Target},
                                                            {"request_uri", Target},
                                                            {"uri", Target},
                                                            {"q", Query},
                                                            {"args", Query},
                                                            {"query_string", Query},
                                                            {"s", Status},
                                                            {"status", Status},
                                                            {"b", Bytes},
                                                            {"B", Bytes},
                                                            {"O", Bytes},
                                                            {"body_bytes_sent", Bytes},
                                                            {"bytes_sent", Bytes},
                                                            {"{user-agent}i", Agent},
                                                            {"http_user_agent", Agent}};
    const std::string key = name.size() > 1 ? ascii::lowered(name) : std::string(name);
    const auto* known = std::ranges::find(fields, key, &std::pair<std::string_view, LogField>::first);
    return known == std::end(fields) ? Other : known->second;
}

class StringFormat {
public:
    StringFormat(std::string start, std::vector<FormatPart> parts)
        : m_start(std::move(start)), m_parts(std::move(parts))
    {
    }

    LineKind operator()(std::string_view line, LogEntry& entry)
    {
        if (!line.starts_with(m_start))
            return LineKind::Bad;
        line.remove_prefix(m_start.size());
        entry = {};
        m_hasForwarded = false;
        for (const FormatPart& part : m_parts) {
            const std::size_t end = endOfValue(line, part);
            if (end == std::string_view::npos || !take(part.field, line.substr(0, end), entry))
                return LineKind::Bad;
            line.remove_prefix(end + part.after.size());
        }
        return entry.target.empty() ? LineKind::NoRequest : LineKind::Request;
    }

private:
    std::size_t endOfValue(std::string_view line, const FormatPart& part) const
    {
        if (part.after.empty())
            return std::min(
                line.size(),
                part.field == LogField::BracketedTime
                    ? line.find(']') + 1
                    : line.find_first_of(&part == &m_parts.back() ? (part.field == LogField::Agent ? "" : " ") : "? "));
        // A user's name may hold spaces.
        if (part.field == LogField::Other && &part != &m_parts.back() && (&part + 1)->field == LogField::BracketedTime)
            return line.find(part.after + '[');
        std::size_t end = line.find(
            part.after, part.field == LogField::BracketedTime ? std::min<std::size_t>(line.find(']'), line.size()) : 0);
        while (part.after.front() == '"' && end != std::string_view::npos && isEscaped(line, end))
            end = line.find(part.after, end + 1);
        return end;
    }

    static bool isEscaped(std::string_view line, std::size_t at)
    {
        return at > 0 && (at - 1 - line.find_last_not_of('\\', at - 1)) % 2 == 1;
    }

    bool take(LogField field, std::string_view value, LogEntry& entry)
    {
        const bool isWord = !value.empty() && value.find(' ') == std::string_view::npos;
        switch (field) {
        case LogField::Other:
            return true;
        case LogField::Word: // An address here means that the first field was a host, unless a proxy has listed
                             // several.
            return isWord && (value.find_first_of(".:") == std::string_view::npos || entry.address.ends_with(','));
        case LogField::Port:
            return ascii::toNumber<unsigned short>(value).has_value();
        case LogField::Address:
            entry.address = m_hasForwarded ? entry.address : value;
            return isWord;
        case LogField::Forwarded:
            m_hasForwarded = value.size() > 1;
            entry.address = m_hasForwarded ? value.substr(0, value.find(',')) : entry.address;
            return true;
        case LogField::Host:
            entry.host = value;
            return isWord;
        case LogField::BracketedTime:
            value = value.size() > 2 ? value.substr(1, value.size() - 2) : value;
            [[fallthrough]];
        case LogField::Time:
            entry.time = parseLogTime(value).value_or(0);
            return entry.time != 0;
        case LogField::Request:
            value.remove_prefix(std::min(value.find(' '), value.size() - 1) + 1);
            entry.target = value.substr(0, value.rfind(" HTTP/"));
            entry.target = entry.target.starts_with('/') || entry.target.starts_with("http") ? entry.target : "";
            return true;
        case LogField::Target:
            entry.target = value;
            return true;
        case LogField::Query:
            if (value.size() > 1)
                entry.target = m_joined =
                    std::string(entry.target).append(value.starts_with('?') ? "" : "?").append(value);
            return true;
        case LogField::Status:
            entry.status = ascii::toNumber<int>(value).value_or(0);
            return value == "-" || (entry.status >= 100 && entry.status < 1000);
        case LogField::Bytes:
            entry.bytes = ascii::toNumber<std::uint32_t>(value).value_or(0);
            return true;
        case LogField::Agent:
            entry.agent = value;
            return true;
        }
        return false;
    }

    std::string m_start;
    std::vector<FormatPart> m_parts;
    std::string m_joined;
    bool m_hasForwarded = false;
};

} // namespace

Result<LogFormat> formatFromString(std::string_view written)
{
    static const QRegularExpression directive(R"(%[<>]?((?:\{[^}]*\})?[A-Za-z])|\$\{?(\w+)\}?)");
    const QString text = toQString(written).trimmed().replace("\\\"", "\"").replace("\\t", "\t");
    std::string start;
    std::vector<FormatPart> parts;
    qsizetype at = 0;
    const auto addLiteral = [&](qsizetype end) {
        (parts.empty() ? start : parts.back().after) = text.mid(at, end - at).toStdString();
    };
    for (const auto& match : directive.globalMatch(text)) {
        addLiteral(match.capturedStart());
        parts.push_back({fieldNamed(match.captured(match.lastCapturedIndex()).toStdString())});
        at = match.capturedEnd();
    }
    addLiteral(text.size());
    const auto has = [&](LogField field) { return std::ranges::find(parts, field, &FormatPart::field) != parts.end(); };
    if (!(has(LogField::Time) || has(LogField::BracketedTime)) || !(has(LogField::Request) || has(LogField::Target)) ||
        !has(LogField::Status))
        return Error{Tr::tr("A log format needs the time, the request and the status, as in: %1")
                         .arg(R"(%h %t "%r" %>s "%{User-Agent}i")")};
    return LogFormat(StringFormat(start, parts));
}

} // namespace sitewalk
