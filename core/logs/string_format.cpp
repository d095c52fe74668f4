// Reads lines by Apache's LogFormat or nginx's log_format.
#include "base/ascii.h"
#include "logs/format_parts.h"
#include "logs/log_format.h"
#include "logs/log_time.h"
#include "logs/log_values.h"

#include <algorithm>
#include <string>
#include <utility>

namespace sitewalk {
namespace {

constexpr std::size_t noEnd = std::string_view::npos;

bool isEscapedAt(std::string_view line, std::size_t at)
{
    return at > 0 && (at - 1 - line.find_last_not_of('\\', at - 1)) % 2 == 1;
}

bool isOneWord(std::string_view value)
{
    return !value.empty() && value.find(' ') == std::string_view::npos;
}

// Before the lines around a match, grep writes "access.log-12-".
std::string_view withoutContextPrefix(std::string_view address)
{
    const std::string_view last = address.substr(address.rfind('-') + 1);
    const bool isIpv4 = last.size() < address.size() && std::ranges::count(last, '.') == 3 &&
                        last.find_first_not_of("0123456789.") == std::string_view::npos;
    return isIpv4 ? last : address;
}

// Of "GET /a HTTP/1.1". Empty for what is no request for a URL.
std::string_view targetOfRequest(std::string_view request)
{
    request.remove_prefix(std::min(request.find(' '), request.size() - 1) + 1);
    const std::string_view target = request.substr(0, request.rfind(" HTTP/"));
    return target.starts_with('/') || target.starts_with("http") ? target : std::string_view();
}

class StringFormat {
public:
    StringFormat(FormatParts format, std::string_view name)
        : m_start(std::move(format.start)), m_parts(std::move(format.parts)), m_name(name)
    {
    }

    LineKind operator()(std::string_view line, LogEntry& entry)
    {
        if (!line.starts_with(m_start))
            return LineKind::Bad;
        line.remove_prefix(m_start.size());
        entry = {.formatName = m_name};
        m_line = {};
        for (std::size_t index = 0; index < m_parts.size(); ++index) {
            const FormatPart& part = m_parts[index];
            const std::size_t end = endOfValue(line, index);
            if (end == noEnd || !take(part.field, line.substr(0, end), entry))
                return LineKind::Bad;
            line.remove_prefix(std::min(line.size(), end + part.after.size()));
        }
        return finish(entry);
    }

private:
    // What a format may give beside, or instead of, the fields that go straight into the entry.
    struct OtherValues {
        std::optional<std::string_view> requested;
        std::string_view forwarded;
        std::string_view serverName;
        std::string_view path;
        std::string_view query;
        TimeParts time;
    };

    std::optional<LogField> fieldAfter(std::size_t index) const
    {
        return index + 1 < m_parts.size() ? std::optional(m_parts[index + 1].field) : std::nullopt;
    }

    std::size_t endOfValue(std::string_view line, std::size_t index)
    {
        const FormatPart& part = m_parts[index];
        if (part.field == LogField::PatternedTime) {
            const auto length = readTime(part.timePattern, line, m_line.time);
            return length && line.substr(*length).starts_with(part.after) ? *length : noEnd;
        }
        if (part.field == LogField::BracketedTime) {
            const std::size_t end = line.find(']');
            return end != noEnd && line.substr(end + 1).starts_with(part.after) ? end + 1 : noEnd;
        }
        return part.after.empty() && fieldAfter(index) ? endOfJoinedValue(line, index) : endBeforeText(line, index);
    }

    // For fields with nothing between them, as in $host$request_uri and %U%q.
    std::size_t endOfJoinedValue(std::string_view line, std::size_t index) const
    {
        std::size_t last = index;
        while (m_parts[last].after.empty() && fieldAfter(last))
            ++last;
        const std::string_view joined = line.substr(0, endBeforeText(line, last));
        if (m_parts[index].field == LogField::QueryMark)
            return joined.starts_with('?') ? 1 : 0;
        if (m_parts[index].field == LogField::Fraction)
            return std::min(joined.find_first_not_of("0123456789"), joined.size());
        const LogField next = m_parts[index + 1].field;
        // Except in JSON, nginx writes "-" for the missing query of $uri$is_args$args.
        if (next == LogField::QueryMark && joined.ends_with('-') && joined.find('?') == noEnd &&
            !m_start.starts_with('{'))
            return joined.size() - 1;
        const char* starts = next == LogField::Target || next == LogField::Path       ? "/"
                             : next == LogField::Query || next == LogField::QueryMark ? "?"
                                                                                      : "[ ";
        return std::min(joined.find_first_of(starts), joined.size());
    }

    std::size_t endBeforeText(std::string_view line, std::size_t index) const
    {
        const FormatPart& part = m_parts[index];
        if (part.after.empty())
            return part.field == LogField::Agent ? line.size() : std::min(line.size(), endOfUnquoted(line, index));
        std::size_t end =
            part.after.front() == ' ' ? line.find(part.after, endOfUnquoted(line, index)) : line.find(part.after);
        while (part.after.front() == '"' && end != noEnd && isEscapedAt(line, end))
            end = line.find(part.after, end + 1);
        if (part.field == LogField::Address && part.after == ":" && fieldAfter(index) == LogField::Port)
            return line.substr(0, endBeforeText(line, index + 1)).rfind(':');
        if (end != noEnd || index + 2 != m_parts.size() || !m_parts.back().after.empty() ||
            m_parts.back().field == LogField::Agent)
            return end;
        // A last value that is empty has gone, with the white space before it.
        const std::string_view after = ascii::trimmed(part.after);
        return line.ends_with(after) ? line.size() - after.size() : noEnd;
    }

