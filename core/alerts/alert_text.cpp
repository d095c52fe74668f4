#include "alerts/alert_text.h"

#include "base/tr.h"
#include "url/host.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <set>
#include <span>

namespace sitewalk {
namespace {

constexpr std::size_t faultsInText = 4;
constexpr std::size_t faultsInPayload = 200;
constexpr qsizetype longestPlace = 150;
constexpr qsizetype longestFailure = 600;

enum class Markup { None, Chat };

// Not "/index.html", whose ending is no top-level domain.
QString withoutHostNames(QString text)
{
    static const QRegularExpression dot(R"((?<=\S)[.\x{3002}\x{FF0E}\x{FF61}](?=([\p{L}\p{N}-]+)))");
    QList<qsizetype> dots;
    for (const QRegularExpressionMatch& match : dot.globalMatch(text)) {
        const auto host = canonicalHost(("a." + match.captured(1)).toStdString());
        if ((host && hasKnownSuffix(*host)) || text.left(match.capturedStart()).endsWith("www", Qt::CaseInsensitive))
            dots.prepend(match.capturedStart());
    }
    for (const qsizetype at : std::as_const(dots))
        text.replace(at, 1, "[.]");
    return text;
}

QString quoted(const QString& siteText, qsizetype longest, Markup markup)
{
    const QString text = defanged(siteText, longest);
    return markup == Markup::Chat ? '`' + text + '`' : text;
}

QString riskOf(const Check& check)
{
    return check.texts.why.left(QTextBoundaryFinder(QTextBoundaryFinder::Sentence, check.texts.why).toNextBoundary())
        .trimmed();
}

QString lineOfFault(const NewFault& fault, Markup markup)
{
    QStringList extent{fault.standsFor ? Tr::tr("about %Ln page(s)", nullptr, *fault.standsFor)
                                       : Tr::tr("%Ln page(s)", nullptr, fault.pages)};
    if (fault.clicks > 0)
        extent << Tr::tr("%Ln search click(s) at stake", nullptr, fault.clicks);
    QStringList parts{
        QString("• %1: %2 (%3)").arg(enumEntry(fault.severity).label, fault.check->texts.title, extent.join(", "))};
    for (const QString& siteText : {fault.where, fault.detail}) {
        if (!siteText.isEmpty())
            parts << quoted(siteText, longestPlace, markup);
    }
    return parts.join(" – ");
}

QString describeFailure(const Alert& alert, Markup markup)
{
    // The site's own URLs read better as paths, except for that of its home page.
    static const QRegularExpression homePage(R"((?<=\s)/(?=[.,]?(?:[\s`]|$)))");
    const QString root = toQString(alert.site.origin()) + '/';
    const QString cause =
        quoted(QString(alert.failure).replace(root, "/"), longestFailure, markup).replace(homePage, root);
    return cause + '\n' +
           (alert.isFailureOfSite
                ? Tr::tr(
                      "Visitors and search engines may meet the same problem, and new faults go unnoticed until a crawl succeeds.")
                : Tr::tr("New faults go unnoticed until a crawl succeeds."));
}

QString detailsIn(const Alert& alert, Markup markup)
{
    if (!alert.failure.isEmpty())
        return describeFailure(alert, markup);
    if (alert.faults.empty())
        return Tr::tr("This is a test. An alert comes when a crawl finds a new error or warning, or fails.");
    QStringList lines;
    std::set<const Check*> explained;
    for (const NewFault& fault : std::span(alert.faults).first(std::min(alert.faults.size(), faultsInText)))
        lines << lineOfFault(fault, markup) +
                     (explained.insert(fault.check).second ? "\n   " + riskOf(*fault.check) : QString());
    if (alert.faults.size() > faultsInText)
        lines << Tr::tr("Fix first lists %Ln more.", nullptr, static_cast<int>(alert.faults.size() - faultsInText));
    return lines.join('\n');
}

} // namespace

QString headlineOf(const Alert& alert)
{
    const QString site = toQString(alert.site.hostAndPort());
    if (!alert.failure.isEmpty())
        return Tr::tr("The crawl of %1 failed").arg(site);
    if (alert.faults.empty())
        return Tr::tr("Test alert for %1").arg(site);
    const auto errors = static_cast<int>(std::ranges::count(alert.faults, Severity::Error, &NewFault::severity));
    const int warnings = static_cast<int>(alert.faults.size()) - errors;
    QStringList counts;
    if (errors > 0)
        counts << Tr::tr("%Ln new error(s)", nullptr, errors);
    if (warnings > 0)
        counts << Tr::tr("%Ln new warning(s)", nullptr, warnings);
    const bool hasFallen = alert.health && alert.healthBefore > alert.health;
    return site + ": " + counts.join(", ") +
           (hasFallen ? ". " + Tr::tr("Site health fell from %1 to %2.").arg(*alert.healthBefore).arg(*alert.health)
                      : QString());
}

QString detailsOf(const Alert& alert)
{
    return detailsIn(alert, Markup::None);
}

QJsonObject webhookPayloadOf(const Alert& alert)
{
    QJsonArray faults;
    for (const NewFault& fault : std::span(alert.faults).first(std::min(alert.faults.size(), faultsInPayload)))
        faults << QJsonObject{{"check", fault.check->id},
                              {"severity", enumEntry(fault.severity).key},
                              {"target", fault.target.isEmpty() ? QJsonValue() : fault.target},
                              {"pages", fault.pages},
                              {"cause", fault.cause}};
    QString text = "Sitewalk – " + headlineOf(alert) + '\n' + detailsIn(alert, Markup::Chat);
    return {{"text", text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")},
            {"site", alert.site.toString()},
            {"health", alert.health ? *alert.health : QJsonValue()},
            {"new", faults},
            {"new_count", static_cast<int>(alert.faults.size())},
            {"crawl", alert.crawl == CrawlId::None ? QJsonValue() : static_cast<int>(raw(alert.crawl))},
            {"failure", alert.failure.isEmpty() ? QJsonValue() : alert.failure}};
}

QString defanged(const QString& siteText, qsizetype longest)
{
    static const QRegularExpression invisible(R"([\p{C}\p{Zl}\p{Zp}])");
    static const QRegularExpression sign(R"((@|(?<!\S)[#~](?=\S)|(?<=[\p{L}\p{N}]):(?=[^\s\d])|(?<=tel|sms):))",
                                         QRegularExpression::CaseInsensitiveOption);
    QString text = siteText.left(longest);
    if (siteText.size() > longest)
        text = (text.back().isHighSurrogate() ? text.chopped(1) : text) + "…";
    text = withoutHostNames(QString::fromUtf8(text.toUtf8()).replace(invisible, " ").simplified());
    return text.replace(sign, "[\\1]").replace("](", "] (").replace('<', u'‹').replace('>', u'›').replace('`', '\'');
}

} // namespace sitewalk
