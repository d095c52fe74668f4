#include "rules/possibilities.h"

namespace sitewalk::rules {

int Possibilities::choose(const std::string& question, int count, Uncertainty uncertainty)
{
    const auto [answer, isNew] = m_answers.try_emplace(question);
    if (isNew) {
        if (m_asked == m_choices.size())
            m_choices.push_back({0, count, uncertainty});
        answer->second = std::min(m_choices[m_asked++].taken, count - 1);
    }
    return answer->second;
}

void Possibilities::assume(const std::string& question, bool isSo)
{
    m_answers.try_emplace(question, isSo ? 0 : 1);
}

std::optional<Uncertainty> Possibilities::next()
{
    m_asked = 0;
    m_answers.clear();
    while (!m_choices.empty() && ++m_choices.back().taken == m_choices.back().count)
        m_choices.pop_back();
    return m_choices.empty() ? std::nullopt : std::optional(m_choices.back().uncertainty);
}

} // namespace sitewalk::rules
