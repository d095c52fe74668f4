#include "base/tr.h"
#include "logs/line_stream.h"
#include "sources/folder_listing.h"
#include "sources/imports.h"
#include "sources/log_tally.h"

#include <QDirIterator>
#include <QFile>
#include <QLocale>

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace sitewalk {
namespace {

constexpr qsizetype badLinesShown = 3;

class LogImport {
public:
    LogImport(Database& database, const CrawlRecord& site, std::vector<LogFormat> given, const Progress& progress)
        : m_tally(database, site), m_given(std::move(given)), m_progress(progress)
    {
    }

    Status run(const QStringList& paths)
    {
        std::vector<std::pair<QString, bool>> files; // With whether the user named it.
        for (const QString& path : paths) {
            QStringList inside;
            for (QDirIterator walk(path, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
                inside << walk.next();
            inside.removeIf(std::not_fn(mayOpenInFolder));
            inside.sort();
            for (const QString& file : QFileInfo(path).isDir() ? inside : QStringList{path})
                files.emplace_back(file, file == path);
        }
        for (const auto& [file, isNamed] : files)
            m_totalBytes += QFileInfo(file).size();
        for (const auto& [file, isNamed] : files) {
            if (Status read = excusedUnless(isNamed, readPath(file)); !read)
                return read;
        }
        return m_logs > 0 ? Status() : Error{Tr::tr("%1 holds no access log.").arg(paths.join(", "))};
    }

    QStringList remarks() const
    {
        const auto figure = [](qint64 count) { return QLocale().toString(count); };
        const LogTally::Counts& counts = m_tally.counts();
        QStringList messages{
            Tr::tr("Requests of bots added: %1. Known already: %2. Requests of visitors, which are not kept: %3.")
                .arg(figure(counts.added), figure(counts.known), figure(counts.ofVisitors))};
        if (counts.ofOtherHosts > 0)
            messages << Tr::tr("Left out as other hosts': %1.").arg(figure(counts.ofOtherHosts));
        if (counts.ofFakes > 0)
            messages << Tr::tr("Left out as fake bots': %1.").arg(figure(counts.ofFakes));
        if (m_badLines > 0)
            messages << Tr::tr("Lines that could not be read: %1, such as %2.")
                            .arg(figure(m_badLines), m_badSamples.join("; "));
        return messages + m_remarks;
    }

private:
    // A folder or an archive of logs usually holds error logs too.
    Status excusedUnless(bool isNamed, Status read)
    {
        if (read || isNamed ||
            (read.error().kind != Error::Kind::BadInput && read.error().kind != Error::Kind::NeedsFormat))
            return read;
        if (m_remarks.size() < 10)
            m_remarks << read.error().message;
        return {};
    }

    Status readPath(const QString& path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return Error{Tr::tr("Cannot read %1: %2.").arg(path, file.errorString())};
        m_file = &file;
        Status read = file.peek(4) == "PK\3\4" ? readArchive(file) : readStream(file, QFileInfo(path).fileName());
        m_bytesDone += QFileInfo(path).size();
        return read;
    }

    Status readArchive(QFile& file)
    {
        QuaZip zip(&file);
        if (!zip.open(QuaZip::mdUnzip))
            return Error{Tr::tr("%1 is a damaged or incomplete archive, or one with a password.").arg(file.fileName())};
        for (bool more = zip.goToFirstFile(); more; more = zip.goToNextFile()) {
            QuaZipFile entry(&zip);
            const QString name = zip.getCurrentFileName();
            if (name.endsWith('/') || name.startsWith("__MACOSX") || !entry.open(QIODevice::ReadOnly))
                continue;
            if (Status read = excusedUnless(false, readStream(entry, name)); !read)
                return read;
        }
        return {};
    }

    Status readStream(QIODevice& device, const QString& name)
    {
        std::optional<LogFormat> format;
        Status status;
        qint64 number = 0;
        const LineStreamEnd end = streamLines(device, [&](const std::vector<std::string_view>& lines) {
            if (!format)
                status = findFormat(lines, name, format);
            LogEntry entry;
            for (auto line = lines.begin(); status && line != lines.end(); ++line) {
                ++number;
                const LineKind kind = (*format)(*line, entry);
                if ((kind == LineKind::Bad || (kind == LineKind::Request && !m_tally.add(entry))) &&
                    m_badLines++ < badLinesShown)
                    m_badSamples
                        << QString("%1:%2 “%3”").arg(name, QString::number(number), toQString(utf8Prefix(*line, 80)));
            }
            return status && m_progress.step(Tr::tr("Reading the logs"),
                                             static_cast<double>(m_bytesDone + m_file->pos()) /
                                                 static_cast<double>(std::max<qint64>(m_totalBytes, 1)));
        });
        m_tally.endFile();
        if (end.isCut)
            m_remarks << Tr::tr("%1 is cut short or damaged. What came before that was read.").arg(name);
        m_logs += format && status ? 1 : 0;
        return m_progress.cancel.requested() ? Cancel::error() : status;
    }

    Status findFormat(const std::vector<std::string_view>& lines, const QString& name,
                      std::optional<LogFormat>& format) const
    {
        const auto chosen = chooseFormat(lines, m_given.empty() ? knownFormats() : m_given);
        if (chosen)
            format = chosen->format;
        else
            return Error{
                (!m_given.empty()
                     ? Tr::tr("%1 does not fit the given log format.")
                     : Tr::tr(
                           "%1 is not an access log in a known format. If it is one, give its Apache or nginx format string."))
                    .arg(name),
                Error::Kind::NeedsFormat};
        return chosen->hasAgent
                   ? Status()
                   : Error{
                         Tr::tr(
                             "%1 has no User-Agent field, so bots cannot be told from visitors. Have the server log in the combined format.")
                             .arg(name)};
    }

    LogTally m_tally;
    std::vector<LogFormat> m_given;
    const Progress& m_progress;
    const QFile* m_file = nullptr;
    qint64 m_totalBytes = 0;
    qint64 m_bytesDone = 0;
    int m_logs = 0;
    qint64 m_badLines = 0;
    QStringList m_badSamples;
    QStringList m_remarks;
};

} // namespace

Result<QStringList> importLogs(Database& database, const CrawlRecord& site, const QStringList& paths,
                               const QString& format, const Progress& progress)
{
    const auto given = format.trimmed().isEmpty() ? std::vector<LogFormat>() : formatsFromConfiguration(format);
    if (!given)
        return given.error();
    LogImport import(database, site, *given, progress);
    const Status read = import.run(paths);
    return read ? Result<QStringList>(import.remarks()) : read.error();
}

void forgetLogs(Database& database)
{
    for (const QString table : {"log_visits", "log_days", "log_minutes"})
        database.run("DELETE FROM " + table);
    // What is known of fakes keeps them out of the next import.
    database.run("DELETE FROM log_addresses WHERE verdict IS NULL");
    database.run("UPDATE log_addresses SET hits = 0");
}

} // namespace sitewalk
