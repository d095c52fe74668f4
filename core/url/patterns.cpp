#include "url/patterns.h"

#include "base/tr.h"
#include "url/typed_address.h"

namespace sitewalk {

Result<UrlPatterns> UrlPatterns::compile(const QStringList& patterns)
{
    UrlPatterns result;
    for (const QString& pattern : patterns) {
        const QRegularExpression& expression = result.m_patterns.emplace_back(pattern);
        if (!expression.isValid()) {
            return Error{Tr::tr("The pattern “%1” is not a valid regular expression: %2. Write \\? for a question "
                                "mark and .* for any text.")
                             .arg(pattern, expression.errorString())};
        }
    }
    return result;
}

std::optional<QString> UrlPatterns::match(const Url& url) const
{
    if (isEmpty())
        return std::nullopt;
    const QString written = url.toString();
    const QString readable = written.contains('%') ? readableUrl(written) : QString();
    for (const QRegularExpression& pattern : m_patterns) {
        if (pattern.match(written).hasMatch() || (!readable.isEmpty() && pattern.match(readable).hasMatch()))
            return pattern.pattern();
    }
    return std::nullopt;
}

} // namespace sitewalk
