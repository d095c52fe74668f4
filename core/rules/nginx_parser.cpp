#include "base/ascii.h"
#include "base/tr.h"
#include "rules/dialects.h"
#include "rules/escaping.h"
#include "rules/nginx_syntax.h"
#include "rules/wildcards.h"

#include <QRegularExpression>

#include <span>
#include <utility>

namespace sitewalk::rules {
namespace {

constexpr std::size_t deepestBlock = 64;
constexpr std::size_t longestUsualKey = 46; // Of a map, in a bucket of 64 bytes.
// For the entries of a map that come without their block.
constexpr auto loosePathsVariable = "loose paths";
constexpr auto looseUrlsVariable = "loose URLs";

// Where the directives within a pair of braces go. Those of one without a block or a map are passed over.
struct OpenBlock {
    Block* block = nullptr;
    Lookup* lookup = nullptr;
    std::string variable = {};
    bool takesHostNames = false;
    bool isServer = false;
    bool isIf = false;
    bool isInLocation = false;
};

bool beginsAbsoluteUrl(std::string_view target)
{
    return isWebUrl(target) || target.starts_with("$scheme");
}

class NginxParser {
public:
    explicit NginxParser(RuleSet& rules) : m_rules(rules), m_open{{&rules.main}} {}

    void read(const NginxDirective& directive)
    {
        m_line = directive.line;
        const bool opens = directive.end == NginxDirective::End::Opens;
        if (directive.end == NginxDirective::End::Closes)
            m_open.pop_back();
        else if (opens)
            m_open.push_back(m_open.back().block ? open(directive) : OpenBlock());
        else if (m_open.back().lookup)
            addEntry(m_open.back(), directive.words);
        else if (m_open.back().block)
            readDirective(directive);
    }

    void finish()
    {
        for (Server& server : m_rules.servers)
            server.takesHttp = server.takesHttp || !server.takesHttps;
        std::set<std::string> used;
        m_rules.forEachRule([&](const Rule& rule) {
            for (const Text* text : {&rule.pattern.subject, &rule.target,
                                     rule.assignments.empty() ? &rule.target : &rule.assignments.front().value}) {
                for (const Part& part : text->parts) {
                    if (part.kind == Part::Kind::Variable)
                        used.insert(part.text);
                }
            }
        });
        for (const auto& [name, lookup] : m_rules.lookups) {
            if (!used.contains(name) && m_rules.servers.empty() && isMapOfRedirects(lookup))
                redirectBy(name, lookup);
        }
    }

private:
    using Words = std::vector<std::string>;

    Block& block() { return *m_open.back().block; }

    bool hasArguments(const Words& words, std::size_t least, std::size_t most)
    {
        const bool fits = words.size() > least && words.size() <= most + 1;
        if (!fits)
            m_rules.refuse(
                m_line,
                Tr::tr(
                    "“%1” has too many or too few arguments. A semicolon may be missing, and a pattern with braces needs quotes.")
                    .arg(toQString(words.front()).left(40)));
        return fits;
    }

    OpenBlock open(const NginxDirective& directive)
    {
        const Words& words = directive.words;
        const std::string& name = words.front();
        const OpenBlock outer = m_open.back();
        if (outer.isIf || (name == "map" && outer.block != &m_rules.main))
            refusePlaceOf(name);
        if (m_open.size() >= deepestBlock) {
            m_rules.refuse(m_line, Tr::tr("The sections are nested too deeply."));
        } else if (name == "http") {
            return m_open.back();
        } else if (name == "server" && m_open.back().block == &m_rules.main) {
            return {.block = &m_rules.servers.emplace_back(Server{.line = m_line}).block, .isServer = true};
        } else if (name == "location") {
            if (hasArguments(words, 1, 2))
                return {.block = addBlock(block().locations, locationOf(words)), .isInLocation = true};
        } else if (name == "if" || name.starts_with("if(")) {
            if (name != "if")
                m_rules.refuse(m_line, Tr::tr("nginx needs a space after “if”."));
            return {.block = addBlock(block().rewrites, {Rule::Kind::If, m_line, conditionOf(words)}),
                    .isIf = true,
                    .isInLocation = outer.isInLocation};
        } else if (name == "map") {
            if (hasArguments(words, 2, 2))
                return openLookup(ascii::lowered(words[2]).erase(0, 1), words[1]);
        } else if (name == "rewrite") {
            hasArguments(words, words.size(), 0);
        } else if (!isHarmlessToNginx(directive)) {
            addUnsupported(words);
        }
        return {};
    }

