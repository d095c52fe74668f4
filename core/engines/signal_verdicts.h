#pragma once

#include "engines/page_verdict.h"

namespace sitewalk {

// The steps of verdictOnPage. Each gives nothing if its signal is absent, and Indexable with a remark if the signal is
// there and does not keep the page out.
using SignalVerdict = std::optional<EngineVerdict>;

SignalVerdict verdictOnDirectives(Engine engine, const PageSignals& page);
SignalVerdict verdictOnExpiry(Engine engine, const PageSignals& page);
SignalVerdict verdictOnCanonical(Engine engine, const PageSignals& page);

// How sure it is that the engine reads the directive where it stands. Nothing if it is meant for another bot.
std::optional<Basis> basisOfReading(Engine engine, const Directive& directive);
// As a meta tag or a header.
QString asWritten(const Directive& directive);

// How sure one statement is for Google, Bing, Yandex and Seznam.
constexpr Basis basisFor(Engine engine, std::array<Basis, allEngines.size()> bases)
{
    return bases[indexOf(engine)];
}

} // namespace sitewalk
