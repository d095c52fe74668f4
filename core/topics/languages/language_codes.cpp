#include "topics/languages/language_codes.h"

#include "base/ascii.h"

#include <QRegularExpression>

#include <unicode/uchar.h>
#include <unicode/uloc.h>

#include <map>

namespace sitewalk {
namespace {

bool isInIsoList(const char* const* list, const QString& code)
{
    for (; *list; ++list) {
        if (code.compare(QLatin1String(*list), Qt::CaseInsensitive) == 0)
            return true;
    }
    return false;
}

// ICU's list leaves out two codes of ISO 639-1 that it has replaced.
bool isLanguageCode(const QString& code)
{
    return isInIsoList(uloc_getISOLanguages(), code) || code == "tl" || code == "bh";
}

bool isScriptCode(const QString& code)
{
    return u_getPropertyValueEnum(UCHAR_SCRIPT, qPrintable(code)) != UCHAR_INVALID_CODE;
}

} // namespace

bool isValidHreflang(const std::string& code)
{
    static const QRegularExpression form("^([a-z]{2})(?:-([a-z]{4}))?(?:-([a-z]{2}))?$");
    thread_local std::map<std::string, bool> known;
    const auto [entry, isNew] = known.try_emplace(ascii::lowered(code));
    if (const auto match = isNew ? form.match(toQString(entry->first)) : QRegularExpressionMatch(); match.hasMatch())
        entry->second = isLanguageCode(match.captured(1)) &&
                        (match.captured(2).isEmpty() || isScriptCode(match.captured(2))) &&
                        (match.captured(3).isEmpty() || isInIsoList(uloc_getISOCountries(), match.captured(3)));
    return entry->second || entry->first == "x-default";
}

std::string primaryLanguage(std::string_view code)
{
    const std::string language = ascii::lowered(code.substr(0, code.find_first_of("-_")));
    return language == "nb" || language == "nn" ? "no" : language; // The two written forms of Norwegian.
}

bool isValidLanguageTag(const std::string& tag)
{
    const std::string language = primaryLanguage(tag);
    return tag.find_first_of("_ ,") == std::string::npos &&
           (language.size() == 3 || language == "x" || isValidHreflang(language));
}

} // namespace sitewalk
