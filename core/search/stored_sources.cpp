#include "search/stored_sources.h"

#include "base/tr.h"
#include "project/page_reader.h"

namespace sitewalk {

Status forEachSource(Database& database, CrawlId crawl, const Progress& progress, const SourceVisitor& visit)
{
    const Transaction oneView(database);
    const QString where = " WHERE crawl_id = ? AND page_id AND body_id AND status BETWEEN 200 AND 299";
    const auto total = database.run("SELECT count(*) FROM visits" + where, crawl).single<std::size_t>();
    Statement rows = database.run(
        QString("SELECT url_id, url, %1 FROM visits v JOIN urls u ON u.id = url_id %2").arg(bodyColumns, bodyJoins) +
            where + " ORDER BY url_id",
        crawl);
    for (std::size_t done = 0; rows.next(); ++done) {
        if (!progress.step(Tr::tr("Reading the stored pages"), done, total) || progress.cancel.requested())
            return Cancel::error();
        if (Status visited = visit(rows.get<UrlId>(0), rows.get<QString>(1), readBody(rows, 2).utf8()); !visited)
            return visited;
    }
    return database.status();
}

Result<QRegularExpression> compileSought(const QString& pattern, QRegularExpression::PatternOptions options)
{
    const QRegularExpression regex(pattern, options);
    if (pattern.isEmpty())
        return Error{Tr::tr("Give something to search for.")};
    if (!regex.isValid())
        return Error{Tr::tr("“%1” is not a valid regular expression: %2.").arg(pattern, regex.errorString())};
    return regex;
}

bool forEachMatch(const QRegularExpression& regex, const QString& text,
                  const std::function<bool(const QRegularExpressionMatch&)>& use)
{
    for (qsizetype from = 0; from <= text.size();) {
        const auto match = regex.match(text, from, QRegularExpression::NormalMatch,
                                       QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.hasMatch() || !use(match))
            return match.isValid();
        from = std::max(match.capturedEnd(), match.capturedStart() + 1);
        from += from < text.size() && text[from].isLowSurrogate() ? 1 : 0;
    }
    return true;
}

Error tooCostly(const QRegularExpression& regex, const QString& address)
{
    return {Tr::tr("The regular expression “%1” takes too long on %2. Avoid a repetition inside a repetition.")
                .arg(regex.pattern(), address)};
}

} // namespace sitewalk
