#include "settings/options.h"

#include "base/tr.h"
#include "bots/bot.h"
#include "settings/routing.h"
#include "url/patterns.h"
#include "url/typed_address.h"

#include <QJsonArray>

#include <cmath>

namespace sitewalk {

const std::vector<Option>& options()
{
    using enum OptionGroup;
    constexpr double many = 1e9;
    const auto threshold = [](const char* key, int Settings::* field, const QString& label, double least = 0,
                              double most = 1e6) {
        return Option{.key = key,
                      .field = field,
                      .group = Audit,
                      .label = label,
                      .help = label,
                      .minimum = least,
                      .maximum = most};
    };
    static const std::vector<Option> table{
        {.key = "max-depth",
         .field = &Settings::maxDepth,
         .group = Scope,
         .label = Tr::tr("Depth limit"),
         .help = Tr::tr("URLs more clicks than this from the start are listed as skipped"),
         .maximum = many,
         .inherited = false},
        {.key = "max-urls",
         .field = &Settings::maxUrls,
         .group = Scope,
         .label = Tr::tr("URL limit"),
         .help = Tr::tr("After this many URLs, the rest are listed as skipped"),
         .minimum = 1,
         .maximum = many,
         .inherited = false},
        {.key = "external",
         .field = &Settings::checkExternal,
         .group = Scope,
         .label = Tr::tr("Check external links"),
         .help = Tr::tr("Request each URL on another site once, for its status")},
        {.key = "sitemaps",
         .field = &Settings::readSitemaps,
         .group = Scope,
         .label = Tr::tr("Read sitemaps"),
         .help = Tr::tr("Also crawl the URLs in the sitemaps that robots.txt names, or else in /sitemap.xml")},
        {.key = "site-checks",
         .field = &Settings::checkSite,
         .group = Scope,
         .label = Tr::tr("Run the site checks"),
         .help = Tr::tr("At the start, ask for the site's www and http variants, its favicon and a made-up URL")},
        {.key = "mirror",
         .field = &Settings::mirrors,
         .group = Scope,
         .label = Tr::tr("Further domains of the site"),
         .help = Tr::tr("Check whether this domain redirects to the site or mirrors it"),
         .valueName = "DOMAIN"},
        {.key = "stands-for",
         .field = &Settings::standsFor,
         .group = Scope,
         .label = Tr::tr("Stands for"),
         .help = Tr::tr("The site is a preview of this live site, whose URLs are read as the same paths here"),
         .valueName = "URL"},
        {.key = "stay-in-folder",
         .field = &Settings::stayInFolder,
         .group = Scope,
         .label = Tr::tr("Stay in the start folder"),
         .help = Tr::tr("Skip pages outside the folder of the start URL")},
        {.key = "include",
         .field = &Settings::include,
         .group = Scope,
         .label = Tr::tr("Only pages that match"),
         .help = Tr::tr("Crawl only the pages whose URL matches one of these regular expressions"),
         .valueName = "PATTERN"},
        {.key = "exclude",
         .field = &Settings::exclude,
         .group = Scope,
         .label = Tr::tr("Skip URLs that match"),
         .help = Tr::tr("Never request a URL that matches one of these regular expressions"),
         .valueName = "PATTERN"},

        {.key = "full",
         .field = &Settings::full,
         .group = Speed,
         .label = Tr::tr("Download everything anew"),
         .help = Tr::tr("Do not ask whether a page has changed since an earlier crawl"),
         .inherited = false},
        {.key = "connections",
         .field = &Settings::connections,
         .group = Speed,
         .label = Tr::tr("Requests at once"),
         .help = Tr::tr("Most requests in flight to the site"),
         .minimum = 1,
         .maximum = 256},
        {.key = "rate",
         .field = &Settings::rate,
         .group = Speed,
         .label = Tr::tr("Requests a second"),
         .help = Tr::tr("Most requests a second to the site, fewer when it slows; 0 lifts the cap and the slowdown"),
         .maximum = 100'000},
        {.key = "timeout",
         .field = &Settings::timeout,
         .group = Speed,
         .label = Tr::tr("Timeout in seconds"),
         .help = Tr::tr("Deadline for a whole reply"),
         .valueName = "S",
         .minimum = 0.1,
         .maximum = 3600},
        {.key = "retries",
         .field = &Settings::retries,
         .group = Speed,
         .label = Tr::tr("Retries"),
         .help = Tr::tr("Further tries after 429, 502, 503, 504 or a network error"),
         .maximum = 20},

        {.key = "max-wait",
         .field = &Settings::maxWait,
         .group = Speed,
         .label = Tr::tr("Longest wait in seconds"),
         .help =
             Tr::tr("How long to wait for a site that is unreachable or asks for a pause, before the crawl is held"),
         .valueName = "S",
         .maximum = 604'800},

        {.key = "bot",
         .field = &Settings::bot,
         .group = Robots,
         .label = Tr::tr("Crawl as"),
         .help = Tr::tr("Whose User-Agent to send and whose robots rules to obey"),
         .valueName = "ID"},
        {.key = "robots",
         .field = &Settings::obeyRobots,
         .group = Robots,
         .label = Tr::tr("Obey robots.txt"),
         .help = Tr::tr("Never request what the site's robots.txt forbids. Turn it off only for a site of your own")},
        {.key = "robots-text",
         .field = &Settings::robotsText,
         .group = Robots,
         .label = Tr::tr("Replace robots.txt with"),
         .help = Tr::tr("Rules to obey instead of the site's own file"),
         .valueName = "TEXT"},
        {.key = "crawl-delay",
         .field = &Settings::obeyCrawlDelay,
         .group = Robots,
         .label = Tr::tr("Obey Crawl-delay"),
         .help = Tr::tr("Wait between requests as long as robots.txt asks")},
        {.key = "follow-nofollow",
         .field = &Settings::followNofollow,
         .group = Robots,
         .label = Tr::tr("Follow internal nofollow links"),
         .help = Tr::tr("Also crawl the pages that only nofollow links lead to")},

        {.key = "follow-actions",
         .field = &Settings::followActions,
         .group = Robots,
         .label = Tr::tr("Follow links that act"),
         .help = Tr::tr("Also request links that add to a cart, delete something or carry a nonce"),
         .needsTrust = true},

        {.key = "proxy",
         .field = &Settings::proxy,
         .group = Connection,
         .label = Tr::tr("Proxy"),
         .help = Tr::tr("Such as http://proxy:3128 or socks5://proxy:1080. Without one, the system's is used"),
         .valueName = "URL",
         .needsTrust = true},
        {.key = "resolve",
         .field = &Settings::resolve,
         .group = Connection,
         .label = Tr::tr("IP addresses of hosts"),
         .help = Tr::tr("Connect to this IP address for this host, as in example.com=192.0.2.7"),
         .valueName = "HOST=ADDRESS",
         .needsTrust = true},
        {.key = "insecure",
         .field = &Settings::acceptBadCertificate,
         .group = Connection,
         .label = Tr::tr("Accept a bad certificate"),
         .help = Tr::tr("Crawl the site even if its certificate is self-signed, expired or for another name"),
         .needsTrust = true},
        {.key = "private-addresses",
         .field = &Settings::allowPrivateAddresses,
         .group = Connection,
         .label = Tr::tr("Follow links to private addresses"),
         .help = Tr::tr("Let a public site lead the crawler to this computer or to the local network"),
         .needsTrust = true},

        {.key = "cut-traps",
         .field = &Settings::cutTraps,
         .group = Limits,
         .label = Tr::tr("Cut off crawl traps"),
         .help = Tr::tr("Stop following a pattern of URLs once 500 of them have repeated other pages' content")},
        {.key = "render",
         .field = &Settings::render,
         .group = Rendering,
         .label = Tr::tr("Run JavaScript"),
         .help = Tr::tr("Render each page in Chromium, Chrome or Edge, as Google does. It is much slower")},
        {.key = "browser",
         .field = &Settings::browser,
         .group = Rendering,
         .label = Tr::tr("Browser"),
         .help = Tr::tr("The program to render with, if it is not found on PATH"),
         .valueName = "PATH"},
        {.key = "block-trackers",
         .field = &Settings::blockTrackers,
         .group = Rendering,
         .label = Tr::tr("Block analytics and advertising"),
         .help = Tr::tr("So that the audit does not count as visits")},
        {.key = "allow-post",
         .field = &Settings::allowPost,
         .group = Rendering,
         .label = Tr::tr("Let pages send POST and other requests"),
         .help = Tr::tr("GraphQL sites need it. Such a request may change something on the server"),
         .needsTrust = true},
        {.key = "screenshots",
         .field = &Settings::screenshots,
         .group = Rendering,
         .label = Tr::tr("Keep a screenshot of each page"),
         .help = Tr::tr("Images and fonts are then loaded too")},

        {.key = "keep-bodies",
         .field = &Settings::keepBodies,
         .group = Limits,
         .label = Tr::tr("Keep the source of pages"),
         .help = Tr::tr("Store each page's source, compressed, in the project")},
        {.key = "documents",
         .field = &Settings::readDocuments,
         .group = Limits,
         .label = Tr::tr("Read documents"),
         .help = Tr::tr("Download PDF and office files for their text")},
        {.key = "max-page-size",
         .field = &Settings::maxPageMegabytes,
         .group = Limits,
         .label = Tr::tr("Largest page in MB"),
         .help = Tr::tr("How much of a page or style sheet is read, after decompression"),
         .valueName = "MB",
         .minimum = 1,
         .maximum = 500},
        {.key = "max-sitemap-size",
         .field = &Settings::maxSitemapMegabytes,
         .group = Limits,
         .label = Tr::tr("Largest sitemap in MB"),
         .help = Tr::tr("How much of a sitemap is read, after decompression"),
         .valueName = "MB",
         .minimum = 1,
         .maximum = 500},
        {.key = "max-links",
         .field = &Settings::maxLinksPerPage,
         .group = Limits,
         .label = Tr::tr("Most links on a page"),
         .help = Tr::tr("How many links of one page are read"),
         .minimum = 1,
         .maximum = 1'000'000},
        {.key = "max-url-length",
         .field = &Settings::maxUrlLength,
         .group = Limits,
         .label = Tr::tr("Longest URL"),
         .help = Tr::tr("URLs of more characters are listed as skipped"),
         .minimum = 20,
         .maximum = 1'000'000},
        {.key = "max-redirects",
         .field = &Settings::maxRedirects,
         .group = Limits,
         .label = Tr::tr("Most redirects in a row"),
         .help = Tr::tr("How many hops of one redirect chain are followed"),
         .maximum = 1000},

        threshold("min-title-length", &Settings::minTitleLength, Tr::tr("Shortest title, in characters")),
        threshold("max-title-length", &Settings::maxTitleLength, Tr::tr("Longest title, in characters")),
        threshold("max-title-pixels", &Settings::maxTitlePixels, Tr::tr("Widest title, in pixels")),
        threshold("min-description-length", &Settings::minDescriptionLength,
                  Tr::tr("Shortest meta description, in characters")),
        threshold("max-description-length", &Settings::maxDescriptionLength,
                  Tr::tr("Longest meta description, in characters")),
        threshold("max-description-pixels", &Settings::maxDescriptionPixels,
                  Tr::tr("Widest meta description, in pixels")),
        threshold("max-h1-length", &Settings::maxHeadingLength, Tr::tr("Longest H1, in characters")),
        threshold("long-url", &Settings::longUrlLength, Tr::tr("Longest good URL, in characters")),
        threshold("max-alt-length", &Settings::maxAltLength, Tr::tr("Longest alt text, in characters")),
        threshold("max-image-size", &Settings::maxImageKilobytes, Tr::tr("Largest image, in kB")),
        threshold("max-file-size", &Settings::maxFileKilobytes, Tr::tr("Largest script, style sheet or font, in kB")),
        threshold("max-page-weight", &Settings::maxPageKilobytes, Tr::tr("Heaviest page with its files, in kB")),
        threshold("min-words", &Settings::minWords, Tr::tr("Fewest words of main text")),
        threshold("deep", &Settings::deepClicks, Tr::tr("Clicks from which a page is deep")),
        threshold("many-links", &Settings::manyLinks, Tr::tr("Most hyperlinks on a good page")),
        threshold("slow", &Settings::slowMilliseconds, Tr::tr("Slowest good reply, in ms")),
        threshold("drop-after", &Settings::dropAfter, Tr::tr("Bad crawls in a row that drop a page"), 1, 1000),
        threshold("near-duplicate", &Settings::nearDuplicatePercent,
                  Tr::tr("Similarity of near duplicates, in per cent"), 70, 100),
    };
    return table;
}

QString groupTitle(OptionGroup group)
{
    switch (group) {
    case OptionGroup::Scope:
        return Tr::tr("What to crawl");
    case OptionGroup::Speed:
        return Tr::tr("Speed");
    case OptionGroup::Robots:
        return Tr::tr("Robots");
    case OptionGroup::Connection:
        return Tr::tr("Connection");
    case OptionGroup::Rendering:
        return Tr::tr("JavaScript");
    case OptionGroup::Audit:
        return Tr::tr("Audit");
    case OptionGroup::Limits:
        break;
    }
    return Tr::tr("Limits");
}

namespace {

template <class Value>
QJsonValue toJsonValue(const Value& value)
{
    if constexpr (std::is_same_v<Value, std::optional<int>>)
        return value ? QJsonValue(*value) : QJsonValue();
    else if constexpr (std::is_same_v<Value, Seconds>)
        return value.count();
    else if constexpr (std::is_same_v<Value, QStringList>)
        return QJsonArray::fromStringList(value);
    else
        return value;
}

Error wrongValue(const Option& option, const QJsonValue& value, const QString& wanted)
{
    return {Tr::tr("The setting “%1” takes %2, not “%3”.")
                .arg(option.key, wanted, withoutPassword(value.toVariant().toString()))};
}

Result<double> readNumber(const Option& option, const QJsonValue& value, bool whole)
{
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    // "1.000" is one in some countries and a thousand in others.
    const bool isAmbiguous = whole && value.toString().section('.', 1).size() == 3;
    if (isNumber && !isAmbiguous && number >= option.minimum && number <= option.maximum &&
        (!whole || number == std::floor(number)))
        return number;
    const QString wanted =
        whole ? Tr::tr("a whole number from %1 to %2, without separators") : Tr::tr("a number from %1 to %2");
    return wrongValue(option, value, wanted.arg(option.minimum).arg(option.maximum, 0, 'f', 0));
}

Status readInto(bool& target, const Option& option, const QJsonValue& value)
{
    if (!value.isBool())
        return wrongValue(option, value, Tr::tr("true or false"));
    target = value.toBool();
    return {};
}

Status readInto(QString& target, const Option& option, const QJsonValue& value)
{
    if (!value.isString() && !value.isNull())
        return wrongValue(option, value, Tr::tr("text"));
    target = value.toString();
    return {};
}

Status readInto(QStringList& target, const Option& option, const QJsonValue& value)
{
    QStringList list;
    for (const auto item : value.isArray() || value.isNull() ? value.toArray() : QJsonArray{value}) {
        if (!item.isString())
            return wrongValue(option, item, Tr::tr("a list of texts"));
        if (!item.toString().trimmed().isEmpty())
            list << item.toString().trimmed();
    }
    target = list;
    return {};
}

template <class Number>
Status readInto(Number& target, const Option& option, const QJsonValue& value)
{
    constexpr bool isOptional = std::is_same_v<Number, std::optional<int>>;
    constexpr bool whole = isOptional || std::is_same_v<Number, int>;
    if (isOptional && value.isNull()) {
        target = {};
        return {};
    }
    const auto number = readNumber(option, value, whole);
    if (!number)
        return number.error();
    if constexpr (whole)
        target = static_cast<int>(*number);
    else
        target = Number(*number);
    return {};
}

} // namespace

QJsonValue optionValue(const Settings& settings, const Option& option)
{
    return std::visit([&](auto field) { return toJsonValue(settings.*field); }, option.field);
}

Status setOption(Settings& settings, const Option& option, const QJsonValue& value)
{
    return std::visit([&](auto field) { return readInto(settings.*field, option, value); }, option.field);
}

QJsonObject settingsToJson(const Settings& settings)
{
    QJsonObject object;
    for (const Option& option : options())
        object[option.key] = optionValue(settings, option);
    return object;
}

Result<Settings> withChanges(Settings settings, const QJsonObject& changes)
{
    for (const QString& key : changes.keys()) {
        const auto option = std::ranges::find_if(options(), [&](const Option& known) { return key == known.key; });
        if (option == options().end())
            return Error{Tr::tr("There is no setting “%1”.").arg(key)};
        if (const Status set = setOption(settings, *option, changes[key]); !set)
            return set.error();
    }
    for (const QString range : {"-title-length", "-description-length"}) {
        if (changes.contains("max" + range) &&
            changes["min" + range].toVariant().toInt() > changes["max" + range].toVariant().toInt())
            return Error{Tr::tr("The setting %1 is above %2.").arg("min" + range, "max" + range)};
    }
    const auto bot = findBot(settings.bot);
    if (!bot)
        return bot.error();
    settings.bot = bot->id;
    if (const auto patterns = UrlPatterns::compile(settings.include + settings.exclude); !patterns)
        return patterns.error();
    for (const QString& site :
         settings.mirrors +
             (settings.standsFor.trimmed().isEmpty() ? QStringList() : QStringList{settings.standsFor})) {
        const auto address = parseTypedAddress(site);
        if (!address)
            return address.error();
        if (!address->url.userInfo().empty())
            return Error{Tr::tr("Leave the login out of %1: settings are stored in the project.")
                             .arg(address->url.withoutUserInfo().toString())};
    }
    if (const auto routing = Routing::of(settings); !routing)
        return routing.error();
    return settings;
}

Settings inheritedSettings(Settings previous)
{
    const Settings defaults;
    for (const Option& option : options()) {
        if (!option.inherited)
            std::visit([&](auto field) { previous.*field = defaults.*field; }, option.field);
    }
    return previous;
}

Settings withThresholdsOf(Settings settings, const Settings& other)
{
    for (const Option& option : options()) {
        if (option.group == OptionGroup::Audit)
            (void)setOption(settings, option, optionValue(other, option));
    }
    return settings;
}

} // namespace sitewalk
