#include "base/ascii.h"
#include "rules/dialects.h"
#include "rules/required_text.h"
#include "rules/rule_tester.h"
#include "support/fixture.h"

#include <QRandomGenerator>

using namespace sitewalk;
using namespace sitewalk::rules;

namespace {

// "301 /new", "410", "passed", "rewritten /x", "unknown file-on-disk 3", or "invalid 2".
QString answerOf(const QString& file, const QString& address, rules::Request request = {})
{
    const RuleSet rules = parseRules(dialectOf(file, "_redirects"), file);
    RuleTester tester(rules, {"Crawler", "Mozilla/5.0 (iPhone)"});
    for (const Remark& remark : tester.check()) {
        if (remark.severity == Severity::Error)
            return "invalid " + QString::number(remark.line);
    }
    request.url = *Url::parse("https://example.com/")->resolve(address.toStdString());
    const Answer answer = tester.answerTo(request);
    if (answer.kind == Answer::Kind::Unknown)
        return QString("unknown %1 %2").arg(enumEntry(answer.uncertainty.doubt).key).arg(answer.uncertainty.line);
    if (answer.kind != Answer::Kind::Passed)
        return (QString::number(answer.status) + ' ' + answer.target.toString().remove("https://example.com"))
            .trimmed();
    if (!answer.robotsHeaders.empty())
        return toQString(answer.robotsHeaders.front().value);
    return answer.rewrite && answer.rewrite->weight() == 3 ? "rewritten " + toQString(answer.rewrite->path) : "passed";
}

void addCase(const char* name, const QString& file, const QString& address, const QString& expected)
{
    QTest::newRow(name) << file << address << expected;
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    // What the comparison with the real servers does not generate, and what has to stay unknown.
    void answers_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("expected");
        const QString on = "RewriteEngine On\n";
        const QString frontController =
            "RewriteCond %{REQUEST_FILENAME} !-f\nRewriteCond %{REQUEST_FILENAME} !-d\nRewriteRule . /index.php [L]\n";
        addCase("front controller", on + frontController, "/2026/post/", "passed");
        addCase("above it", on + "RewriteRule ^old$ /new [R=301,L]\n" + frontController, "/old?a=1", "301 /new?a=1");
        addCase("below it", on + frontController + "RewriteRule ^old$ /new [R=301,L]", "/old",
                "unknown file-on-disk 3");
        addCase("above it without L", on + "RewriteRule ^old$ /new [R=301]\nRewriteRule . /index.php [END]", "/old",
                "unknown redirect-overwritten 2");
        addCase("path after the script",
                on + "RewriteCond %{REQUEST_FILENAME} !-f\nRewriteRule ^(.*)$ index.php/$1 [L]", "/a/b", "passed");
        addCase("single-page application", on + "RewriteCond %{REQUEST_FILENAME} !-f\nRewriteRule ^ /index.html [L]",
                "/a", "passed");
        addCase("without an extension", on + "RewriteCond %{REQUEST_FILENAME}.html -f\nRewriteRule ^(.*)$ $1.html [L]",
                "/a", "passed");
        addCase("into a folder", on + "RewriteRule ^(.*)$ public/$1 [L]", "/a", "unknown endless-rewrite 2");
        addCase("R forgotten", on + "RewriteRule ^old$ /new [L]", "/old", "rewritten /new");
        addCase("engine not on", "RewriteRule ^old$ /new [R=301,L]", "/old", "unknown engine-not-on 1");
        addCase("engine off", "RewriteEngine Off\nRewriteRule ^old$ /new [R=301,L]", "/old", "passed");
        addCase("no base", on + "RewriteRule ^old$ new [R=301,L]", "/old", "unknown no-rewrite-base 2");
        addCase("in a folder", on + "RewriteBase /blog/\nRewriteRule ^old$ new [R=301,L]", "/blog/old",
                "301 /blog/new");
        addCase("outside that folder", on + "RewriteBase /blog/\nRewriteRule ^old$ new [R=301,L]", "/old", "passed");
        addCase("phones", on + "RewriteCond %{HTTP_USER_AGENT} iphone [NC]\nRewriteRule ^a$ /m [R,L]", "/a",
                "unknown visitor 2");
        addCase("proxy header", on + "RewriteCond %{HTTP:X-Forwarded-Proto} !https\nRewriteRule ^ /x [R,L]", "/a",
                "unknown unknown-value 2");
        addCase("time", on + "RewriteCond %{TIME} >20270101\nRewriteRule ^a$ /x [R,L]", "/a", "unknown unsupported 2");
        addCase("untouched by it", on + "RewriteCond %{TIME} >20270101\nRewriteRule ^a$ /x [R,L]", "/b", "passed");
        addCase("RewriteMap", on + "RewriteRule ^a/(.*) ${moved:$1} [R,L]", "/a/1", "unknown unknown-value 2");
        addCase("misspelt", "Redirect 301 /a /b\nRedirct 301 /c /d", "/x", "unknown unsupported 2");
        addCase("If", "<If \"%{HTTP_HOST} == 'x'\">\nRedirect 301 /a /b\n</If>", "/a", "unknown unsupported 1");
        addCase("other module", "<IfModule LiteSpeed>\nRedirect 301 /a /b\n</IfModule>", "/a", "unknown module 1");
        addCase("without mod_rewrite", "<IfModule !mod_rewrite.c>\nRedirect 301 /a /b\n</IfModule>", "/a", "passed");
        addCase("index file", "Redirect 301 /index.html /", "/", "unknown index-file 1");
        addCase("blocked addresses", "Order allow,deny\nDeny from 192.0.2.1\nAllow from all", "/a", "passed");
        addCase("login", "<Files admin.php>\nAuthType Basic\nRequire valid-user\n</Files>", "/admin.php", "401");
        addCase("header", "<FilesMatch \\.pdf$>\nHeader set X-Robots-Tag \"noindex\"\n</FilesMatch>", "/a/b.pdf",
                "noindex");
        addCase("error page elsewhere", "ErrorDocument 410 https://example.com/\nRedirect gone /a", "/a",
                "unknown error-page 1");
        addCase("virtual host",
                "<VirtualHost *:80>\nServerName example.com\nRedirect 301 / https://x.test/\n</VirtualHost>\n"
                "<VirtualHost *:443>\nServerName example.com\n" +
                    on + "RewriteRule ^/a$ /b [R=301]\n</VirtualHost>",
                "/a", "301 /b");
        addCase("space in flags", on + "RewriteRule ^a$ /b [R=301, L]", "/x", "invalid 2");
        addCase("bad flag", on + "RewriteRule ^a$ /b [R=301,X]", "/x", "invalid 2");
        addCase("bad pattern", on + "\nRewriteRule ^(a$ /b [R]", "/x", "invalid 3");
        addCase("space in a path", "Redirect 301 /a b /c", "/x", "invalid 1");
        addCase("relative target", "Redirect 301 /a b", "/x", "invalid 1");
        addCase("open section", "<Files a>\nRedirect 301 /a /b", "/x", "invalid 1");
        addCase("header by a variable", "SetEnvIf Request_URI ^/tag/ NI\nHeader set X-Robots-Tag noindex env=NI",
                "/tag/a/", "noindex");
        addCase("header of an index file", "<Files index.html>\nHeader set X-Robots-Tag noindex\n</Files>", "/a/",
                "unknown index-file 2");
        addCase("header above a front controller",
                "<Files *.pdf>\nHeader set X-Robots-Tag noindex\n</Files>\n" + on + frontController, "/a.pdf",
                "noindex");
        addCase("folder after the script",
                on + "RewriteCond %{REQUEST_FILENAME} !-f\nRewriteRule ^(.*)$ index.php/$1 [L]", "/a/b/", "passed");
        addCase("scripts in lower folders", on + "RewriteRule /.*\\.php$ - [F]", "/a/", "passed");
        addCase("capture of an expression",
                on + "RewriteCond expr \"%{REQUEST_URI} =~ /(.*)/\"\nRewriteRule [A-Z] %1 [R,L]", "/A",
                "unknown unknown-value 3");
        addCase("open IfModule", "<IfModule mod_alias.c>\nRedirect 301 /a /b", "/a", "301 /b");
        addCase("mixed options", "Options +FollowSymLinks Indexes", "/a", "invalid 1");
        addCase("options after All", "Options All -Indexes\nRedirect 301 /a /b", "/a", "301 /b");
        addCase("unquoted header", "Header set Cache-Control max-age=600, public", "/a", "invalid 1");
        addCase("not for .htaccess", "Redirect 301 /a /b\n<Directory /srv>\n</Directory>", "/a", "invalid 2");
        addCase("continued line", "Redirect 301 \\\r\n /a /b\r\n", "/a", "301 /b");

        const QString php = "index index.php;\nlocation / { try_files $uri $uri/ /index.php?$args; }\n"
                            "location ~ \\.php$ { include fastcgi_params; fastcgi_pass unix:/run/php; }\n";
        addCase("nginx and PHP", php, "/2026/post/", "passed");
        addCase("location of the index file", php + "location = /index.php { return 301 /; }", "/",
                "unknown index-file 4");
        addCase("named location", "location / { try_files $uri @moved; }\nlocation @moved { return 301 /new; }", "/a",
                "unknown file-on-disk 1");
        addCase("include", "location /a { include more.conf; }", "/a/b", "unknown unsupported 1");
        addCase("beside the include", "location /a { include more.conf; }", "/b", "passed");
        addCase("slash for a proxy", "location /app/ { proxy_pass http://app; }", "/app?x", "301 /app/?x");
        const QString servers =
            "server { listen 80; server_name .example.com; return 301 https://$host$request_uri; }\n"
            "server { listen 443 ssl; server_name www.example.com; return 301 https://example.com$request_uri; }\n"
            "server { listen 443 ssl; server_name example.com; location = /a { return 410; } }";
        addCase("server for http", servers, "http://example.com/a", "301 /a");
        addCase("server for www", servers, "https://www.example.com/a", "301 /a");
        addCase("server for the site", servers, "/a", "410");
        addCase("only one for http", "server { listen 80; return 301 https://$host$request_uri; }", "/a",
                "unknown behind-proxy 1");
        addCase("entries without their map", "/old /new;\n~^/a/(.*) /b/$1;", "/a/7", "301 /b/7");
        addCase("maps of one another", "map $a $b { default $a; }\nmap $b $a { default $b; }\nreturn 301 /$a;", "/",
                "unknown unknown-value 3");
        addCase("inherited header", "add_header X-Robots-Tag noindex;\nlocation /a { expires 1d; }", "/a", "noindex");
        addCase("replaced header", "add_header X-Robots-Tag noindex;\nlocation /a { add_header A b; }", "/a", "passed");
        addCase("header from a map", "map $uri $r { /a noindex; }\nserver { add_header X-Robots-Tag $r; }", "/a",
                "noindex");
        addCase("no header from a map", "map $uri $r { /a noindex; }\nserver { add_header X-Robots-Tag $r; }", "/b",
                "passed");
        addCase("no folder is tried", "location / { try_files $uri $uri.html =404; }", "/", "404");
        addCase("an index file is tried", "location / { try_files $uri $uri/index.html =404; }", "/", "passed");
        addCase("if within if", "if ($a) {\nif ($b) { return 410; } }", "/x", "invalid 2");
        addCase("key twice", "map $uri $a {\n/a /b;\n/A /c;\n}", "/x", "invalid 3");
        addCase("no semicolon", "root /srv\nrewrite ^/a$ /b permanent;", "/x", "invalid 1");
        addCase("unquoted braces", "rewrite ^/(\\d{4})$ /b permanent;", "/x", "invalid 1");
        addCase("location twice", "location /a { }\nlocation /a { }", "/x", "invalid 2");

        addCase("Netlify", "/old /new", "/old/?a=1", "301 /new?a=1");
        addCase("case", "/old /new", "/Old", "passed");
        addCase("splat", "/a/* /b/:splat 302", "/a/x/y%20z", "302 /b/x/y%20z");
        addCase("empty splat", "/a/* /b/:splat", "/a", "301 /b/");
        addCase("placeholders", "/n/:year/:slug /:slug/:year", "/n/2026/mug/", "301 /mug/2026");
        addCase("argument", "/s id=:id /p/:id 301", "/s?id=7", "301 /p/7");
        addCase("argument missing", "/s id=:id /p/:id 301", "/s", "passed");
        addCase("other host", "https://www.example.com/* https://example.com/:splat 301!", "/a", "passed");
        addCase("country", "/ /de 302 Country=de", "/", "unknown visitor 1");
        addCase("fallback", "/* /index.html 200\n/a /b", "/a", "passed");
        addCase("missing pages", "/* /404.html 404", "/a", "passed");
        addCase("own target", "/blog/* /blog/old/:splat", "/blog/a", "unknown file-on-disk 1");
        addCase("own target, forced", "/blog/* /blog/old/:splat 301!", "/blog/a", "301 /blog/old/a");
        addCase("bad line", "/a\n/b /c", "/b", "301 /c");
    }

