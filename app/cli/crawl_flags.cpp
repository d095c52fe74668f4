#include "cli/crawl_flags.h"

#include "base/tr.h"
#include "cli/column_flags.h"
#include "cli/command.h"
#include "cli/setting_flags.h"
#include "settings/presets.h"
#include "settings/settings_file.h"
#include "workflow/trusted_settings.h"

#include <algorithm>

namespace sitewalk::cli {
namespace {

// Other users of the computer can read a command line, but not the environment.
Credentials credentialsOf(const QCommandLineParser& parser)
{
    const bool readsEnvironment = !isSwitchedOn(parser, "no-credentials");
    const auto values = [&](const char* flag, const char* variable) {
        return parser.isSet(flag) || !readsEnvironment
                   ? parser.values(flag)
                   : qEnvironmentVariable(variable).remove('\r').split('\n', Qt::SkipEmptyParts);
    };
    const auto last = [](const QStringList& list) { return list.value(list.size() - 1); };
    FormLogin form{parser.value("login-url"), parser.values("login-field"), isSwitchedOn(parser, "login-browser")};
    if (form.isWanted() && !form.inBrowser)
        form.fields = values("login-field", "SITEWALK_LOGIN_FIELD");
    return {last(values("user", "SITEWALK_USER")), values("header", "SITEWALK_HEADER"),
            values("cookie", "SITEWALK_COOKIE"), last(values("proxy-user", "SITEWALK_PROXY_USER")), form};
}

// A settings file is made to be passed round, like a project.
void announceRiskySettings(const QString& path, QJsonObject changes, const QStringList& overridden)
{
    for (const QString& key : overridden)
        changes.remove(key);
    const auto settings = withChanges({}, changes);
    if (!settings)
        return;
    OptionList risky = optionsNeedingTrust(*settings);
    if (!settings->browser.isEmpty())
        risky.push_back(&*std::ranges::find(options(), QString("browser"), &Option::key));
    if (!risky.empty())
        say(Tr::tr("%1 has settings that reroute requests, turn off a safety check or run a program: %2.")
                .arg(path, describeAsFlags(*settings, risky)));
}

Result<QJsonObject> allSettingChanges(const QCommandLineParser& parser)
{
    auto changes = parser.isSet("settings") ? readSettingsFile(parser.value("settings")) : QJsonObject();
    if (!changes)
        return changes;
    if (parser.isSet("preset")) {
        const auto preset = findPreset(parser.value("preset"));
        if (!preset)
            return preset.error();
        for (const QString& key : (*preset)->changes.keys())
            changes->insert(key, (*preset)->changes[key]);
    }
    const QJsonObject flags = settingChanges(parser);
    announceRiskySettings(parser.value("settings"), *changes, flags.keys());
    for (const QString& key : flags.keys())
        changes->insert(key, flags[key]);
    if (parser.isSet("robots-file")) {
        const auto text = readTextFile(parser.value("robots-file"));
        if (!text)
            return text.error();
        changes->insert("robots-text",
                        text->trimmed().isEmpty() ? "# No rules" : *text); // An empty text would mean no replacement.
    }
    return changes;
}

} // namespace

void declareAccessFlags(Usage& usage)
{
    usage.add(
        {"user",
         Tr::tr(
             "A Basic login, or set SITEWALK_USER. Credentials go to the start URL's origin only, and are never stored."),
         "NAME:PASSWORD"});
    usage.add({"header", Tr::tr("A further header, or set SITEWALK_HEADER. May be repeated."), "'Name: value'"});
    usage.add({"cookie", Tr::tr("A cookie, or set SITEWALK_COOKIE. May be repeated."), "NAME=VALUE"});
    usage.add({"proxy-user", Tr::tr("The proxy's login, or set SITEWALK_PROXY_USER."), "NAME:PASSWORD"});
    usage.add({"login-url",
               Tr::tr("The page with the site's login form. The crawl signs in there, and again if the session ends."),
               "URL"});
    usage.add(
        {"login-field",
         Tr::tr(
             "A field of that form, or set SITEWALK_LOGIN_FIELD, one a line. The names user and password stand for its two boxes. May be repeated."),
         "NAME=VALUE"});
    addSwitch(
        usage, "login-browser",
        Tr::tr(
            "Open the login page in a browser window, where you sign in yourself: for scripts, single sign-on or a second factor."));
    addSwitch(usage, "no-credentials", Tr::tr("Crawl without the credentials that the last crawl had."));
    addSwitch(
        usage, "trust-project",
        Tr::tr("Accept the project's proxy and its other settings that reroute requests or turn off a safety check."));
}

CrawlRequest accessRequestOf(const QCommandLineParser& parser)
{
    return {.trustsProject = isSwitchedOn(parser, "trust-project"),
            .credentials = credentialsOf(parser),
            .dropsCredentials = isSwitchedOn(parser, "no-credentials")};
}

void declareCrawlFlags(Usage& usage)
{
    usage.add({"project", Tr::tr("The project file. It is created if need be."), "PROJECT"});
    addSwitch(usage, "restart", Tr::tr("Begin a new crawl even if the last one was interrupted."));
    declareAccessFlags(usage);
    usage.add({"settings", Tr::tr("Take settings from this JSON file. Flags override it."), "FILE"});
    QStringList presetLines{Tr::tr("Settings for a kind of job. It overrides a settings file, and flags override it.")};
    for (const Preset& preset : presets())
        presetLines << preset.key + (": " + preset.description);
    usage.add({"preset", presetLines.join('\n'), "NAME"});
    usage.add({"save-settings", Tr::tr("Write the crawl's settings to this JSON file."), "FILE"});
    usage.add({"robots-file", Tr::tr("Obey this file instead of the site's robots.txt. It sets robots-text."), "FILE"});
    declareGate(usage);
    declareSettingFlags(usage);
}

void declareChoiceOfUrls(Usage& usage)
{
    usage.add({"list",
               Tr::tr("Fetch exactly the URLs in this text file, CSV, XLSX, ZIP or sitemap, and their redirects."),
               "FILE"});
    usage.add({"list-encoding", Tr::tr("The encoding of a list that is not Unicode, such as windows-1250."), "NAME"});
    declareColumnFlags(usage, "url");
    addSwitch(usage, "retry-failed", Tr::tr("Fetch only the URLs that failed or are unverified in the last crawl."));
    usage.add({"recheck", Tr::tr("Fetch only the URLs of the last crawl's cause of this number."), "N"});
    addSwitch(usage, "add-uncrawled",
              Tr::tr("Add to the last crawl the URLs that only the logs, Search Console or the disk know."));
}

Result<CrawlRequest> crawlRequestOf(const QCommandLineParser& parser)
{
    const QStringList addresses = parser.positionalArguments();
    if (parser.value("project").isEmpty())
        return Error{Tr::tr("Name the project file, as in: sitewalk-cli crawl example.com --project example.sitewalk")};
    if (addresses.size() > 1) // Not repeated: a header that lost its quotes may be among them.
        return Error{Tr::tr("crawl takes one URL, but was given %1 arguments. A value with spaces needs quotes.")
                         .arg(addresses.size())};
    const auto changes = allSettingChanges(parser);
    if (!changes)
        return changes.error();
    CrawlRequest request = accessRequestOf(parser);
    request.project = parser.value("project");
    request.address = addresses.value(0);
    request.settingChanges = *changes;
    request.restart = isSwitchedOn(parser, "restart");
    return request;
}

Result<CrawlRequest> withChoiceOfUrls(CrawlRequest request, const QCommandLineParser& parser)
{
    const int cause = parser.value("recheck").toInt();
    if (parser.isSet("recheck") && cause <= 0)
        return Error{Tr::tr("--recheck takes a number from the report causes, not “%1”.").arg(parser.value("recheck"))};
    const auto codePage = Encoding::forLabel(parser.value("list-encoding").toStdString());
    if (parser.isSet("list-encoding") && (!parser.isSet("list") || !codePage))
        return Error{Tr::tr("--list-encoding goes with --list, and takes a name such as windows-1250, not “%1”.")
                         .arg(parser.value("list-encoding"))};

    const auto columns = columnChoiceOf(parser);
    if (!columns)
        return columns.error();
    if (!parser.isSet("list") && (parser.isSet("column") || parser.isSet("preview")))
        return Error{Tr::tr("--column and --preview go with --list.")};

    std::vector<CrawlMode> chosen;
    if (parser.isSet("list"))
        chosen.emplace_back(ListSource{.path = parser.value("list"), .codePage = codePage, .columns = *columns});
    if (isSwitchedOn(parser, "retry-failed"))
        chosen.emplace_back(RetryFailed());
    if (parser.isSet("recheck"))
        chosen.emplace_back(RecheckCause{{cause}});
    if (isSwitchedOn(parser, "add-uncrawled"))
        chosen.emplace_back(AddUncrawled());
    if (chosen.size() > 1)
        return Error{Tr::tr(
            "A crawl can do only one of these: take a list, check a migration, retry the failed URLs, recheck a cause, add the uncrawled URLs.")};
    request.mode = chosen.empty() ? FollowLinks() : chosen.front();
    return request;
}

} // namespace sitewalk::cli
