#include "base/ascii.h"
#include "base/tr.h"
#include "rules/apache_access.h"
#include "rules/apache_directives.h"
#include "rules/dialects.h"
#include "rules/escaping.h"
#include "rules/wildcards.h"

#include <span>
#include <utility>

namespace sitewalk::rules {
namespace {

constexpr std::size_t deepestSection = 64;

// What holds for the directives within a section.
struct Section {
    std::string name = {};
    int line = 0;
    bool isSkipped = false;
    bool mustAllHold = false;
    bool isUnsupported = false; // Sitewalk cannot tell which requests it is for.
    Test files = {};            // Of <Files>.
    std::vector<Test> tests = {};
    std::size_t access = 0; // Its place among the parser's.
};

struct AccessOfSection {
    ApacheAccess directives = {};
    Test files = {};
    std::optional<std::size_t> server = {};
};

// Nothing for a module that a server may or may not have.
std::optional<bool> isModuleLoaded(std::string name)
{
    if (name.starts_with("mod_") && name.ends_with(".c"))
        name = name.substr(4, name.size() - 6);
    else if (name.ends_with("_module"))
        name.resize(name.size() - 7);
    return ascii::isOneOf(name, {"rewrite", "alias", "dir", "authz_core", "headers", "setenvif", "ssl"})
               ? std::optional(true)
               : std::nullopt;
}

class ApacheParser {
public:
    ApacheParser() { m_rules.dialect = Dialect::Apache; }

    void read(int line, std::string_view text)
    {
        const bool isTag = text.starts_with('<');
        if (isTag && !text.ends_with('>'))
            m_rules.refuse(line, Tr::tr("The “>” at the end of this line is missing."));
        else if (isTag)
            text.remove_suffix(1);
        const auto end = static_cast<std::size_t>(std::ranges::find_if(text, ascii::isSpace) - text.begin());
        const std::string name = ascii::lowered(text.substr(0, end));
        m_line = line;
        m_written = text;
        if (m_lineForServer == 0 && !section().isSkipped && section().tests.empty() && isOnlyForApacheServer(name))
            m_lineForServer = line;
        if (name.starts_with("</"))
            close(name.substr(2));
        else if (isTag)
            open(name.substr(1), apacheWords(text.substr(end)));
        else if (!section().isSkipped)
            readDirective(name, text.substr(end));
    }

    RuleSet finish()
    {
        // Apache forgives that of an <IfModule> whose module it has.
        if (m_sections.size() > 1 && (section().name != "ifmodule" || section().isSkipped))
            m_rules.refuse(section().line, Tr::tr("This section is never closed."));
        if (m_rules.servers.empty() && m_lineForServer > 0)
            m_rules.refuse(
                m_lineForServer,
                Tr::tr(
                    "Apache does not allow this in .htaccess. If these lines are from the server's configuration, put them in a <VirtualHost> section."));
        // <Files> replaces what stands around it, wherever that is in the file.
        std::ranges::stable_partition(m_access, [](const auto& each) { return each.files.kind == Test::Kind::Always; });
        for (const auto& [directives, files, server] : m_access)
            directives.addTo(server ? m_rules.servers[*server].block : m_rules.main, files);
        // A variable that keeps visitors out is one that the file sets, if any does.
        m_rules.forEachRule([this](const Rule& rule) {
            for (const Test& test : rule.conditions) {
                if (test.kind == Test::Kind::IsSet)
                    m_rules.variables.insert(test.subject.written);
            }
        });
        return std::move(m_rules);
    }

private:
    Section& section() { return m_sections.back(); }
    Block& block() { return m_server ? m_rules.servers[*m_server].block : m_rules.main; }