    void refusePlaceOf(const std::string& name)
    {
        m_rules.refuse(m_line, Tr::tr("nginx does not allow “%1” in this block.").arg(toQString(name).left(40)));
    }

    static Block* addBlock(Rules& list, Rule rule)
    {
        rule.body = std::make_shared<Block>();
        return list.emplace_back(std::move(rule)).body.get();
    }

    OpenBlock openLookup(const std::string& variable, const std::string& source)
    {
        Lookup& lookup = m_rules.lookups.try_emplace(variable, Lookup{m_line, parseNginxText(source)}).first->second;
        return {.lookup = &lookup, .variable = variable};
    }

    Test regexTest(Text subject, const std::string& pattern, bool ignoresCase)
    {
        static const QRegularExpression name(R"(\(\?P?[<'](\w++)[>'])");
        if (pattern.find("(?") != std::string::npos) {
            for (const QRegularExpressionMatch& match : name.globalMatch(toQString(pattern)))
                m_rules.variables.insert(match.captured(1).toLower().toStdString());
        }
        return {Test::Kind::Matches, std::move(subject), pattern, m_line, false, ignoresCase};
    }

    Rule locationOf(const Words& words)
    {
        std::string path = words.back();
        std::string modifier = words.size() == 3 ? words[1] : "";
        if (modifier.empty()) { // It may cling to the path.
            modifier = path.substr(0, path.starts_with("~*")                           ? 2
                                      : path.starts_with('~') || path.starts_with('=') ? 1
                                                                                       : 0);
            path.erase(0, modifier.size());
        }
        if (!ascii::isOneOf(modifier, {"", "=", "~", "~*", "^~"}))
            m_rules.refuse(m_line, Tr::tr("A location takes one of =, ~, ~* and ^~ before its path."));
        const Text subject = parseNginxText("$uri");
        Rule rule{Rule::Kind::Location, m_line,
                  modifier.starts_with('~')
                      ? regexTest(subject, path, modifier == "~*")
                      : Test{modifier == "=" ? Test::Kind::Equals : Test::Kind::StartsWith, subject, path, m_line}};
        rule.flags.setFlag(Flag::StopsRegexSearch, modifier == "^~");
        if (rule.pattern.kind != Test::Kind::Matches && !m_locations.emplace(&block(), modifier == "=", path).second)
            m_rules.refuse(m_line, Tr::tr("There is already a location for this path."));
        return rule;
    }

    // Its parentheses may stand alone or cling to a word.
    Test conditionOf(Words words)
    {
        using enum Test::Kind;
        if (words.front() == "if")
            words.erase(words.begin());
        else
            words.front().erase(0, 2);
        if (!words.empty() && words.front().starts_with('(') && words.back().ends_with(')')) {
            words.front().erase(0, 1);
            words.back().pop_back();
            if (words.back().empty())
                words.pop_back();
            if (!words.empty() && words.front().empty())
                words.erase(words.begin());
            if (words.size() == 1 && words[0].starts_with('$'))
                return {IsSet, parseNginxText(words[0]), {}, m_line};
            if (const auto test = words.size() == 2 || words.size() == 3 ? comparisonOf(words) : std::nullopt)
                return *test;
        }
        m_rules.refuse(m_line, Tr::tr("nginx cannot read this condition. Write it as in: if ($host = example.com)"));
        return {.kind = Undecidable, .line = m_line};
    }

