#include "topics/structured_data/rich_results.h"

#include "base/ascii.h"
#include "base/enum_sets.h"
#include "topics/structured_data/vocabulary.h"

#include <QJsonArray>

namespace sitewalk {
namespace {

struct RichResultFile {
    std::map<std::string, Shape> shapes;
    std::vector<RichResult> results;
    std::map<std::string, std::string> retiredByType;

    RichResultFile()
    {
        const QJsonObject file = readDataFile("rich-results.json");
        const QJsonObject written = file["shapes"].toObject();
        for (const QString& name : written.keys())
            shapes[name.toStdString()] = shapeOf(written[name]);
        for (const QJsonValue result : file["results"].toArray()) {
            results.push_back({result["name"].toString().toStdString(), textsOf(result["types"]),
                               textsOf(result["except"]), !result["exactTypes"].toBool(),
                               result["when"].toString().toStdString(), result["anywhere"].toBool(),
                               result["optional"].toBool(), &shapes[result["shape"].toString().toStdString()]});
        }
        for (const QJsonValue retired : file["retired"].toArray()) {
            for (const std::string& type : textsOf(retired["types"]))
                retiredByType[type] = retired["name"].toString().toStdString();
        }
    }

    Shape shapeOf(const QJsonValue& written)
    {
        Shape shape{textsOf(written["types"]),         textsOf(written["required"]),
                    textsOf(written["requiredAtTop"]), textsOf(written["requiredBeforeLast"]),
                    textsOf(written["recommended"]),   written["unless"].toString().toStdString(),
                    textsOf(written["positive"]),      written["rating"].toBool()};
        for (const QString& property : written["within"].toObject().keys()) {
            for (const std::string& name : textsOf(written["within"][property]))
                shape.within[property.toStdString()].push_back(&shapes[name]);
        }
        return shape;
    }
};

const RichResultFile& richResultFile()
{
    static const RichResultFile file;
    return file;
}

bool hasPath(const Item& item, std::string_view path)
{
    const std::size_t dot = path.find('.');
    return std::ranges::any_of(item.valuesOf(path.substr(0, dot)), [&](const PropertyValue& value) {
        return dot == std::string_view::npos || (value.item && hasPath(*value.item, path.substr(dot + 1)));
    });
}

} // namespace

bool Shape::fits(const Item& item) const
{
    return types.empty() || std::ranges::any_of(item.types, [&](const std::string& type) {
               return Vocabulary::get().isAnyOf(type, types);
           });
}

bool RichResult::appliesTo(const Item& item) const
{
    const auto isTaken = [&](const std::string& type) {
        return (takesSubtypes ? Vocabulary::get().isAnyOf(type, types) : isAmong(types, type)) &&
               !Vocabulary::get().isAnyOf(type, except);
    };
    return std::ranges::any_of(item.types, isTaken) && (when.empty() || hasField(item, when));
}

const std::vector<RichResult>& richResults()
{
    return richResultFile().results;
}

std::string retiredRichResultOf(const Item& item)
{
    for (const std::string& type : item.types) {
        if (const auto found = richResultFile().retiredByType.find(type); found != richResultFile().retiredByType.end())
            return found->second;
    }
    return {};
}

bool hasField(const Item& item, std::string_view field)
{
    return std::ranges::any_of(ascii::split(field, "|"), [&](std::string_view path) { return hasPath(item, path); });
}

} // namespace sitewalk
