#pragma once

#include <QString>

#include <vector>

namespace sitewalk {

struct TextRun {
    enum class Side { Both, First, Second };
    Side side = Side::Both;
    QString text;
};

// The two texts word by word, in order. Only the first 10,000 words of each are compared; the rest is left out.
std::vector<TextRun> diffWords(const QString& first, const QString& second);

} // namespace sitewalk
