#include "logs/unpacking.h"

#include "base/compression.h"
#include "base/tr.h"
#include "logs/archive_reader.h"
#include "logs/gzip_stream.h"

#include <QIODevice>
#include <QLocale>

#include <algorithm>

namespace sitewalk {
namespace {

using namespace std::string_view_literals;

constexpr int mostPackingLayers = 8;
constexpr int mostArchiveMembers = 100'000;
// Logs shrink to a tenth or a fiftieth. A small file gets room for its few lines to be all alike.
constexpr qint64 mostUnpackedPerByte = 1000;
constexpr qint64 unpackedBytesAlwaysAllowed = 512 << 20;

std::optional<ArchiveReader::Kind> archiveKindOf(std::string_view head)
{
    using enum ArchiveReader::Kind;
    if (head.size() >= 262 && head.substr(257, 5) == "ustar" &&
        head.substr(0, 156).find('\0') != std::string_view::npos && !head.starts_with("PK\3\4") &&
        std::ranges::all_of(head.substr(148, 6), [](char c) { return c == ' ' || (c >= '0' && c <= '7'); }))
        return Tar;
    if (head.starts_with("PK\3\4") || head.starts_with("PK\5\6"))
        return Zip;
    if (head.starts_with("BZh"))
        return Bzip2;
    if (head.starts_with("\xfd\x37zXZ\0"sv))
        return Xz;
    // pzstd begins with a frame that is to be skipped.
    if (head.starts_with("\x28\xb5\x2f\xfd") || head.starts_with("\x50\x2a\x4d\x18"))
        return Zstd;
    return std::nullopt;
}

const char* otherPackingOf(std::string_view head)
{
    constexpr std::pair<std::string_view, const char*> packings[] = {
        {"7z\xbc\xaf", "7z"},     {"Rar!\x1a", "RAR"}, {"\x04\x22\x4d\x18", "LZ4"},
        {"\x1f\x9d", "compress"}, {"LZIP", "lzip"},    {"PAR1", "Parquet"}};
    for (const auto& [start, name] : packings) {
        if (head.starts_with(start))
            return name;
    }
    return nullptr;
}

// What macOS adds to an archive for each file.
bool isResourceFork(const QString& name)
{
    return name.startsWith("__MACOSX/") || name.section('/', -1).startsWith("._");
}

class Unpacking {
public:
    Unpacking(QIODevice& file, QString name, const UnpackingHandlers& handlers)
        : m_file(file), m_name(std::move(name)), m_handlers(handlers)
    {
    }

    void run()
    {
        DeviceStream content(m_file, [this](std::size_t bytes) {
            m_fileBytes += static_cast<qint64>(bytes);
            return mayGoOn();
        });
        readFile(content, m_name, 0);
        if (m_limitPassed)
            m_handlers.report({FileProblem::Kind::OverLimit, m_name, *m_limitPassed});
    }

private:
    using Damage = std::optional<QString>;

    bool mayGoOn() const { return !m_limitPassed && m_handlers.mayGoOn(); }

    ByteMeter meter()
    {
        return [this](std::size_t bytes) {
            m_unpackedBytes += static_cast<qint64>(bytes);
            // A pipe has no size.
            const qint64 size = m_file.isSequential() ? m_fileBytes : m_size;
            if (m_unpackedBytes > unpackedBytesAlwaysAllowed + size * mostUnpackedPerByte)
                m_limitPassed = Tr::tr("%1 unpacks to more than %2 times its size, which is the limit.")
                                    .arg(m_name, QLocale().toString(mostUnpackedPerByte));
            return mayGoOn();
        };
    }

    void readFile(ByteStream& content, const QString& name, int layers)
    {
        const Damage damage = readLayer(content, name, layers);
        // Stopping looks like damage to the layers within.
        if (damage && mayGoOn())
            m_handlers.report(
                {FileProblem::Kind::Damaged, name,
                 damage->isEmpty()
                     ? Tr::tr("%1 is cut short or damaged. What came before that was read.").arg(name)
                     : Tr::tr("%1 is cut short or damaged (%2). What came before that was read.").arg(name, *damage)});
    }

    Damage readLayer(ByteStream& content, const QString& name, int layers)
    {
        const std::string_view head = content.head();
        const bool isGzip = looksLikeGzip(head);
        const auto kind = archiveKindOf(head);
        if ((isGzip || kind) && layers == mostPackingLayers) {
            m_handlers.report({FileProblem::Kind::OverLimit, name,
                               Tr::tr("%1 lies under more than %2 layers of packing, which is the limit.")
                                   .arg(name, QString::number(mostPackingLayers))});
        } else if (isGzip) {
            GzipStream unpacked(content, meter());
            return readLayer(unpacked, name, layers + 1);
        } else if (kind) {
            ArchiveReader reader(*kind, content, layers == 0 && !m_file.isSequential() ? &m_file : nullptr);
            if (kind == ArchiveReader::Kind::Tar || kind == ArchiveReader::Kind::Zip)
                return readMembers(reader, name, layers + 1);
            if (!reader.nextMember())
                return reader.damage();
            ArchiveReader::Content unpacked(reader, meter());
            return readLayer(unpacked, name, layers + 1);
        } else if (const char* packing = otherPackingOf(head)) {
            m_handlers.report(
                {FileProblem::Kind::CannotOpen, name,
                 Tr::tr("%1 is packed as %2, which cannot be read. Unpack it first.").arg(name, packing)});
        } else {
            m_handlers.take(name, content);
        }
        return content.damage();
    }

    Damage readMembers(ArchiveReader& reader, const QString& archiveName, int layers)
    {
        while (const auto member = mayGoOn() ? reader.nextMember() : std::nullopt) {
            if (++m_members > mostArchiveMembers) {
                m_limitPassed = Tr::tr("%1 holds more than %2 files, which is the limit.")
                                    .arg(m_name, QLocale().toString(mostArchiveMembers));
                break;
            }
            if (!member->isFile || isResourceFork(member->name))
                continue;
            const QString name = archiveName + '/' + member->name.mid(member->name.startsWith("./") ? 2 : 0).right(200);
            if (member->isEncrypted) {
                m_handlers.report(
                    {FileProblem::Kind::CannotOpen, name, Tr::tr("%1 needs a password. Unpack it first.").arg(name)});
                continue;
            }
            ArchiveReader::Content content(reader, meter());
            readFile(content, name, layers);
            // libarchive would pass over the rest unmetered.
            content.drain();
        }
        return reader.damage();
    }

    QIODevice& m_file;
    QString m_name;
    const UnpackingHandlers& m_handlers;
    qint64 m_size = m_file.size();
    qint64 m_fileBytes = 0;
    qint64 m_unpackedBytes = 0;
    int m_members = 0;
    std::optional<QString> m_limitPassed;
};

} // namespace

void unpackFiles(QIODevice& file, const QString& name, const UnpackingHandlers& handlers)
{
    Unpacking(file, name, handlers).run();
}

} // namespace sitewalk
