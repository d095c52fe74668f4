// The sentences of the verdicts on AI assistants.
#include "base/ascii.h"
#include "base/tr.h"
#include "engines/ai_verdict.h"

namespace sitewalk {
namespace {

QString describeAiDirective(const AiVerdict& verdict)
{
    if (verdict.access == AiAccess::Limited)
        return Tr::tr("The page says %1, which limits this use.").arg(verdict.subject);
    if (verdict.access == AiAccess::Allowed)
        return Tr::tr("The page says %1, which leaves this use open to this assistant.").arg(verdict.subject);
    return Tr::tr("The page says %1.").arg(verdict.subject);
}

QString describeAiReason(const AiVerdict& verdict)
{
    const QString& subject = verdict.subject;
    const QString& detail = verdict.detail;
    const QString line = QString::number(verdict.line);
    switch (verdict.reason) {
    case AiReason::Open:
        return Tr::tr("Nothing keeps %1 out.").arg(subject);
    case AiReason::NoControl:
        return Tr::tr("%1 says that its crawler gathers nothing for training, and offers no rule for it.").arg(subject);
    case AiReason::RobotsAllows:
        return Tr::tr("robots.txt allows %1 in line %2 (%3).").arg(subject, line, detail);
    case AiReason::RobotsDisallows:
        return Tr::tr("robots.txt disallows %1 in line %2 (%3).").arg(subject, line, detail);
    case AiReason::RobotsRefusesTraining:
        return Tr::tr("robots.txt refuses training with %1 in line %2 (%3).").arg(subject, line, detail);
    case AiReason::RobotsFails:
        return Tr::tr("robots.txt does not load, and while that lasts %1 fetches nothing.").arg(subject);
    case AiReason::RobotsUnread:
        return Tr::tr("The crawl could not read robots.txt, so its rules are not known.");
    case AiReason::NotFetched:
        return Tr::tr("robots.txt lets it in, but the crawl did not get to see the page.");
    case AiReason::Redirects:
        return Tr::tr("The URL redirects, so its target counts instead.");
    case AiReason::ReturnsError:
        return Tr::tr("The URL returns %1, so it has no content to use.").arg(detail);
    case AiReason::NoReply:
        return Tr::tr("The URL does not load.");
    case AiReason::Soft404:
        return Tr::tr("The URL is a soft 404, so it has no content to use.");
    case AiReason::OfEngine:
        return (verdict.access == AiAccess::Refused ? Tr::tr("%1 does not index this URL. %2.")
                                                    : Tr::tr("It is not known whether %1 indexes this URL. %2."))
            .arg(subject, verdict.engineNote.sentence());
    case AiReason::Directive:
        return describeAiDirective(verdict);
    case AiReason::DataNosnippet:
        return Tr::tr("data-nosnippet keeps a part of the page’s text out.");
    case AiReason::NeedsScripts:
        return Tr::tr("Most of the text appears only after JavaScript runs, and this assistant’s bots run none.");
    case AiReason::RefusedInTest:
        return Tr::tr("robots.txt allows %1, but the server turned that name away in the test (%2). It may only be "
                      "guarding against impostors.")
            .arg(subject, detail);
    case AiReason::RefusedInLogs:
        return Tr::tr("robots.txt allows %1, but the logs show only errors for that name here (%2). The "
                      "hits may have been an impostor’s.")
            .arg(subject, detail);
    case AiReason::VerifiedBotRefusedElsewhere:
        return Tr::
            tr("robots.txt allows %1, but the logs show that the server refused the verified bot on every page that it asked for (%2).")
                .arg(subject, detail);
    case AiReason::VerifiedBotRefused:
        break;
    }
    return Tr::tr("robots.txt allows %1, but the logs show that the server refused the verified bot here (%2).")
        .arg(subject, detail);
}

} // namespace

QString AiVerdict::sentence() const
{
    QString text = describeAiReason(*this);
    if (rule && rule->until.isValid())
        text += ' ' + Tr::tr("That stops counting on %1.").arg(rule->until.toString(Qt::ISODate));
    return upcoming ? text + ' ' + describeStart(*upcoming) : text;
}

QString describeBothUses(const AiVerdict& answers, const AiVerdict& training)
{
    QString ofAnswers = answers.sentence();
    const QString ofTraining = training.sentence();
    if (ofAnswers == ofTraining)
        return ofAnswers;
    // What decides comes first, for a cell shows only the start of a long text.
    const auto isPlain = [](const AiVerdict& verdict) { return verdict.reason == AiReason::Open && !verdict.upcoming; };
    if (isPlain(answers) && isPlain(training))
        return Tr::tr("Nothing keeps %1 or %2 out.").arg(answers.subject, training.subject);
    return isPlain(answers) && training.reason != AiReason::NoControl
               ? Tr::tr("Training: %1 Answers: %2").arg(ofTraining, ofAnswers)
               : Tr::tr("Answers: %1 Training: %2").arg(ofAnswers, ofTraining);
}

QString nameOfSignal(const AiRule& rule)
{
    return rule.bot ? rule.bot->name : toQString(rule.directive + (rule.value.empty() ? "" : ':' + rule.value));
}

QString describeStart(const AiRule& rule)
{
    return rule.isOnlyAnnounced
               ? Tr::tr("The vendor has announced that %1 will count, but not from when.").arg(nameOfSignal(rule))
               : Tr::tr("%1 counts only from %2.").arg(nameOfSignal(rule), rule.from.toString(Qt::ISODate));
}

} // namespace sitewalk