    std::optional<Test> comparisonOf(const Words& words)
    {
        using enum Test::Kind;
        static const std::map<std::string, Test::Kind> fileTests{
            {"-f", IsFile}, {"-d", IsFolder}, {"-e", Exists}, {"-x", IsSpecialFile}};
        const std::string& written = words[words.size() - 2];
        const std::string sign = written.substr(written.starts_with('!') ? 1 : 0);
        std::optional<Test> test;
        if (words.size() == 2 && fileTests.contains(sign))
            test = {fileTests.at(sign), parseNginxText(words[1]), sign, m_line};
        else if (words.size() == 2 || !words[0].starts_with('$'))
            return std::nullopt;
        else if (sign == "~" || sign == "~*")
            test = regexTest(parseNginxText(words[0]), words[2], sign == "~*");
        else if (sign == "=")
            test = {Equals, parseNginxText(words[0]), words[2], m_line};
        if (test && test->kind == Equals && !parseNginxText(words[2]).isConstant()) {
            test->kind = Undecidable;
            m_rules.noteUnsupported(m_line, toQString(words[0] + ' ' + written + ' ' + words[2]));
        }
        if (test)
            test->isNegated = sign != written;
        return test;
    }

    void addEntry(OpenBlock& map, const Words& words)
    {
        Lookup& lookup = *map.lookup;
        const std::string& key = words.front();
        if (words.size() == 1 && (key == "hostnames" || key == "volatile")) {
            (key == "volatile" ? lookup.isVolatile : map.takesHostNames) = true;
        } else if (!hasArguments(words, 1, 1)) {
            return;
        } else if (key == "default") {
            lookup.fallback = parseNginxText(words[1]);
        } else if (key == "include") {
            lookup.includeLine = m_line;
            m_rules.noteUnsupported(m_line, toQString(key + ' ' + words[1]));
        } else {
            const bool ignoresCase = key.starts_with("~*");
            Test test = key.starts_with('~') ? regexTest(lookup.source, key.substr(ignoresCase ? 2 : 1), ignoresCase)
                        : map.takesHostNames ? testOfHostName(key, lookup.source, m_line)
                                             : Test{Test::Kind::Equals,
                                                    lookup.source,
                                                    key.substr(key.starts_with('\\') ? 1 : 0),
                                                    m_line,
                                                    false,
                                                    true};
            if (test.kind == Test::Kind::Equals)
                checkKey(lookup, test.value);
            lookup.entries.push_back({.kind = Rule::Kind::Set,
                                      .line = m_line,
                                      .pattern = std::move(test),
                                      .target = parseNginxText(words[1]),
                                      .assignments = {{map.variable, {}}}});
        }
    }

    void checkKey(const Lookup& lookup, const std::string& key)
    {
        if (!m_keys.emplace(&lookup, ascii::lowered(key)).second)
            m_rules.refuse(m_line, Tr::tr("The map has this key already. nginx compares keys without regard to case."));
        if (key.size() > longestUsualKey && !std::exchange(m_hasRoomForKeys, true))
            m_rules.noteAssumption(
                m_line,
                Tr::tr("nginx loads a key as long as this only if map_hash_bucket_size is raised, before the map."));
    }

    void readDirective(const NginxDirective& directive)
    {
        const Words& words = directive.words;
        const std::string& name = words.front();
        const OpenBlock& open = m_open.back();
        m_hasRoomForKeys = m_hasRoomForKeys || name == "map_hash_bucket_size";
        if (open.isIf && (ascii::isOneOf(name, {"try_files", "allow", "deny", "index", "alias"}) ||
                          (name == "add_header" && !open.isInLocation)))
            refusePlaceOf(name);
        if (open.isInLocation && (name == "root" || name == "alias"))
            m_rules.noteOtherFiles(m_line);
        if (name == "rewrite" || name == "return" || name == "set" || name == "break")
            addRewriteStep(words);
        else if (m_open.size() == 1 && words.size() == 2 && (name.find('/') != std::string::npos || name[0] == '~'))
            addLooseEntry(words);
        else if (m_open.back().isServer && (name == "listen" || name == "server_name"))
            describeServer(words);
        else if (!readServing(words) && !isHarmlessToNginx(directive) && name != "listen" && name != "server_name")
            addUnsupported(words);
    }

