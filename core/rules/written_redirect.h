#pragma once

#include "model/redirect_map.h"

#include <QString>

#include <optional>

namespace sitewalk {

// A redirect as a file spells it, before its URLs are resolved.
struct WrittenRedirect {
    int line = 0;
    QString source;
    QString target;
    std::optional<MapSkip> skipped = {};
    QString host = {}; // If the rule holds for one host only.
};

// "200", "404", "410!" or "gone".
bool isNoRedirectStatus(const QString& word);

} // namespace sitewalk
