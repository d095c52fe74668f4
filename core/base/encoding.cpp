#include "base/encoding.h"

#include "base/ascii.h"

#include <QList>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

namespace sitewalk {

struct Encoding::Entry {
    std::string_view name;
    const char* converter; // ICU's name for what browsers mean by this encoding. Null where ICU has none.
    std::string_view labels;
};

namespace {

constexpr Encoding::Entry encodings[] = {
    {"UTF-8", "UTF-8", "unicode-1-1-utf-8 unicode11utf8 unicode20utf8 utf8 x-unicode20utf8"},
    {"windows-1252", "windows-1252",
     "ansi_x3.4-1968 ascii cp1252 cp819 csisolatin1 ibm819 iso-8859-1 iso-ir-100 iso8859-1 iso88591 iso_8859-1 "
     "iso_8859-1:1987 l1 latin1 us-ascii x-cp1252"},
    {"UTF-16BE", "UTF-16BE", "unicodefffe"},
    {"UTF-16LE", "UTF-16LE", "csunicode iso-10646-ucs-2 ucs-2 unicode unicodefeff utf-16"},
    {"IBM866", "IBM866", "866 cp866 csibm866"},
    {"ISO-8859-2", "ISO-8859-2", "csisolatin2 iso-ir-101 iso8859-2 iso88592 iso_8859-2 iso_8859-2:1987 l2 latin2"},
    {"ISO-8859-3", "ISO-8859-3", "csisolatin3 iso-ir-109 iso8859-3 iso88593 iso_8859-3 iso_8859-3:1988 l3 latin3"},
    {"ISO-8859-4", "ISO-8859-4", "csisolatin4 iso-ir-110 iso8859-4 iso88594 iso_8859-4 iso_8859-4:1988 l4 latin4"},
    {"ISO-8859-5", "ISO-8859-5",
     "csisolatincyrillic cyrillic iso-ir-144 iso8859-5 iso88595 iso_8859-5 iso_8859-5:1988"},
    {"ISO-8859-6", "ISO-8859-6",
     "arabic asmo-708 csiso88596e csiso88596i csisolatinarabic ecma-114 iso-8859-6-e iso-8859-6-i iso-ir-127 "
     "iso8859-6 iso88596 iso_8859-6 iso_8859-6:1987"},
    {"ISO-8859-7", "ISO-8859-7",
     "csisolatingreek ecma-118 elot_928 greek greek8 iso-ir-126 iso8859-7 iso88597 iso_8859-7 iso_8859-7:1987 "
     "sun_eu_greek"},
    {"ISO-8859-8", "ISO-8859-8",
     "csiso88598e csisolatinhebrew hebrew iso-8859-8-e iso-ir-138 iso8859-8 iso88598 iso_8859-8 iso_8859-8:1988 "
     "visual"},
    {"ISO-8859-8-I", "ISO-8859-8", "csiso88598i logical"},
    {"ISO-8859-10", "ISO-8859-10", "csisolatin6 iso-ir-157 iso8859-10 iso885910 l6 latin6"},
    {"ISO-8859-13", "ISO-8859-13", "iso8859-13 iso885913"},
    {"ISO-8859-14", "ISO-8859-14", "iso8859-14 iso885914"},
    {"ISO-8859-15", "ISO-8859-15", "csisolatin9 iso8859-15 iso885915 iso_8859-15 l9"},
    {"ISO-8859-16", nullptr, ""},
    {"KOI8-R", "KOI8-R", "cskoi8r koi koi8 koi8_r"},
    {"KOI8-U", "KOI8-U", "koi8-ru"},
    {"macintosh", "macintosh", "csmacintosh mac x-mac-roman"},
    {"windows-874", "windows-874", "dos-874 iso-8859-11 iso8859-11 iso885911 tis-620"},
    {"windows-1250", "windows-1250", "cp1250 x-cp1250"},
    {"windows-1251", "windows-1251", "cp1251 x-cp1251"},
    {"windows-1253", "windows-1253", "cp1253 x-cp1253"},
    {"windows-1254", "windows-1254",
     "cp1254 csisolatin5 iso-8859-9 iso-ir-148 iso8859-9 iso88599 iso_8859-9 iso_8859-9:1989 l5 latin5 x-cp1254"},
    {"windows-1255", "windows-1255", "cp1255 x-cp1255"},
    {"windows-1256", "windows-1256", "cp1256 x-cp1256"},
    {"windows-1257", "windows-1257", "cp1257 x-cp1257"},
    {"windows-1258", "windows-1258", "cp1258 x-cp1258"},
    {"x-mac-cyrillic", "x-mac-cyrillic", "x-mac-ukrainian"},
    {"GBK", "gb18030", "chinese csgb2312 csiso58gb231280 gb2312 gb_2312 gb_2312-80 iso-ir-58 x-gbk"},
    {"gb18030", "gb18030", ""},
    {"Big5", "Big5-HKSCS", "big5-hkscs cn-big5 csbig5 x-x-big5"},
    {"EUC-JP", "EUC-JP", "cseucpkdfmtjapanese x-euc-jp"},
    {"ISO-2022-JP", "ISO-2022-JP", "csiso2022jp"},
    {"Shift_JIS", "Shift_JIS", "csshiftjis ms932 ms_kanji shift-jis sjis windows-31j x-sjis"},
    {"EUC-KR", "windows-949",
     "cseuckr csksc56011987 iso-ir-149 korean ks_c_5601-1987 ks_c_5601-1989 ksc5601 ksc_5601 windows-949"},
    {"replacement", nullptr, "csiso2022kr hz-gb-2312 iso-2022-cn iso-2022-cn-ext iso-2022-kr"},
    {"x-user-defined", nullptr, ""},
};

// Bytes A0 to FF of ISO-8859-16.
constexpr std::u16string_view latin10 = u"\u00a0ĄąŁ€„Š§š©Ș«Ź\u00adźŻ°±ČłŽ”¶·žčș»ŒœŸżÀÁÂĂÄĆÆÇÈÉÊËÌÍÎÏ"
                                        u"ĐŃÒÓÔŐÖŚŰÙÚÛÜĘȚßàáâăäćæçèéêëìíîïđńòóôőöśűùúûüęțÿ";
static_assert(latin10.size() == 0x60);

char16_t decodeByteWithoutIcu(std::string_view encoding, unsigned char byte)
{
    if (encoding == "x-user-defined")
        return byte < 0x80 ? byte : static_cast<char16_t>(0xf700 + byte);
    return byte < 0xa0 ? byte : latin10[byte - 0xa0];
}

// ICU's own substitute is U+001A in several code pages.
void writeReplacementCharacter(const void*, UConverterToUnicodeArgs* arguments, const char*, int32_t,
                               UConverterCallbackReason reason, UErrorCode* error)
{
    if (reason > UCNV_IRREGULAR)
        return;
    const UChar replacement = 0xfffd;
    *error = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(arguments, &replacement, 1, 0, error);
}

QString decodeWithIcu(const char* converterName, std::string_view bytes)
{
    UErrorCode error = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(converterName, &error));
    ucnv_setToUCallBack(converter.getAlias(), writeReplacementCharacter, nullptr, nullptr, nullptr, &error);
    // No encoding here gives more than one UTF-16 unit for a byte.
    QString text(static_cast<qsizetype>(bytes.size()) + 1, Qt::Uninitialized);
    const int32_t length =
        ucnv_toUChars(converter.getAlias(), reinterpret_cast<UChar*>(text.data()), static_cast<int32_t>(text.size()),
                      bytes.data(), static_cast<int32_t>(bytes.size()), &error);
    text.truncate(U_SUCCESS(error) ? length : 0);
    return text;
}

// Empty if the encoding lacks the character.
std::string encodeCharacter(const Encoding::Entry& entry, UConverter* converter, const QString& character)
{
    if (!converter) {
        for (int byte = 0x80; byte <= 0xff; ++byte) {
            if (character == QChar(decodeByteWithoutIcu(entry.name, static_cast<unsigned char>(byte))))
                return {static_cast<char>(byte)};
        }
        return {};
    }
    char bytes[16];
    UErrorCode error = U_ZERO_ERROR;
    const int32_t length =
        ucnv_fromUChars(converter, bytes, sizeof bytes, reinterpret_cast<const UChar*>(character.utf16()),
                        static_cast<int32_t>(character.size()), &error);
    return U_SUCCESS(error) ? std::string(bytes, length) : std::string();
}

} // namespace

