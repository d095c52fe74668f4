#pragma once

#include "url/url.h"

#include <optional>

namespace sitewalk {

enum class DocumentFormat { Pdf, Docx, Xlsx, Odt, Ods, Rtf, Doc };

// By the type that a server claims; by the address only if that says no more than "a file".
std::optional<DocumentFormat> documentFormatOf(std::string_view mediaType, const Url& url);
QString nameOf(DocumentFormat format);

} // namespace sitewalk
