#include "base/ascii.h"
#include "base/tr.h"
#include "rules/dialects.h"
#include "rules/escaping.h"
#include "rules/wildcards.h"
#include "url/percent.h"
#include "url/url.h"

#include <span>

namespace sitewalk::rules {
namespace {

constexpr std::size_t mostPlaceholders = 100;

bool isPathOrUrl(std::string_view word)
{
    return word.starts_with('/') || isWebUrl(word);
}

class NetlifyLine {
public:
    NetlifyLine(int line, RuleSet& rules) : m_rules(rules) { m_rule.line = line; }

    // from [name=value ...] to [status[!]] [Condition=value ...]
    void read(std::span<const std::string_view> words)
    {
        const auto target = std::find_if(words.begin() + 1, words.end(), isPathOrUrl);
        const auto isPair = [](std::string_view word) { return word.find('=') != std::string_view::npos; };
        if (!isPathOrUrl(words.front()) || target == words.end() || !std::all_of(words.begin() + 1, target, isPair))
            return passOver(words);
        std::span rest(target + 1, words.end());
        const bool hasStatus = !rest.empty() && !isPair(rest.front());
        const bool isForced = hasStatus && rest.front().ends_with('!');
        const auto status =
            hasStatus ? ascii::toNumber<int>(rest.front().substr(0, rest.front().size() - (isForced ? 1 : 0))) : 301;
        rest = rest.subspan(hasStatus ? 1 : 0);
        if (status < 200 || status > 599 || !std::ranges::all_of(rest, isPair) || !readSource(words.front()))
            return passOver(words);
        std::for_each(words.begin() + 1, target, [this](std::string_view word) { readArgument(word); });
        readTarget(*target);
        // Sign is for the server that a request is handed on to. The others choose among visitors.
        if (std::ranges::any_of(rest, [](std::string_view word) { return !word.starts_with("Sign"); }))
            addUndecidable(Doubt::Visitor);
        m_rule.status = *status == 200 ? 0 : *status;
        m_rule.kind = *status == 200 ? Rule::Kind::Rewrite : Rule::Kind::Return;
        m_rule.flags.setFlag(Flag::Proxy, *status == 200 && isWebUrl(*target));
        m_rule.flags.setFlag(Flag::AppendsQuery,
                             target == words.begin() + 1 && target->find('?') == std::string_view::npos);
        if (!isForced)
            yieldToFiles(words.front(), *target);
        m_rules.main.redirects.push_back(std::move(m_rule));
    }

private:
    void passOver(std::span<const std::string_view> words)
    {
        m_rules.remarks.push_back(
            {m_rule.line, Problem::Invalid, Severity::Warning,
             Tr::tr(
                 "Netlify passes over this line. A rule is a path, a target and perhaps a status, as in: /old /new 301")});
        m_rules.passedOver.push_back(
            {m_rule.line, std::string(words.front()), std::string(words.size() > 1 ? words[1] : "")});
    }

    void addUndecidable(Doubt doubt)
    {
        m_rule.conditions.push_back({.kind = Test::Kind::Undecidable, .line = m_rule.line, .doubt = doubt});
    }

    bool readSource(std::string_view source)
    {
        Text subject = Text::of(Part::Kind::RawPath);
        subject.written = source;
        if (isWebUrl(source)) {
            const std::size_t path = std::min(source.find('/', source.find("//") + 2), source.size());
            const auto origin = Url::parse(source.substr(0, path));
            if (!origin)
                return false;
            m_rule.conditions.push_back(
                {Test::Kind::Equals, Text::of(Part::Kind::Origin), origin->origin(), m_rule.line});
            source.remove_prefix(path);
        }
        if (!std::ranges::all_of(source, ascii::isAscii))
            addUndecidable(Doubt::NotEscaped);
        // A slash at the end makes no difference, to the rule or to the request.
        std::string pattern = "^";
        for (const std::string_view segment : ascii::split(source, "/"))
            pattern += patternOfSegment(segment);
        m_rule.pattern = {Test::Kind::Matches, subject, pattern + (source.ends_with('*') ? "$" : "/?$"), m_rule.line};
        return m_names.size() <= mostPlaceholders;
    }

