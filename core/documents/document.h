#pragma once

#include "base/cancel.h"
#include "model/document_format.h"
#include "model/note.h"
#include "model/page.h"

#include <QByteArray>

namespace sitewalk {

struct DocumentText {
    QString title;
    QString text;
    std::optional<Note> problem; // Then there is no text.
    bool isCut = false;
};

constexpr qsizetype longestDocumentText = 5'000'000;

// Safe on any thread and on any bytes. The content decides how it is read; the format is what the server claimed.
// After a cancel the result means nothing.
DocumentText readDocument(const QByteArray& bytes, DocumentFormat claimed, const Cancel& cancel = {});

// The bytes stand in for the text of a scan.
PageFacts factsOfDocument(const DocumentText& document, const QByteArray& bytes);

} // namespace sitewalk