    void answers()
    {
        QFETCH(QString, file);
        QFETCH(QString, address);
        QTEST(answerOf(file, address), "expected");
    }

    void whatIsKnownOfAUrlSettlesTestsOfTheDisk()
    {
        const QString missing = "RewriteEngine On\nRewriteCond %{REQUEST_FILENAME} !-f\nRewriteRule ^a$ /b [R=301,L]";
        QCOMPARE(answerOf(missing, "/a"), "unknown file-on-disk 2");
        QCOMPARE(answerOf(missing, "/a", {.isRemoved = true}), "301 /b");
        const QString html = "rewrite ^/(.*)\\.html$ /$1 permanent;";
        QCOMPARE(answerOf(html, "/shop/"), "unknown index-file 1");
        QCOMPARE(answerOf(html, "/shop/", {.isGenerated = true}), "passed");
    }

    void aPatternThatBacktracksIsUnknownAndThenGivenUp()
    {
        const RuleSet rules = parseRules(Dialect::Nginx, "rewrite ^/(a|aa)+\\d /b permanent;");
        RuleTester tester(rules, {"Crawler"});
        const auto answerTo = [&](const std::string& path) {
            return tester.answerTo({*Url::parse("http://h/" + path)});
        };
        QCOMPARE(answerTo("a1").status, 301);
        int tries = 0;
        for (; tries < 1'000'000 && answerTo("a1").kind != Answer::Kind::Unknown; ++tries)
            QCOMPARE(answerTo(std::string(300, 'a') + "x1").uncertainty.doubt, Doubt::SlowPattern);
        QVERIFY(tries < 1'000'000);
    }

