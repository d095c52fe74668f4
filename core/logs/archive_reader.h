#pragma once

#include "logs/byte_stream.h"

#include <archive.h>

#include <optional>

namespace sitewalk {

// Takes one layer of packing off, through libarchive. A compressed stream is an archive of one member.
class ArchiveReader {
public:
    enum class Kind { Bzip2, Xz, Zstd, Tar, Zip };

    struct Member {
        QString name;
        bool isFile = false;
        bool isEncrypted = false;
    };

    // The bytes of the member that nextMember() has just given.
    class Content : public ByteStream {
    public:
        Content(ArchiveReader& reader, ByteMeter meter) : ByteStream(std::move(meter)), m_reader(reader) {}

    protected:
        std::string_view readBlock() override;

    private:
        ArchiveReader& m_reader;
    };

    // The device is the one that the source reads, if it can seek. A ZIP is best read by the directory at its end.
    ArchiveReader(Kind kind, ByteStream& source, QIODevice* device = nullptr);
    Q_DISABLE_COPY_MOVE(ArchiveReader)
    ~ArchiveReader();

    std::optional<Member> nextMember();
    // Once there is no next member: set if some may be missing, with the cause if one is known.
    const std::optional<QString>& damage() const { return m_damage; }

private:
    std::string_view supply();
    std::optional<qint64> seek(qint64 offset, int whence);
    QString lastError() const;
    std::optional<QString> damageAtEnd();

    Kind m_kind;
    ByteStream& m_source;
    QIODevice* m_device;
    archive* m_archive;
    qint64 m_supplied = 0;
    qint64 m_endOfData = 0; // After the last byte supplied that is not zero.
    std::optional<QString> m_damage;
};

} // namespace sitewalk
