#include "rules/written_redirect.h"

#include <QRegularExpression>

namespace sitewalk {

bool isNoRedirectStatus(const QString& word)
{
    static const QRegularExpression other(R"(^(?:[245]\d\d!?|gone)$)", QRegularExpression::CaseInsensitiveOption);
    return other.match(word).hasMatch();
}

} // namespace sitewalk
