#include "topics/structured_data/vocabulary.h"

#include "base/ascii.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace sitewalk {

const Vocabulary& Vocabulary::get()
{
    static const Vocabulary vocabulary;
    return vocabulary;
}

Vocabulary::Vocabulary()
{
    const QJsonObject file = readDataFile("schema-org.json");
    const QJsonObject types = file["types"].toObject();
    for (const QString& type : types.keys()) {
        Names& ancestors = m_ancestors[type.toStdString()];
        for (QStringList waiting{type}; !waiting.isEmpty();) {
            if (const QString next = waiting.takeLast(); ancestors.insert(next.toStdString()).second)
                waiting << types[next].toVariant().toStringList();
        }
    }
    const QJsonObject properties = file["properties"].toObject();
    for (const QString& name : properties.keys())
        m_properties[name.toStdString()] = {textsOf(properties[name][0]), textsOf(properties[name][1])};
    const QJsonObject members = file["members"].toObject();
    for (const QString& type : members.keys()) {
        for (const std::string& ancestor : m_ancestors[type.toStdString()]) {
            for (const std::string& member :
                 isA(ancestor, "Enumeration") ? textsOf(members[type]) : std::vector<std::string>())
                m_members[ancestor].insert(ascii::lowered(member));
        }
    }
    // Google's own documentation asks for these.
    const QJsonObject added = readDataFile("rich-results.json")["ownProperties"].toObject();
    for (const QString& name : added.keys())
        std::ranges::move(textsOf(added[name]), std::back_inserter(m_properties[name.toStdString()].holders));
}

bool Vocabulary::isA(std::string_view type, std::string_view ancestor) const
{
    const auto found = m_ancestors.find(type);
    return found != m_ancestors.end() && found->second.contains(ancestor);
}

bool Vocabulary::isAnyOf(std::string_view type, const std::vector<std::string>& ancestors) const
{
    const auto found = m_ancestors.find(type);
    return found != m_ancestors.end() && std::ranges::any_of(ancestors, [&](const std::string& ancestor) {
               return found->second.contains(ancestor);
           });
}

const Vocabulary::Property* Vocabulary::property(std::string_view name) const
{
    const auto found = m_properties.find(name);
    return found == m_properties.end() ? nullptr : &found->second;
}

bool Vocabulary::isMemberOf(std::string_view name, std::string_view type) const
{
    const auto found = m_members.find(type);
    return found != m_members.end() && found->second.contains(ascii::lowered(name));
}

QJsonObject readDataFile(const QString& name)
{
    QFile file(":/sitewalk/" + name);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

std::vector<std::string> textsOf(const QJsonValue& array)
{
    std::vector<std::string> texts;
    for (const auto text : array.toArray())
        texts.push_back(text.toString().toStdString());
    return texts;
}

} // namespace sitewalk
