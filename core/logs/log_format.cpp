#include "logs/log_format.h"

#include "base/ascii.h"

#include <algorithm>
#include <span>
#include <string>
#include <tuple>
#include <utility>

namespace sitewalk {
namespace {

// grep writes "file:", "file:line:" or "line:", and a path on Windows has a colon of its own. So has syslog's time.
// Docker Compose ends its prefix with a bar.
constexpr int mostPrefixFields = 3;

class AfterPrefix {
public:
    explicit AfterPrefix(LogFormat format) : m_format(std::move(format)) {}

    LineKind operator()(std::string_view line, LogEntry& entry)
    {
        // What served the last line comes first, because a line's number can pass for a group of an IPv6 address.
        LineKind kind = read(line, m_fields, entry);
        for (int fields = 0; kind == LineKind::Bad && fields <= mostPrefixFields; ++fields) {
            kind = fields == m_fields ? kind : read(line, fields, entry);
            if (kind != LineKind::Bad)
                m_fields = fields;
        }
        return kind;
    }

    int prefixFields() const { return m_fields; }

private:
    LineKind read(std::string_view line, int fields, LogEntry& entry) const
    {
        for (int field = 0; field < fields; ++field) {
            std::size_t end = line.find_first_of(":|[\"");
            if (end != std::string_view::npos && line[end] == '[') // syslog's "nginx[12]:"
                end = line.find_first_not_of("0123456789]", end + 1);
            if (end == std::string_view::npos || (line[end] != ':' && line[end] != '|'))
                return LineKind::Bad;
            line = ascii::trimmed(line.substr(end + 1));
        }
        return m_format(line, entry);
    }

    LogFormat m_format;
    int m_fields = 0;
};

bool namesBrowser(std::string_view text)
{
    return text.find("Mozilla/") != std::string_view::npos;
}

std::optional<ChosenFormat> bestFormatFor(std::span<const std::string_view> lines,
                                          const std::vector<LogFormat>& formats)
{
    // A line with an agent also fits a format that ends before it, so those lines count first. Of formats that read
    // the same lines, the right one has the least to cut off them.
    std::tuple<int, int, int> best;
    std::optional<ChosenFormat> chosen;
    for (const LogFormat& format : formats) {
        AfterPrefix trial(format);
        int withAgent = 0;
        int requests = 0;
        int cutOff = 0;
        int agentsMissed = 0; // Less those that were found.
        LogEntry entry;
        for (const std::string_view line : lines) {
            if (trial(line, entry) == LineKind::Request) {
                ++requests;
                withAgent += entry.agent ? 1 : 0;
                cutOff += trial.prefixFields();
                if (namesBrowser(line))
                    agentsMissed += namesBrowser(entry.agent.value_or("")) ? -1 : 1;
            }
        }
        // Its fields are in another order, and every bot would pass for a visitor.
        if (agentsMissed > 0)
            continue;
        if (const std::tuple score(withAgent, requests, -cutOff); score > best) {
            best = score;
            chosen = {AfterPrefix(format), withAgent > 0};
        }
        if (withAgent == std::ssize(lines) && cutOff == 0)
            break;
    }
    return chosen;
}

} // namespace

const std::vector<LogFormat>& knownFormats()
{
    static const std::vector<LogFormat> formats = [] {
        const std::string request = R"( %t "%r" %>s %b)";
        const std::string combined = request + R"( "%{Referer}i" "%{User-Agent}i")";
        const std::string balancer =
            R"($time_iso8601 $elb $remote_addr:$remote_port $target $t1 $t2 $t3 $status $target_status $received $bytes_sent "$request" "$http_user_agent")";
        // A tie goes to the first.
        return std::vector{*formatFromString("%v:%p %h %l %u" + combined, "vhost_combined"),
                           *formatFromString("%h %l %u" + combined, "combined"),
                           *formatFromString("%v %h %l %u" + combined, "vhost_combined"),
                           *formatFromString("%h %v %l" + combined, "OVH"),
                           *formatFromString("$type " + balancer, "AWS Application Load Balancer"),
                           *formatFromString(balancer, "AWS Classic Load Balancer"),
                           w3cFormat(),
                           jsonFormat(),
                           *formatFromString("%h %l %u" + request, "common"),
                           *formatFromString("%v %h %l %u" + request, "common")};
    }();
    return formats;
}

std::optional<ChosenFormat> chooseFormat(const std::vector<std::string_view>& lines,
                                         const std::vector<LogFormat>& formats)
{
    // A few lines are enough, unless the file begins with other messages.
    const std::span all(lines);
    const auto chosen = bestFormatFor(all.first(std::min<std::size_t>(all.size(), 200)), formats);
    return chosen || all.size() <= 200 ? chosen : bestFormatFor(all, formats);
}

} // namespace sitewalk
