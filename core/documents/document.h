#pragma once

#include "model/document_format.h"
#include "model/note.h"
#include "model/page.h"

#include <QByteArray>

namespace sitewalk {

struct DocumentText {
    QString title;
    QString text;
    std::optional<Note> problem;
};

constexpr qsizetype longestDocumentText = 5'000'000;

// Safe on any thread and on any bytes. The content decides how it is read; the format is what the server claimed.
DocumentText readDocument(const QByteArray& bytes, DocumentFormat claimed);

// The bytes stand in for the text of a scan.
PageFacts factsOfDocument(const DocumentText& document, const QByteArray& bytes);

} // namespace sitewalk
