#pragma once

#include "base/progress.h"
#include "project/database.h"

#include <QRegularExpression>

namespace sitewalk {

using SourceVisitor = std::function<Status(UrlId, const QString& address, const std::string& utf8)>;

// Of the site's 2xx pages.
Status forEachSource(Database& database, CrawlId crawl, const Progress& progress, const SourceVisitor& visit);

Result<QRegularExpression> compileSought(const QString& pattern, QRegularExpression::PatternOptions options);
// False if the expression gave up, which must not pass for no match.
bool forEachMatch(const QRegularExpression& regex, const QString& text,
                  const std::function<bool(const QRegularExpressionMatch&)>& use);
Error tooCostly(const QRegularExpression& regex, const QString& address);

} // namespace sitewalk
