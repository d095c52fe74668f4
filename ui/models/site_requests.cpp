#include "models/site_requests.h"

#include "base/tr.h"

namespace sitewalk {

std::optional<Message> messageWithRemedy(const Error& error, CrawlControl& control, const QString& acceptLabel,
                                         const std::function<void()>& accept)
{
    if (error.kind == Error::Kind::NeedsConsent)
        return Message{Tone::Caution, error.message, acceptLabel, accept};
    if (error.kind == Error::Kind::NeedsCredentials)
        return Message{
            Tone::Caution,
            Tr::tr(
                "The last crawl of this site was signed in, and credentials are never stored. Give them again, or confirm that there are none."),
            Tr::tr("Sign in…"), [&control] { control.askForCredentials(); }};
    return std::nullopt;
}

SiteRequests::SiteRequests(Document& document, CrawlControl& control, QObject* parent)
    : QObject(parent), m_document(document), m_control(control)
{
    connect(&document, &Document::shownCrawlChanged, this, &SiteRequests::cancel);
}

void SiteRequests::offerRemedy(const Error& error, const std::function<void()>& runTrusting)
{
    // By then another project may be open, which the user has not accepted.
    const auto accept = [this, runTrusting, stop = m_cancel] {
        if (stop.requested())
            return;
        m_document.messages().clear();
        runTrusting();
    };
    if (const auto message = messageWithRemedy(error, m_control, Tr::tr("Accept them and fetch"), accept))
        m_document.messages().post(*message);
}

} // namespace sitewalk
