#pragma once

#include "base/result.h"
#include "settings/settings.h"

#include <QJsonObject>

#include <variant>
#include <vector>

namespace sitewalk {

enum class OptionGroup { Scope, Speed, Robots, Connection, Rendering, Limits, Audit };

// One setting, described once for its flag, its JSON key and its row in the dialog.
struct Option {
    using Field = std::variant<bool Settings::*, int Settings::*, std::optional<int> Settings::*, double Settings::*,
                               Seconds Settings::*, QString Settings::*, QStringList Settings::*>;

    const char* key; // Scripts rely on it.
    Field field;
    OptionGroup group;
    QString label;
    QString help;
    const char* valueName = "N";
    double minimum = 0;
    double maximum = 0;
    bool inherited = true;   // Whether the next crawl of a project starts from this value.
    bool needsTrust = false; // It reroutes requests or drops a guard, so it matters who chose it.

    template <class Value>
    bool holds() const
    {
        return std::holds_alternative<Value Settings::*>(field);
    }
};

const std::vector<Option>& options();
QString groupTitle(OptionGroup group);

// A value crosses as JSON, so that flags, files and widgets share one reader and one set of messages.
QJsonValue optionValue(const Settings& settings, const Option& option);
Status setOption(Settings& settings, const Option& option, const QJsonValue& value);

QJsonObject settingsToJson(const Settings& settings);
// Changes the settings that the object names, and checks the whole.
Result<Settings> withChanges(Settings settings, const QJsonObject& changes);
Settings inheritedSettings(Settings previous);

// The settings with the audit's thresholds of the other.
Settings withThresholdsOf(Settings settings, const Settings& other);

} // namespace sitewalk