    void open(const std::string& name, const Words& words)
    {
        if (m_sections.size() == deepestSection)
            return m_rules.refuse(m_line, Tr::tr("The sections are nested too deeply."));
        Section inner = section();
        inner.name = name;
        inner.line = m_line;
        const std::string last = words.empty() ? "" : words.back();
        if (name == "ifmodule") {
            const bool isNegated = last.starts_with('!');
            const auto isLoaded = isModuleLoaded(ascii::lowered(last.substr(isNegated ? 1 : 0)));
            inner.isSkipped = inner.isSkipped || isLoaded == isNegated;
            if (!isLoaded)
                inner.tests.push_back({.kind = Test::Kind::Undecidable, .line = m_line, .doubt = Doubt::Module});
        } else if (name == "limit" || name == "limitexcept") {
            inner.isSkipped = inner.isSkipped || ascii::isOneOf("GET", words) != (name == "limit");
        } else if (name == "files" || name == "filesmatch") {
            inner.files = {Test::Kind::Matches, Text::of(Part::Kind::BaseName),
                           name == "files" && words.size() == 1 ? patternOfWildcards(last) : last, m_line};
            inner.access = m_access.size();
            m_access.push_back({.files = inner.files, .server = m_server});
        } else if (name == "virtualhost" && !m_server) {
            openServer(words);
            inner.access = m_access.size();
            m_access.push_back({.server = m_server});
        } else if (name == "requireall" || name == "requireany") {
            inner.mustAllHold = inner.mustAllHold || name == "requireall";
        } else {
            inner.isUnsupported = true;
            inner.tests.push_back({.kind = Test::Kind::Undecidable, .line = m_line});
            if (name == "location" && words.size() == 1 && last.find_first_of("*?[") == std::string::npos)
                inner.tests.insert(inner.tests.begin(),
                                   {Test::Kind::IsUnder, Text::of(Part::Kind::Path), last, m_line});
        }
        m_sections.push_back(std::move(inner));
    }

    void openServer(const Words& addresses)
    {
        m_server = m_rules.servers.size();
        Server& server = m_rules.servers.emplace_back(Server{.line = m_line});
        for (const std::string& address : addresses) {
            const auto port = ascii::toNumber<int>(address.substr(address.rfind(':') + 1));
            server.ports.insert(port.value_or(80));
            server.takesHttp = server.takesHttp || port != 443;
            server.takesHttps = server.takesHttps || port == 443 || !port;
        }
    }

    void close(const std::string& name)
    {
        if (m_sections.size() == 1 || section().name != name)
            return m_rules.refuse(m_line, Tr::tr("This line closes a section that is not open."));
        m_sections.pop_back();
        if (name == "virtualhost")
            m_server.reset();
    }

    void readDirective(const std::string& name, std::string_view arguments)
    {
        const Words words = apacheWords(arguments);
        const std::string first = words.empty() ? "" : ascii::lowered(words.front());
        if (section().tests.empty())
            checkApacheDirective(name, words, m_line, m_rules);
        if (name.starts_with("rewrite") && name != "rewritemap") {
            readRewriteDirective(name, arguments, words);
        } else if (ascii::isOneOf(name, {"redirect", "redirectmatch", "redirectpermanent", "redirecttemp"})) {
            addRedirect(parseAliasRedirect(name, words, m_line, m_rules));
        } else if (ApacheAccess::isItsDirective(name)) {
            addAccess(name, words);
        } else if (name.starts_with("setenvif") || name.starts_with("browsermatch")) {
            addSetup(name, words);
        } else if (name == "header") {
            addHeader(words);
        } else if (name == "errordocument" && words.size() == 2) {
            block().errorPages.push_back(
                {m_line, ascii::toNumber<int>(first).value_or(0), isWebUrl(words[1]) ? "" : "/"});
        } else if (name == "directoryindex") {
            auto& names = block().indexFiles ? *block().indexFiles : block().indexFiles.emplace();
            names.insert(names.end(), words.begin() + (first == "disabled" ? 1 : 0), words.end());
        } else if (name == "servername" || name == "serveralias") {
            addHosts(words);
        } else if (name == "sslengine" && first == "on" && m_server) {
            m_rules.servers[*m_server].takesHttp = false;
            m_rules.servers[*m_server].takesHttps = true;
        } else if (!isHarmlessToApache(name) &&
                   !(name == "include" && first.find("options-ssl-apache.conf") != std::string::npos)) {
            addUnsupported();
        }
    }

