#include "bench/shop_crawl.h"

#include "bench/figures.h"

#include <algorithm>

namespace sitewalk::bench {
namespace {

QJsonObject summaryOfProject(const QString& project)
{
    return exportedRows(project, {"summary"}).at(0);
}

void checkCrawlOfShop(const Shop& shop, const QString& project)
{
    const ShopShape& shape = shop.shape();
    const int pages = shape.pages;
    const auto rowsOf = [&](const QStringList& arguments) { return std::ssize(exportedRows(project, arguments)); };

    const QJsonObject summary = summaryOfProject(project);
    expectCount("Indexable pages", summary["indexable"].toInt(), pages);
    expectCount("Pages", summary["pages"].toInt(), pages + planted::duplicate.countIn(pages));
    expectCount("Duplicates", rowsOf({"duplicates", "--filter", "copies"}), planted::duplicate.countIn(pages));
    expectCount("Redirects", rowsOf({"redirects"}), planted::redirect.countIn(pages));
    expectCount("Blocked URLs", rowsOf({"blocked"}), planted::blocked.countIn(pages));
    expectCount("Requests for blocked URLs", shop.forbiddenRequests(), 0);

    const std::vector<QJsonObject> errors = exportedRows(project, {"errors"});
    const auto withStatus = [&](int status) {
        return std::ranges::count_if(errors, [&](const QJsonObject& row) { return row["status"].toInt() == status; });
    };
    expectCount("URLs that return 404", withStatus(404), planted::notFound.countIn(pages));
    expectCount("URLs that return 410", withStatus(410), planted::gone.countIn(pages));
    expectCount("Errors", std::ssize(errors), withStatus(404) + withStatus(410));

    if (shape.isScripted)
        expectCount("Pages that were not rendered", rowsOf({"pages", "--where", "words <= 1000"}), 0);
    if (shape.hasImages)
        expectCount("Images", rowsOf({"images"}), pages);
    if (shape.hasSitemap)
        expectCount("Pages that no sitemap lists", rowsOf({"not-in-sitemap"}), 0);
}

} // namespace

QStringList flatOutCrawl(const QString& address, const QString& project)
{
    return {"crawl", address, "--project", project, "--connections", "32", "--rate", "0"};
}

ProgramRun crawlShop(const Shop& shop, const QString& project, const QStringList& flags, MemoryWatch watch)
{
    QStringList arguments = flatOutCrawl(shop.address(), project) << "--no-external";
    if (shop.shape().isScripted)
        arguments << "--render";
    ProgramRun run = runCli(arguments + flags, watch);
    checkCrawlOfShop(shop, project);
    return run;
}

int indexablePagesIn(const QString& project)
{
    return summaryOfProject(project)["indexable"].toInt();
}

} // namespace sitewalk::bench
