#pragma once

#include "base/result.h"
#include "html/forms.h"
#include "url/url.h"

#include <QStringList>

namespace sitewalk {

// A login form, ready to be sent.
struct FilledForm {
    Url action;
    QByteArray body; // As application/x-www-form-urlencoded.
    std::string passwordField;
};

// Chooses the page's login form and fills it with "name=value" pairs. "user" and "password" stand for its two boxes,
// whatever they are called. It fails where sending the form could only waste a try.
Result<FilledForm> fillLoginForm(const PageForms& page, const Url& url, const Encoding& encoding,
                                 const QStringList& values);

bool hasPasswordField(const PageForms& page, const std::string& name);
bool asksForSecondFactor(const PageForms& page);

// Adds the way out to the reason why Sitewalk cannot sign in by itself.
Error needsBrowser(const QString& reason);

} // namespace sitewalk
