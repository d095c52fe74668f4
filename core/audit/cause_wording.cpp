#include "audit/cause_wording.h"

#include "base/tr.h"
#include "url/typed_address.h"

#include <QLocale>

namespace sitewalk {

namespace {

constexpr qsizetype longestQuote = 160;

bool quotesEvidence(const Check& check)
{
    const std::string_view text = check.texts.found;
    return text.find("%1") != std::string_view::npos || text.find("%2") != std::string_view::npos;
}

QString adviceOfScope(const CauseLine& line)
{
    switch (line.scope) {
    case CauseScope::Check:
        return Tr::tr("It affects most of the site, so look for one setting or one shared template.");
    case CauseScope::Template:
        return Tr::tr("These pages share one template, so one change there may fix them all.");
    case CauseScope::Rewrite:
        return Tr::tr("The URLs all differ in the same way, so one rule or one search and replace may fix them all.");
    default:
        break;
    }
    const bool isShared = line.position && line.position != LinkPosition::Content && line.examplePages > 2 &&
                          line.scope != CauseScope::Rest;
    return isShared || line.scope == CauseScope::Block
               ? Tr::tr("It stands in a part that pages share, so one change to the template may fix them all.")
               : QString();
}

QString fixOfDiagnosis(const CauseLine& line)
{
    const auto& sampling = line.check->sampling;
    const bool mayBeMixed = line.scope == CauseScope::Rest && line.pages > 1;
    return sampling && sampling->fixOf && !mayBeMixed ? sampling->fixOf(sampling->diagnosisOf(line.exampleEvidence))
                                                      : QString();
}

} // namespace

QString CauseWording::shortened(const QString& text) const
{
    const QString path = text.startsWith(m_root) ? text.mid(m_root.size() - 1) : text;
    const QString readable = text.startsWith("http") ? readableUrl(path) : path;
    return readable.size() > longestQuote ? readable.left(longestQuote) + u'…' : readable;
}

QString CauseWording::someOf(const CauseLine& line) const
{
    const bool ofPages = line.check->blame == Blame::Page;
    const QString first = shortened(ofPages ? line.exampleUrl : toQString(line.exampleEvidence.value));
    const int others = (ofPages ? line.pages : line.values) - 1;
    return others > 0 ? Tr::tr("%1 and %2 more").arg(first, QLocale().toString(others)) : first;
}

QString CauseWording::where(const CauseLine& line) const
{
    QString target = shortened(line.target);
    switch (line.scope) {
    case CauseScope::Check:
        return enumEntry(line.scope).label;
    case CauseScope::Template:
        return line.templateName;
    case CauseScope::Block:
        return enumEntry(line.position.value_or(LinkPosition::Content)).label + ": " + someOf(line);
    case CauseScope::Parameter:
        return Tr::tr("Parameters: %1").arg(target);
    case CauseScope::Languages:
        return target.isEmpty() ? enumEntry(line.scope).label : target;
    case CauseScope::Rewrite:
        return target == "* → */"   ? Tr::tr("URLs without a trailing slash")
               : target == "*/ → *" ? Tr::tr("URLs with a trailing slash")
                                    : target;
    case CauseScope::Url:
        return line.check->blame == Blame::Page ? target : Tr::tr("On %1").arg(target);
    case CauseScope::Value:
        return quotesEvidence(*line.check) || line.exampleUrl.isEmpty() ? target : someOf(line);
    case CauseScope::Rest:
        return line.exampleUrl.isEmpty() ? QString() : someOf(line);
    default:
        return target;
    }
}

QString CauseWording::found(const CauseLine& line) const
{
    if (line.exampleUrl.isEmpty())
        return {};
    const Check& check = *line.check;
    const bool countsPages = std::string_view(check.texts.found).find("%Ln") != std::string_view::npos;
    const Evidence evidence{shortened(toQString(line.exampleEvidence.value)).toStdString(),
                            shortened(toQString(line.exampleEvidence.extra)).toStdString()};
    const int pages = quotesEvidence(check) ? line.examplePages : line.pages;

    QStringList sentences{withEvidence(Tr::tr(check.texts.found, nullptr, countsPages ? pages : -1), evidence)};
    if (countsPages) {
        const QString page = line.exampleUrl == m_root ? Tr::tr("the home page") : shortened(line.exampleUrl);
        const QString detail = quotesEvidence(check) || evidence.value.empty() ? QString() : check.describe(evidence);
        sentences << (pages == 1 ? Tr::tr("See %1.") : Tr::tr("For an example, see %1."))
                         .arg(detail.isEmpty() ? page : QString("%1 (%2)").arg(page, detail));
    }
    if (!line.exampleExplanation.isEmpty())
        sentences << line.exampleExplanation;
    if (quotesEvidence(check) && line.values > 1)
        sentences.prepend(
            Tr::tr("The audit found %1 %2. One of them:")
                .arg(Tr::tr("%Ln case(s)", nullptr, line.values), Tr::tr("on %Ln page(s)", nullptr, line.pages)));
    else if (line.pages > pages)
        sentences << Tr::tr("In all, it affects %Ln page(s).", nullptr, line.pages);
    if (line.standsFor > line.pages)
        sentences << Tr::tr(
            "Only a sample of each template was measured. In all, this fault probably affects about %Ln page(s).",
            nullptr, *line.standsFor);
    if (line.clicks > 0 && check.impact <= Impact::Indexing && check.blame == Blame::Page)
        sentences << Tr::tr("Search Console counts %Ln click(s) for the affected URLs.", nullptr, line.clicks);
    return sentences.join(' ');
}

QString CauseWording::fix(const CauseLine& line)
{
    const QString particular = fixOfDiagnosis(line);
    return ((particular.isEmpty() ? line.check->texts.fix : particular) + ' ' + adviceOfScope(line)).trimmed();
}

QString CauseWording::symptoms(const CauseLine& line)
{
    QStringList titles;
    for (const Check* check : line.symptoms)
        titles << check->texts.title;
    return titles.join("; ");
}

QString CauseWording::extent(const CauseLine& line)
{
    return line.isExtrapolated() ? Tr::tr("about %Ln page(s)", nullptr, *line.standsFor)
                                 : Tr::tr("%Ln page(s)", nullptr, line.pagesInSegment);
}

QString CauseWording::pageCount(const CauseLine& line)
{
    return line.isExtrapolated() ? "~" + QLocale().toString(*line.standsFor) : QLocale().toString(line.pagesInSegment);
}

} // namespace sitewalk
