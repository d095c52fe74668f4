#include "base/ascii.h"
#include "rules/escaping.h"
#include "rules/servers.h"

#include <span>

namespace sitewalk::rules {
namespace {

constexpr int mostUriChanges = 10;
constexpr std::size_t longestNginxPath = 64 * 1024;
constexpr int deepestLookup = 32;

class NginxEvaluation : public Evaluation {
public:
    using Evaluation::Evaluation;

private:
    using Outcome = std::optional<Answer>; // Nothing if the request goes on.

    // Where the request goes next.
    enum class Phase { ServerRewrites, FindLocation, LocationRewrites };

    Value valueOf(const Part& part) override
    {
        if (part.kind != Part::Kind::Variable || state.variables.contains(part.text))
            return Evaluation::valueOf(part);
        const auto lookup = rules().lookups.find(part.text);
        if (lookup == rules().lookups.end())
            return Evaluation::valueOf(part);
        if (m_lookups >= deepestLookup)
            return std::nullopt;
        ++m_lookups;
        const Value value = lookUp(lookup->second);
        --m_lookups;
        if (!lookup->second.isVolatile || !value)
            state.variables[part.text] = value;
        return value;
    }

    // Any exact key comes before the regular expressions.
    Value lookUp(const Lookup& lookup)
    {
        const Value source = expand(lookup.source.has(Part::Kind::UserAgent) ? Text::literal("-") : lookup.source);
        const std::vector<std::uint32_t> candidates = candidatesIn(lookup.entries);
        for (const bool isExact : {true, false}) {
            if (!source || (!isExact && lookup.includeLine))
                return std::nullopt;
            for (const std::uint32_t place : candidates) {
                const Rule& entry = lookup.entries[place];
                if ((entry.pattern.kind == Test::Kind::Equals) == isExact && (isExact || !source->empty()) &&
                    passes(entry.pattern, state.captures)) {
                    state.passed.applied.push_back(&entry);
                    m_entries.push_back(&entry);
                    return expand(entry.target);
                }
            }
        }
        return expand(lookup.fallback);
    }

    Answer run() override
    {
        state.server = chooseServer();
        if (!hasValidEscapes(request().url.path()) || (!state.server && !rules().servers.empty()))
            return {};
        Answer answer = runPhases();
        if (state.server && !state.server->takesHttps && request().url.isHttps() && answer.target == request().url)
            return Answer::unknown(Doubt::BehindProxy, state.server->line);
        if (m_servesIndexFile && answer.kind != Answer::Kind::Passed)
            return Answer::unknown(Doubt::IndexFile, answer.line);
        return answer;
    }

    Answer runPhases()
    {
        m_phase = Phase::ServerRewrites;
        for (int changes = 0; changes <= mostUriChanges; ++changes) {
            if (m_phase != Phase::LocationRewrites)
                leaveLocations();
            if (m_phase == Phase::ServerRewrites) {
                if (Outcome outcome = enter(*m_blocks.back()))
                    return *outcome;
                leaveLocations();
            }
            if (m_phase != Phase::LocationRewrites) {
                if (Outcome outcome = findLocation())
                    return *outcome;
            }
            m_hasPathChanged = false;
            if (m_blocks.size() > serverDepth()) {
                if (!m_isInternal && std::ranges::any_of(m_blocks, &Block::isInternal))
                    return statusAt(m_location ? m_location->line : m_lastLine, 404);
                if (Outcome outcome = enter(*m_blocks.back()))
                    return *outcome;
            }
            m_phase = Phase::FindLocation;
            if (Outcome outcome = m_hasPathChanged ? Outcome() : serve())
                return *outcome;
        }
        return statusAt(m_lastLine, 500);
    }

    static Answer statusAt(int line, int status)
    {
        return {.kind = Answer::Kind::Status, .status = status, .line = line};
    }

    std::size_t serverDepth() const { return state.server ? 2 : 1; }

    void leaveLocations()
    {
        m_blocks = {&rules().main};
        if (state.server)
            m_blocks.push_back(&state.server->block);
    }

