#include "base/files.h"

#include "base/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStandardPaths>

#include <algorithm>
#include <filesystem>
#include <mutex>

namespace sitewalk {

namespace {

std::mutex openDatabasesMutex;
QStringList openDatabases;

Error cannotRead(const QString& path, const QString& cause)
{
    return {Tr::tr("Cannot read %1: %2.").arg(path, cause)};
}

// A short write sets no error, and Qt forgets one at the next call. Libraries that write to the device lose it too.
template <class File>
class CauseKeepingFile : public File {
public:
    CauseKeepingFile(const QString& path, QString& cause) : File(path), m_cause(cause) {}

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        for (qint64 done = 0; done < size && m_cause.isEmpty();) {
            const qint64 written = File::writeData(data + done, size - done);
            if (written <= 0)
                m_cause = File::errorString();
            done += written;
        }
        return m_cause.isEmpty() ? size : -1;
    }

private:
    QString& m_cause;
};

} // namespace

OpenDatabaseMark::OpenDatabaseMark(QString file) : m_file(std::move(file))
{
    const std::scoped_lock lock(openDatabasesMutex);
    openDatabases << m_file;
}

OpenDatabaseMark::~OpenDatabaseMark()
{
    const std::scoped_lock lock(openDatabasesMutex);
    openDatabases.removeOne(m_file);
}

bool OpenDatabaseMark::covers(const QString& path)
{
    const auto isSame = [&](const QString& other) {
        std::error_code absent;
        return std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(), QFileInfo(other).filesystemFilePath(),
                                           absent);
    };
    const std::scoped_lock lock(openDatabasesMutex);
    return std::ranges::any_of(openDatabases, [&](const QString& file) {
        return isSame(file) || isSame(file + "-wal") || isSame(file + "-shm");
    });
}

QString userDataPath(const QString& name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sitewalk/" + name;
}

Status openUserFile(QFile& file)
{
    if (QFileInfo(file).isDir())
        return cannotRead(file.fileName(), Tr::tr("it is a folder"));
    if (OpenDatabaseMark::covers(file.fileName()))
        return cannotRead(file.fileName(), Tr::tr("it belongs to an open Sitewalk project"));
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(file.fileName(), file.errorString());
    return {};
}

Result<QByteArray> readFile(const QString& path, qint64 maxBytes)
{
    QFile file(path);
    const QString tooLarge = Tr::tr("it is larger than %1")
                                 .arg(QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeTraditionalFormat));
    if (const Status opened = openUserFile(file); !opened)
        return opened.error();
    if (file.size() > maxBytes)
        return cannotRead(path, tooLarge);
    // In pieces, because a pipe has no size to ask for.
    QByteArray bytes;
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        bytes += piece;
        if (bytes.size() > maxBytes)
            return cannotRead(path, tooLarge);
    }
    if (file.error() != QFile::NoError)
        return cannotRead(path, file.errorString());
    return bytes;
}

WholeFile::WholeFile(const QString& path) : m_path(path)
{
    // Renaming a finished file over /dev/null or a pipe would replace it.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir())
        m_file = std::make_unique<CauseKeepingFile<QFile>>(path, m_whyWriteFailed);
    else
        m_file = std::make_unique<CauseKeepingFile<QSaveFile>>(path, m_whyWriteFailed);
}

WholeFile::~WholeFile() = default;

Error WholeFile::failure(const QString& cause) const
{
    return {Tr::tr("Cannot write %1: %2.").arg(m_path, cause), Error::Kind::CannotWrite};
}

Status WholeFile::fill(const std::function<Status(QIODevice&)>& write)
{
    if (OpenDatabaseMark::covers(m_path))
        return failure(Tr::tr("it belongs to an open Sitewalk project"));
    // Unbuffered, so that every failure is one of a write.
    if (!m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return failure(m_file->errorString());
    const Status written = write(*m_file);
    return m_whyWriteFailed.isEmpty() ? written : failure(m_whyWriteFailed);
}

Status WholeFile::commit()
{
    auto* draft = qobject_cast<QSaveFile*>(m_file.get());
    return !draft || draft->commit() ? Status() : failure(draft->errorString());
}

Status writeFileWhole(const QString& path, const std::function<Status(QIODevice&)>& write)
{
    WholeFile file(path);
    const Status filled = file.fill(write);
    return filled ? file.commit() : filled;
}

Status writePrivateFile(const QString& path, const QByteArray& bytes)
{
    QFileInfo(path).dir().mkpath(".");
    return writeFileWhole(path, [&](QIODevice& device) {
        if (auto* file = qobject_cast<QFileDevice*>(&device))
            file->setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        return writeAll(device, bytes);
    });
}

Status writeAll(QIODevice& device, const QByteArray& bytes)
{
    // Only the write after a short one tells the cause.
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 written = device.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0)
            return Error{Tr::tr("Cannot write the output: %1.").arg(device.errorString()), Error::Kind::CannotWrite};
        done += written;
    }
    return {};
}

} // namespace sitewalk