    std::string patternOfSegment(std::string_view segment)
    {
        const auto capture = [this](std::string_view name) {
            m_names.emplace_back(name, Part{Part::Kind::Capture, {}, m_names.size() + 1});
        };
        if (segment.starts_with(':')) {
            capture(segment);
            return "/([^/]+)";
        }
        const bool hasSplat = segment.ends_with('*');
        std::string escaped;
        appendEscaped(escaped, segment.substr(0, segment.size() - (hasSplat ? 1 : 0)), EscapeSet::Path);
        std::string literal = escaped.empty() ? "" : '/' + literalPattern(withEscapesIn(EscapeCase::Upper, escaped));
        if (!hasSplat)
            return literal;
        capture(":splat");
        return literal + (literal.empty() ? "(?:/(.*))?" : "/?(.*)");
    }

    void readArgument(std::string_view word)
    {
        const std::string name(word.substr(0, word.find('=')));
        const std::string_view value = word.substr(name.size() + 1);
        const bool isPlaceholder = value.starts_with(':');
        const std::string end = isPlaceholder ? "" : literalPattern(value) + "(?:&|$)";
        m_rule.conditions.push_back({Test::Kind::Matches, Text::of(Part::Kind::Query),
                                     "(?:^|&)" + literalPattern(name) + '=' + end, m_rule.line});
        if (isPlaceholder && m_names.size() < mostPlaceholders)
            m_names.emplace_back(value, Part{Part::Kind::Argument, name});
    }

    void readTarget(std::string_view target)
    {
        m_rule.target.written = target;
        while (!target.empty()) {
            const auto name = std::ranges::find_if(
                m_names, [&](const auto& each) { return each.first.size() > 1 && target.starts_with(each.first); });
            if (name == m_names.end())
                m_rule.target.add(target.front());
            else
                m_rule.target.parts.push_back(name->second);
            target.remove_prefix(name == m_names.end() ? 1 : name->first.size());
        }
    }

    // Without "!" a rule holds only where no file has the path. Mostly its author is about to delete that file. But a
    // rewrite, a 404 for a whole folder and a rule that covers its own target are meant for what is missing anyway.
    void yieldToFiles(std::string_view source, std::string_view target)
    {
        const bool isForFolder = source.ends_with('*');
        if (m_rule.kind == Rule::Kind::Rewrite || (isForFolder && m_rule.status == 404)) {
            m_rule.kind = Rule::Kind::Rewrite;
            m_rule.status = 0;
            m_rule.flags.setFlag(Flag::KeepsPath, isForFolder || m_rule.has(Flag::Proxy));
            if (!isForFolder)
                addTestForFile();
        } else if (isForFolder && isRedirecting(m_rule.status) &&
                   (std::string(target) + '/').starts_with(source.substr(0, source.size() - 1))) {
            addTestForFile();
        } else {
            m_rule.flags |= Flag::NeedsFileGone;
        }
    }

    void addTestForFile()
    {
        m_rule.conditions.push_back({Test::Kind::Exists, Text::of(Part::Kind::FileName), {}, m_rule.line, true});
    }

    RuleSet& m_rules;
    Rule m_rule;
    std::vector<std::pair<std::string, Part>> m_names;
};

} // namespace

RuleSet parseNetlify(std::string_view text, const Cancel& cancel)
{
    RuleSet rules{.dialect = Dialect::Netlify};
    for (int line = 1; !text.empty() && !cancel.requested(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        std::vector<std::string_view> words = ascii::split(text.substr(0, end), " \t");
        words.erase(std::ranges::find_if(words, [](std::string_view word) { return word.starts_with('#'); }),
                    words.end());
        if (!words.empty())
            NetlifyLine(line, rules).read(words);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return rules;
}

} // namespace sitewalk::rules
