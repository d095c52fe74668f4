#pragma once

#include "cli/usage.h"
#include "settings/options.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace sitewalk::cli {

// A flag for each setting, and a --no- form wherever a setting can be off or empty.
void declareSettingFlags(Usage& usage, std::optional<OptionGroup> only = {});
// Only for the settings with those keys.
void declareSettingFlags(Usage& usage, const QStringList& keys);
// Only the settings that were given. Of a flag and its opposite, the later wins.
QJsonObject settingChanges(const QCommandLineParser& parser);

} // namespace sitewalk::cli