    Outcome enter(const Block& block)
    {
        for (const Block* outer : m_blocks) {
            if (!outer->unsupported.empty())
                return Answer::unknown(Doubt::Unsupported, outer->unsupported.front().line);
        }
        m_hasStopped = false;
        return runRewrites(block.rewrites);
    }

    Outcome runRewrites(const Rules& list)
    {
        std::vector<std::uint32_t> candidates = candidatesIn(list);
        for (std::size_t place = 0; place < list.size() && !m_hasStopped; ++place) {
            const auto candidate = std::ranges::lower_bound(candidates, place);
            const std::size_t next = candidate == candidates.end() ? list.size() : *candidate;
            // A regular expression that fails here empties $1 and the like.
            if (prepared().indexOf(list).hasRegexBetween(place, next))
                state.captures.emplace();
            place = next;
            if (place == list.size())
                break;
            const Rule& rule = list[place];
            const bool isPassed = passes(rule.pattern, state.captures);
            if (rule.pattern.kind == Test::Kind::Matches && isPassed == rule.pattern.isNegated)
                state.captures.emplace();
            if (!isPassed)
                continue;
            state.passed.applied.push_back(&rule);
            if (Outcome outcome = apply(rule))
                return outcome;
            candidates = candidatesIn(list);
        }
        return std::nullopt;
    }

    Outcome apply(const Rule& rule)
    {
        switch (rule.kind) {
        case Rule::Kind::Rewrite:
            return rewrite(rule);
        case Rule::Kind::Return:
            return returned(rule);
        case Rule::Kind::Set:
            return set(rule);
        case Rule::Kind::If:
            // Within a location, it takes that location's place.
            if (m_blocks.size() > serverDepth())
                m_blocks.push_back(rule.body.get());
            if (!rule.body->unsupported.empty())
                return Answer::unknown(Doubt::Unsupported, rule.body->unsupported.front().line);
            return runRewrites(rule.body->rewrites);
        default:
            m_hasStopped = true;
            m_hasPathChanged = false;
            return std::nullopt;
        }
    }

    Outcome set(const Rule& rule)
    {
        const Assignment& assignment = rule.assignments.front();
        const Value value = expand(assignment.value);
        if (assignment.name != "args")
            state.variables[assignment.name] = value;
        else if (value)
            state.query = value;
        else
            return Answer::unknown(Doubt::UnknownValue, rule.line);
        return std::nullopt;
    }

    // The user knows a redirect by the entry of the map that gave its target.
    const Rule& ruleBehind(const Rule& rule) const
    {
        const auto entry = std::ranges::find_if(m_entries, [&](const Rule* each) {
            return std::ranges::any_of(rule.target.parts, [&](const Part& part) {
                return part.kind == Part::Kind::Variable && part.text == each->assignments.front().name;
            });
        });
        return entry == m_entries.end() ? rule : **entry;
    }

    Answer returned(const Rule& rule)
    {
        if (!isRedirecting(rule.status))
            return rule.status < 300 ? Answer{.rewrite = Answer::Rewrite{rule.line, state.path, true}}
                                     : statusOf(&rule, rule.status);
        const Value location = expand(rule.target);
        return location ? redirect(ruleBehind(rule), rule.status, *location)
                        : Answer::unknown(Doubt::UnknownValue, rule.line);
    }

    Outcome rewrite(const Rule& rule)
    {
        const bool redirects = rule.status != 0;
        const bool escapesCaptures = request().url.path().find_first_of("%+") != std::string_view::npos;
        std::string target;
        std::optional<std::size_t> mark; // Only a question mark of the rule itself begins a query.
        for (const Part& part : rule.target.parts) {
            const Value value = valueOf(part);
            if (!value || target.size() > longestNginxPath)
                return Answer::unknown(Doubt::UnknownValue, rule.line);
            if (const std::size_t at = value->find('?');
                part.kind == Part::Kind::Literal && !mark && at != std::string::npos)
                mark = target.size() + at;
            const bool isEscaped = part.kind == Part::Kind::Capture && escapesCaptures && (redirects || mark);
            target += isEscaped ? escapedAsNginx(*value) : *value;
        }
        const std::string kept = rule.has(Flag::DropsQuery) ? "" : state.query.value_or("");
        const std::string appended = kept.empty() ? "" : (mark ? '&' : '?') + kept;
        if (redirects)
            return redirect(ruleBehind(rule), rule.status, unescapedAsNginx(target) + appended);
        state.query = mark ? target.substr(*mark + 1) + appended : kept;
        state.path = target.substr(0, mark.value_or(target.size()));
        if (state.path.empty())
            return statusOf(&rule, 500);
        noteRewrite(rule.line, rule.target.isConstant());
        m_lastLine = rule.line;
        m_isInternal = true;
        m_hasPathChanged = !rule.has(Flag::End);
        m_hasStopped = rule.has(Flag::End) || rule.has(Flag::Last);
        return std::nullopt;
    }