Encoding::Encoding() : m_entry(&encodings[0]) {}

Encoding Encoding::windows1252()
{
    return Encoding(&encodings[1]);
}

std::optional<Encoding> Encoding::forLabel(std::string_view label)
{
    const std::string wanted = ascii::lowered(ascii::trimmed(label));
    for (const Entry& entry : encodings) {
        if (ascii::equalsIgnoringCase(entry.name, wanted) || ascii::isOneOf(wanted, ascii::split(entry.labels, " ")))
            return Encoding(&entry);
    }
    return std::nullopt;
}

std::optional<Encoding> Encoding::fromBom(std::string_view bytes)
{
    if (bytes.starts_with("\xef\xbb\xbf"))
        return Encoding();
    if (bytes.starts_with("\xfe\xff"))
        return forLabel("utf-16be");
    if (bytes.starts_with("\xff\xfe"))
        return forLabel("utf-16le");
    return std::nullopt;
}

std::string_view Encoding::name() const
{
    return m_entry->name;
}

bool Encoding::isUtf8() const
{
    return m_entry == &encodings[0];
}

bool Encoding::isUtf16() const
{
    return name().starts_with("UTF-16");
}

std::string Encoding::toUtf8(std::string_view bytes) const
{
    if (fromBom(bytes) == *this)
        bytes.remove_prefix(isUtf8() ? 3 : 2);
    if (bytes.empty() || (isUtf8() && isValidUtf8(bytes)))
        return std::string(bytes);
    if (m_entry->converter)
        return decodeWithIcu(m_entry->converter, bytes).toStdString();
    if (name() == "replacement")
        return "\ufffd";
    QString text;
    for (const char byte : bytes)
        text += QChar(decodeByteWithoutIcu(name(), static_cast<unsigned char>(byte)));
    return text.toStdString();
}

