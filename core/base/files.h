#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>

class QFile;
class QFileDevice;
class QIODevice;

namespace sitewalk {

// Closing any descriptor of a file drops all of the process's locks on it. So while this lives, the functions below
// refuse the database and its logs, by whatever name they are reached.
class OpenDatabaseMark {
public:
    explicit OpenDatabaseMark(QString file);
    ~OpenDatabaseMark();
    Q_DISABLE_COPY_MOVE(OpenDatabaseMark)

    static bool covers(const QString& path);

private:
    QString m_file;
};

// Of a file in Sitewalk's own folder among the user's data. The folder may not exist yet.
QString userDataPath(const QString& name);

// For every file that the user names.
Status openUserFile(QFile& file);
// A file past the limit is refused before it is read.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes);

// A file that appears only once every byte has reached the disk. Until then an older one stays as it is.
class WholeFile {
public:
    explicit WholeFile(const QString& path);
    ~WholeFile();
    Q_DISABLE_COPY_MOVE(WholeFile)

    // If the device failed, that is the error, whatever write makes of it.
    Status fill(const std::function<Status(QIODevice&)>& write);
    Status commit();

private:
    Error failure(const QString& cause) const;

    QString m_path;
    QString m_whyWriteFailed;
    std::unique_ptr<QFileDevice> m_file;
};

Status writeFileWhole(const QString& path, const std::function<Status(QIODevice&)>& write);

// Only its owner can read it. Its folder is made if need be.
Status writePrivateFile(const QString& path, const QByteArray& bytes);

Status writeAll(QIODevice& device, const QByteArray& bytes);

} // namespace sitewalk
