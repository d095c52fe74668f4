#include "export/ticket_content.h"

#include "audit/cause_wording.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "catalogue/verification.h"

#include <QByteArrayList>
#include <QLocale>

#include <algorithm>

namespace sitewalk {
namespace {

using TicketPart = Ticket::Part::Kind;

// Jira refuses a longer summary than 255 characters, and a longer description than 32,767.
constexpr qsizetype longestTicketSummary = 200;
constexpr qsizetype longestTicketUrl = 500;
constexpr qsizetype longestUrlInCommand = 4000;
constexpr qsizetype longestTicketNote = 4000;

QString priorityOf(const CauseLine& line)
{
    if (line.severity == Severity::Error)
        return line.check->impact <= Impact::Site ? "Highest" : "High";
    if (line.severity == Severity::Warning)
        return line.check->impact == Impact::Lost ? "High" : "Medium";
    return "Low";
}

// What is left of the URL cannot end the shell's quotes, a fence of Markdown or a block of Jira's.
QString curlCommand(const QString& flags, const QString& url)
{
    // Qt would escape the percent signs of a URL that is escaped already.
    QByteArrayList pieces = url.left(longestUrlInCommand).toUtf8().split('%');
    for (QByteArray& piece : pieces)
        piece = piece.toPercentEncoding(":/?#[]@!$&()*+,;=");
    return "curl " + flags + " '" + QString::fromLatin1(pieces.join('%')) + '\'';
}

void addVerification(Ticket& ticket, const Check& check, const AffectedUrl& example, bool hasOthers)
{
    using enum Verification::Look;
    const auto add = [&](TicketPart kind, const QString& text) { ticket.parts.push_back({kind, text}); };
    const auto [look, outcome] = verificationOf(check);
    const QString value = toQString(example.evidence.value);
    const QString target = value.startsWith("http://") || value.startsWith("https://") ? value : example.url;
    const QString page = readableLine(example.url, longestTicketUrl);
    // A GET, since many servers answer HEAD differently.
    const QString headersOnly = "-gsSL --compressed -D - -o /dev/null";

    add(TicketPart::Heading, Tr::tr("How to verify it"));
    switch (look) {
    case PageHeaders:
        add(TicketPart::Paragraph, Tr::tr("Request the URL, and read the status and the headers of each response:"));
        add(TicketPart::Command, curlCommand(headersOnly, example.url));
        break;
    case TargetHeaders:
        add(TicketPart::Paragraph, Tr::tr("Request the URL that was found for %1:").arg(page));
        add(TicketPart::Command, curlCommand(headersOnly, target));
        break;
    case File:
        add(TicketPart::Paragraph, Tr::tr("Fetch the file:"));
        add(TicketPart::Command, curlCommand("-gsSLi", target));
        break;
    case Browser:
        add(TicketPart::Paragraph, Tr::tr("Open %1 in a private window of a browser.").arg(page));
        break;
    case Source:
        add(TicketPart::Paragraph,
            check.linkRule && !check.element
                ? Tr::tr("Fetch the page, and find its reference to %1:").arg(readableLine(value))
                : Tr::tr("Fetch the page, and read its headers and its source:"));
        add(TicketPart::Command, curlCommand("-gsSi", example.url));
        if (check.element) {
            add(TicketPart::Paragraph, Tr::tr("Look at the elements that this selector matches:"));
            add(TicketPart::Selector, check.element);
        }
        break;
    }
    QStringList sentences{
        Tr::tr("Expected: %1")
            .arg(outcome.isEmpty()
                     ? Tr::tr("The page is as the fix describes it, and “%1” no longer applies.").arg(check.texts.title)
                     : outcome)};
    if (!example.detail.isEmpty())
        sentences << Tr::tr("The audit recorded this: %1.").arg(readableLine(example.detail));
    if (hasOthers)
        sentences << Tr::tr("Repeat this for the other examples.");
    add(TicketPart::Paragraph, sentences.join(' '));
}

void addExamples(Ticket& ticket, const ListedCause& cause, const CauseExamples& examples)
{
    QStringList urls;
    // Evidence that all of them share has been quoted already.
    const bool differ = std::ranges::any_of(
        examples.urls, [&](const AffectedUrl& url) { return url.detail != examples.urls.front().detail; });
    for (const AffectedUrl& url : examples.urls)
        urls << readableLine(url.url, longestTicketUrl) +
                    (differ && !url.detail.isEmpty() ? " — " + readableLine(url.detail) : QString());
    ticket.parts.push_back({TicketPart::Heading, Tr::tr("Example URLs")});
    ticket.parts.push_back({TicketPart::List, urls.join('\n')});
    if (const qint64 others = cause.line.pagesInSegment - urls.size(); others > 0)
        ticket.parts.push_back({TicketPart::Paragraph, Tr::tr("and %1 more").arg(QLocale().toString(others))});
    if (examples.moreEvidence.isEmpty())
        return;
    QStringList details;
    for (const QString& detail : examples.moreEvidence)
        details << readableLine(detail);
    ticket.parts.push_back({TicketPart::Paragraph, Tr::tr("Further cases:")});
    ticket.parts.push_back({TicketPart::List, details.join('\n')});
}

} // namespace

Ticket makeTicket(const ListedCause& cause, const CauseExamples& examples, const QString& context)
{
    const CauseLine& line = cause.line;
    const Check& check = *line.check;
    Ticket ticket{readableLine(check.texts.title + (cause.where.isEmpty() ? QString() : ": " + cause.where),
                               longestTicketSummary),
                  priorityOf(line)};
    ticket.fields = {{Tr::tr("Severity"), enumEntry(line.severity).label},
                     {Tr::tr("Priority"), ticket.priority},
                     {Tr::tr("Topic"), topicOf(check).title},
                     {Tr::tr("Pages"), CauseWording::pageCount(line)},
                     {Tr::tr("Audit"), readableLine(context)}};
    if (!cause.note.ticket.isEmpty())
        ticket.fields.emplace_back(Tr::tr("Ticket"), readableLine(cause.note.ticket));

    const auto addSection = [&](const QString& heading, const QStringList& paragraphs) {
        if (paragraphs.join(QString()).trimmed().isEmpty())
            return;
        ticket.parts.push_back({TicketPart::Heading, heading});
        for (const QString& paragraph : paragraphs) {
            if (const QString text = readableLine(paragraph, longestTicketNote); !text.isEmpty())
                ticket.parts.push_back({TicketPart::Paragraph, text});
        }
    };
    addSection(
        Tr::tr("What was found"),
        {cause.found,
         line.pagesInSegment == line.pages
             ? QString()
             : Tr::tr("In this segment, it affects %1.").arg(Tr::tr("%Ln page(s)", nullptr, line.pagesInSegment)),
         cause.explains.isEmpty() ? QString() : Tr::tr("It also causes: %1.").arg(cause.explains)});
    addSection(Tr::tr("Why it matters"), {check.texts.why});
    if (examples.markup) {
        addSection(Tr::tr("Markup"), {Tr::tr("On %1").arg(readableLine(examples.markup->url, longestTicketUrl)) + ':'});
        ticket.parts.push_back({TicketPart::Html, readableText(examples.markup->text)});
    }
    addSection(Tr::tr("How to fix it"), {cause.fix});
    if (check.reference)
        ticket.parts.push_back({TicketPart::Link, check.reference});
    if (!examples.urls.empty())
        addExamples(ticket, cause, examples);
    addSection(Tr::tr("Note"), cause.note.text.left(longestTicketNote).split('\n'));
    if (!examples.urls.empty())
        addVerification(ticket, check, examples.urls.front(), examples.urls.size() > 1);
    return ticket;
}

} // namespace sitewalk
