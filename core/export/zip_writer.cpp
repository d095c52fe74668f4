#include "export/zip_writer.h"

#include "base/cancel.h"
#include "base/files.h"
#include "base/tr.h"

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace sitewalk {

// QuaZip reports a failed write only as a number, and completes the archive whenever it is destroyed.
class ZipWriter::Outlet : public QIODevice {
public:
    Outlet(QIODevice& device, Status& status) : m_device(device), m_status(status)
    {
        QIODevice::open(WriteOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        if (m_status)
            m_status = writeAll(m_device, QByteArray::fromRawData(data, size));
        return m_status ? size : -1;
    }

private:
    QIODevice& m_device;
    Status& m_status;
};

ZipWriter::ZipWriter(QIODevice& device, Sizes sizes)
    : m_outlet(std::make_unique<Outlet>(device, m_status)), m_zip(std::make_unique<QuaZip>(m_outlet.get()))
{
    m_zip->setAutoClose(false);
    m_zip->setZip64Enabled(sizes == Sizes::Beyond4Gb);
    check(m_zip->open(QuaZip::mdCreate));
}

ZipWriter::~ZipWriter()
{
    m_status = Cancel::error();
}

void ZipWriter::check(bool succeeded)
{
    if (!succeeded && m_status)
        m_status = Error{
            Tr::tr("Cannot pack the archive (error %1).").arg(m_file ? m_file->getZipError() : m_zip->getZipError()),
            Error::Kind::CannotWrite};
}

void ZipWriter::beginFile(const QString& name)
{
    endFile();
    if (!m_status)
        return;
    QuaZipNewInfo info(name);
    info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    m_file = std::make_unique<QuaZipFile>(m_zip.get());
    check(m_file->open(QIODevice::WriteOnly, info, nullptr, 0, Z_DEFLATED, Z_BEST_SPEED));
}

void ZipWriter::write(const QByteArray& bytes)
{
    write([&](QIODevice& file) { return writeAll(file, bytes); });
}

void ZipWriter::write(const std::function<Status(QIODevice&)>& fill)
{
    if (!m_status)
        return;
    const Status filled = fill(*m_file);
    if (m_status)
        m_status = filled;
}

void ZipWriter::endFile()
{
    if (m_file && m_file->isOpen()) {
        m_file->close();
        check(m_file->getZipError() == ZIP_OK);
    }
    m_file.reset();
}

Status ZipWriter::finish()
{
    endFile();
    m_zip->close();
    check(m_zip->getZipError() == ZIP_OK);
    return m_status;
}

} // namespace sitewalk
