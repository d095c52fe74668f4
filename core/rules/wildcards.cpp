#include "rules/wildcards.h"

#include "base/ascii.h"
#include "base/server_pattern.h"

namespace sitewalk::rules {

std::string literalPattern(std::string_view text)
{
    return serverPatternFor(text).toStdString();
}

std::string patternOfWildcards(std::string_view text)
{
    std::string pattern = "^";
    for (const char sign : text)
        pattern += sign == '*' ? ".*" : sign == '?' ? "." : literalPattern({&sign, 1});
    return pattern + '$';
}

Test testOfHostName(std::string_view name, Text subject, int line)
{
    Test test{.kind = Test::Kind::Matches, .subject = std::move(subject), .line = line, .ignoresCase = true};
    if (name.starts_with('.')) {
        test.value = R"((?:^|\.))" + literalPattern(name.substr(1)) + '$';
    } else if (name.find('*') != std::string_view::npos) {
        test.value = patternOfWildcards(name);
    } else {
        test.kind = Test::Kind::Equals;
        test.value = ascii::lowered(name);
    }
    return test;
}

} // namespace sitewalk::rules
