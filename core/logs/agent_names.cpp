#include "logs/agent_names.h"

#include "base/ascii.h"
#include "bots/bot.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <vector>

namespace sitewalk {
namespace {

// A User-Agent in lower case. Robots mention other robots in their URLs and in "like Googlebot".
struct AgentText {
    QString whole;
    QString own;  // Without those mentions.
    QString site; // The host of its URL or e-mail address.
};

AgentText agentText(std::string_view userAgent)
{
    static const QRegularExpression contact(
        R"((?:https?://(?:www\.)?|\bwww\.|(?<![\w.-])[\w.-]+(?:@|\(at\)|\[at\])(?=[a-z][\w-]*\.[a-z]))([\w.-]+)[^\s;)]*)");
    static const QRegularExpression comparison(R"(\b(?:like|not) [\w./-]+)");
    const QString whole = toQString(userAgent).toLower();
    const auto found = contact.match(whole);
    QString own = found.hasMatch() ? QString(whole).replace(contact, ";") : whole;
    return {whole, own.replace(comparison, ";"), found.captured(1).left(40)};
}

bool holdsSign(const AgentText& agent, const QString& sign)
{
    // A profile may know its bot by its domain.
    const QString& text = sign.contains('.') && !agent.whole.contains('@' + sign) ? agent.whole : agent.own;
    return text.contains(sign) || (sign.contains('@') && agent.whole.contains(sign));
}

QString profileOf(const AgentText& agent)
{
    static const auto profiles = [] {
        std::vector<std::pair<QString, QStringList>> all;
        for (const Bot& bot : knownBots()) {
            QStringList signs;
            for (const std::string& sign : bot.recognisedBy)
                signs << toQString(sign).toLower();
            all.emplace_back(bot.id, signs);
        }
        // The most specific comes first: AdsBot-Google-Mobile holds AdsBot-Google too.
        std::ranges::stable_sort(all, std::greater(),
                                 [](const auto& profile) { return profile.second.join("").size(); });
        return all;
    }();
    for (const auto& [id, signs] : profiles) {
        if (!signs.isEmpty() && std::ranges::all_of(signs, [&](const QString& sign) { return holdsSign(agent, sign); }))
            return id;
    }
    return {};
}

// A word such as "PetalBot", else the tool that a robot is built on. Cubot makes phones.
QString robotWordOf(const AgentText& agent)
{
    static const QRegularExpression words[] = {
        QRegularExpression(
            R"(\b(googleother|google-inspectiontool|facebookexternalhit|slurp|sogou(?= \w+ spider)|barkrowler|scrapy)\b)"),
        QRegularExpression(
            R"((?<![\w.-])(?!cubot|robot\b)([a-z0-9][\w.-]{0,30})"
            R"((?:bots?(?![a-z])|bot(?=[a-z0-9-]*/)|spider|crawl|fetcher|scraper|lighthouse|preview(?=/)|imageproxy))"
            R"([a-z0-9-]{0,15})(?![\w. -]{0,30} build/))"),
        QRegularExpression(
            R"(\b(headless\w{0,20}|phantomjs|gtmetrix|pingdom\w{0,20}|ptst|google (?:favicon|web preview))\b)")};
    for (const QRegularExpression& word : words) {
        if (const auto match = word.match(agent.own); match.hasMatch())
            return match.captured(1);
    }
    return {};
}

// The first name that is not a browser's, a platform's or that of one of their parts.
QString productOf(const QString& text)
{
    static const QRegularExpression name(
        R"((?:^|[;,()\[\]]|/[^\s;,()]*\s)[\s"']*([a-z0-9][\w.!-]{1,39}(?: [a-z][a-z.-]{1,19}(?![\w])){0,3}))");
    static const QRegularExpression ofBrowser(
        R"(^(?:mozilla|compatible|applewebkit|khtml|gecko|chrome|chromium|safari|firefox|version|mobile|edge?|opera|opr|msie|trident|konqueror|windows|win64|wow64|x64|x11|linux|ubuntu|android|macintosh|intel|iphone|ipad|cpu|rv|[a-z]{2}(?:-[a-z]{2})?|[\d._]+)(?: |$))");
    for (const auto& match : name.globalMatch(text)) {
        if (!match.captured(1).contains(ofBrowser))
            return match.captured(1);
    }
    return {};
}

// Browsers have not called themselves "compatible" since Internet Explorer, but robots still do.
QString nameAfterCompatible(const AgentText& agent)
{
    static const QRegularExpression compatible(R"(\bcompatible; ?(?!\s|ms ?ie|konqueror|opera|webtv|icab)([^)]+))");
    return productOf(compatible.match(agent.own).captured(1));
}

// What people browse with names a browser or the device that it runs on. Scripts and libraries name neither.
bool namesBrowserOrDevice(const AgentText& agent)
{
    static const QRegularExpression word(
        "mozilla|opera|firefox|chrom|safari|webkit|msie|browser|lynx|links|w3m|dillo|netsurf|ucweb|midp|wap|"
        "android|dalvik|okhttp|iphone|ipad|\\bios\\b|cfnetwork|darwin|mac ?os|windows|mobile|tv\\b|roku|"
        "nokia|samsung|blackberry|motorola|huawei|^lg|^sony|^htc|docomo| build/|"
        "player|media|vlc|itunes|outlook|office");
    return agent.own.contains(word);
}

} // namespace

QString botNameOf(std::string_view userAgent)
{
    const AgentText agent = agentText(userAgent);
    for (const auto nameIn : {profileOf, robotWordOf, nameAfterCompatible}) {
        if (QString name = nameIn(agent); !name.isEmpty())
            return name;
    }
    static const QRegularExpression confession(R"(\b(?:bot|robot|crawler|spider)\b(?![\w. -]{0,30} build/))");
    if (agent.site.isEmpty() && namesBrowserOrDevice(agent) && !agent.own.contains(confession))
        return {};
    const QString product = productOf(agent.own);
    return product.isEmpty() ? agent.site : product;
}

} // namespace sitewalk
