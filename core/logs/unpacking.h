#pragma once

#include "logs/byte_stream.h"

#include <QString>

#include <functional>

namespace sitewalk {

// Why a file, or a member of an archive, was not read whole.
struct FileProblem {
    enum class Kind { Damaged, OverLimit, CannotOpen, UnknownFormat, NoAgent };

    Kind kind = Kind::Damaged;
    QString name;
    QString message; // A whole sentence that names the file.
};

struct UnpackingHandlers {
    // Gets each file that is not packed any further. It need not read to the end.
    std::function<void(const QString& name, ByteStream& content)> take;
    std::function<void(const FileProblem&)> report;
    // Asked between blocks. False ends all reading.
    std::function<bool()> mayGoOn;
};

// Takes gzip, bzip2, xz, zstd, tar and ZIP off, told by the content and however they are nested. A member is called
// "archive/member", and a compressed file keeps its name.
void unpackFiles(QIODevice& file, const QString& name, const UnpackingHandlers& handlers);

} // namespace sitewalk
