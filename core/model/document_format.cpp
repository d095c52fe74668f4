#include "model/document_format.h"

#include "base/ascii.h"
#include "base/ids.h"

namespace sitewalk {
namespace {

struct KnownFormat {
    DocumentFormat format;
    std::string_view extension;
    std::string_view mediaType;
};

constexpr KnownFormat documentFormats[] = {
    {DocumentFormat::Pdf, ".pdf", "application/pdf"},
    {DocumentFormat::Docx, ".docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"},
    {DocumentFormat::Xlsx, ".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"},
    {DocumentFormat::Odt, ".odt", "application/vnd.oasis.opendocument.text"},
    {DocumentFormat::Ods, ".ods", "application/vnd.oasis.opendocument.spreadsheet"},
    {DocumentFormat::Rtf, ".rtf", "application/rtf"},
    {DocumentFormat::Doc, ".doc", "application/msword"},
    {DocumentFormat::Rtf, ".rtf", "text/rtf"},
};

} // namespace

std::optional<DocumentFormat> documentFormatOf(std::string_view mediaType, const Url& url)
{
    const bool isVague =
        mediaType.ends_with("/octet-stream") || mediaType == "application/zip" || mediaType.ends_with("download");
    for (const KnownFormat& known : documentFormats) {
        if (mediaType == known.mediaType || (isVague && ascii::lowered(url.path()).ends_with(known.extension)))
            return known.format;
    }
    return std::nullopt;
}

QString nameOf(DocumentFormat format)
{
    return toQString(documentFormats[raw(format)].extension.substr(1)).toUpper();
}

} // namespace sitewalk
