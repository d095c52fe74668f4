#pragma once

#include "base/result.h"

#include <QMap>
#include <QStringList>

#include <chrono>

namespace sitewalk {

// The system's means to run one command of the user's every few minutes, while no window is open.

constexpr std::chrono::minutes userTimerInterval{5};

// In place of the one before. Neither the command nor the variables may hold a secret. It returns a sentence that
// tells the user what will start the schedule.
Result<QString> installUserTimer(const QStringList& command, const QMap<QString, QString>& variables);
// It leaves nothing behind, and succeeds if there was none.
Status removeUserTimer();
// A sentence on how the user can give further variables to the command.
QString howToSetTimerVariables();

} // namespace sitewalk
