#include "rules/apache_directives.h"

#include "base/ascii.h"
#include "base/tr.h"

namespace sitewalk::rules {
namespace {

// After its name and its value, a header takes only a condition.
bool hasUnquotedHeaderValue(const Words& words)
{
    const auto action = std::ranges::find_if(words, [](const std::string& word) {
        return ascii::isOneOf(ascii::lowered(word), {"set", "add", "append", "merge"});
    });
    if (words.end() - action <= 3)
        return false;
    const std::string condition = ascii::lowered(action[3]);
    return words.end() - action > 4 ||
           !(condition == "early" || condition.starts_with("env=") || condition.starts_with("expr="));
}

void checkOptions(const Words& words, int line, RuleSet& rules)
{
    const auto hasSign = [](const std::string& word) { return word.starts_with('+') || word.starts_with('-'); };
    const auto has = [&](std::string_view option) {
        return std::ranges::any_of(words,
                                   [&](const std::string& word) { return ascii::equalsIgnoringCase(word, option); });
    };
    const bool beginsAnew = !words.empty() && ascii::isOneOf(ascii::lowered(words.front()), {"all", "none"});
    const auto rest = words.begin() + (beginsAnew ? 1 : 0);
    if (std::any_of(rest, words.end(), hasSign) && !std::all_of(rest, words.end(), hasSign))
        rules.refuse(line, Tr::tr("Either all options begin with + or -, or none does."));
    else if (has("+MultiViews") || has("MultiViews"))
        rules.noteOtherFiles(line);
    else if (has("-FollowSymLinks") && !has("+SymLinksIfOwnerMatch"))
        rules.remarks.push_back(
            {line, Problem::Assumption, Severity::Warning,
             Tr::tr(
                 "Without FollowSymLinks or SymLinksIfOwnerMatch, Apache returns 403 wherever the rewrite engine is on. The server is taken to allow the latter.")});
}

} // namespace

bool isHarmlessToApache(std::string_view name)
{
    constexpr std::string_view starts[] = {
        "add",    "remove", "expires", "php_",  "suphp_", "auth",      "ssl",     "mod_gzip", "deflate",     "brotli",
        "filter", "index",  "cache",   "fcgid", "log",    "secfilter", "secrule", "lsapi_",   "modpagespeed"};
    return std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); }) ||
           ascii::isOneOf(
               name, {"options",          "fileetag",         "requestheader",   "serversignature", "sethandler",
                      "forcetype",        "defaulttype",      "defaultlanguage", "setoutputfilter", "setinputfilter",
                      "directoryslash",   "fallbackresource", "acceptpathinfo",  "cgipassauth",     "limitrequestbody",
                      "action",           "checkspelling",    "unsetenv",        "passenv",         "setenv",
                      "documentroot",     "serveradmin",      "errorlog",        "customlog",       "transferlog",
                      "allowoverride",    "protocols",        "listen",          "servertokens",    "timeout",
                      "keepalive",        "rewritemap",       "enablesendfile",  "xbithack",        "proxypreservehost",
                      "proxypassreverse", "proxyrequests",    "namevirtualhost"});
}

bool isOnlyForApacheServer(std::string_view name)
{
    return name.starts_with("<directory") || name.starts_with("<location") ||
           ascii::isOneOf(name, {"allowoverride", "documentroot", "servername", "serveralias", "serveradmin",
                                 "servertokens", "errorlog", "customlog", "rewritemap", "alias", "listen", "keepalive",
                                 "timeout", "protocols"});
}

void checkApacheDirective(std::string_view name, const Words& words, int line, RuleSet& rules)
{
    const bool lacksQuotes = (name == "header" && hasUnquotedHeaderValue(words)) ||
                             (name == "expiresbytype" && words.size() > 2) ||
                             (name == "expiresdefault" && words.size() > 1);
    if (lacksQuotes)
        rules.refuse(line, Tr::tr("This directive has too many arguments. A value with spaces needs quotes."));
    else if (name == "options")
        checkOptions(words, line, rules);
    else if (name.starts_with("php_"))
        rules.noteAssumption(
            line, Tr::tr("PHP is taken to run as a module of Apache. Otherwise this line makes every URL return 500."));
    else if (name == "directoryindex")
        rules.noteIndexFiles(line, words);
    else if (name == "fallbackresource" ||
             (name == "directoryslash" && !words.empty() && ascii::equalsIgnoringCase(words.front(), "off")))
        rules.noteOtherFiles(line);
}

} // namespace sitewalk::rules
