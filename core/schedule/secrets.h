#pragma once

#include "base/cancel.h"
#include "schedule/schedule_store.h"

#include <map>

namespace sitewalk {

// Moves the secrets that the schedule holds into the keyring. Where there is none, passwords are stored nowhere, and
// have to come from the environment. Returns what the user has to know of that.
Result<QStringList> keepSecrets(Schedule& schedule, const Cancel& cancel);
// Those of the keyring that the schedule needed before, and does not now. Null stands for a schedule that is gone.
Status forgetSecrets(const Schedule& before, const Schedule* now, const Cancel& cancel);

// The variables that its runs need, for lack of a keyring.
QStringList variablesNeededBy(const Schedule& schedule);

// Fills them in, and tells why any is missing.
std::map<SecretKind, Error> loadSecrets(Schedule& schedule, const Schedules& all, const Cancel& cancel);

} // namespace sitewalk
