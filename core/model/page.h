#pragma once

#include "base/encoding.h"
#include "base/hash.h"
#include "model/vocabulary.h"

#include <optional>
#include <string>
#include <vector>

namespace sitewalk {

struct Heading {
    int level = 1;
    std::string text;

    bool operator==(const Heading&) const = default;
};

// What one HTML document says of itself. Text is UTF-8 with its white space folded.
struct PageFacts {
    Encoding encoding;
    std::optional<std::string> title;
    std::optional<std::string> description;
    std::vector<Heading> headings;
    int words = 0;                 // Of the main text.
    Hash contentHash = Hash::None; // Of the title, the visible text and the images' addresses.
    // Alike for pages that differ only in echoing their own address, in years, or in the order of their words.
    Hash likeness = Hash::None;
};

enum class DirectiveSource { Meta, Header };

template <>
const Vocabulary& vocabulary<DirectiveSource>();

// One instruction from meta robots or X-Robots-Tag.
struct Directive {
    static constexpr std::string_view everyBot = "*";

    std::string name;  // In lower case.
    std::string value; // What follows its colon.
    std::string bot;   // In lower case.
    DirectiveSource source = DirectiveSource::Meta;
    bool inBody = false;

    bool operator==(const Directive&) const = default;
};

} // namespace sitewalk
