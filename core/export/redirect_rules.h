#pragma once

#include "url/url.h"

#include <QString>

#include <vector>

namespace sitewalk {

struct RedirectRule {
    Url from;
    Url to;
    std::string fragment = {}; // With its "#".
};

enum class WebServer { Nginx, Apache };

struct LeftOutRedirect {
    enum class Cause {
        Loops,
        LoopsWithServer, // The server already redirects its target back.
        Conflicts,       // An earlier redirect sends the same URL elsewhere.
        TooLong,         // For the server's configuration.
        BadHost,         // The URL Standard allows quotes and braces in a host.
        NeverReached,    // The server refuses the URL before it looks at any rule.
    };

    Url from;
    Cause cause = Cause::Loops;

    // One line that names the URL and the cause.
    QString sentence() const;
};

struct ServerRedirects {
    QString text; // What was left out stands in it as comments.
    qint64 written = 0;
    std::vector<LeftOutRedirect> leftOut;
};

// Permanent redirects of exactly these URLs; one without a query holds with any query. One on the site's own host
// holds on the server's other hosts too, unless another redirect leads there. existing has the redirects that the
// server was seen to make.
ServerRedirects redirectsFor(WebServer server, const std::vector<RedirectRule>& rules, const Url& site,
                             const std::vector<RedirectRule>& existing = {});

} // namespace sitewalk
