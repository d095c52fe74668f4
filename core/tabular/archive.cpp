#include "tabular/archive.h"

#include "base/tr.h"
#include "tabular/sheet.h"

#include <QBuffer>

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace sitewalk {

Result<ArchivedFiles> unpackArchive(QByteArray bytes, const QString& name, const Unpacking& how)
{
    const Error damaged{Tr::tr("%1 is a damaged or incomplete archive, or one with a password.").arg(name)};
    const Error tooLarge{
        Tr::tr("%1 unpacks to more than %2 MB.").arg(name, QString::number((how.atMost + (1 << 20) - 1) >> 20))};
    QBuffer buffer(&bytes);
    QuaZip zip(&buffer);
    if (!zip.open(QuaZip::mdUnzip))
        return damaged;
    ArchivedFiles files;
    qint64 room = how.atMost;
    for (bool more = zip.goToFirstFile(); more; more = zip.goToNextFile()) {
        QuaZipFileInfo64 info;
        QuaZipFile entry(&zip);
        if (!zip.getCurrentFileInfo(&info) || (info.flags & 1) != 0)
            return damaged;
        if (how.onlyXml && !info.name.endsWith(".xml") && !info.name.endsWith(".rels"))
            continue;
        if (std::cmp_greater(info.uncompressedSize, room))
            return tooLarge;
        if (!entry.open(QIODevice::ReadOnly))
            return damaged;
        const QByteArray content = entry.read(static_cast<qint64>(info.uncompressedSize));
        entry.close(); // Checks the checksum.
        if (entry.getZipError() != UNZ_OK || std::cmp_not_equal(content.size(), info.uncompressedSize))
            return damaged;
        room -= content.size();
        if (!info.name.endsWith('/'))
            files[info.name] = content;
    }
    if (zip.getZipError() != UNZ_OK)
        return damaged;
    return files;
}

} // namespace sitewalk
