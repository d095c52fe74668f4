#pragma once

#include "bots/bot_proof.h"
#include "support/clean_site.h"

// Sites for the tests of single checks.
namespace sitewalk::test {

QString sitemapEntry(const QString& path, const QString& date = {});
// The bot's one hit on /p got a 403.
CleanSite turnedAway(const QString& bot, BotProof proof);
CleanSite withSharedTokenAnd(const QString& group);
CleanSite withCanonicalsOn(const QString& origin);
// As if /p had been measured with those figures.
CleanSite measured(int lcp, double cls, int tbt, bool wasBusy = false);
// As if axe-core had reported that rule on /p.
CleanSite checkedByAxe(const QString& rule, bool needsReview = false);

// Crawls the site, and gives that check's state in the report "checks".
QString stateOn(const CleanSite& site, const QString& id);

} // namespace sitewalk::test
