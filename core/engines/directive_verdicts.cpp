#include "base/ascii.h"
#include "engines/signal_verdicts.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

struct Reading {
    const Directive* directive = nullptr;
    Basis basis = Basis::Assumed;
};

Reading surestReading(Engine engine, const PageSignals& page, std::initializer_list<std::string_view> names)
{
    Reading surest;
    for (const Directive& directive : page.directives) {
        const auto basis = ascii::isOneOf(directive.name, names) ? basisOfReading(engine, directive) : std::nullopt;
        if (basis && (!surest.directive || isSurer(*basis, surest.basis)))
            surest = {&directive, *basis};
    }
    return surest;
}

// ISO 8601, RFC 822 or RFC 850. The time of day is left out.
QDate parseExpiryDate(const QString& text)
{
    static const QRegularExpression spelled(R"((\d{1,2})[ -]([A-Za-z]{3})[A-Za-z]*[ -](\d{4}|\d{2})\b)");
    const auto match = spelled.match(text);
    if (!match.hasMatch())
        return QDate::fromString(text.left(10), Qt::ISODate);
    const qsizetype month =
        QString("jan feb mar apr may jun jul aug sep oct nov dec").split(' ').indexOf(match.captured(2).toLower());
    const int year = match.captured(3).toInt();
    return {year >= 100 ? year : year + (year < 70 ? 2000 : 1900), static_cast<int>(month) + 1,
            match.captured(1).toInt()};
}

} // namespace

std::optional<Basis> basisOfReading(Engine engine, const Directive& directive)
{
    using enum Basis;
    const auto& tokens = mainBotOf(engine).tokens;
    const bool isNamed = directive.bot != Directive::everyBot;
    if (isNamed && std::ranges::none_of(tokens, [&](const std::string& token) {
            return ascii::equalsIgnoringCase(token, directive.bot);
        }))
        return std::nullopt;
    const bool isHeader = directive.source == DirectiveSource::Header;
    switch (engine) {
    case Engine::Google:
        return Documented;
    case Engine::Bing:
        return directive.inBody || directive.bot == "msnbot" || directive.name == "none" ? Assumed : Documented;
    case Engine::Yandex:
        return directive.inBody || (isNamed && (isHeader || directive.bot != "yandex")) ? Assumed : Reported;
    case Engine::Seznam:
        break;
    }
    return directive.inBody || isHeader || isNamed || directive.name == "none" ? Assumed : Documented;
}

QString asWritten(const Directive& directive)
{
    const bool isNamed = directive.bot != Directive::everyBot;
    const std::string rule = directive.name + (directive.value.empty() ? "" : ':' + directive.value);
    if (directive.source == DirectiveSource::Header)
        return toQString("X-Robots-Tag: " + (isNamed ? directive.bot + ": " : "") + rule);
    return toQString("<meta name=\"" + (isNamed ? directive.bot : "robots") + "\" content=\"" + rule + "\">");
}

SignalVerdict verdictOnDirectives(Engine engine, const PageSignals& page)
{
    const Reading forbids = surestReading(engine, page, {"noindex", "none"});
    if (!forbids.directive)
        return std::nullopt;
    const QString written = asWritten(*forbids.directive);
    // It may stand past the part that Google reads.
    if (engine == Engine::Google && forbids.directive->inBody &&
        page.size > bytesInMegabytes(*mainBotOf(engine).sizeLimitMegabytes))
        return EngineVerdict{Verdict::Noindex, Basis::Assumed, {NoteCode::SaysNoindex, written}};
    const Reading allows = surestReading(engine, page, {"index", "all"});
    if (!allows.directive)
        return EngineVerdict{Verdict::Noindex, forbids.basis, {NoteCode::SaysNoindex, written}};
    if (engine == Engine::Yandex)
        return EngineVerdict{Verdict::Indexable, allows.basis, {NoteCode::PermissiveWins, written}};
    return EngineVerdict{Verdict::Noindex,
                         engine == Engine::Google ? Basis::Documented : Basis::Assumed,
                         {NoteCode::StricterWins, written}};
}

SignalVerdict verdictOnExpiry(Engine engine, const PageSignals& page)
{
    QDate first;
    for (const Directive& directive : page.directives) {
        const QDate date = directive.name == "unavailable_after" && basisOfReading(engine, directive)
                               ? parseExpiryDate(toQString(directive.value))
                               : QDate();
        if (date.isValid() && (!first.isValid() || date < first))
            first = date;
    }
    if (!first.isValid())
        return std::nullopt;
    const bool hasPassed = first < page.seenOn;
    if (engine != Engine::Google)
        return hasPassed ? SignalVerdict({Verdict::Indexable, Basis::Assumed, {NoteCode::ExpiryIgnored}})
                         : std::nullopt;
    return EngineVerdict{hasPassed ? Verdict::Noindex : Verdict::Indexable,
                         Basis::Documented,
                         {hasPassed ? NoteCode::Expired : NoteCode::ExpiresLater, first.toString(Qt::ISODate)}};
}

} // namespace sitewalk
