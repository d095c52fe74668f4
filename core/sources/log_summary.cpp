#include "sources/log_summary.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "base/tr.h"

#include <QLocale>

#include <algorithm>

namespace sitewalk {
namespace {

constexpr qsizetype linesShown = 3;

bool isUsedLine(LineFate fate)
{
    return fate == LineFate::Added || fate == LineFate::Known || fate == LineFate::OfVisitor;
}

QString sentenceOnSkipped(LineFate fate)
{
    switch (fate) {
    case LineFate::TooLong:
        return Tr::tr("Lines skipped because they or their URLs are too long: %1, such as %2.");
    case LineFate::NoRequest:
        return Tr::tr("Lines without a request (comments, other messages, empty connections): %1, such as %2.");
    case LineFate::OfOtherHost:
        return Tr::tr("Lines skipped because they are for other hosts: %1, such as %2.");
    case LineFate::OfFake:
        return Tr::tr("Lines skipped because they come from fake bots: %1, such as %2.");
    default:
        return Tr::tr("Lines that could not be read: %1, such as %2.");
    }
}

QString quotedStart(std::string_view text)
{
    QString start = toQString(utf8Prefix(text, 80));
    std::ranges::replace_if(start, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(' '));
    return " “" + start + "”";
}

} // namespace

void LogSummary::Examples::add(const QString& example, qsizetype mostShown)
{
    if (count++ < mostShown)
        first << example;
}

QString LogSummary::Examples::asListOfFiles() const
{
    return count == first.size() ? first.join(", ")
                                 : Tr::tr("%1 and others (%2 in all)").arg(first.join(", "), QLocale().toString(count));
}

void LogSummary::startFile(const QString& name)
{
    m_file = name;
    m_formatOfFile.reset();
    m_ofFile = {};
}

void LogSummary::addRequest(const LogEntry& entry)
{
    m_formatOfFile = m_formatOfFile.value_or(entry.formatName);
    m_lacksZone = m_lacksZone || entry.lacksZone;
}

void LogSummary::addLine(LineFate fate, std::int64_t number, std::string_view example)
{
    ++m_ofFile.lines;
    m_ofFile.used += isUsedLine(fate) ? 1 : 0;
    Examples& lines = m_lines[fate];
    if (lines.count++ < linesShown && !isUsedLine(fate))
        lines.first << m_file + ':' + QString::number(number) + (example.empty() ? QString() : quotedStart(example));
}

void LogSummary::endFile()
{
    if (!m_formatOfFile)
        return;
    FormatUse& use = m_formats[*m_formatOfFile];
    use.files.add(m_file);
    use.lines += m_ofFile.lines;
    use.used += m_ofFile.used;
}

void LogSummary::addProblem(const FileProblem& problem)
{
    // Which files were not read whole matters more than which were no logs.
    const bool isNoLog = problem.kind == FileProblem::Kind::UnknownFormat || problem.kind == FileProblem::Kind::NoAgent;
    m_problems[problem.kind].add(problem.message, isNoLog ? 2 : 10);
}

QStringList LogSummary::sentences() const
{
    const auto figure = [](qint64 count) { return QLocale().toString(count); };
    const auto linesOf = [&](LineFate fate) { return figure(m_lines.contains(fate) ? m_lines.at(fate).count : 0); };
    QStringList said{
        Tr::tr("Requests of bots added: %1. Known already: %2. Requests of visitors, which are not kept: %3.")
            .arg(linesOf(LineFate::Added), linesOf(LineFate::Known), linesOf(LineFate::OfVisitor))};
    for (const auto& [name, use] : m_formats) {
        const QString files = use.files.asListOfFiles();
        said << (name.empty() ? Tr::tr("Read in the given format: %1.").arg(files)
                              : Tr::tr("Read in the format “%1”: %2.").arg(toQString(name), files))
             << Tr::tr("Lines used: %1 of %2.").arg(figure(use.used), figure(use.lines));
    }
    if (m_lacksZone)
        said << Tr::tr("Times without a known time zone were taken as UTC.");
    for (const auto& [fate, lines] : m_lines) {
        if (!isUsedLine(fate))
            said << sentenceOnSkipped(fate).arg(figure(lines.count), lines.first.join("; "));
    }
    return said + sentencesOnUnreadFiles();
}

QStringList LogSummary::sentencesOnUnreadFiles() const
{
    QStringList said;
    for (const auto& [kind, problems] : m_problems) {
        said << problems.first;
        if (problems.count > problems.first.size())
            said << Tr::tr("More files like that: %1.").arg(QLocale().toString(problems.count - problems.first.size()));
    }
    if (m_emptyFiles.count > 0)
        said << Tr::tr("Empty files: %1.").arg(m_emptyFiles.asListOfFiles());
    return said;
}

} // namespace sitewalk
