#pragma once

#include "logs/log_format.h"
#include "logs/unpacking.h"

#include <QStringList>

#include <map>
#include <optional>
#include <string_view>

namespace sitewalk {

// What became of a line. The first three count as used.
enum class LineFate { Added, Known, OfVisitor, Unreadable, TooLong, NoRequest, OfOtherHost, OfFake };

// Says how an import has read its files, at a length that does not grow with their number.
class LogSummary {
public:
    void startFile(const QString& name);
    // A request names the format of its file.
    void addRequest(const LogEntry& entry);
    // The example is what to quote of a skipped line, if anything.
    void addLine(LineFate fate, std::int64_t number, std::string_view example = {});
    void endFile();
    void addEmptyFile(const QString& name) { m_emptyFiles.add(name); }
    void addProblem(const FileProblem& problem);

    bool hasLogs() const { return !m_formats.empty(); }
    bool has(FileProblem::Kind kind) const { return m_problems.contains(kind); }
    QStringList sentences() const;
    QStringList sentencesOnUnreadFiles() const;

private:
    // Many things, of which the first few are shown.
    struct Examples {
        qint64 count = 0;
        QStringList first;

        void add(const QString& example, qsizetype mostShown = 3);
        QString asListOfFiles() const;
    };

    struct FormatUse {
        Examples files;
        qint64 lines = 0;
        qint64 used = 0;
    };

    QString m_file;
    std::optional<std::string_view> m_formatOfFile;
    FormatUse m_ofFile;
    std::map<std::string_view, FormatUse> m_formats;
    std::map<LineFate, Examples> m_lines;
    std::map<FileProblem::Kind, Examples> m_problems;
    Examples m_emptyFiles;
    bool m_lacksZone = false;
};

} // namespace sitewalk