    Outcome findLocation()
    {
        m_location = nullptr;
        m_slashAdder = nullptr;
        descend(m_blocks.size());
        if (m_location)
            state.passed.applied.push_back(m_location);
        if (!m_slashAdder)
            return std::nullopt;
        const std::string query = state.query.value_or("");
        return redirect(*m_slashAdder, 301, escapedAsApache(state.path) + (query.empty() ? "/" : "/?" + query));
    }

    // An exact location wins. Else the longest prefix is noted, and then the first regular expression wins, those
    // within that prefix first. True once the search is over.
    bool descend(std::size_t depth)
    {
        const Rules& locations = m_blocks[depth - 1]->locations;
        const auto choose = [&](const Rule& location) {
            m_blocks.resize(depth);
            m_blocks.push_back(location.body.get());
            m_location = &location;
        };
        state.path += '/';
        const std::vector<std::uint32_t> candidates = candidatesIn(locations);
        state.path.pop_back();
        const Rule* prefix = nullptr;
        const Rule* withSlash = nullptr;
        for (const std::uint32_t place : candidates) {
            const Rule& location = locations[place];
            const Test& test = location.pattern;
            if (test.kind == Test::Kind::Equals && test.value == state.path) {
                choose(location);
                return true;
            }
            if (test.kind == Test::Kind::StartsWith && state.path.starts_with(test.value) &&
                (!prefix || test.value.size() > prefix->pattern.value.size()))
                prefix = &location;
            if (test.kind != Test::Kind::Matches && location.body->hasApplication && test.value == state.path + '/')
                withSlash = &location;
        }
        // nginx adds the slash to the path of a location that it hands to an application.
        if (withSlash && (!prefix || prefix->pattern.value != state.path)) {
            m_slashAdder = withSlash;
            return true;
        }
        if (prefix) {
            choose(*prefix);
            if (descend(depth + 1))
                return true;
            if (prefix->has(Flag::StopsRegexSearch))
                return false;
        }
        for (const std::uint32_t place : candidates) {
            const Rule& location = locations[place];
            if (location.pattern.kind == Test::Kind::Matches && passes(location.pattern, state.captures)) {
                choose(location);
                descend(depth + 1);
                return true;
            }
        }
        return false;
    }

    // The innermost block that says anything on a matter decides it.
    template <class Says>
    const Block& innermost(Says says) const
    {
        const auto found = std::find_if(m_blocks.rbegin(), m_blocks.rend(), [&](const Block* b) { return says(*b); });
        return found == m_blocks.rend() ? rules().main : **found;
    }

    Outcome serve()
    {
        for (const auto list : {&Block::access, &Block::requirements}) {
            const Rule* rule =
                firstThatApplies(innermost([&](const Block& each) { return !(each.*list).empty(); }).*list);
            if (rule && rule->status != 0)
                return statusOf(rule, rule->status);
        }
        const Rules& headers = innermost(std::mem_fn(&Block::hasHeaders)).robotsHeaders;
        const auto values = robotsHeadersIn(headers);
        if (!values)
            return Answer::unknown(Doubt::UnknownValue, headers.front().line);
        state.passed.robotsHeaders = *values;
        const Block& block = *m_blocks.back();
        if (!block.triedFiles.empty() && !findsTriedFile(block))
            return fallBack(block);
        const bool hasApplication = block.hasApplication || (m_location && m_location->body->hasApplication);
        if (hasApplication && state.passed.rewrite)
            state.passed.rewrite->isToScript = true;
        return hasApplication || !state.path.ends_with('/') ? state.passed : lookForIndexFile();
    }

