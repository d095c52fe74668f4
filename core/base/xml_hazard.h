#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace sitewalk {

// What makes QXmlStreamReader's time or memory grow far beyond the size of its input.
enum class XmlHazard {
    ManyAttributes,     // It compares each attribute of a tag with every other.
    DeepNesting,        // It keeps some 200 bytes for each open tag.
    DeclaredAttributes, // Their defaults are repeated in every such tag.
    DeclaredEntities,
};

// Found without parsing the text. DeclaredEntities is given only if there is no other.
std::optional<XmlHazard> findXmlHazard(std::string_view utf8);
// As the end of a sentence.
QString describeXmlHazard(XmlHazard hazard);

} // namespace sitewalk
