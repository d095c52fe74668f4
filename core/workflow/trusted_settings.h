#pragma once

#include "settings/options.h"

namespace sitewalk {

// A project may come from someone else, and nothing in its file can prove that it does not. So the settings that
// reroute requests or turn off a safety check are remembered in the user's data folder, with the site that they were
// chosen for.

using OptionList = std::vector<const Option*>;

// Those that need trust and differ from their defaults.
OptionList optionsNeedingTrust(const Settings& settings);
// The hosts are as a Scope has them.
bool isTrusted(const Settings& settings, const Option& option, const QString& host);
void trustSettings(const Settings& settings, const OptionList& chosen, const QStringList& hosts);

// "--proxy http://proxy:3128, --insecure"
QString describeAsFlags(const Settings& settings, const OptionList& chosen);
// "Proxy: http://proxy:3128; Accept a bad certificate"
QString describeByLabels(const Settings& settings, const OptionList& chosen);

} // namespace sitewalk