std::string Encoding::encodeForQuery(std::string_view utf8) const
{
    if (isUtf8() || isUtf16() || name() == "replacement")
        return std::string(utf8);
    icu::LocalUConverterPointer converter;
    if (m_entry->converter) {
        UErrorCode error = U_ZERO_ERROR;
        converter.adoptInstead(ucnv_open(m_entry->converter, &error));
        ucnv_setFromUCallBack(converter.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &error);
    }
    std::string result;
    for (const char32_t character : toQString(utf8).toUcs4()) {
        if (character < 0x80) {
            result += static_cast<char>(character);
            continue;
        }
        const std::string bytes = encodeCharacter(*m_entry, converter.getAlias(), QString::fromUcs4(&character, 1));
        result += bytes.empty() ? "%26%23" + std::to_string(character) + "%3B" : bytes;
    }
    return result;
}

std::optional<Encoding> declaredInXml(std::string_view bytes)
{
    if (!bytes.starts_with("<?xml"))
        return std::nullopt;
    const auto words = ascii::split(bytes.substr(0, std::min<std::size_t>(bytes.find('>'), 1024)), " =\"'");
    const auto key = std::ranges::find(words, "encoding");
    const auto declared = words.end() - key >= 2 ? Encoding::forLabel(*(key + 1)) : std::nullopt;
    return declared && declared->isUtf16() ? Encoding() : declared;
}

bool isValidUtf8(std::string_view bytes)
{
    return QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())).isValidUtf8();
}

// Without a byte order mark, UTF-16 shows in the zero byte of each ASCII character.
std::optional<Encoding> unicodeEncodingOf(std::string_view bytes)
{
    if (const auto marked = Encoding::fromBom(bytes))
        return marked;
    std::size_t zeros[2] = {};
    const std::size_t sampled = std::min<std::size_t>(bytes.size(), 400);
    for (std::size_t at = 0; at < sampled; ++at)
        zeros[at % 2] += bytes[at] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) > sampled / 4 && std::min(zeros[0], zeros[1]) <= sampled / 50)
        return Encoding::forLabel(zeros[1] > zeros[0] ? "utf-16le" : "utf-16be");
    return isValidUtf8(bytes) ? std::optional(Encoding()) : std::nullopt;
}

std::string_view utf8Prefix(std::string_view utf8, std::size_t maxBytes)
{
    if (utf8.size() <= maxBytes)
        return utf8;
    while (maxBytes > 0 && (utf8[maxBytes] & 0xc0) == 0x80)
        --maxBytes;
    return utf8.substr(0, maxBytes);
}

} // namespace sitewalk
