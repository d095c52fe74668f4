#pragma once

#include <QString>

#include <string_view>

namespace sitewalk {

// As a reader counts them: a letter with its accents, or an emoji, is one.
int countCharacters(std::string_view utf8);

// Search results are set in Arial, at about these sizes in pixels.
constexpr double resultTitleSize = 20;
constexpr double resultDescriptionSize = 13.9;

// From a table, so that it is the same on every computer, whatever its fonts.
int widthInArial(std::string_view utf8, double pixelSize);
// Cut after a word, with an ellipsis, if it is wider.
QString cutToWidth(const QString& text, double pixelSize, int width);

} // namespace sitewalk
