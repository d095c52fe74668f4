#pragma once

#include <QByteArray>

#include <cstdint>

namespace sitewalk::bench {

// Made-up words and numbers that follow from a seed alone, so that a page is the same whenever it is asked for.
class Prose {
public:
    // Each purpose gives another text for the same subject.
    Prose(int purpose, std::uint64_t subject);

    int below(int limit);
    void appendWords(QByteArray& text, int count, char separator = ' ');
    // Of about that many words in all.
    void appendSentences(QByteArray& text, int words);

private:
    std::uint64_t next();

    std::uint64_t m_state;
};

} // namespace sitewalk::bench
