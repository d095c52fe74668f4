// The W3C extended format, as IIS, Azure App Service and CloudFront write it.
#include "base/ascii.h"
#include "logs/log_format.h"
#include "logs/log_time.h"
#include "logs/log_values.h"

#include <algorithm>
#include <map>
#include <string>

namespace sitewalk {
namespace {

// A quoted value may hold the separator, and has each of its own quotes twice.
void splitW3cLine(std::string_view line, char separator, bool obeysQuotes, std::vector<std::string_view>& values)
{
    values.clear();
    for (std::size_t at = 0; at < line.size();) {
        std::size_t quote = obeysQuotes && line[at] == '"' ? line.find('"', at + 1) : std::string_view::npos;
        while (quote != std::string_view::npos && quote + 1 < line.size() && line[quote + 1] == '"')
            quote = line.find('"', quote + 2);
        const bool isQuoted = quote != std::string_view::npos;
        const std::size_t end = std::min(line.find(separator, isQuoted ? quote : at), line.size());
        if (end > at || separator == '\t')
            values.push_back(isQuoted ? line.substr(at + 1, quote - at - 1) : line.substr(at, end - at));
        at = end + 1;
    }
}

class W3cFormat {
public:
    LineKind operator()(std::string_view line, LogEntry& entry)
    {
        if (line.starts_with('#')) {
            readDirective(line);
            return LineKind::NoRequest;
        }
        if (m_columns.empty())
            return LineKind::Bad;
        const char separator = line.find('\t') == std::string_view::npos ? ' ' : '\t';
        splitW3cLine(line, separator, true, m_values);
        if (m_values.size() != m_columnCount) // IIS does not escape a quote that a client has sent.
            splitW3cLine(line, separator, false, m_values);
        return m_values.size() == m_columnCount ? readValues(separator == '\t', entry) : LineKind::Bad;
    }

private:
    // The list can change in the middle of a file. Azure leaves out the word "Fields".
    void readDirective(std::string_view line)
    {
        const bool isNamed = ascii::startsWithIgnoringCase(line, "#Fields:");
        if (!isNamed && !line.starts_with("# date "))
            return;
        m_columns.clear();
        m_columnCount = 0;
        for (const std::string_view name : ascii::split(line.substr(isNamed ? 8 : 1), " \t"))
            m_columns.emplace(ascii::lowered(name), m_columnCount++);
    }

    std::optional<std::string_view> valueOf(std::string_view name) const
    {
        const auto column = m_columns.find(name);
        if (column == m_columns.end())
            return std::nullopt;
        return m_values[column->second] == "-" ? std::string_view() : m_values[column->second];
    }

    std::string_view textOf(std::string_view name) const { return valueOf(name).value_or(""); }

    LineKind readValues(bool isCloudFront, LogEntry& entry)
    {
        const bool isLocal = !valueOf("time"); // As IIS Advanced Logging may be set to.
        const auto time = parseLogTime(std::string(textOf(isLocal ? "date-local" : "date"))
                                           .append(" ")
                                           .append(textOf(isLocal ? "time-local" : "time")));
        const auto status = ascii::toNumber<unsigned short>(textOf("sc-status"));
        m_target = joinedTarget(textOf("cs-uri-stem"), textOf("cs-uri-query"));
        if (!time || !status || m_target.empty())
            return LineKind::Bad;
        m_agent = textOf("cs(user-agent)");
        if (isCloudFront) {
            m_target = targetFromCloudFront(m_target);
            m_agent = agentFromCloudFront(m_agent);
        } else {
            m_agent = agentFromIis(m_agent);
        }
        // CloudFront's cs(Host) is the name of the distribution.
        entry = {
            .address = textOf("c-ip"),
            .host =
                valueOf("x-host-header").value_or(valueOf("cs-host").value_or(isCloudFront ? "" : textOf("cs(host)"))),
            .target = m_target,
            .agent = valueOf("cs(user-agent)") ? std::optional<std::string_view>(m_agent) : std::nullopt,
            .time = *time,
            .status = *status,
            .bytes = ascii::toNumber<std::uint32_t>(textOf("sc-bytes")).value_or(0),
            .formatName = isCloudFront ? "CloudFront" : "W3C (IIS, Azure)",
            .lacksZone = isLocal};
        return LineKind::Request;
    }

    std::map<std::string, std::size_t, std::less<>> m_columns;
    std::size_t m_columnCount = 0;
    std::vector<std::string_view> m_values;
    std::string m_target;
    std::string m_agent;
};

} // namespace

LogFormat w3cFormat()
{
    return W3cFormat();
}

} // namespace sitewalk
