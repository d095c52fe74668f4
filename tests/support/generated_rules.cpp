#include "support/generated_rules.h"

namespace sitewalk::test {

QStringList GeneratedRules::files()
{
    return {"index.html",           "index.php",       "mug.html", "shop/index.html", "shop/mug.html",
            "shop/sale/index.html", "blog/index.html", "blog/7"};
}

QString GeneratedRules::word()
{
    return oneOf({"shop", "shop", "blog", "old", "sale", "mug", "news", "en"});
}

QString GeneratedRules::path()
{
    return oneIn(3) ? word() + '/' + word() : word();
}

QString GeneratedRules::host()
{
    return oneOf({"example.com", "example.com", "www.example.com"});
}

QString GeneratedRules::target()
{
    QString text;
    for (int segments = oneIn(40) ? 0 : m_random.bounded(1, 4); segments > 0; --segments) {
        text += oneIn(40) ? "//" : "/";
        text += !oneIn(4) ? word() : oneOf({"7",      "2026",  "Shop", "mug.html", "page.php", "a%20b",  "%C5%BE",
                                            "%c5%be", "a+b",   "a&b",  "x%3Fy",    "50%25",    "%73hop", "a%23b",
                                            "a;b",    "a,b=c", "~x",   "(1)",      "a%2Bb",    "%5Bx%5D"});
    }
    if (text.isEmpty() || oneIn(6))
        text += '/';
    return text + (oneIn(3) ? '?' + oneOf({"id=7", "id=12&page=2", "page=2&id=7", "q=a%20b", "q=a+b&", "utm_source=x",
                                           "ID=7", "id="})
                            : "");
}

QString GeneratedRules::pattern()
{
    const QString start =
        oneIn(8) ? oneOf({"(shop|blog)", "(?:en/)?" + word(), "[a-z]+/" + word(), "([^/]+)/" + word()}) : path();
    return start + oneOf({"$", "/?$", "/(.*)$", "/(.+)$", "(/.*)?$", "/([0-9]+)$", "/([^/]+)/?$", "/([^/]+)/([^/]+)",
                          "(.*)", "/(.*)\\.html$", ""});
}

QString GeneratedRules::destination()
{
    return oneOf({"/", "/", "/", "/", "https://new.example/", "http://www.example.com/"}) +
           oneOf({"store", "store/$1", "store/$1", "p/$2/$1", "$1", word(), word() + "/$1", "a%20b", "", "ž"}) +
           oneOf({"", "", "", "", "", "?", "?from=old", "?item=$1", "#top"});
}

QString GeneratedRules::rewriteCond()
{
    if (oneIn(20))
        return "RewriteCond %{REQUEST_FILENAME} " + oneOf({"!-f", "!-d", "-f"});
    const QString test = oneOf({"%{HTTP_HOST} ^www\\.(.+)$",
                                "%{HTTP_HOST} !^www\\.",
                                "%{HTTP_HOST} =example.com",
                                "%{HTTPS} off",
                                "%{HTTPS} =on",
                                "%{QUERY_STRING} ^id=7$",
                                "%{QUERY_STRING} (?:^|&)id=([0-9]+)",
                                "%{QUERY_STRING} !page",
                                "%{QUERY_STRING} ^$",
                                "%{QUERY_STRING} ^q=(.*)",
                                "%{REQUEST_URI} !^/" + path(),
                                "%{REQUEST_URI} ^/(" + word() + ")/",
                                "%{REQUEST_URI} !/$",
                                "%{THE_REQUEST} \\s/+" + word() + "[\\s?/]",
                                "%{THE_REQUEST} \"^GET /([^ ?]+)\"",
                                "%{REQUEST_METHOD} !POST",
                                "%{HTTP_USER_AGENT} badbot",
                                "%{HTTP_REFERER} ^$",
                                "%{ENV:REDIRECT_STATUS} ^$",
                                "$1 !^mug",
                                "%{HTTP_HOST}%{REQUEST_URI} ^www[^/]+/shop"});
    return "RewriteCond " + test + oneOf({"", "", "", " [NC]", " [OR]", " [NC,OR]"});
}

QString GeneratedRules::rewriteRule()
{
    QString text;
    for (int conditions = oneIn(2) ? 0 : m_random.bounded(1, 4); conditions > 0; --conditions)
        text += rewriteCond() + '\n';
    text += "RewriteRule " +
            (oneIn(12) ? oneOf({"^(.*)$", "^", "(.+)/$", "\\.html$", "!^" + word()})
                       : (oneIn(8) ? "^/?" : "^") + pattern()) +
            ' ';
    QStringList flags;
    if (oneIn(6)) {
        text += '-';
        flags << oneOf({"G", "F", "L", "R=451", "S=1", "C", "END"});
    } else if (oneIn(6)) {
        text += oneOf({"/index.php", "index.php?p=$1", "/mug.html", "/" + word() + "/$1", word(), "/shop/$1"});
        flags << (oneIn(8) ? oneOf({"DPI", "NC"}) : oneOf({"L", "L", "END"}));
    } else {
        text +=
            oneIn(8)
                ? oneOf({"/to/%1", "/x?id=%1", "https://%{HTTP_HOST}%{REQUEST_URI}", "store/$1", "/s?%{QUERY_STRING}"})
                : destination();
        flags << oneOf({"R=301", "R=301", "R=301", "R", "R=308", "redirect=permanent"});
        if (!oneIn(20))
            flags << "L";
    }
    for (const char* flag : {"NC", "QSA", "QSD", "NE", "B"}) {
        if (oneIn(7))
            flags << flag;
    }
    return text + " [" + flags.join(',') + ']';
}

QString GeneratedRules::htaccess()
{
    QStringList lines{"RewriteEngine On"};
    if (!oneIn(4))
        lines << "RewriteBase /";
    for (int rules = m_random.bounded(2, 9); rules > 0; --rules) {
        const QString status = oneOf({"301 ", "301 ", "permanent ", "", "307 "});
        if (oneIn(5))
            lines << "Redirect " + status + '/' + path() + oneOf({" ", " ", "/ "}) + destination().remove('$');
        else if (oneIn(5))
            lines << "RedirectMatch " + status + "^/" + pattern() + ' ' + destination();
        else if (oneIn(15))
            lines << oneOf({"Redirect gone /" + path(), "RedirectMatch 410 ^/" + pattern(),
                            "<Files \"mug.*\">\nRequire all denied\n</Files>",
                            "<FilesMatch \"^(7|2026)$\">\nOrder allow,deny\nDeny from all\n</FilesMatch>",
                            "SetEnvIf Request_URI ^/news closed\nDeny from env=closed"});
        else
            lines << rewriteRule();
    }
    if (oneIn(3))
        lines
            << "RewriteCond %{REQUEST_FILENAME} !-f\nRewriteCond %{REQUEST_FILENAME} !-d\nRewriteRule . /index.php [L]";
    return lines.join('\n') + '\n';
}

QString GeneratedRules::nginxStep(int depth)
{
    const auto returned = [this] {
        return "return " + oneOf({"301", "301", "302", "308"}) + " \"" +
               (oneIn(3) ? oneOf({"https://$host$request_uri", "/to$uri$is_args$args",
                                  "$scheme://example.com/p/$arg_id", "/n/$name"})
                         : destination()) +
               "\";";
    };
    if (depth < 2 && oneIn(4)) {
        const QString test = oneOf({"$host = www.example.com", "$host != example.com", "$arg_id", "$arg_id = 7",
                                    "$args ~ \"^id=(\\d+)\"", "$moved", "$request_uri ~* \"^/" + pattern() + '"',
                                    "$uri !~ ^/" + word(), "$scheme = https", "$http_user_agent ~* badbot", "$name = x",
                                    oneIn(3) ? "!-e $request_filename" : "$is_args"});
        return "if (" + test + ") { " +
               (test == "$moved" ? "return 301 $moved;"
                : oneIn(2)       ? returned()
                                 : nginxStep(2)) +
               " }";
    }
    if (depth > 0 && oneIn(2))
        return oneIn(5) ? oneOf({"return 410;", "return 451;", "break;"}) : returned();
    if (oneIn(10))
        return oneOf({"set $name x;", "set $args \"\";", "set $name $arg_id;"});
    const QString rule = "rewrite \"" + (oneIn(8) ? "(?i)^/" : QString("^/")) +
                         (oneIn(10) ? "(?<name>" + word() + ")/" : "") + pattern() + "\" \"";
    if (oneIn(4))
        return rule + oneOf({"/index.php?p=$1", "/mug.html", '/' + word() + "/$1", '/' + word() + '?'}) + "\" " +
               oneOf({"last", "last", "break", ""}) + ';';
    return rule + destination() + "\" " + oneOf({"permanent", "permanent", "redirect"}) + ';';
}

QString GeneratedRules::nginxLocation(const QString& outer, int depth)
{
    const QString modifier = oneOf({"", "", "=", "^~", "~", "~*"});
    const bool isPattern = modifier.startsWith('~');
    const QString where = isPattern ? (oneIn(4) ? oneOf({"\\.html$", "\\.php$", "/(mug|7)"}) : "^/" + pattern())
                                    : outer + '/' + path() + (oneIn(3) ? "/" : "");
    if (m_locations.contains(where))
        return {};
    m_locations << where;
    QString body = oneIn(10) ? oneOf({"deny all;", "internal;", "try_files $uri =404;"}) : "";
    for (int steps = m_random.bounded(3); steps > 0; --steps)
        body += nginxStep(1) + '\n';
    if (depth == 0 && !isPattern && modifier != "=" && !where.endsWith('/') && oneIn(2))
        body += nginxLocation(where, 1);
    return "location " + modifier + " \"" + where + "\" {\n" + body + "}\n";
}

GeneratedRules::Nginx GeneratedRules::nginx()
{
    m_locations.clear();
    Nginx config{"map " + oneOf({"$uri", "$request_uri"}) + " $moved {\n", "set $name \"\";\n"};
    for (int entries = m_random.bounded(7); entries > 0; --entries) {
        const QString key = oneIn(2) ? '/' + path() : oneOf({"~^/", "~*^/"}) + pattern();
        if (!config.maps.contains('"' + key + '"'))
            config.maps += '"' + key + "\" \"" + destination() + "\";\n";
    }
    config.maps += "}\n";
    for (int parts = m_random.bounded(2, 10); parts > 0; --parts)
        config.server += oneIn(2) ? nginxStep(0) + '\n' : nginxLocation({}, 0);
    if (oneIn(3))
        config.server += "index index.html index.php;\nlocation / { try_files $uri $uri/ " +
                         oneOf({"=404", "/index.php?$args"}) + "; }\n";
    return config;
}

} // namespace sitewalk::test
