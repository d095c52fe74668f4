#pragma once

#include <QJsonObject>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace sitewalk {

// The types and properties of schema.org, from resources/schema-org.json.
class Vocabulary {
public:
    struct Property {
        std::vector<std::string> holders; // The types that may have it.
        std::vector<std::string> values;
    };

    static const Vocabulary& get();

    bool hasType(std::string_view type) const { return m_ancestors.contains(type); }
    bool isA(std::string_view type, std::string_view ancestor) const;
    bool isAnyOf(std::string_view type, const std::vector<std::string>& ancestors) const;
    // Null if there is none.
    const Property* property(std::string_view name) const;
    // Whether schema.org lists the values of that type, as it does for ItemAvailability.
    bool listsMembersOf(std::string_view type) const { return m_members.contains(type); }
    // In any case.
    bool isMemberOf(std::string_view name, std::string_view type) const;

private:
    Vocabulary();

    using Names = std::set<std::string, std::less<>>;
    std::map<std::string, Names, std::less<>> m_ancestors; // With itself.
    std::map<std::string, Property, std::less<>> m_properties;
    std::map<std::string, Names, std::less<>> m_members; // With those of its subtypes, in lower case.
};

QJsonObject readDataFile(const QString& name);
std::vector<std::string> textsOf(const QJsonValue& array);

} // namespace sitewalk
