#include "logs/archive_reader.h"

#include <QIODevice>

#include <archive_entry.h>

#include <cstdio>

namespace sitewalk {

ArchiveReader::ArchiveReader(Kind kind, ByteStream& source, QIODevice* device)
    : m_kind(kind), m_source(source), m_device(device), m_archive(archive_read_new())
{
    if (kind == Kind::Zip) {
        archive_read_support_format_zip(m_archive);
    } else if (kind == Kind::Tar) {
        archive_read_support_format_tar(m_archive);
        // Otherwise all that follows a block of zeros is dropped without a word.
        archive_read_set_format_option(m_archive, "tar", "read_concatenated_archives", "1");
    } else {
        // Named, for libarchive would take off any number of layers that it finds itself, and unmetered.
        archive_read_append_filter(m_archive, kind == Kind::Bzip2 ? ARCHIVE_FILTER_BZIP2
                                              : kind == Kind::Xz  ? ARCHIVE_FILTER_XZ
                                                                  : ARCHIVE_FILTER_ZSTD);
        archive_read_support_format_raw(m_archive);
    }
    archive_read_set_read_callback(m_archive, [](archive*, void* self, const void** bytes) {
        const std::string_view block = static_cast<ArchiveReader*>(self)->supply();
        *bytes = block.data();
        return static_cast<la_ssize_t>(block.size());
    });
    if (kind == Kind::Zip && device)
        archive_read_set_seek_callback(
            m_archive, [](archive*, void* self, la_int64_t offset, int whence) -> la_int64_t {
                return static_cast<ArchiveReader*>(self)->seek(offset, whence).value_or(ARCHIVE_FATAL);
            });
    archive_read_set_callback_data(m_archive, this);
    if (archive_read_open1(m_archive) != ARCHIVE_OK)
        m_damage = lastError();
}

ArchiveReader::~ArchiveReader()
{
    archive_read_free(m_archive);
}

std::optional<ArchiveReader::Member> ArchiveReader::nextMember()
{
    if (m_damage)
        return std::nullopt;
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(m_archive, &entry);
    // A warning is about a name in another encoding, or the like.
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN) {
        m_damage = result == ARCHIVE_EOF ? damageAtEnd() : lastError();
        return std::nullopt;
    }
    const char* name = archive_entry_pathname(entry);
    return Member{QString::fromUtf8(name ? name : archive_entry_pathname_utf8(entry)),
                  archive_entry_filetype(entry) == AE_IFREG, archive_entry_is_encrypted(entry) != 0};
}

std::string_view ArchiveReader::supply()
{
    const std::string_view block = m_source.next();
    if (const std::size_t last = block.find_last_not_of('\0'); last != std::string_view::npos)
        m_endOfData = m_supplied + static_cast<qint64>(last) + 1;
    m_supplied += std::ssize(block);
    return block;
}

std::optional<qint64> ArchiveReader::seek(qint64 offset, int whence)
{
    const qint64 base = whence == SEEK_END ? m_device->size() : whence == SEEK_CUR ? m_device->pos() : 0;
    if (offset < -base || offset > m_device->size() - base || !m_device->seek(base + offset))
        return std::nullopt;
    m_source.forgetPlace();
    return base + offset;
}

QString ArchiveReader::lastError() const
{
    return QString::fromUtf8(archive_error_string(m_archive)).simplified().left(100);
}

// libarchive takes these for a proper end too: a tar archive that is cut between two members, and so lacks its closing
// zeros, and anything after a compressed stream that does not look like another.
std::optional<QString> ArchiveReader::damageAtEnd()
{
    if (m_kind == Kind::Zip && m_device)
        return m_source.damage();
    // Reading on also gets the layers around this one to check their sums.
    for (bool hasMore = true; hasMore;)
        hasMore = !supply().empty();
    const qint64 consumed = archive_filter_bytes(m_archive, -1);
    const bool isWhole = m_kind == Kind::Tar ? consumed > archive_read_header_position(m_archive)
                                             : m_kind == Kind::Zip || consumed >= m_endOfData;
    return m_source.damage() || isWhole ? m_source.damage() : QString();
}

std::string_view ArchiveReader::Content::readBlock()
{
    const void* bytes = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    int result = ARCHIVE_OK;
    while (result == ARCHIVE_OK && size == 0)
        result = archive_read_data_block(m_reader.m_archive, &bytes, &size, &offset);
    if (result == ARCHIVE_OK)
        return {static_cast<const char*>(bytes), size};
    if (result != ARCHIVE_EOF)
        setDamage(m_reader.lastError());
    else if (m_reader.m_kind != Kind::Tar && m_reader.m_kind != Kind::Zip)
        setDamage(m_reader.damageAtEnd());
    return {};
}

} // namespace sitewalk
