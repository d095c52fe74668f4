#include "rules/regex.h"

#include "platform/thread_clock.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

namespace sitewalk::rules {
namespace {

using namespace std::chrono_literals;

constexpr std::uint32_t mostMatchSteps = 200'000;
constexpr std::uint32_t mostHeapKilobytes = 8192;
// A pattern may take this long in all, and that much more for each URL.
constexpr auto timeForPattern = 200ms;
constexpr auto timeForMatch = 20us;
// Reading the clock costs more than most matches, so it is read for one in so many, and for any long subject.
constexpr std::size_t matchesForOneTimed = 32;
constexpr std::size_t longSubject = 256;
// Machine code takes longer to make than a few matches do.
constexpr std::size_t matchesBeforeJit = 32;

} // namespace

struct Regex::Compiled {
    std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code{nullptr, pcre2_code_free};
    std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data{nullptr, pcre2_match_data_free};
};

Regex::Regex(const std::string& pattern, Options options) : m_compiled(std::make_unique<Compiled>())
{
    int code = 0;
    PCRE2_SIZE offset = 0;
    const std::uint32_t flags =
        (options.ignoresCase ? PCRE2_CASELESS : 0) | (options.isApache ? PCRE2_DOTALL | PCRE2_DOLLAR_ENDONLY : 0);
    m_compiled->code.reset(
        pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.c_str()), pattern.size(), flags, &code, &offset, nullptr));
    if (!m_compiled->code) {
        std::array<char, 256> message{};
        pcre2_get_error_message(code, reinterpret_cast<PCRE2_UCHAR*>(message.data()), message.size());
        m_error = QString::fromLatin1(message.data());
        return;
    }
    std::uint32_t count = 0;
    std::uint32_t entrySize = 0;
    PCRE2_SPTR table = nullptr;
    pcre2_pattern_info(m_compiled->code.get(), PCRE2_INFO_NAMECOUNT, &count);
    pcre2_pattern_info(m_compiled->code.get(), PCRE2_INFO_NAMEENTRYSIZE, &entrySize);
    pcre2_pattern_info(m_compiled->code.get(), PCRE2_INFO_NAMETABLE, static_cast<void*>(&table));
    for (; count > 0; --count, table += entrySize)
        m_names.push_back({reinterpret_cast<const char*>(table + 2), std::size_t{table[0]} << 8 | table[1]});
}

Regex::~Regex() = default;

Regex::Match Regex::match(std::string_view subject)
{
    static const auto limits = [] {
        std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context(
            pcre2_match_context_create(nullptr), pcre2_match_context_free);
        pcre2_set_match_limit(context.get(), mostMatchSteps);
        pcre2_set_heap_limit(context.get(), mostHeapKilobytes);
        return context;
    }();
    if (!m_compiled->code)
        return Match::No;
    if (m_spent > timeForPattern + timeForMatch * m_matches)
        return Match::TooSlow;
    if (!m_compiled->data)
        m_compiled->data.reset(pcre2_match_data_create_from_pattern(m_compiled->code.get(), nullptr));
    if (++m_matches == matchesBeforeJit)
        pcre2_jit_compile(m_compiled->code.get(), PCRE2_JIT_COMPLETE);
    const bool isAlwaysTimed = m_matches <= matchesBeforeJit || subject.size() >= longSubject;
    const bool isTimed = isAlwaysTimed || m_matches % matchesForOneTimed == 0;
    const auto start = isTimed ? threadCpuTime() : 0ns;
    const int result =
        pcre2_match(m_compiled->code.get(), reinterpret_cast<PCRE2_SPTR>(subject.empty() ? "" : &subject.front()),
                    subject.size(), 0, 0, m_compiled->data.get(), limits.get());
    if (isTimed)
        m_spent += (threadCpuTime() - start) * (isAlwaysTimed ? 1 : matchesForOneTimed);
    return result >= 0 ? Match::Yes : result == PCRE2_ERROR_NOMATCH ? Match::No : Match::TooSlow;
}

std::vector<std::string> Regex::captures(std::string_view subject) const
{
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(m_compiled->data.get());
    std::vector<std::string> texts(pcre2_get_ovector_count(m_compiled->data.get()));
    for (std::string& text : texts) {
        if (ends[0] < ends[1] && ends[1] <= subject.size())
            text = subject.substr(ends[0], ends[1] - ends[0]);
        ends += 2;
    }
    return texts;
}

} // namespace sitewalk::rules
