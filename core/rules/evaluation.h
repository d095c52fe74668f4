#pragma once

#include "rules/possibilities.h"
#include "rules/prepared_rules.h"

namespace sitewalk::rules {

// One run of the rules for one request: its variables, and the tests that all dialects share. Each server derives from
// it, and adds the order in which it runs its rules.
class Evaluation {
public:
    Evaluation(PreparedRules& prepared, const Request& request, Possibilities& possibilities);
    virtual ~Evaluation() = default;
    Q_DISABLE_COPY_MOVE(Evaluation)

    Answer answer();
    bool reachesServer() { return rules().servers.empty() || chooseServer(); }
    // Those of the wanted rules whose own tests the request could pass, whatever the other rules do.
    std::vector<const Rule*> rulesMatchingAlone(const RuleChoice& wanted);

protected:
    using Value = std::optional<std::string>;                     // Nothing if the file does not tell.
    using Captures = std::optional<std::vector<std::string>>;     // Likewise.
    static constexpr std::string_view documentRoot = "/\x01root"; // It stands for the site's folder on the disk.

    virtual Answer run() = 0;
    virtual Value valueOf(const Part& part);

    Value expand(const Text& text);
    // A regular expression that matches leaves its captures there.
    bool passes(const Test& test, Captures& captures);
    // The pattern and the conditions.
    bool applies(const Rule& rule);
    const Rule* firstThatApplies(const Rules& list);
    std::vector<std::uint32_t> candidatesIn(const Rules& list);
    // Null if none of the file's servers gets the request.
    const Server* chooseServer();

    // The paths are within the site.
    bool isFile(const std::string& path, Uncertainty uncertainty);
    bool isFolder(std::string path, Uncertainty uncertainty);
    bool mayHaveIndexFile(std::string_view name) const;
    // After a rule has sent the request to m_path. A script, or a file that it names in full, is taken to exist.
    void noteRewrite(int line, bool isNamedInFull);

    // Nothing if the value of one is not known.
    std::optional<std::vector<Answer::RobotsHeader>> robotsHeadersIn(const Rules& list);

    Answer redirect(const Rule& rule, int status, const std::string& location) const;
    static Answer statusOf(const Rule* rule, int status);

    const RuleSet& rules() const { return m_prepared.rules(); }
    PreparedRules& prepared() const { return m_prepared; }
    const Request& request() const { return m_request; }
    Possibilities& possibilities() const { return m_possibilities; }

    struct State {
        std::string path;
        std::optional<std::string> query;
        Captures captures = std::vector<std::string>();
        Captures conditionCaptures = std::vector<std::string>();
        std::map<std::string, Value> variables;
        const Server* server = nullptr;
        std::set<std::string> filesFound;
        Answer passed; // What is answered unless a rule has the last word.
    } state;

private:
    bool holds(const Test& test, Captures& captures);
    bool matches(const Test& test, const std::string& subject, Captures& captures);
    bool passesOnDisk(const Test& test, const std::string& fileName);
    bool guess(const Test& test, const std::string& subject, Doubt doubt, Captures& captures);
    void addRulesMatchingAlone(const Rules& list, const RuleChoice& wanted, std::vector<const Rule*>& found);

    PreparedRules& m_prepared;
    const Request& m_request;
    Possibilities& m_possibilities;
    int m_line = 0; // Of the test that is running.
    bool m_hasTestedDisk = false;
};

// As both servers see it: decoded, and with no slash twice.
std::string normalPath(std::string_view rawPath);
// The end of its first segment that is a script, such as index.php. npos if it has none.
std::size_t endOfScript(std::string_view path);

} // namespace sitewalk::rules