    void addRewriteStep(const Words& words)
    {
        const std::string& name = words.front();
        if (name == "break") {
            block().rewrites.push_back({Rule::Kind::Break, m_line});
        } else if (name == "set" && hasArguments(words, 2, 2)) {
            const std::string variable = ascii::lowered(words[1]).erase(0, 1);
            m_rules.variables.insert(variable);
            block().rewrites.push_back(
                {.kind = Rule::Kind::Set, .line = m_line, .assignments = {{variable, parseNginxText(words[2])}}});
        } else if (name == "return" && hasArguments(words, 1, 2)) {
            const auto status = ascii::toNumber<int>(words[1]);
            if (status ? *status < 100 || *status > 999 : words.size() == 3 || !beginsAbsoluteUrl(words[1]))
                m_rules.refuse(m_line, Tr::tr("“return” takes a status first, as in: return 301 /new;"));
            block().rewrites.push_back({.line = m_line,
                                        .status = status.value_or(302),
                                        .target = parseNginxText(status && words.size() == 2 ? "" : words.back())});
        } else if (name == "rewrite" && hasArguments(words, 2, 3)) {
            addRewrite(words);
        }
    }

    void addRewrite(const Words& words)
    {
        const std::string flag = words.size() == 4 ? words[3] : "";
        const std::string_view target = words[2];
        if (!ascii::isOneOf(flag, {"", "last", "break", "redirect", "permanent"}) || target.empty())
            m_rules.refuse(
                m_line, Tr::tr("“rewrite” takes a pattern, a target, and one of last, break, redirect and permanent."));
        Rule rule{.kind = Rule::Kind::Rewrite,
                  .line = m_line,
                  .pattern = regexTest(parseNginxText("$uri"), words[1], false),
                  .status = flag == "permanent"                               ? 301
                            : flag == "redirect" || beginsAbsoluteUrl(target) ? 302
                                                                              : 0,
                  .target = parseNginxText(target.substr(0, target.size() - (target.ends_with('?') ? 1 : 0)))};
        rule.flags.setFlag(Flag::DropsQuery, target.ends_with('?'));
        rule.flags.setFlag(Flag::Last, flag == "last");
        rule.flags.setFlag(Flag::End, flag == "break");
        block().rewrites.push_back(std::move(rule));
    }

    void addLooseEntry(const Words& words)
    {
        const std::string_view key =
            std::string_view(words[0]).substr(std::min(words[0].find_first_not_of("~*^\\"), words[0].size()));
        OpenBlock map = key.starts_with('/') || words[0].starts_with("~^(")
                            ? openLookup(loosePathsVariable, "$request_uri")
                            : openLookup(looseUrlsVariable, "$host$request_uri");
        addEntry(map, words);
    }

    void describeServer(const Words& words)
    {
        Server& server = m_rules.servers.back();
        if (words.front() == "listen" && words.size() > 1) {
            const int port = ascii::toNumber<int>(words[1].substr(words[1].rfind(':') + 1)).value_or(80);
            server.ports.insert(port);
            (port == 443 || ascii::isOneOf("ssl", words) ? server.takesHttps : server.takesHttp) = true;
            server.isDefault = server.isDefault || ascii::isOneOf("default_server", words);
            return;
        }
        for (const std::string& name : std::span(words).subspan(1)) {
            if (server.name.empty())
                server.name = name;
            if (name.starts_with('~'))
                server.hosts.push_back(regexTest(Text::of(Part::Kind::Host), name.substr(1), true));
            else if (name != "_" && !name.empty())
                server.hosts.push_back(testOfHostName(name, Text::of(Part::Kind::Host), m_line));
        }
    }

