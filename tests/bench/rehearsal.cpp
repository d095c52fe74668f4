#include "rehearse/rehearsal.h"

#include "bench/bench.h"
#include "catalogue/catalogue.h"
#include "workflow/project.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTemporaryDir>

namespace sitewalk::bench {
namespace {

constexpr int benchRules = 1000;

// Of ten rules, five move one page, three move all whose number begins alike, and two match nothing. %1 is the old
// page's number, and %2 the new one's.
struct BenchDialect {
    const char* name;
    const char* file;
    QString single;
    QString pattern;
    QString start = {};
    QString end = {};

    QString text(int pages) const
    {
        QString rules = start;
        for (int number = 0; number < benchRules; ++number) {
            const int kind = number % 10;
            QString rule = kind >= 5 && kind != 9 && !pattern.isEmpty() ? pattern : single;
            const int page = kind >= 8                       ? pages * 10 + number
                             : kind < 5 || pattern.isEmpty() ? (number * 97 + 13) % pages
                                                             : 1000 + number * 7;
            rules += rule.replace("%1", QString::number(page)).replace("%2", QString::number((number * 31 + 2) % 900)) +
                     '\n';
        }
        return rules + end;
    }
};

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.elapsed()) / 1000;
}

} // namespace

bool benchRehearsal(int pages, const QString& project)
{
    if (!QFile::exists(project) && !benchCrawl({pages}, project, {"--no-keep-bodies"}))
        return false;
    const BenchDialect dialects[] = {
        {"Apache", ".htaccess", "Redirect 301 /story/%1 /story/%2",
         "RewriteRule ^story/%1(\\d+)$ /archive/%1/$1 [R=301,L]", "RewriteEngine On\n",
         "RewriteCond %{REQUEST_FILENAME} !-f\nRewriteCond %{REQUEST_FILENAME} !-d\nRewriteRule . /index.php [L]\n"},
        {"nginx",
         "site.conf",
         "location = /story/%1 { return 301 /story/%2; }",
         "rewrite ^/story/%1(\\d+)$ /archive/%1/$1 permanent;",
         {},
         "location / { try_files $uri $uri/ /index.php?$args; }\nlocation ~ \\.php$ { fastcgi_pass php; }\n"},
        {"Netlify", "_redirects", "/story/%1 /story/%2 301!", "/story/%1* /archive/%1/:splat 301!"},
        {"map", "map.csv", "/story/%1,/story/%2", {}}};
    const auto opened = openForReading(project);
    const auto crawl = opened ? opened->crawl({}) : opened.error();
    if (!crawl)
        return false;
    std::shared_ptr<const KnownSite> site;
    printFigure("reading the crawl",
                secondsOf([&] { site = std::make_shared<const KnownSite>(*opened->database, *crawl); }), "s");
    const QTemporaryDir folder;
    for (const BenchDialect& dialect : dialects) {
        const PlannedChange change{dialect.text(pages), dialect.file};
        std::shared_ptr<const Rehearsal> made;
        printFigure(QString(dialect.name) + ", one rehearsal",
                    secondsOf([&] { made = rehearse(site, change, *opened->database, reports::urls()); }), "s");
        printFigure(QString(dialect.name) + ", rows", static_cast<double>(made->effects.ofUrls.size()), "");
        QFile file(folder.filePath(dialect.file));
        if (!file.open(QIODevice::WriteOnly) || file.write(change.redirects.toUtf8()) < 0 || !file.flush() ||
            !measureProgram(QString(dialect.name) + ", the command",
                            {SITEWALK_CLI, "rehearse", project, "--redirects", file.fileName()}))
            return false;
    }
    return true;
}

} // namespace sitewalk::bench
