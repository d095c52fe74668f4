#pragma once

#include "model/note.h"

#include <optional>
#include <string>

namespace sitewalk {

enum class ProbeKind { Robots, Sitemap };

template <>
const Vocabulary& vocabulary<ProbeKind>();

// A request that Sitewalk makes for itself, rather than because the site links there.
struct Probe {
    ProbeKind kind = ProbeKind::Robots;
    std::string url;
    std::optional<int> status;
    std::optional<Note> result; // Nothing while it waits.
};

} // namespace sitewalk
