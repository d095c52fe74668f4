#pragma once

#include <functional>
#include <optional>
#include <string>

namespace sitewalk {

// In characters. Nothing unless standard error is a terminal that knows escape sequences.
std::optional<int> errorTerminalWidth();
// Someone sees standard error, and can type.
bool canAskUser();
bool isTerminal(int descriptor);
bool isPipeWithoutReader(int descriptor);
// What has come on standard input, once something has. Empty at its end, and after a cancel.
std::string waitForInput(const std::function<bool()>& isCancelled);

} // namespace sitewalk
