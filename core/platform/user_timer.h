#pragma once

#include "base/result.h"

#include <QMap>
#include <QStringList>

#include <chrono>

namespace sitewalk {

// The system's means to run one command of the user's every few minutes, while no window is open.

constexpr std::chrono::minutes userTimerInterval{5};

enum class TimerKind { Systemd, Cron };

// In place of the one before. Neither the command nor the variables may hold a secret.
Result<TimerKind> installUserTimer(const QStringList& command, const QMap<QString, QString>& variables);
// It leaves nothing behind, and succeeds if there was none.
Status removeUserTimer();

} // namespace sitewalk
