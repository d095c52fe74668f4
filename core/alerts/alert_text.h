#pragma once

#include "alerts/alert.h"

#include <QJsonObject>

namespace sitewalk {

// One line, without any text of the site.
QString headlineOf(const Alert& alert);
// A few lines of plain text.
QString detailsOf(const Alert& alert);
// For Slack's and Mattermost's incoming webhooks, and for scripts.
QJsonObject webhookPayloadOf(const Alert& alert);

// A site's text as one short line in which no chat or mail program finds a link, a mention or markup:
// "https[:]//evil[.]com", "[@]channel". Paths stay readable.
QString defanged(const QString& siteText, qsizetype longest);

} // namespace sitewalk
