#pragma once

#include "base/result.h"
#include "model/headers.h"

#include <QStringList>

namespace sitewalk {

// The site's own login form.
struct FormLogin {
    QString url;            // As typed: it may be a path. Empty for no such login.
    QStringList fields;     // "name=value"
    bool inBrowser = false; // The user signs in, and Sitewalk takes the session.

    bool isWanted() const { return !url.isEmpty(); }
    Status check() const;

    bool operator==(const FormLogin&) const = default;
};

// What a staging site asks for. These are secrets: never stored, and never part of a message.
struct Credentials {
    QString user;        // "name:password", for Basic authentication.
    QStringList headers; // "Name: value"
    QStringList cookies; // "name=value"
    QString proxyUser;   // "name:password"
    FormLogin form = {};

    // For the start URL's origin. It fails if any of the credentials is malformed.
    Result<Headers> toHeaders() const;
    // Which of them are given, in words that can be stored.
    QStringList kinds() const;
    bool signsIn() const { return !user.isEmpty() || !headers.isEmpty() || !cookies.isEmpty() || form.isWanted(); }

    bool operator==(const Credentials&) const = default;
};

} // namespace sitewalk
