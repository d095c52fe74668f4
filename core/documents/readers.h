#pragma once

#include "documents/document.h"

namespace sitewalk {

// Private to this folder. Each gives nothing for a damaged file.
std::optional<DocumentText> readZippedDocument(const QByteArray& bytes);
std::optional<DocumentText> readRtf(std::string_view bytes);
std::optional<DocumentText> readPdf(const QByteArray& bytes, const Cancel& cancel);
std::optional<DocumentText> readOldWordFile(const QByteArray& bytes, const Cancel& cancel);

} // namespace sitewalk
