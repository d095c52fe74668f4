#pragma once

#include "base/enum_labels.h"
#include "model/severity.h"

#include <QFlags>
#include <QString>

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

// The one model that the parser of each dialect fills. Its texts are bytes, as a server sees them.
namespace sitewalk::rules {

enum class Dialect { Map, Apache, Nginx, Netlify };

// Why a file does not tell what a URL returns.
enum class Doubt {
    FileOnDisk,
    IndexFile,
    PathInfo,
    Unsupported,
    UnknownValue,
    Visitor,
    Module,
    SlowPattern,
    TooManyCases,
    EngineNotOn,
    NoRewriteBase,
    RedirectOverwritten,
    OwnHostWithoutRedirect,
    EndlessRewrite,
    ErrorPage,
    BehindProxy,
    PatternInMap,
    NotEscaped,
    Rewritten,
};

// A piece of a text that is put together for each request.
struct Part {
    enum class Kind {
        Literal,
        Capture,          // Of the rule's pattern.
        ConditionCapture, // Of Apache's last condition.
        Path,             // Decoded, and as rewritten so far.
        RewrittenPath,    // What the pattern of a RewriteRule sees.
        RawPath,
        Query,
        QueryMark, // "?" if there is a query.
        Argument,
        RawTarget, // The path and query as they were sent.
        RequestLine,
        Scheme,
        Https,
        Origin,
        Host,
        HostAndPort,
        Port,
        ServerName,
        UserAgent,
        Root,
        FileName,
        BaseName,
        Variable, // One that the file may set.
        Unknown,
    };

    Kind kind = Kind::Literal;
    std::string text = {}; // The literal, or the name of the argument or variable.
    std::size_t number = 0;
};

struct Text {
    std::string written = {};
    std::vector<Part> parts = {};

    static Text literal(std::string text);
    static Text of(Part::Kind kind);

    void add(char literal);
    bool isOnly(Part::Kind kind) const { return parts.size() == 1 && parts.front().kind == kind; }
    bool has(Part::Kind kind) const;
    bool isConstant() const;
};

struct Test {
    enum class Kind {
        Always,
        Matches,
        Equals,
        StartsWith,
        IsUnder, // The subject is that path, or one below it.
        IsSet,   // Neither empty nor "0".
        IsFile,
        IsFolder,
        IsSpecialFile, // A link, or a program.
        Exists,
        Undecidable,
    };

    Kind kind = Kind::Always;
    Text subject = {};
    std::string value = {};
    int line = 0;
    bool isNegated = false;
    bool ignoresCase = false;
    bool isOrNext = false;
    Doubt doubt = Doubt::Unsupported; // If it is undecidable.
};

enum class Flag {
    Last = 1 << 0,
    End = 1 << 1, // And no further round: Apache's END, and nginx's break.
    Restart = 1 << 2,
    Chain = 1 << 3,
    KeepsPath = 1 << 4,
    AppendsQuery = 1 << 5,
    DropsQuery = 1 << 6,
    SplitsAtLastMark = 1 << 7,
    NoEscape = 1 << 8,
    EscapesCaptures = 1 << 9,
    NoPlus = 1 << 10,
    AllowsMarkInCapture = 1 << 11,
    DropsPathInfo = 1 << 12,
    NotInSubrequest = 1 << 13,
    Proxy = 1 << 14,
    StopsRegexSearch = 1 << 15,
    TakesNoQuery = 1 << 16,  // Not even from a question mark in its target.
    NeedsFileGone = 1 << 17, // Netlify passes it over while a file has that path.
    IsImplied = 1 << 18,     // It does not stand in the file.
};
using Flags = QFlags<Flag>;

struct Assignment {
    std::string name;
    Text value;
};

struct Block;

struct Rule {
    enum class Kind { Rewrite, Return, Set, Break, If, Location, Unsupported };

