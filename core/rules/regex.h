#pragma once

#include <QString>

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sitewalk::rules {

// A PCRE pattern on bytes, as Apache and nginx use them. Qt's class matches UTF-16 and cannot limit a match. For one
// thread.
class Regex {
public:
    enum class Match { No, Yes, TooSlow };

    struct Options {
        bool ignoresCase = false;
        bool isApache = false; // There a dot matches a line break, and "$" only the very end.
    };

    struct Name {
        std::string name;
        std::size_t number = 0;
    };

    Regex(const std::string& pattern, Options options);
    ~Regex();
    Q_DISABLE_COPY_MOVE(Regex)

    // Empty if it is valid.
    const QString& error() const { return m_error; }
    const std::vector<Name>& names() const { return m_names; }
    // Each match is limited in steps, and all of them together in time. Past that, every match is too slow.
    Match match(std::string_view subject);
    // Of the last match, which must have been in this subject. The first is the whole.
    std::vector<std::string> captures(std::string_view subject) const;

private:
    struct Compiled;

    std::unique_ptr<Compiled> m_compiled;
    QString m_error;
    std::vector<Name> m_names;
    std::size_t m_matches = 0;
    std::chrono::nanoseconds m_spent{};
};

} // namespace sitewalk::rules
