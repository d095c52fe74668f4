#include "rehearse/rehearsal.h"

#include "bench/bench.h"
#include "bench/input_files.h"
#include "bench/shop_crawl.h"
#include "catalogue/catalogue.h"
#include "workflow/project.h"

namespace sitewalk::bench {
namespace {

constexpr int benchRules = 1000;

// Of ten rules, five move one page, three move all whose number begins alike, and two match nothing. OLD and NEW stand
// for paths, and DIGITS for the start of a number.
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
                             : kind < 5 || pattern.isEmpty() ? number * (pages / benchRules) + 1
                                                             : 1000 + number * 7;
            rule.replace("OLD", shopPath(page)).replace("NEW", shopPath((number * 31 + 2) % 900));
            rules += rule.replace("DIGITS", QString::number(page)) + '\n';
        }
        return rules + end;
    }
};

} // namespace

void benchRehearsal(const Order& order)
{
    const BenchDialect dialects[] = {
        {"Apache", ".htaccess", "Redirect 301 OLD NEW",
         "RewriteRule ^shop/DIGITS(\\d+-.*)$ /archive/DIGITS/$1 [R=301,L]", "RewriteEngine On\n",
         "RewriteCond %{REQUEST_FILENAME} !-f\nRewriteCond %{REQUEST_FILENAME} !-d\nRewriteRule . /index.php [L]\n"},
        {"nginx",
         "site.conf",
         "location = OLD { return 301 NEW; }",
         "rewrite ^/shop/DIGITS(\\d+-.*)$ /archive/DIGITS/$1 permanent;",
         {},
         "location / { try_files $uri $uri/ /index.php?$args; }\nlocation ~ \\.php$ { fastcgi_pass php; }\n"},
        {"Netlify", "_redirects", "OLD NEW 301!", "/shop/DIGITS* /archive/DIGITS/:splat 301!"},
        {"map", "map.csv", "OLD,NEW", {}}};
    const int pages = indexablePagesIn(order.project);
    const auto opened = openForReading(order.project);
    const auto crawl = opened ? opened->crawl({}) : opened.error();
    if (!crawl)
        throw Failure(crawl.error().message);
    // nginx refuses a file that has one location twice.
    if (pages < benchRules)
        throw Failure(QString("The shop needs a page for each of the %1 rules.").arg(benchRules));
    std::shared_ptr<const KnownSite> site;
    printFigure("reading the crawl",
                secondsOf([&] { site = std::make_shared<const KnownSite>(*opened->database, *crawl); }), "s");
    for (const BenchDialect& dialect : dialects) {
        const QString name = dialect.name;
        const PlannedChange change{dialect.text(pages), dialect.file};
        std::shared_ptr<const Rehearsal> made;
        printFigure(name + ", one rehearsal",
                    secondsOf([&] { made = rehearse(site, change, *opened->database, reports::urls()); }), "s");
        if (made->effects.ofUrls.empty())
            throw Failure("The rules change nothing. Is the project a crawl of the shop?");
        printCount(name + ", rows", std::ssize(made->effects.ofUrls));
        const QString file = order.scratch.filePath(dialect.file);
        writeInput(file, change.redirects.toUtf8());
        printUsage(name + ", the command", runCli({"rehearse", order.project, "--redirects", file}).usage);
    }
}

} // namespace sitewalk::bench
