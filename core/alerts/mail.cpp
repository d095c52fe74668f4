#include "alerts/mail.h"

#include "base/tr.h"

#include <QBuffer>
#include <QDateTime>
#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>
#include <QUuid>

#include <curl/curl.h>

#include <array>

namespace sitewalk {
namespace {

constexpr long secondsToConnect = 10;
constexpr long secondsToSend = 40;

bool isLoopbackHost(const QString& host)
{
    return host == "localhost" || QHostAddress(host).isLoopback();
}

std::optional<QUrl> urlOfServer(const QString& typed)
{
    const bool hasScheme = typed.contains("://");
    QUrl url(hasScheme ? typed.trimmed() : "smtp://" + typed.trimmed(), QUrl::StrictMode);
    if (!hasScheme && url.port() == 465)
        url.setScheme("smtps");
    if (url.scheme() == "smtp" && url.port() < 0)
        url.setPort(isLoopbackHost(url.host()) ? 25 : 587);
    const bool isUsable = url.isValid() && !url.host().isEmpty() && url.userInfo().isEmpty() &&
                          url.path().size() <= 1 && (url.scheme() == "smtp" || url.scheme() == "smtps");
    return isUsable ? std::optional(url) : std::nullopt;
}

// With its domain in ASCII. Empty if it is no plain address.
QByteArray encodedAddress(const QString& address)
{
    static const QRegularExpression form(R"(\A([A-Za-z0-9!#$%&'*+/=?^_`{|}~.-]+)@([\p{L}\p{N}.-]+)\z)");
    const auto match = form.match(address);
    const QByteArray domain = QUrl::toAce(match.captured(2));
    return domain.isEmpty() ? QByteArray() : match.captured(1).toLatin1() + '@' + domain;
}

// RFC 2047 limits the length of a word, and none may end inside a character.
QByteArray encodedSubject(const QString& subject)
{
    if (std::ranges::all_of(subject, [](QChar c) { return c >= u' ' && c <= u'~'; }))
        return subject.toLatin1();
    const std::u32string characters = subject.toStdU32String();
    QByteArrayList words;
    for (std::size_t from = 0; from < characters.size(); from += 9)
        words << "=?UTF-8?B?" + QString::fromStdU32String(characters.substr(from, 9)).toUtf8().toBase64() + "?=";
    return words.join("\r\n ");
}

QByteArray messageOf(const QByteArray& sender, const QByteArrayList& recipients, const Mail& mail)
{
    QByteArrayList lines{"Date: " + QDateTime::currentDateTimeUtc().toString(Qt::RFC2822Date).toLatin1(),
                         "From: Sitewalk <" + sender + '>',
                         "To: " + recipients.join(",\r\n "),
                         "Subject: " + encodedSubject(mail.subject),
                         "Message-ID: <" + QUuid::createUuid().toByteArray(QUuid::Id128) +
                             sender.mid(sender.indexOf('@')) + '>',
                         "Auto-Submitted: auto-generated",
                         "MIME-Version: 1.0",
                         "Content-Type: text/plain; charset=utf-8",
                         "Content-Transfer-Encoding: base64",
                         ""};
    const QByteArray body = QString(mail.body + '\n').replace('\n', "\r\n").toUtf8().toBase64();
    for (qsizetype from = 0; from < body.size(); from += 76)
        lines << body.mid(from, 76);
    return lines.join("\r\n") + "\r\n";
}

std::size_t readMessage(char* into, std::size_t size, std::size_t count, void* buffer)
{
    const std::size_t room = size * count;
    return static_cast<std::size_t>(static_cast<QBuffer*>(buffer)->read(into, static_cast<qint64>(room)));
}

int isMailCancelled(void* cancel, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return static_cast<const Cancel*>(cancel)->requested() ? 1 : 0;
}

void connectTo(CURL* curl, const QUrl& url, const QString& user)
{
    curl_easy_setopt(curl, CURLOPT_URL, url.toEncoded().constData());
    // A mail server on this computer seldom has a certificate, and needs none while no password is sent.
    if (!isLoopbackHost(url.host()) || !user.isEmpty())
        curl_easy_setopt(curl, CURLOPT_USE_SSL, long{CURLUSESSL_ALL});
    if (const QByteArray authorities = qgetenv("SSL_CERT_FILE"); !authorities.isEmpty())
        curl_easy_setopt(curl, CURLOPT_CAINFO, authorities.constData());
    if (!user.isEmpty()) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, user.section(':', 0, 0).toUtf8().constData());
        curl_easy_setopt(curl, CURLOPT_PASSWORD, user.section(':', 1).toUtf8().constData());
    }
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, secondsToConnect);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, secondsToSend);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
}

