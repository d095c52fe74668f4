#pragma once

#include "alerts/alert.h"
#include "alerts/alert_targets.h"
#include "base/cancel.h"

namespace sitewalk {

enum class Retry { Never, AFewTimes };

// It waits for the receiver, so it is not for the window's UI thread. The error never holds a secret.
Status deliverAlert(const Alert& alert, AlertChannel channel, const AlertTargets& targets, Retry retry,
                    const Cancel& cancel);

// A sentence for each channel on how a test alert fared.
struct TestDelivery {
    bool isSuccess = true;
    QStringList sentences;
};
Result<TestDelivery> sendTestAlert(const Url& site, const AlertTargets& targets, const Cancel& cancel);

} // namespace sitewalk
