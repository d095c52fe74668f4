#include "base/text_ranks.h"

#include <QThread>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <future>

namespace sitewalk {
namespace {

// Sorts by eight bytes at a time, which keeps the comparisons out of the slow memory.
class TextRanker {
public:
    explicit TextRanker(std::span<const std::string_view> texts)
        : m_texts(texts), m_entries(texts.size()), m_ranks(texts.size())
    {
        for (std::uint32_t text = 0; text < m_entries.size(); ++text)
            m_entries[text].text = text;
    }

    std::vector<std::uint32_t> rank()
    {
        if (const Group all{m_entries, 0}; readDigits(all))
            rankRead(all, QThread::idealThreadCount());
        return std::move(m_ranks);
    }

private:
    struct Entry {
        std::uint64_t digits = 0;
        std::uint32_t text = 0;
        bool hasMore = true;
    };

    struct Group {
        std::span<Entry> entries;
        std::size_t from; // They are equal up to this byte.
    };

    // False if the texts have ended, and so are equal.
    bool readDigits(const Group& tied)
    {
        if (tied.entries.size() == 1 || std::ranges::none_of(tied.entries, &Entry::hasMore)) {
            for (const Entry& entry : tied.entries)
                m_ranks[entry.text] = static_cast<std::uint32_t>(tied.entries.data() - m_entries.data());
            return false;
        }
        for (Entry& entry : tied.entries) {
            const std::string_view text = m_texts[entry.text];
            const std::string_view rest = text.substr(std::min(tied.from, text.size()));
            std::array<char, sizeof entry.digits> bytes{};
            if (rest.size() >= bytes.size())
                std::copy_n(rest.begin(), bytes.size(), bytes.begin());
            else
                std::ranges::copy(rest, bytes.begin());
            entry.digits = qFromBigEndian<std::uint64_t>(bytes.data());
            entry.hasMore = rest.size() > bytes.size();
        }
        return true;
    }

    // Their digits have been read. It splits them for as long as that gives other threads work.
    void rankRead(Group tied, int threads)
    {
        constexpr std::size_t fewestForThread = 50'000;
        while (threads > 1 && tied.entries.size() >= fewestForThread) {
            const std::uint64_t middle = middleDigitsOf(tied.entries);
            const auto rest = std::ranges::partition(tied.entries, [&](const Entry& e) { return e.digits < middle; });
            const auto above = std::ranges::partition(rest, [&](const Entry& e) { return e.digits == middle; });
            const Group below{{tied.entries.begin(), rest.begin()}, tied.from};
            auto other = std::async(std::launch::async, &TextRanker::rankRead, this, below, threads / 2);
            rankRead({above, tied.from}, threads / 2);
            other.get();
            tied = {{rest.begin(), above.begin()}, tied.from + sizeof(std::uint64_t)};
            if (!readDigits(tied))
                return;
        }
        rankByDigits(tied);
    }

    static std::uint64_t middleDigitsOf(std::span<const Entry> entries)
    {
        std::array<std::uint64_t, 501> sample{};
        for (std::size_t index = 0; index < sample.size(); ++index)
            sample[index] = entries[index * (entries.size() / sample.size())].digits;
        std::ranges::nth_element(sample, sample.begin() + sample.size() / 2);
        return sample[sample.size() / 2];
    }

    // Without recursion, since texts may be equal for thousands of bytes.
    void rankByDigits(const Group& whole)
    {
        for (std::vector waiting{whole}; !waiting.empty();) {
            const auto [entries, from] = waiting.back();
            waiting.pop_back();
            if (!std::ranges::is_sorted(entries, {}, &Entry::digits))
                std::ranges::sort(entries, {}, &Entry::digits);
            for (auto first = entries.begin(), last = first; first != entries.end(); first = last) {
                last = std::find_if(first, entries.end(), [&](const Entry& e) { return e.digits != first->digits; });
                if (const Group tied{{first, last}, from + sizeof(std::uint64_t)}; readDigits(tied))
                    waiting.push_back(tied);
            }
        }
    }

    std::span<const std::string_view> m_texts;
    std::vector<Entry> m_entries;
    std::vector<std::uint32_t> m_ranks;
};

} // namespace

std::vector<std::uint32_t> rankTexts(std::span<const std::string_view> texts)
{
    return TextRanker(texts).rank();
}

} // namespace sitewalk
