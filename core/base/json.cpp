#include "base/json.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "base/tr.h"

namespace sitewalk {

Result<QJsonDocument> parseJson(const QByteArray& bytes, const QString& name)
{
    const auto encoding = unicodeEncodingOf(view(bytes));
    if (!encoding)
        return Error{Tr::tr("%1 is not saved as Unicode. Save it as UTF-8.").arg(name)};
    const QByteArray utf8 = toBytes(encoding->toUtf8(view(bytes)));
    QJsonParseError problem;
    QJsonDocument document = QJsonDocument::fromJson(utf8, &problem);
    if (document.isNull())
        return Error{Tr::tr("%1 is not valid JSON: %2 in line %3.")
                         .arg(name, problem.errorString(), QString::number(utf8.left(problem.offset).count('\n') + 1))};
    // Qt drops such a backslash, which turns a pattern or a Windows path into another.
    for (qsizetype at = utf8.indexOf('\\'); at >= 0; at = utf8.indexOf('\\', at + 2)) {
        if (!QByteArray(R"("\/bfnrtu)").contains(utf8.mid(at + 1, 1)))
            return Error{Tr::tr("%1 is not valid JSON: line %2 has a lone backslash. Write it twice, as \\\\.")
                             .arg(name, QString::number(utf8.left(at).count('\n') + 1))};
    }
    return document;
}

} // namespace sitewalk
