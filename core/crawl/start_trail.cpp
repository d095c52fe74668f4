#include "crawl/start_trail.h"

#include "base/tr.h"
#include "bots/bot.h"
#include "url/host.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

QString meaningOfStartStatus(int status)
{
    if (status == 401)
        return Tr::tr("It returned 401: the site asks for a name and a password");
    if (status == 403 || status == 429)
        return Tr::tr("It returned %1: the server or its firewall refuses this crawler").arg(status);
    if (status == 404 || status == 410)
        return Tr::tr("It returned %1: there is no such page").arg(status);
    return status >= 500 ? Tr::tr("It returned %1: the server is failing or down").arg(status)
                         : Tr::tr("It returned %1").arg(status);
}

} // namespace

StartTrail::Step StartTrail::advance(const ExtractedReply& result, const Settings& settings)
{
    const Visit& visit = result.visit;
    if (visit.outcome == Outcome::Blocked && visit.robots) {
        Step step = fail(Tr::tr("robots.txt forbids it, in line %1 (%2)")
                             .arg(QString::number(visit.robots->line), visit.robots->rule));
        step.failure->remedy = StartFailure::Remedy::IgnoreRobots;
        return step;
    }
    if (!result.redirectTo.isEmpty())
        return followRedirect(result.redirectTo, settings);
    const NoteCode note = visit.note ? visit.note->code : NoteCode::None;
    if (note == NoteCode::Challenged)
        return refused(
            Tr::tr(
                "A firewall answers in its place, with a challenge page. Let this computer's address through the firewall"),
            settings);
    if (visit.status && isSuccess(*visit.status)) {
        if (visit.page)
            return {.arrived = true};
        const QString type = QString::fromStdString(visit.headers.mediaType());
        return fail(type.isEmpty() ? Tr::tr("It is not an HTML page")
                                   : Tr::tr("It is not an HTML page, but %1").arg(type));
    }
    QString cause =
        visit.note && !(visit.status >= 400) ? visit.note->sentence() : meaningOfStartStatus(visit.status.value_or(0));
    if (note == NoteCode::RobotsUnreadable && visit.note->detail.contains(QRegularExpression(R"(\b5\d\d$)")))
        cause.prepend(Tr::tr("The server is failing or down") + ". ");
    if (note == NoteCode::TlsFailed)
        cause += ". " + Tr::tr("If the site has no https, type its URL with http://");
    if (visit.status == 401 && current().origin() != m_trail.front().origin())
        cause += ". " + Tr::tr("Credentials go only to the URL that you type, so type the one that it leads to");
    Step step = visit.status == 403 || visit.status == 429 ? refused(cause, settings) : fail(cause);
    if (visit.status == 401)
        step.failure->remedy = StartFailure::Remedy::SignIn;
    else if (note == NoteCode::BadCertificate)
        step.failure->remedy = StartFailure::Remedy::AcceptCertificate;
    return step;
}

void StartTrail::returnTo(const Url& earlier)
{
    if (const auto found = std::ranges::find(m_trail, earlier); found != m_trail.end())
        m_trail.erase(found + 1, m_trail.end());
}

StartTrail::Step StartTrail::followRedirect(const Url& target, const Settings& settings)
{
    if (registrableDomain(target.host()) != registrableDomain(m_trail.front().host())) {
        return {.failure = StartFailure{Tr::tr("%1 redirects to another site, %2. To audit that site, crawl its URL.")
                                            .arg(m_trail.front().toString(), target.toString()),
                                        StartFailure::Remedy::CrawlOtherSite, target}};
    }
    if (std::ranges::find(m_trail, target) != m_trail.end())
        return fail(Tr::tr("It redirects in a loop, back to %1").arg(target.toString()));
    if (std::cmp_greater(m_trail.size(), settings.maxRedirects))
        return fail(Tr::tr("It redirects more than %1 times in a row").arg(settings.maxRedirects));
    m_trail.push_back(target);
    return {};
}

StartTrail::Step StartTrail::fail(const QString& cause) const
{
    const QString start = m_trail.front().toString();
    return {.failure = StartFailure{
                m_trail.size() == 1
                    ? Tr::tr("Cannot crawl %1. %2.").arg(start, cause)
                    : Tr::tr("Cannot crawl %1, which leads to %2. %3.").arg(start, current().toString(), cause)}};
}

StartTrail::Step StartTrail::refused(const QString& cause, const Settings& settings) const
{
    Step step = fail(cause);
    step.failure->message = withBorrowedNameCaveat(step.failure->message, settings.bot);
    return step;
}

} // namespace sitewalk
