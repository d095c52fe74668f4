#pragma once

#include "base/result.h"

#include <QByteArray>

#include <functional>

class QIODevice;

namespace sitewalk {

// A file past the limit is refused before it is read.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes);

// The file appears only if write succeeds and every byte reaches the disk. Until then an older one stays as it is.
Status writeFileWhole(const QString& path, const std::function<Status(QIODevice&)>& write);

Status writeAll(QIODevice& device, const QByteArray& bytes);

} // namespace sitewalk
