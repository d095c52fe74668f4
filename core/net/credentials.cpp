#include "net/credentials.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "url/typed_address.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

// A line break would start a header of its own.
bool isOneLine(const QString& text)
{
    return std::ranges::none_of(text, [](QChar c) { return c.category() == QChar::Other_Control && c != '\t'; });
}

} // namespace

Status FormLogin::check() const
{
    if (!isWanted())
        return fields.isEmpty() && !inBrowser ? Status() : Error{Tr::tr("Give the URL of the login page too.")};
    if (!resolveTypedReference(url, *Url::parse("https://example.invalid/")))
        return Error{Tr::tr("The login page “%1” is not a URL or a path.").arg(withoutPassword(url))};
    if (fields.isEmpty() && !inBrowser)
        return Error{Tr::tr("Give the password for the login form, or sign in in a browser window.")};
    if (std::ranges::any_of(fields, [](const QString& field) { return field.indexOf('=') < 1; }))
        return Error{Tr::tr("Give each field of the login form as NAME=VALUE.")};
    return {};
}

Result<Headers> Credentials::toHeaders() const
{
    if (const Status login = form.check(); !login)
        return login.error();
    Headers result;
    if (!user.isEmpty()) {
        if (!user.contains(':'))
            return Error{Tr::tr("Give the login as NAME:PASSWORD.")};
        result.set("Authorization", view("Basic " + user.toUtf8().toBase64()));
    }
    QStringList cookieParts = cookies;
    static const QRegularExpression field("^\\s*([!#$%&'*+.^_`|~0-9A-Za-z-]+)\\s*:(.*)$");
    for (qsizetype index = 0; index < headers.size(); ++index) {
        const auto match = field.match(headers[index]);
        const std::string name = match.captured(1).toStdString();
        if (!match.hasMatch() || !isOneLine(headers[index]))
            return Error{Tr::tr("Header number %1 should be one line of the form “Name: value”.").arg(index + 1)};
        if (ascii::isOneOf(ascii::lowered(name), {"content-length", "transfer-encoding", "connection", "upgrade"}))
            return Error{Tr::tr("The header %1 is Sitewalk's own to set.").arg(match.captured(1))};
        if (ascii::equalsIgnoringCase(name, "cookie"))
            cookieParts << match.captured(2);
        else
            result.set(name, match.captured(2).trimmed().toStdString());
    }
    for (QString& cookie : cookieParts) {
        cookie = cookie.trimmed();
        if (!cookie.contains('=') || !isOneLine(cookie))
            return Error{Tr::tr("Give each cookie as NAME=VALUE.")};
    }
    if (!cookieParts.isEmpty())
        result.set("Cookie", cookieParts.join("; ").toStdString());
    return result;
}

QStringList Credentials::kinds() const
{
    QStringList given;
    if (!user.isEmpty())
        given << "--user";
    for (const QString& header : headers)
        given << "--header " + header.section(':', 0, 0).trimmed().toLower();
    if (!cookies.isEmpty())
        given << "--cookie";
    if (!proxyUser.isEmpty())
        given << "--proxy-user";
    if (form.isWanted())
        given << "--login-url";
    given.removeDuplicates();
    return given;
}

} // namespace sitewalk
