#include "support/check_cases.h"

namespace sitewalk::test {

QString sitemapEntry(const QString& path, const QString& date)
{
    return "<url><loc>@" + path + "</loc><lastmod>" + date + "</lastmod></url>";
}

CleanSite turnedAway(const QString& bot, BotProof proof)
{
    return CleanSite().stored(
        QString(
            "INSERT INTO log_visits SELECT NULL, id, '%1', 1, 0, unixepoch(), 403, 0, 1, NULL FROM urls WHERE url LIKE '%/p';"
            "INSERT INTO log_addresses VALUES (1, '%1', '192.0.2.1', 1, %2, NULL, 0, NULL)")
            .arg(bot)
            .arg(raw(proof)));
}

CleanSite withSharedTokenAnd(const QString& group)
{
    return CleanSite().robots("Disallow:\n\nUser-agent: __usage_ai-training\nDisallow: /\n\nUser-agent: " + group);
}

CleanSite withCanonicalsOn(const QString& origin)
{
    CleanSite site;
    for (const QString path : {"/", "/p", "/q"})
        site.on(path).canonical(origin + path);
    return site;
}

CleanSite measured(int lcp, double cls, int tbt, bool wasBusy)
{
    return CleanSite().stored(
        QString(
            "INSERT INTO speed_results (crawl_id, url_id, device, is_sample, measured_at, withheld_requests, has_result, lcp_ms, cls, tbt_ms, was_busy) "
            "SELECT 1, id, 0, 1, 0, 0, 1, %1, %2, %3, %4 FROM urls WHERE url LIKE '%/p'")
            .arg(lcp)
            .arg(cls)
            .arg(tbt)
            .arg(wasBusy));
}

CleanSite checkedByAxe(const QString& rule, bool needsReview)
{
    return CleanSite().stored(
        QString(
            "INSERT INTO accessibility_results (crawl_id, url_id, device, is_sample, measured_at, withheld_requests, has_result) SELECT 1, id, 0, 1, 0, 0, 1 FROM urls WHERE url LIKE '%/p';"
            "INSERT INTO accessibility_issues (crawl_id, url_id, rule, needs_review, selector, element) SELECT 1, url_id, '%1', %2, 'p', 'p' FROM accessibility_results")
            .arg(rule)
            .arg(needsReview));
}

QString stateOn(const CleanSite& site, const QString& id)
{
    Fixture fixture;
    site.crawl(fixture);
    const Rows checks = fixture.report("checks");
    const auto row = std::ranges::find(checks, id, [](const QJsonObject& check) { return check["check"].toString(); });
    return row == checks.end() ? QString() : (*row)["state"].toString();
}

} // namespace sitewalk::test