Error failureOfMail(CURL* curl, CURLcode code, const QString& host, const QString& detail)
{
    long reply = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply);
    switch (code) {
    case CURLE_ABORTED_BY_CALLBACK:
        return Cancel::error();
    case CURLE_LOGIN_DENIED:
        return {Tr::tr("The mail server %1 refused the user name or the password.").arg(host)};
    case CURLE_PEER_FAILED_VERIFICATION:
        return {Tr::tr("The certificate of the mail server %1 is not trusted (%2).").arg(host, detail)};
    case CURLE_USE_SSL_FAILED:
        return {Tr::tr("The mail server %1 offers no encryption on that port, so nothing was sent.").arg(host)};
    default:
        if (reply == 530)
            return {Tr::tr("The mail server %1 takes mail only with a login.").arg(host)};
        return {Tr::tr("The mail server %1 did not take the message (%2).").arg(host, detail),
                reply >= 500 ? Error::Kind::BadInput : Error::Kind::Temporary};
    }
}

} // namespace

QString senderOf(const MailServer& server, const QStringList& recipients)
{
    const QString user = server.user.section(':', 0, 0);
    return !server.sender.isEmpty() ? server.sender : encodedAddress(user).isEmpty() ? recipients.value(0) : user;
}

Status checkMail(const MailServer& server, const QStringList& recipients)
{
    for (const QString& address : recipients + QStringList{senderOf(server, recipients)}) {
        if (encodedAddress(address).isEmpty())
            return Error{Tr::tr("“%1” is not an e-mail address such as ann@example.com.").arg(address)};
    }
    if (server.url.isEmpty())
        return Error{Tr::tr("Alerts by e-mail need your SMTP server, such as smtp.example.com:587.")};
    if (!urlOfServer(server.url))
        return Error{
            Tr::tr("Give the SMTP server as a host and a port, such as smtp.example.com:587, without a user name.")};
    if (!server.user.isEmpty() && !server.user.contains(':'))
        return Error{Tr::tr("Give the login as NAME:PASSWORD.")};
    return {};
}

Status sendMail(const MailServer& server, const Mail& mail, const Cancel& cancel)
{
    if (Status usable = checkMail(server, mail.recipients); !usable)
        return usable;
    const QUrl url = *urlOfServer(server.url);
    const QByteArray sender = encodedAddress(senderOf(server, mail.recipients));
    QByteArrayList recipients;
    curl_slist* envelope = nullptr;
    for (const QString& address : mail.recipients) {
        recipients << encodedAddress(address);
        envelope = curl_slist_append(envelope, recipients.last().constData());
    }
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> envelopeOwner(envelope, curl_slist_free_all);
    QBuffer message;
    message.setData(messageOf(sender, recipients, mail));
    message.open(QIODevice::ReadOnly);
    std::array<char, CURL_ERROR_SIZE> detail{};

    const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
    connectTo(curl.get(), url, server.user);
    curl_easy_setopt(curl.get(), CURLOPT_MAIL_FROM, sender.constData());
    curl_easy_setopt(curl.get(), CURLOPT_MAIL_RCPT, envelope);
    curl_easy_setopt(curl.get(), CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl.get(), CURLOPT_READFUNCTION, readMessage);
    curl_easy_setopt(curl.get(), CURLOPT_READDATA, &message);
    curl_easy_setopt(curl.get(), CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl.get(), CURLOPT_XFERINFOFUNCTION, isMailCancelled);
    curl_easy_setopt(curl.get(), CURLOPT_XFERINFODATA, &cancel);
    curl_easy_setopt(curl.get(), CURLOPT_ERRORBUFFER, detail.data());
    const CURLcode code = curl_easy_perform(curl.get());
    if (code == CURLE_OK)
        return {};
    return failureOfMail(curl.get(), code, url.host(),
                         QString::fromUtf8(detail.front() ? detail.data() : curl_easy_strerror(code)));
}

} // namespace sitewalk