    bool findsTriedFile(const Block& block)
    {
        const Uncertainty uncertainty{Doubt::FileOnDisk, block.triedFilesLine};
        for (const Text& file : std::span(block.triedFiles).first(block.triedFiles.size() - 1)) {
            std::string path = expand(file).value_or(file.written);
            const bool wantsFolder = file.written.ends_with('/');
            if (wantsFolder ? isFolder(path, uncertainty) : isFile(path, uncertainty)) {
                const bool isOwnPath = wantsFolder || path == state.path;
                state.path = wantsFolder ? path.substr(0, path.size() - 1) : path;
                if (!isOwnPath)
                    noteRewrite(block.triedFilesLine, false);
                return true;
            }
        }
        return false;
    }

    Outcome fallBack(const Block& block)
    {
        const Text& last = block.triedFiles.back();
        const Value target = expand(last);
        if (!target)
            return Answer::unknown(Doubt::UnknownValue, block.triedFilesLine);
        m_lastLine = block.triedFilesLine;
        // That is what the files answer anyway, unless a folder is asked for and none was tried.
        const auto mayServeFolder = [](const Text& file) {
            return file.written.ends_with('/') || file.written.find("index.") != std::string::npos ||
                   (file.isConstant() && !file.written.starts_with('='));
        };
        if (*target == "=404" && (!state.path.ends_with('/') || std::ranges::any_of(block.triedFiles, mayServeFolder)))
            return state.passed;
        if (target->starts_with('='))
            return statusAt(m_lastLine, ascii::toNumber<int>(target->substr(1)).value_or(500));
        m_isInternal = true;
        if (target->starts_with('@'))
            return goToNamedLocation(*target, block.triedFilesLine);
        const std::size_t mark = target->find('?');
        state.path = target->substr(0, mark);
        state.query = mark == std::string::npos ? "" : target->substr(mark + 1);
        noteRewrite(block.triedFilesLine, true);
        m_phase = Phase::ServerRewrites;
        return std::nullopt;
    }

    Outcome goToNamedLocation(const std::string& name, int line)
    {
        leaveLocations();
        for (const Rule& location : m_blocks.back()->locations) {
            if (location.pattern.value == name) {
                m_location = &location;
                m_blocks.push_back(location.body.get());
                m_phase = Phase::LocationRewrites;
                return std::nullopt;
            }
        }
        return Answer::unknown(Doubt::UnknownValue, line);
    }

    // nginx begins again with the path of the index file, so the rules see that too.
    Outcome lookForIndexFile()
    {
        static const std::vector<std::string> defaultNames{"index.html"};
        static const std::vector<std::string> namesOfHomePage{"index.html", "index.php"};
        const auto& stated = innermost([](const Block& block) { return block.indexFiles.has_value(); }).indexFiles;
        for (const std::string& name : stated ? *stated : state.path == "/" ? namesOfHomePage : defaultNames) {
            const std::string path = name.starts_with('/') ? name : state.path + name;
            if (!name.starts_with('/') &&
                !(mayHaveIndexFile(name) &&
                  isFile(path, {Doubt::IndexFile, m_location ? m_location->line : m_lastLine})))
                continue;
            state.path = path;
            m_servesIndexFile = m_isInternal = true;
            m_phase = Phase::ServerRewrites;
            return std::nullopt;
        }
        return state.passed;
    }

    std::vector<const Block*> m_blocks; // From the file down to the location.
    std::vector<const Rule*> m_entries; // Of maps, that have matched.
    const Rule* m_location = nullptr;
    const Rule* m_slashAdder = nullptr;
    int m_lastLine = 1; // That sent the request on within the server.
    Phase m_phase = Phase::ServerRewrites;
    int m_lookups = 0;
    bool m_hasPathChanged = false;
    bool m_hasStopped = false;
    bool m_isInternal = false;
    bool m_servesIndexFile = false;
};

} // namespace

std::unique_ptr<Evaluation> nginxEvaluation(PreparedRules& prepared, const Request& request,
                                            Possibilities& possibilities)
{
    return std::make_unique<NginxEvaluation>(prepared, request, possibilities);
}

} // namespace sitewalk::rules