    Kind kind = Kind::Return;
    int line = 0;
    Test pattern = {};
    std::vector<Test> conditions = {};
    int status = 0; // 0 for a rewrite within the server, and for access that is granted.
    Text target = {};
    Flags flags = {};
    int skips = 0;
    std::vector<Assignment> assignments = {};
    std::shared_ptr<Block> body = {};
    Doubt doubt = Doubt::Unsupported;

    bool has(Flag flag) const { return flags.testFlag(flag); }
    // It redirects, or answers with an error.
    bool answers() const { return (kind == Kind::Rewrite || kind == Kind::Return) && status >= 300; }
};

using Rules = std::vector<Rule>;

struct ErrorPage {
    int line = 0;
    int status = 0;
    std::string path; // Empty if it is more than a page that is sent with that status.
};

// A whole file, a server or a location. Each list is in the order of the file, and runs in a phase of its own.
struct Block {
    Rules setup;     // Apache's SetEnvIf.
    Rules rewrites;  // mod_rewrite, or nginx's rewrite module.
    Rules locations; // nginx's.
    Rules redirects; // The first that matches answers: mod_alias, Netlify and a map.
    // The first that applies of each decides, and both must let the visitor in.
    Rules access;        // Allow and deny.
    Rules requirements;  // Apache's Require, and nginx's auth_basic.
    Rules robotsHeaders; // Their targets are the values of X-Robots-Tag.
    Rules unsupported;
    bool hasHeaders = false; // Of any name. nginx then inherits none.
    bool isInternal = false;
    bool hasApplication = false; // Such as proxy_pass.
    std::vector<Text> triedFiles;
    int triedFilesLine = 0;
    std::optional<std::vector<std::string>> indexFiles;
    std::vector<ErrorPage> errorPages;
};

struct Server {
    int line = 0;
    std::string name = {}; // The first.
    std::vector<Test> hosts = {};
    std::set<int> ports = {};
    bool takesHttp = false;
    bool takesHttps = false;
    bool isDefault = false;
    Block block = {};
};

// nginx's map.
struct Lookup {
    int line = 0;
    Text source = {};
    Rules entries = {};
    Text fallback = {};
    std::optional<int> includeLine = {};
    bool isVolatile = false;
};

// What is pointed out of a rule. The first three follow from the file, the others from a rehearsal.
enum class Problem {
    Invalid,
    Unsupported,
    Assumption,
    Loop,
    BrokenTarget,
    ToHomePage,
    Shadowed,
    DropsQuery,
    Uncertain,
    MatchesNothing,
};

struct Remark {
    int line = 0;
    Problem problem = Problem::Invalid;
    Severity severity = Severity::Error;
    QString message;
};

// A line that is no rule, and that its server passes over.
struct UnreadLine {
    int line = 0;
    std::string first;
    std::string second;
};

struct RuleSet {
    enum class Engine { Unstated, On, Off };

    Dialect dialect = Dialect::Map;
    Block main; // What stands outside any server.
    std::deque<Server> servers;
    std::map<std::string, Lookup> lookups;
    std::set<std::string> variables; // Those that the file sets.
    Engine engine = Engine::Unstated;
    std::optional<std::string> base; // RewriteBase, with a slash at its end.
    std::vector<UnreadLine> passedOver;
    std::vector<Remark> remarks;

    bool isEmpty() const { return dialect == Dialect::Map && main.redirects.empty(); }
    void refuse(int line, const QString& message);
    void noteUnsupported(int line, const QString& directive);
    void noteAssumption(int line, const QString& message);
    // For a line that decides which files are served.
    void noteOtherFiles(int line);
    void noteIndexFiles(int line, const std::vector<std::string>& names);
    void forEachRule(const std::function<void(const Rule&)>& visit) const;
};

constexpr bool isRedirecting(int status)
{
    return status >= 300 && status < 400;
}

} // namespace sitewalk::rules

namespace sitewalk {

template <>
const EnumLabels& enumLabels<rules::Dialect>();
template <>
const EnumLabels& enumLabels<rules::Problem>();
// The labels are sentences; %1 stands for the line.
template <>
const EnumLabels& enumLabels<rules::Doubt>();

} // namespace sitewalk
