#include "base/text_measure.h"

#include "base/ascii.h"

#include <QList>
#include <QTextBoundaryFinder>

#include <cmath>

namespace sitewalk {
namespace {

// In thousandths of the font's size: the advance widths of Liberation Sans, which are Arial's.
constexpr short asciiWidths[] = {278,  278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
                                 556,  556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
                                 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
                                 667,  778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
                                 333,  556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
                                 556,  556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584};
constexpr short cyrillicWidths[] = {667, 656, 667, 542, 677, 667, 923, 604, 719, 719, 583, 656, 833, 722, 778,  719,
                                    667, 722, 611, 635, 760, 667, 740, 667, 917, 938, 792, 885, 656, 719, 1010, 722,
                                    556, 573, 531, 365, 583, 556, 669, 458, 559, 559, 438, 583, 688, 552, 556,  542,
                                    556, 500, 458, 500, 823, 500, 573, 521, 802, 823, 625, 719, 521, 510, 750,  542};

// In ascending order: the other letters and signs of European languages that are not as wide as most.
constexpr std::u32string_view otherCharacters =
    U"¡¦¨©ª¬®¯°±²³´µ¶·¸¹º¼½¾¿ÆÐ×ØÞßæ÷øĐĦıĲĳĸŀłŉŊŒœŦŧſΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨ"
    U"ΩαβγδεζικλμνξπρςστυφχψωЂЄЅІЈЉЊЋЏєѕіјљњџҐґ—―‘’‚‛“”„•…‰′″‹›№™←→−";
constexpr short otherWidths[] = {
    333, 260, 333, 737,  370,  584, 737, 552,  400,  549, 333, 333, 333, 576,  537,  278,  333,  333,  365,
    834, 834, 834, 611,  1000, 722, 584, 778,  667,  611, 889, 549, 611, 722,  722,  278,  735,  444,  500,
    334, 222, 604, 723,  1000, 944, 611, 278,  222,  667, 667, 551, 668, 667,  611,  722,  778,  278,  667,
    668, 833, 722, 650,  778,  722, 667, 618,  611,  667, 798, 667, 835, 748,  578,  575,  500,  557,  446,
    441, 222, 500, 500,  576,  500, 448, 690,  569,  482, 617, 395, 547, 648,  525,  713,  781,  865,  719,
    667, 278, 500, 1057, 1010, 854, 719, 510,  500,  222, 222, 906, 812, 552,  489,  411,  1000, 1000, 222,
    222, 222, 222, 333,  333,  333, 350, 1000, 1000, 188, 354, 333, 333, 1073, 1000, 1000, 1000, 584};
static_assert(otherCharacters.size() == std::size(otherWidths));

int advanceOf(char32_t character)
{
    if (character >= ' ' && character <= '~')
        return asciiWidths[character - ' '];
    if (character >= U'А' && character <= U'я')
        return cyrillicWidths[character - U'А'];
    if (const auto other = std::ranges::lower_bound(otherCharacters, character);
        other != otherCharacters.end() && *other == character)
        return otherWidths[other - otherCharacters.begin()];
    if (QChar::isMark(character) || QChar::category(character) == QChar::Other_Format)
        return 0;
    if (QChar::isSpace(character))
        return asciiWidths[0];
    return character >= 0x1100 && (character < 0x1200 || character >= 0x2600) ? 1000 : 556;
}

} // namespace

int countCharacters(std::string_view utf8)
{
    if (std::ranges::all_of(utf8, ascii::isAscii))
        return static_cast<int>(utf8.size());
    int count = 0;
    for (QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, toQString(utf8)); finder.toNextBoundary() >= 0;)
        ++count;
    return count;
}

int widthInArial(std::string_view utf8, double pixelSize)
{
    int total = 0;
    if (std::ranges::all_of(utf8, ascii::isAscii)) {
        for (const char c : utf8)
            total += advanceOf(static_cast<unsigned char>(c));
    } else {
        // An accented letter is as wide as its base. Hangul has to stay in syllables.
        for (const char32_t character : toQString(utf8).toUcs4()) {
            const bool isAccented = character < 0x2000 && QChar::decompositionTag(character) == QChar::Canonical;
            total += advanceOf(isAccented ? char32_t{QChar::decomposition(character).front().unicode()} : character);
        }
    }
    return static_cast<int>(std::lround(total * pixelSize / 1000));
}

QString cutToWidth(const QString& text, double pixelSize, int width)
{
    const auto fits = [&](const QString& part) { return widthInArial(part.toStdString(), pixelSize) <= width; };
    if (fits(text))
        return text;
    QString kept = text.left(width);
    while (!kept.isEmpty() && !fits(kept + " …")) {
        const qsizetype space = kept.lastIndexOf(' ');
        kept.truncate(space > 0 && kept.size() - space < 25 ? space
                                                            : kept.size() - (kept.back().isLowSurrogate() ? 2 : 1));
    }
    return kept + " …";
}

} // namespace sitewalk