    // The space after a value that may hold spaces itself.
    std::size_t endOfUnquoted(std::string_view line, std::size_t index) const
    {
        std::size_t end = line.find(' ');
        switch (m_parts[index].field) {
        case LogField::Time: // "01/Dec/2026:12:00:00 +0100"
            return end != noEnd && end > 2 && line[2] == '/' ? line.find(' ', end + 1) : end;
        case LogField::Request:
            return line.find(" HTTP/") == noEnd ? end : line.find(' ', line.find(" HTTP/") + 1);
        case LogField::User:
            return fieldAfter(index) == LogField::BracketedTime && m_parts[index].after == " " ? line.find(" [") : end;
        case LogField::Agent:
            return endCountedFromBehind(line, index);
        case LogField::Other:
        case LogField::Forwarded: // Lists such as "10.0.0.1, 10.0.0.2"
        case LogField::Address:
            while (end != noEnd && end > 0 && line[end - 1] == ',')
                end = line.find(' ', end + 1);
            return end;
        default:
            return end;
        }
    }

    std::size_t endCountedFromBehind(std::string_view line, std::size_t index) const
    {
        std::size_t end = line.size();
        for (std::size_t later = m_parts.size(); later > index && end != noEnd; --later)
            end = line.substr(0, end).rfind(m_parts[later - 1].after);
        return end;
    }

    bool take(LogField field, std::string_view value, LogEntry& entry)
    {
        switch (field) {
        case LogField::Other:
        case LogField::QueryMark:
        case LogField::PatternedTime:
        case LogField::Fraction:
            return true;
        case LogField::Ident: // An address here means that the first field was a host.
            return isOneWord(value) && std::ranges::none_of(value, [](char c) { return c == '.' || c == ':'; });
        case LogField::User: // It may hold spaces, but must not swallow the start of a line that syslog wrote.
            return value.find(": ") == std::string_view::npos;
        case LogField::Port:
            return ascii::toNumber<unsigned short>(value).has_value();
        case LogField::Address:
            entry.address = withoutContextPrefix(value.substr(0, value.find(' ')));
            return !entry.address.empty() && mayBeAddress(entry.address);
        case LogField::Forwarded:
            if (value.size() > 1 && value != "unknown")
                m_line.forwarded = value.substr(0, value.find(','));
            return true;
        case LogField::ServerName:
            m_line.serverName = value;
            return value.empty() || (isOneWord(value) && mayBeAddress(value));
        case LogField::Host:
            entry.host = value;
            return value.empty() || (isOneWord(value) && mayBeAddress(value));
        case LogField::BracketedTime:
            return value.starts_with('[') && takeTime(value.substr(1, value.size() - 2), entry);
        case LogField::Time:
            return takeTime(value, entry);
        case LogField::Request:
            m_line.requested = targetOfRequest(value);
            return true;
        case LogField::Target:
            entry.target = value == "-" ? std::string_view() : value;
            return true;
        case LogField::Path:
            m_line.path = value == "-" ? std::string_view() : value;
            return true;
        case LogField::Query:
            m_line.query = value.substr(value.starts_with('?') ? 1 : 0);
            return true;
        case LogField::FirstStatus:
        case LogField::FinalStatus:
            if (field == LogField::FinalStatus || entry.status == 0)
                entry.status = ascii::toNumber<int>(value).value_or(0);
            return value == "-" || value == "000" || (entry.status >= 100 && entry.status < 1000);
        case LogField::Bytes:
            entry.bytes = ascii::toNumber<std::uint32_t>(value).value_or(0);
            return true;
        case LogField::Agent:
            entry.agent = value;
            return true;
        }
        return false;
    }

    // Lines in a row are often of the same second.
    bool takeTime(std::string_view value, LogEntry& entry)
    {
        if (value != m_lastTime.first)
            m_lastTime = {std::string(value), parseLogTime(value).value_or(0)};
        entry.time = m_lastTime.second;
        return entry.time != 0;
    }

    LineKind finish(LogEntry& entry)
    {
        if (entry.time == 0) {
            entry.time = m_line.time.time().value_or(0);
            entry.lacksZone = !m_line.time.offset;
        }
        if (entry.time == 0)
            return LineKind::Bad;
        if (!m_line.forwarded.empty())
            entry.address = m_line.forwarded;
        if (entry.host.size() <= 1)
            entry.host = m_line.serverName;
        // The path is the one after rewriting, so it serves only if nothing says what was asked for.
        if (m_line.requested) {
            entry.target = *m_line.requested;
        } else if (entry.target.empty() && !m_line.path.empty()) {
            m_joined = joinedTarget(m_line.path, m_line.query);
            entry.target = m_joined;
        }
        return entry.target.empty() ? LineKind::NoRequest : LineKind::Request;
    }

    std::string m_start;
    std::vector<FormatPart> m_parts;
    std::string_view m_name;
    OtherValues m_line;
    std::string m_joined;
    std::pair<std::string, std::int64_t> m_lastTime;
};

} // namespace

Result<LogFormat> formatFromString(std::string_view written, std::string_view name)
{
    auto parts = partsOfFormat(written);
    if (!parts)
        return parts.error();
    return LogFormat(StringFormat(std::move(*parts), name));
}

} // namespace sitewalk
