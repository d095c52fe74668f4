#include "documents/document.h"

#include "base/ascii.h"
#include "base/words.h"
#include "documents/readers.h"
#include "html/extractor.h"

namespace sitewalk {

DocumentText readDocument(const QByteArray& bytes, DocumentFormat claimed, const Cancel& cancel)
{
    std::optional<DocumentText> read;
    if (bytes.left(1024).contains("%PDF-"))
        read = readPdf(bytes, cancel);
    else if (bytes.startsWith("PK"))
        read = readZippedDocument(bytes);
    else if (bytes.startsWith("{\\rtf"))
        read = readRtf(view(bytes));
    else if (bytes.startsWith(
                 "\xd0\xcf\x11\xe0")) // Office wraps a newer file that has a password in the old container.
        read = claimed == DocumentFormat::Doc ? readOldWordFile(bytes, cancel)
                                              : DocumentText{.problem = Note{NoteCode::DocumentLocked}};
    if (!read && claimed == DocumentFormat::Doc &&
        bytes.left(2000).contains("schemas-microsoft-com:office")) { // Word opens its own HTML.
        const Extraction page = extractHtml(view(bytes), {}, {}, 0);
        read = DocumentText{toQString(page.facts.title.value_or("")), toQString(page.text)};
    }
    if (!read)
        return {.problem = Note{NoteCode::DocumentDamaged, nameOf(claimed)}};
    return {read->title.simplified().left(1000), read->text.left(longestDocumentText).remove(QChar(0)).simplified(),
            read->problem, read->text.size() > longestDocumentText};
}

PageFacts factsOfDocument(const DocumentText& document, const QByteArray& bytes)
{
    const std::string text = document.text.toStdString();
    PageFacts facts{.words = countWords(text),
                    .contentHash = hashOf(text.empty() ? view(bytes) : text),
                    .signature = signatureOf(text)};
    facts.fingerprint = facts.contentHash;
    if (!document.title.isEmpty())
        facts.title = document.title.toStdString();
    return facts;
}

} // namespace sitewalk