    void readRewriteDirective(const std::string& name, std::string_view arguments, const Words& words)
    {
        const std::string first = words.size() == 1 ? words.front() : "";
        if (name == "rewritecond") {
            m_conditions.push_back(parseRewriteCond(arguments, m_line, m_rules));
        } else if (name == "rewriterule") {
            Rule rule = parseRewriteRule(arguments, m_line, m_rules);
            rule.conditions = std::exchange(m_conditions, {});
            rule.conditions.insert(rule.conditions.begin(), section().tests.begin(), section().tests.end());
            // There they see another path, and replace the rules around them.
            if (section().isUnsupported || section().files.kind != Test::Kind::Always)
                addUnsupported();
            block().rewrites.push_back(std::move(rule));
        } else if (name == "rewriteengine") {
            if (!ascii::isOneOf(ascii::lowered(first), {"on", "off"}))
                m_rules.refuse(m_line, Tr::tr("RewriteEngine takes On or Off, and a comment needs a line of its own."));
            m_rules.engine = ascii::equalsIgnoringCase(first, "on") ? RuleSet::Engine::On : RuleSet::Engine::Off;
        } else if (name == "rewritebase") {
            setBase(first);
        } else {
            addUnsupported();
        }
    }

    void setBase(const std::string& path)
    {
        if (!path.starts_with('/'))
            return m_rules.refuse(m_line, Tr::tr("RewriteBase takes one path, which begins with a slash."));
        m_rules.base = path.ends_with('/') ? path : path + '/';
        if (m_rules.base != "/")
            m_rules.noteAssumption(
                m_line, Tr::tr("The file is taken to lie in the folder %1, and so holds only for the URLs in it.")
                            .arg(toQString(*m_rules.base)));
    }

    Rule withinSection(Rule rule)
    {
        if (section().files.kind != Test::Kind::Always)
            rule.conditions.push_back(section().files);
        rule.conditions.insert(rule.conditions.end(), section().tests.begin(), section().tests.end());
        return rule;
    }

    void addRedirect(Rule rule)
    {
        if (section().isUnsupported)
            noteUnsupportedSection();
        Rules& list = block().redirects;
        const bool isForAll = rule.pattern.kind == Test::Kind::Always;
        list.insert(isForAll ? list.begin() : list.end(), withinSection(std::move(rule)));
    }

    void addAccess(const std::string& name, const Words& words)
    {
        const bool letsIn =
            name == "order" || name == "allow" || (words.size() == 2 && ascii::equalsIgnoringCase(words[1], "granted"));
        if (section().tests.empty()
                ? !m_access[section().access].directives.add(name, words, m_line, section().mustAllHold)
                : !letsIn)
            addUnsupported();
    }

    void addSetup(const std::string& name, Words words)
    {
        if (name.starts_with("browser"))
            words.insert(words.begin(), "User-Agent");
        const bool isExpression = name.ends_with("expr");
        const std::size_t first = isExpression ? 1 : 2;
        if (words.size() <= first)
            return m_rules.refuse(m_line, Tr::tr("This directive has too few arguments."));
        Rule rule{Rule::Kind::Set,
                  m_line,
                  {.kind = isExpression ? Test::Kind::Undecidable : Test::Kind::Matches,
                   .subject = attributeOfRequest(words[0]),
                   .value = words[1],
                   .line = m_line,
                   .ignoresCase = name.ends_with("nocase")}};
        for (const std::string& word : std::span(words).subspan(first)) {
            const std::size_t equals = word.find('=');
            const bool unsets = word.starts_with('!');
            const std::string variable = ascii::lowered(word.substr(0, equals).substr(unsets ? 1 : 0));
            const std::string value = unsets ? "" : equals == std::string::npos ? "1" : word.substr(equals + 1);
            rule.assignments.push_back({variable, value.find('$') == std::string::npos
                                                      ? Text::literal(value)
                                                      : Text::of(Part::Kind::Unknown)});
            m_rules.variables.insert(variable);
        }
        block().setup.push_back(withinSection(std::move(rule)));
    }

