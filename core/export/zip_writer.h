#pragma once

#include "base/result.h"

#include <functional>
#include <memory>

class QIODevice;
class QuaZip;
class QuaZipFile;

namespace sitewalk {

// Packs files one after another, without seeking. The first failure sticks, and later calls do nothing.
class ZipWriter {
public:
    enum class Sizes {
        Usual,
        Beyond4Gb, // Office programs do not all read such an archive.
    };

    ZipWriter(QIODevice& device, Sizes sizes);
    // An archive that is not finished is left without its directory, so that nobody takes it for whole.
    ~ZipWriter();
    Q_DISABLE_COPY_MOVE(ZipWriter)

    void beginFile(const QString& name);
    void write(const QByteArray& bytes);
    void write(const std::function<Status(QIODevice&)>& fill);
    const Status& status() const { return m_status; }
    Status finish();

private:
    class Outlet;

    void endFile();
    void check(bool succeeded);

    Status m_status;
    std::unique_ptr<Outlet> m_outlet;
    std::unique_ptr<QuaZip> m_zip;
    std::unique_ptr<QuaZipFile> m_file;
};

} // namespace sitewalk