    // False if it is none of the directives that say how a request is served.
    bool readServing(const Words& words)
    {
        const std::string& name = words.front();
        const std::string& last = words.back();
        if (name == "try_files" && hasArguments(words, 2, words.size())) {
            block().triedFiles.clear();
            std::transform(words.begin() + 1, words.end(), std::back_inserter(block().triedFiles), parseNginxText);
            block().triedFilesLine = m_line;
        } else if (name == "index") {
            auto& names = block().indexFiles ? *block().indexFiles : block().indexFiles.emplace();
            names.insert(names.end(), words.begin() + 1, words.end());
            m_rules.noteIndexFiles(m_line, names);
        } else if (name == "allow" || name == "deny") {
            // One for an address keeps the outer ones from being inherited, but never applies.
            block().access.push_back({.line = m_line,
                                      .pattern = {last == "all" ? Test::Kind::Always : Test::Kind::IsSet},
                                      .status = name == "deny" ? 403 : 0});
        } else if (name == "auth_basic") {
            block().requirements.push_back({.line = m_line, .status = last == "off" ? 0 : 401});
        } else if (name == "add_header") {
            addHeader(words);
        } else if (name == "error_page" && words.size() > 2) {
            const bool isPlain = last.starts_with('/') && !words[words.size() - 2].starts_with('=');
            for (const std::string& word : words) {
                if (const auto status = ascii::toNumber<int>(word))
                    block().errorPages.push_back({m_line, *status, isPlain ? last : ""});
            }
        } else if (name == "internal") {
            block().isInternal = true;
        } else if (name.ends_with("_pass")) {
            block().hasApplication = true;
        } else {
            return false;
        }
        return true;
    }

    void addHeader(const Words& words)
    {
        block().hasHeaders = true;
        if (hasArguments(words, 2, 3) && ascii::equalsIgnoringCase(words[1], "x-robots-tag"))
            block().robotsHeaders.push_back(
                {.kind = Rule::Kind::Set, .line = m_line, .target = parseNginxText(words[2])});
    }

    void addUnsupported(const Words& words)
    {
        block().unsupported.push_back({Rule::Kind::Unsupported, m_line});
        m_rules.noteUnsupported(m_line, toQString(words.size() > 1 ? words[0] + ' ' + words[1] : words[0]));
    }

    static bool isMapOfRedirects(const Lookup& lookup)
    {
        return (lookup.source.has(Part::Kind::Path) || lookup.source.has(Part::Kind::RawTarget)) &&
               std::ranges::any_of(lookup.entries, [](const Rule& entry) {
                   return entry.target.written.starts_with('/') || beginsAbsoluteUrl(entry.target.written);
               });
    }

    void redirectBy(const std::string& variable, const Lookup& lookup)
    {
        const Text value{'$' + variable, {{Part::Kind::Variable, variable}}};
        const Rule test{.kind = Rule::Kind::If,
                        .line = lookup.line,
                        .pattern = {Test::Kind::IsSet, value, {}, lookup.line},
                        .flags = Flag::IsImplied};
        addBlock(m_rules.main.rewrites, test)
            ->rewrites.push_back({.line = lookup.line, .status = 301, .target = value, .flags = Flag::IsImplied});
        m_rules.noteAssumption(
            lookup.line,
            Tr::tr("Nothing in the file uses this map of %1, so each of its entries is taken for a 301 redirect.")
                .arg(toQString(lookup.source.written)));
    }

    RuleSet& m_rules;
    std::vector<OpenBlock> m_open;
    std::set<std::tuple<const Block*, bool, std::string>> m_locations;
    std::set<std::pair<const Lookup*, std::string>> m_keys;
    bool m_hasRoomForKeys = false;
    int m_line = 0;
};

} // namespace

RuleSet parseNginx(std::string_view text, const Cancel& cancel)
{
    RuleSet rules{.dialect = Dialect::Nginx};
    NginxParser parser(rules);
    readNginxDirectives(text, rules, cancel, [&](const NginxDirective& directive) { parser.read(directive); });
    parser.finish();
    return rules;
}

} // namespace sitewalk::rules
