#include "base/files.h"

#include "base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

namespace sitewalk {

Result<QByteArray> readFile(const QString& path, qint64 maxBytes)
{
    QFile file(path);
    const auto refusal = [&](const QString& cause) { return Error{Tr::tr("Cannot read %1: %2.").arg(path, cause)}; };
    const QString tooLarge = Tr::tr("it is larger than %1")
                                 .arg(QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeTraditionalFormat));
    if (QFileInfo(path).isDir())
        return refusal(Tr::tr("it is a folder"));
    if (!file.open(QIODevice::ReadOnly))
        return refusal(file.errorString());
    if (file.size() > maxBytes)
        return refusal(tooLarge);
    // In pieces, because a pipe has no size to ask for.
    QByteArray bytes;
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        bytes += piece;
        if (bytes.size() > maxBytes)
            return refusal(tooLarge);
    }
    if (file.error() != QFile::NoError)
        return refusal(file.errorString());
    return bytes;
}

Status writeFileWhole(const QString& path, const std::function<Status(QIODevice&)>& write)
{
    const QFileInfo target(path);
    // Renaming a finished file over /dev/null or a pipe would replace it.
    const bool isSpecial = target.exists() && !target.isFile() && !target.isDir();
    QSaveFile whole(path);
    QFile special(path);
    QFileDevice& file = isSpecial ? static_cast<QFileDevice&>(special) : whole;
    const auto failure = [&](const QString& cause) {
        return Error{Tr::tr("Cannot write %1: %2.").arg(path, cause), Error::Kind::CannotWrite};
    };
    if (!file.open(QIODevice::WriteOnly))
        return failure(file.errorString());
    if (const Status written = write(file); !written)
        return file.error() == QFile::NoError ? written.error() : failure(file.errorString());
    if (!file.flush() || (!isSpecial && !whole.commit()))
        return failure(file.errorString());
    return {};
}

Status writeAll(QIODevice& device, const QByteArray& bytes)
{
    if (device.write(bytes) != bytes.size())
        return Error{Tr::tr("Cannot write the output: %1.").arg(device.errorString()), Error::Kind::CannotWrite};
    return {};
}

} // namespace sitewalk
