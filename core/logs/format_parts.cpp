#include "logs/format_parts.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "logs/log_time.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace sitewalk {
namespace {

LogField fieldOfHeader(const QString& name)
{
    using enum LogField;
    static const QHash<QString, LogField> fields{{"user-agent", Agent},           {"host", Host},
                                                 {"x-forwarded-for", Forwarded},  {"x-real-ip", Forwarded},
                                                 {"cf-connecting-ip", Forwarded}, {"true-client-ip", Forwarded}};
    return fields.value(name.toLower().replace('_', '-'), Other);
}

LogField fieldOfVariable(const QString& name)
{
    using enum LogField;
    static const QHash<QString, LogField> fields{{"remote_addr", Address},
                                                 {"remote_port", Port},
                                                 {"remote_user", User},
                                                 {"proxy_protocol_addr", Forwarded},
                                                 {"proxy_add_x_forwarded_for", Forwarded},
                                                 {"host", Host},
                                                 {"server_name", ServerName},
                                                 {"time_local", Time},
                                                 {"time_iso8601", Time},
                                                 {"msec", Time},
                                                 {"request", Request},
                                                 {"request_uri", Target},
                                                 {"uri", Path},
                                                 {"document_uri", Path},
                                                 {"is_args", QueryMark},
                                                 {"args", Query},
                                                 {"query_string", Query},
                                                 {"status", FinalStatus},
                                                 {"body_bytes_sent", Bytes},
                                                 {"bytes_sent", Bytes}};
    return name.startsWith("http_") ? fieldOfHeader(name.mid(5)) : fields.value(name, Other);
}

FormatPart partOfTime(QString pattern)
{
    static const QRegularExpression moment("^(?:begin|end)(?::|$)");
    pattern.remove(moment);
    if (pattern.isEmpty())
        return {LogField::BracketedTime};
    if (pattern == "sec" || pattern == "msec" || pattern == "usec")
        return {LogField::Time};
    if (pattern == "msec_frac" || pattern == "usec_frac")
        return {LogField::Fraction};
    return {LogField::PatternedTime, pattern.toStdString()};
}

FormatPart partOfDirective(const QString& letter, const QString& argument, bool isFinal)
{
    using enum LogField;
    static const QHash<QString, LogField> fields{
        {"h", Address}, {"a", Address}, {"l", Ident}, {"u", User},  {"p", Port},  {"v", ServerName}, {"V", Host},
        {"r", Request}, {"U", Path},    {"q", Query}, {"b", Bytes}, {"B", Bytes}, {"O", Bytes}};
    if (letter == "t")
        return partOfTime(argument);
    if (letter == "s")
        return {isFinal ? FinalStatus : FirstStatus};
    return {letter == "i" ? fieldOfHeader(argument) : fields.value(letter, Other)};
}

Status checkFormatParts(const std::vector<FormatPart>& parts)
{
    const auto hasAny = [&](std::initializer_list<LogField> fields) {
        return std::ranges::find_first_of(parts, fields, {}, &FormatPart::field) != parts.end();
    };
    if (!hasAny({LogField::Time, LogField::BracketedTime, LogField::PatternedTime}) ||
        !hasAny({LogField::Request, LogField::Target, LogField::Path}) ||
        !hasAny({LogField::FinalStatus, LogField::FirstStatus}))
        return Error{Tr::tr("A log format needs the time, the request and the status, as in: %1")
                         .arg(R"(%h %t "%r" %>s "%{User-Agent}i")")};
    for (const FormatPart& part : parts) {
        if (!isReadableTimePattern(part.timePattern))
            return Error{Tr::tr("The time pattern “%1” in the log format has a conversion that cannot be read.")
                             .arg(toQString(part.timePattern))};
    }
    return {};
}

} // namespace

Result<FormatParts> partsOfFormat(std::string_view written)
{
    // Apache lets a directive name the statuses for which it is logged, as in %!200,304{Referer}i.
    static const QRegularExpression directive(
        R"(%%|%(?<flags>[<>!\d,]*)(?:\{(?<argument>[^}]*)\})?[<>]?(?<letter>\^[a-zA-Z]{2}|[a-zA-Z])|\$(?|\{(?<variable>\w+)\}|(?<variable>\w+)))");
    const QString text = toQString(written);
    FormatParts format;
    qsizetype at = 0;
    const auto addLiteral = [&](qsizetype end) {
        (format.parts.empty() ? format.start : format.parts.back().after) += text.mid(at, end - at).toStdString();
    };
    for (const auto& match : directive.globalMatch(text)) {
        const bool isPercentSign = match.captured() == "%%";
        addLiteral(match.capturedStart() + (isPercentSign ? 1 : 0));
        if (const QString variable = match.captured("variable"); !variable.isEmpty())
            format.parts.push_back({fieldOfVariable(variable.toLower())});
        else if (!isPercentSign)
            format.parts.push_back(partOfDirective(match.captured("letter"), match.captured("argument"),
                                                   match.captured("flags").contains('>')));
        at = match.capturedEnd();
    }
    addLiteral(text.size());
    if (const Status checked = checkFormatParts(format.parts); !checked)
        return checked.error();
    return format;
}

} // namespace sitewalk
