#pragma once

#include <QHash>

#include <string_view>
#include <vector>

namespace sitewalk {

// The subjects of pages, to be found in texts as whole words, in any case, and whatever stands between their words.
class SubjectIndex {
public:
    using Key = std::uint64_t;

    struct Mention {
        std::uint32_t subject = 0;
        std::size_t start = 0;
        std::size_t end = 0;
    };

    struct Phrase {
        std::vector<Key> prefixes; // Of its first word, its first two, and so on.
        std::size_t letters = 0;
    };

    static Phrase phraseOf(std::string_view text);
    // A phrase keeps its first number.
    std::uint32_t add(const Phrase& phrase);
    std::size_t size() const { return m_subjects.size(); }
    // The longest where several overlap. None runs across a line break.
    std::vector<Mention> find(std::string_view text) const;

private:
    static std::size_t bitOf(Key prefix) { return prefix >> (64 - bitsOfFilter); }

    static constexpr int bitsOfFilter = 22;
    QHash<Key, std::uint32_t> m_subjects;
    // Nearly every word of a text has to be turned away, which a bit does faster than the table. A first word is
    // not tested as a prefix, since too many would pass.
    std::vector<bool> m_mayBePrefix = std::vector<bool>(std::size_t{1} << bitsOfFilter);
    std::vector<bool> m_mayBeWhole = m_mayBePrefix;
};

} // namespace sitewalk
