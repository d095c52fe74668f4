#pragma once

#include "base/cancel.h"

namespace sitewalk {

// The system's keyring. Each call waits, perhaps for the user to unlock it, so none is for the window's UI thread.
Result<QString> readFromKeyring(const QString& key, const Cancel& cancel);
Status writeToKeyring(const QString& key, const QString& secret, const Cancel& cancel);
Status deleteFromKeyring(const QString& key, const Cancel& cancel);

} // namespace sitewalk
