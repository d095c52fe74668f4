#include "rules/apache_syntax.h"

#include "base/ascii.h"
#include "base/tr.h"

#include <span>

namespace sitewalk::rules {
namespace {

constexpr int mostSkips = 1'000'000;

// mod_rewrite keeps every backslash, and one before a space joins two words.
Words rewriteWords(std::string_view text)
{
    Words words;
    while (!(text = ascii::trimmed(text)).empty()) {
        const char quote = text.front() == '"' || text.front() == '\'' ? text.front() : '\0';
        text.remove_prefix(quote ? 1 : 0);
        std::size_t end = 0;
        while (end < text.size() && (quote ? text[end] != quote : !ascii::isSpace(text[end])))
            end += text[end] == '\\' && end + 1 < text.size() && ascii::isSpace(text[end + 1]) ? 2 : 1;
        words.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return words;
}

Part partOfHeader(std::string name)
{
    using enum Part::Kind;
    std::ranges::replace(name, '_', '-');
    if (name == "user-agent" || name == "host")
        return {name == "host" ? HostAndPort : UserAgent};
    if (name == "accept" || name == "accept-encoding")
        return {Literal, name == "accept" ? "text/html,*/*" : "gzip, deflate, br"};
    // Crawlers send none of these. Any other could be added by a proxy.
    const bool isAbsent = ascii::isOneOf(name, {"cookie", "referer", "authorization", "accept-language", "origin",
                                                "x-xsrf-token", "x-requested-with", "x-wap-profile", "profile"});
    return {isAbsent ? Literal : Unknown};
}

Part partOfApacheVariable(const std::string& name)
{
    using enum Part::Kind;
    static const std::map<std::string, Part> known{{"request_uri", {Path}},
                                                   {"query_string", {Query}},
                                                   {"the_request", {RequestLine}},
                                                   {"request_scheme", {Scheme}},
                                                   {"https", {Https}},
                                                   {"server_name", {Host}},
                                                   {"server_port", {Port}},
                                                   {"document_root", {Root}},
                                                   {"request_filename", {FileName}},
                                                   {"script_filename", {FileName}},
                                                   {"request_method", {Literal, "GET"}},
                                                   {"server_protocol", {Literal, "HTTP/1.1"}},
                                                   // One that no rule names, since it is reserved for examples.
                                                   {"remote_addr", {Literal, "203.0.113.113"}}};
    if (known.contains(name))
        return known.at(name);
    if (name.starts_with("env:"))
        return {Variable, name.substr(4)};
    return name.starts_with("http:") || name.starts_with("http_") ? partOfHeader(name.substr(5)) : Part{Unknown};
}

enum class ApacheText { Rewrite, Alias };

Text parseApacheText(std::string_view written, ApacheText syntax)
{
    const bool isRewrite = syntax == ApacheText::Rewrite;
    Text text{std::string(written)};
    const std::size_t lastBrace = written.rfind('}');
    for (std::size_t at = 0; at < written.size(); ++at) {
        const char sign = written[at];
        const char next = at + 1 < written.size() ? written[at + 1] : '\0';
        const bool refers = sign == '$' || (sign == '%' && isRewrite);
        if (sign == '\\' && (isRewrite ? next != '\0' : next == '$' || next == '&')) {
            text.add(written[++at]);
        } else if (refers && ascii::isDigit(next)) {
            text.parts.push_back({sign == '$' ? Part::Kind::Capture : Part::Kind::ConditionCapture,
                                  {},
                                  static_cast<std::size_t>(written[++at] - '0')});
        } else if (refers && next == '{' && lastBrace != std::string_view::npos && lastBrace > at) {
            const std::size_t end = written.find('}', at);
            text.parts.push_back(sign == '$'
                                     ? Part{Part::Kind::Unknown}
                                     : partOfApacheVariable(ascii::lowered(written.substr(at + 2, end - at - 2))));
            at = end;
        } else {
            text.add(sign);
        }
    }
    return text;
}

// Names in lower case, each with its value.
using WrittenFlags = std::vector<std::pair<std::string, std::string>>;

WrittenFlags flagsOf(const Words& words, int line, RuleSet& rules)
{
    if (words.size() < 2)
        rules.refuse(line, Tr::tr("This directive needs two arguments."));
    if (words.size() < 3)
        return {};
    std::string field = words[2];
    if (!field.starts_with('[') || !field.ends_with(']'))
        rules.refuse(
            line,
            Tr::tr(
                "Flags stand in square brackets without spaces, as in [R=301,L], and a comment needs a line of its own."));
    if (!field.starts_with('['))
        return {};
    for (std::size_t more = 3; more < words.size() && !field.ends_with(']'); ++more)
        field += words[more];
    WrittenFlags flags;
    for (const std::string_view flag :
         ascii::split(std::string_view(field).substr(1, field.size() - (field.ends_with(']') ? 2 : 1)), ",")) {
        const std::size_t equals = std::min(flag.find('='), flag.size());
        flags.emplace_back(ascii::lowered(flag.substr(0, equals)), flag.substr(std::min(equals + 1, flag.size())));
    }
    return flags;
}

void refuseFlag(const std::string& flag, int line, RuleSet& rules)
{
    rules.refuse(line, Tr::tr("Apache does not know the flag “%1”.").arg(toQString(flag).left(40)));
}

std::optional<int> statusNamed(const std::string& word)
{
    static const std::map<std::string, int> named{{"permanent", 301}, {"temp", 302}, {"seeother", 303}, {"gone", 410}};
    const auto found = named.find(ascii::lowered(word));
    return found == named.end() ? ascii::toNumber<int>(word) : found->second;
}

void addRewriteFlag(Rule& rule, const std::string& name, const std::string& value, RuleSet& rules)
{
    using enum Flag;
    static const std::map<std::string, Flags> plain{{"l", Last},
                                                    {"last", Last},
                                                    {"pt", Last},
                                                    {"passthrough", Last},
                                                    {"end", End},
                                                    {"n", Restart},
                                                    {"next", Restart},
                                                    {"c", Chain},
                                                    {"chain", Chain},
                                                    {"qsa", AppendsQuery},
                                                    {"qsappend", AppendsQuery},
                                                    {"qsd", DropsQuery},
                                                    {"qsdiscard", DropsQuery},
                                                    {"qsl", SplitsAtLastMark},
                                                    {"qslast", SplitsAtLastMark},
                                                    {"ne", NoEscape},
                                                    {"noescape", NoEscape},
                                                    {"b", EscapesCaptures},
                                                    {"bnp", NoPlus},
                                                    {"backrefnoplus", NoPlus},
                                                    {"unsafeallow3f", AllowsMarkInCapture},
                                                    {"dpi", DropsPathInfo},
                                                    {"discardpath", DropsPathInfo},
                                                    {"ns", NotInSubrequest},
                                                    {"nosubreq", NotInSubrequest},
                                                    {"p", Proxy},
                                                    {"proxy", Proxy}};
    const auto is = [&](std::initializer_list<std::string_view> names) { return ascii::isOneOf(name, names); };
    if (is({"bne", "bctls"}) || (name == "b" && !value.empty())) {
        rule.kind = Rule::Kind::Unsupported;
        rules.noteUnsupported(rule.line, toQString(name).toUpper());
    } else if (plain.contains(name)) {
        rule.flags |= plain.at(name);
    } else if (is({"nc", "nocase"})) {
        rule.pattern.ignoresCase = true;
    } else if (is({"f", "forbidden", "g", "gone"})) {
        rule.status = name.front() == 'f' ? 403 : 410;
    } else if (is({"r", "redirect"})) {
        const int status = value.empty() ? 302 : statusNamed(value).value_or(0);
        if (status < 200 || status > 511)
            refuseFlag("R=" + value, rule.line, rules);
        rule.status = rule.status >= 400 && isRedirecting(status) ? rule.status : status;
    } else if (is({"s", "skip"})) {
        rule.skips = std::clamp(ascii::toNumber<int>(value).value_or(0), 0, mostSkips);
    } else if (is({"e", "env"})) {
        const std::size_t colon = std::min(value.find(':'), value.size());
        const std::string variable = ascii::lowered(value.substr(0, colon).substr(value.starts_with('!') ? 1 : 0));
        rule.assignments.push_back(
            {variable, parseApacheText(value.substr(std::min(colon + 1, value.size())), ApacheText::Rewrite)});
        rules.variables.insert(variable);
    } else if (!is({"co", "cookie", "t", "type", "h", "handler", "unc", "unsafeprefixstat"})) {
        refuseFlag(name, rule.line, rules);
    }
}

Test negatablePattern(std::string_view written, Text subject, int line)
{
    const bool isNegated = written.starts_with('!');
    return {Test::Kind::Matches, std::move(subject), std::string(written.substr(isNegated ? 1 : 0)), line, isNegated};
}

} // namespace

Words apacheWords(std::string_view arguments)
{
    Words words;
    while (!(arguments = ascii::trimmed(arguments)).empty()) {
        const char quote = arguments.front() == '"' || arguments.front() == '\'' ? arguments.front() : '\0';
        std::string& word = words.emplace_back();
        std::size_t at = quote ? 1 : 0;
        for (; at < arguments.size() && (quote ? arguments[at] != quote : !ascii::isSpace(arguments[at])); ++at) {
            if (arguments[at] == '\\' && at + 1 < arguments.size() &&
                (arguments[at + 1] == '\\' || (quote && arguments[at + 1] == quote)))
                ++at;
            word += arguments[at];
        }
        arguments.remove_prefix(std::min(at + 1, arguments.size()));
    }
    return words;
}

Test parseRewriteCond(std::string_view arguments, int line, RuleSet& rules)
{
    using enum Test::Kind;
    Words words = rewriteWords(arguments);
    const WrittenFlags flags = flagsOf(words, line, rules);
    words.resize(2);
    Test test = negatablePattern(words[1], parseApacheText(words[0], ApacheText::Rewrite), line);
    for (const auto& [name, value] : flags) {
        test.ignoresCase = test.ignoresCase || name == "nc" || name == "nocase";
        test.isOrNext = test.isOrNext || name == "or" || name == "ornext";
        if (!ascii::isOneOf(name, {"nc", "nocase", "or", "ornext", "nv", "novary"}))
            refuseFlag(name, line, rules);
    }
    const std::string& value = test.value;
    const bool isComparison =
        (value.size() > 1 && (value[0] == '<' || value[0] == '>')) ||
        (value.size() > 3 && ascii::isOneOf(value.substr(0, 3), {"-eq", "-ne", "-lt", "-le", "-gt", "-ge"}));
    if (isComparison || ascii::equalsIgnoringCase(words[0], "expr") || value == "-U") {
        test.kind = Undecidable;
        rules.noteUnsupported(line, toQString(words[0] + ' ' + words[1]));
    } else if (ascii::isOneOf(value, {"-f", "-s", "-F", "-d"})) {
        test.kind = value == "-d" ? IsFolder : IsFile;
    } else if (ascii::isOneOf(value, {"-l", "-L", "-h", "-x"})) {
        test.kind = IsSpecialFile;
    } else if (value.size() > 1 && value[0] == '=') {
        test.kind = Equals;
        test.value = value == R"(="")" ? "" : value.substr(1);
    }
    return test;
}

Rule parseRewriteRule(std::string_view arguments, int line, RuleSet& rules)
{
    Words words = rewriteWords(arguments);
    const WrittenFlags flags = flagsOf(words, line, rules);
    words.resize(2);
    Rule rule{Rule::Kind::Rewrite, line, negatablePattern(words[0], Text::of(Part::Kind::RewrittenPath), line)};
    for (const auto& [name, value] : flags)
        addRewriteFlag(rule, name, value, rules);
    rule.target = parseApacheText(words[1], ApacheText::Rewrite);
    rule.flags.setFlag(Flag::KeepsPath, words[1] == "-");
    // Apache then sends no Location, and goes on as if nothing had happened.
    if (rule.has(Flag::KeepsPath) && isRedirecting(rule.status))
        rule.status = 0;
    if (words[1].ends_with('?') && rule.has(Flag::AppendsQuery)) {
        rule.flags |= Flag::SplitsAtLastMark;
    } else if (words[1].ends_with('?')) {
        rule.target.parts.back().text.pop_back();
        rule.flags |= Flags(Flag::DropsQuery) | Flag::TakesNoQuery;
    } else if (rule.has(Flag::DropsQuery) && words[1].find('?') == std::string::npos) {
        rule.flags |= Flag::TakesNoQuery;
    }
    return rule;
}

Rule parseAliasRedirect(std::string_view name, const Words& words, int line, RuleSet& rules)
{
    const bool isPattern = name == "redirectmatch";
    const bool takesStatus = isPattern || name == "redirect";
    const auto status = takesStatus && !words.empty() ? statusNamed(words.front()) : std::nullopt;
    Rule rule{.line = line, .status = status.value_or(name == "redirectpermanent" ? 301 : 302)};
    const std::span rest = std::span(words).subspan(status ? 1 : 0);
    const std::size_t wanted = isRedirecting(rule.status) ? 2 : 1;
    if (rest.size() > wanted || (rest.size() < wanted && (name != "redirect" || rest.size() + 1 < wanted)))
        rules.refuse(
            line,
            Tr::tr(
                "Write this directive as in “Redirect 301 /old /new” or “Redirect 410 /old”. A path with a space needs quotes, and a comment needs a line of its own."));
    // Without a path it holds for every URL.
    if (rest.size() >= wanted)
        rule.pattern = {isPattern ? Test::Kind::Matches : Test::Kind::IsUnder, Text::of(Part::Kind::Path), rest[0],
                        line};
    if (!isPattern) {
        std::string& path = rule.pattern.value;
        path.erase(std::ranges::unique(path, [](char a, char b) { return a == '/' && b == '/'; }).begin(), path.end());
    }
    if (wanted == 1 || rest.empty())
        return rule;
    const std::string& target = rest[std::min<std::size_t>(1, rest.size() - 1)];
    rule.target = isPattern ? parseApacheText(target, ApacheText::Alias) : Text::literal(target);
    if (rest.size() == 1 && target.find_first_of("%$") != std::string::npos)
        rule.target.parts = {{Part::Kind::Unknown}};
    else if (!isPattern && !target.starts_with('/') && target.find(':') >= target.find('/'))
        rules.refuse(line, Tr::tr("The target of a redirect must be an absolute URL, or begin with a slash."));
    return rule;
}

Text attributeOfRequest(std::string_view name)
{
    const std::string lower = ascii::lowered(name);
    const bool isOwn = lower.starts_with("request_") || lower.starts_with("remote_");
    return {lower, {isOwn ? partOfApacheVariable(lower) : partOfHeader(lower)}};
}

} // namespace sitewalk::rules
