#pragma once

#include "engines/judge.h"

namespace sitewalk {

// The steps of judgePage. Each gives nothing if its signal is absent, and Indexable with a remark if the signal is
// there and does not keep the page out.
using SignalVerdict = std::optional<EngineVerdict>;

SignalVerdict judgeDirectives(Engine engine, const PageSignals& page);
SignalVerdict judgeExpiry(Engine engine, const PageSignals& page);
SignalVerdict judgeCanonical(Engine engine, const PageSignals& page);

// How sure one statement is for Google, Bing, Yandex and Seznam.
constexpr Basis basisFor(Engine engine, std::array<Basis, allEngines.size()> bases)
{
    return bases[raw(engine)];
}

} // namespace sitewalk
