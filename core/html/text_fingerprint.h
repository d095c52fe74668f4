#pragma once

#include "base/hash.h"
#include "base/word_hashes.h"
#include "url/parameters.h"
#include "url/url.h"

#include <vector>

namespace sitewalk {

// Sums up what a page says, less what an endless generator varies: the words and numbers of the page's own address,
// years, timings, session ids and the order of words. Two empty months of a calendar come out alike; two days of
// lottery results do not.
class TextFingerprint {
public:
    explicit TextFingerprint(const Url& page);

    void addText(std::string_view utf8, const std::vector<WordHash>& words);
    // An image, a video, a sound or a frame.
    void addEmbedded(const Url& file);
    Hash result() const { return Hash{m_sum}; }

private:
    std::vector<Parameter> m_parameters;       // Of the page, which must outlive this. Sorted by name.
    std::vector<std::uint64_t> m_addressWords; // Sorted.
    std::uint64_t m_addressFilter = 0;         // A bit for each, to spare most words the search.
    std::uint64_t m_sum = 0;
};

} // namespace sitewalk
