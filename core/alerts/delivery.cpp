#include "alerts/delivery.h"

#include "alerts/alert_text.h"
#include "alerts/mail.h"
#include "base/await_result.h"
#include "base/logging.h"
#include "model/visit.h"
#include "net/fetcher.h"
#include "platform/desktop_session.h"

#include <QJsonDocument>

namespace sitewalk {
namespace {

using namespace std::chrono_literals;

constexpr std::array pausesBeforeRetry{1s, 4s};
constexpr Seconds webhookTimeout{10};

Status postToWebhook(const Alert& alert, const Url& webhook, const Cancel& cancel)
{
    const auto response = awaitResult<Response>(cancel, [&](const auto& done) {
        auto fetcher = std::make_unique<Fetcher>(Access{.site = webhook, .allowPrivateAddresses = true});
        fetcher->fetch({.url = webhook,
                        .headers = {{"User-Agent", "Sitewalk/" SITEWALK_VERSION}, {"Content-Type", "application/json"}},
                        .timeout = webhookTimeout,
                        .body = BodyWanted::Never,
                        .method = "POST",
                        .payload = QJsonDocument(webhookPayloadOf(alert)).toJson(QJsonDocument::Compact),
                        .hasSecretUrl = true},
                       done);
        return fetcher;
    });
    if (!response)
        return response.error();
    const int status = response->status.value_or(0);
    if (isSuccess(status))
        return {};
    const bool mayPass = status == 0 || status == 408 || status == 429 || status >= 500;
    return Error{Tr::tr("The webhook at %1 did not take the message (%2).")
                     .arg(toQString(webhook.hostAndPort()), describeOutcome(*response)),
                 mayPass ? Error::Kind::Temporary : Error::Kind::BadInput};
}

Status deliverOnce(const Alert& alert, AlertChannel channel, const AlertTargets& targets, const Cancel& cancel)
{
    switch (channel) {
    case AlertChannel::Desktop:
        return showNotification(headlineOf(alert), detailsOf(alert));
    case AlertChannel::Webhook:
        return postToWebhook(alert, Url::parse(targets.webhook.toStdString()).value_or(Url()), cancel);
    case AlertChannel::Email:
        return sendMail(targets.mail, {targets.recipients, "[Sitewalk] " + headlineOf(alert), detailsOf(alert)},
                        cancel);
    }
    return {};
}

Status pauseFor(std::chrono::seconds pause, const Cancel& cancel)
{
    return awaitResult<std::monostate>(cancel, [pause](const auto& done) {
        auto timer = std::make_unique<QTimer>();
        timer->callOnTimeout([done] { done(Status()); });
        timer->start(pause);
        return timer;
    });
}

} // namespace

Status deliverAlert(const Alert& alert, AlertChannel channel, const AlertTargets& targets, Retry retry,
                    const Cancel& cancel)
{
    Status status = deliverOnce(alert, channel, targets, cancel);
    for (const std::chrono::seconds pause : pausesBeforeRetry) {
        if (status || status.error().kind != Error::Kind::Temporary || retry == Retry::Never)
            break;
        qCInfo(logWorkflow).noquote() << "retrying an alert in" << pause.count() << "s:" << status.error().message;
        if (pauseFor(pause, cancel))
            status = deliverOnce(alert, channel, targets, cancel);
    }
    return status;
}

Result<TestDelivery> sendTestAlert(const Url& site, const AlertTargets& targets, const Cancel& cancel)
{
    if (const Status usable = targets.check(); !usable)
        return usable.error();
    if (targets.channels().empty())
        return Error{Tr::tr("No way to alert you is chosen, so there is nothing to test.")};
    TestDelivery test;
    for (const AlertChannel channel : targets.channels()) {
        const Status sent = deliverAlert({site}, channel, targets, Retry::Never, cancel);
        test.isSuccess = test.isSuccess && sent;
        test.sentences << (sent ? Tr::tr("%1: sent.").arg(enumEntry(channel).label) : sent.error().message);
    }
    return test;
}

} // namespace sitewalk