    void whatMatchesHoldsTheRequiredText()
    {
        const QStringList pieces =
            QString(
                R"(a b ab / . ? * + +? {2} {0,1} ( ( ) ) | (?: (?! (?i) [ab] []a] [^/] \. \d \x61 \b ^ $ \Q \E B (?x) \1 {)")
                .split(' ');
        QRandomGenerator random(20);
        int matches = 0;
        for (int round = 0; round < 30'000; ++round) {
            std::string pattern;
            for (int left = random.bounded(1, 9); left > 0; --left)
                pattern += pieces[random.bounded(pieces.size())].toStdString();
            Regex regex(pattern, {});
            for (int tries = regex.error().isEmpty() ? 12 : 0; tries > 0; --tries) {
                std::string subject;
                for (int left = random.bounded(7); left > 0; --left)
                    subject += "aabbB/.1"[random.bounded(8)];
                if (regex.match(subject) != Regex::Match::Yes)
                    continue;
                ++matches;
                const auto isHeld = [&](const std::string& text) {
                    return std::ranges::all_of(ascii::split(text, "*$"), [&](auto piece) {
                        return ascii::lowered(subject).find(piece) != std::string::npos;
                    });
                };
                QVERIFY2(std::ranges::any_of(textsRequiredBy(pattern), isHeld),
                         qPrintable(QString("%1 on %2").arg(pattern.c_str(), subject.c_str())));
            }
        }
        QVERIFY(matches > 10'000);
        QCOMPARE(textsRequiredBy("^/(Shop|blog)/old-\\d"), (std::vector<std::string>{"*/shop/old-*", "*/blog/old-*"}));
    }
};

QTEST_GUILESS_MAIN(AnswersTest)
#include "answers_test.moc"
