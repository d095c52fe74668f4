#pragma once

#include "rules/answer.h"

namespace sitewalk::rules {

// What a file cannot tell is tried every way: the rules run once for each combination of the questions that they ask.
class Possibilities {
public:
    // A number below the count. One question has one answer throughout a run.
    int choose(const std::string& question, int count, Uncertainty uncertainty);
    bool isSo(const std::string& question, Uncertainty uncertainty) { return choose(question, 2, uncertainty) == 0; }
    // For the rest of the run, unless it has been asked already.
    void assume(const std::string& question, bool isSo);

    // Moves on to the next combination, and returns the question whose answer has changed. Nothing after the last.
    std::optional<Uncertainty> next();

private:
    struct Choice {
        int taken = 0;
        int count = 0;
        Uncertainty uncertainty;
    };

    std::vector<Choice> m_choices;
    std::size_t m_asked = 0;
    std::map<std::string, int> m_answers;
};

} // namespace sitewalk::rules