    void addHeader(const Words& words)
    {
        const auto name = std::ranges::find_if(
            words, [](const std::string& word) { return ascii::startsWithIgnoringCase(word, "x-robots-tag"); });
        if (name == words.end() || name == words.begin())
            return;
        const std::span values(name + 1, words.end());
        if (values.empty() || !ascii::isOneOf(ascii::lowered(name[-1]), {"set", "add", "append", "merge"}))
            return addUnsupported();
        Rule rule{.kind = Rule::Kind::Set, .line = m_line, .target = Text::literal(values.front())};
        if (values.size() > 1 && values[1].starts_with("env=")) {
            const bool isNegated = values[1].starts_with("env=!");
            const std::string variable = ascii::lowered(values[1].substr(isNegated ? 5 : 4));
            rule.conditions.push_back(
                {Test::Kind::IsSet, {variable, {{Part::Kind::Variable, variable}}}, {}, m_line, isNegated});
        } else if (values.size() > 1) {
            return addUnsupported();
        }
        if (section().isUnsupported)
            noteUnsupportedSection();
        block().robotsHeaders.push_back(withinSection(std::move(rule)));
    }

    void addHosts(const Words& names)
    {
        for (const std::string& written : m_server ? names : Words()) {
            const std::string name = written.substr(isWebUrl(written) ? written.find("//") + 2 : 0);
            m_rules.servers[*m_server].hosts.push_back(
                testOfHostName(name.substr(0, name.find(':')), Text::of(Part::Kind::Host), m_line));
        }
    }

    void noteUnsupportedSection() { m_rules.noteUnsupported(section().line, '<' + toQString(section().name) + '>'); }

    void addUnsupported()
    {
        Rule rule = withinSection({.kind = Rule::Kind::Unsupported, .line = m_line});
        const Words words = apacheWords(m_written);
        if (ascii::isOneOf(ascii::lowered(words.front()), {"alias", "scriptalias", "proxypass"}) && words.size() > 2)
            rule.pattern = {Test::Kind::IsUnder, Text::of(Part::Kind::Path), words[1], m_line};
        block().unsupported.push_back(std::move(rule));
        if (section().isUnsupported)
            noteUnsupportedSection();
        else
            m_rules.noteUnsupported(m_line, toQString(m_written));
    }

    RuleSet m_rules;
    std::vector<Section> m_sections{1};
    std::vector<AccessOfSection> m_access{1};
    std::vector<Test> m_conditions;
    std::optional<std::size_t> m_server;
    int m_lineForServer = 0;
    int m_line = 0;
    std::string_view m_written;
};

} // namespace

RuleSet parseApache(std::string_view text, const Cancel& cancel)
{
    ApacheParser parser;
    std::string joined;
    int firstLine = 1;
    for (int line = 1; !text.empty() && !cancel.requested(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        joined += text.substr(0, end > 0 && text[end - 1] == '\r' ? end - 1 : end);
        text.remove_prefix(std::min(end + 1, text.size()));
        if (joined.ends_with('\\') && !text.empty()) {
            joined.pop_back();
            continue;
        }
        if (const std::string_view directive = ascii::trimmed(joined); !directive.empty() && directive.front() != '#')
            parser.read(firstLine, directive);
        joined.clear();
        firstLine = line + 1;
    }
    return parser.finish();
}

} // namespace sitewalk::rules
