#include "topics/structured_data/json_ld_reader.h"

#include "base/ascii.h"
#include "topics/structured_data/term_context.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace sitewalk {
namespace {

// Engines forgive these: a comment or CDATA round the script, and line breaks inside its strings.
QByteArray forgivinglyRead(std::string_view script)
{
    const std::size_t start = script.find("CDATA[") < 20 ? script.find("CDATA[") + 6 : 0;
    const std::size_t end = start > 0 ? script.rfind("]]>") : std::string_view::npos;
    script = script.substr(start, end - std::min(start, end));
    const bool isWrapped = start > 0 || ascii::trimmed(script).starts_with("<!--");
    if (isWrapped && script.find_first_of("{[") < script.find_last_of("}]"))
        script = script.substr(0, script.find_last_of("}]") + 1).substr(script.find_first_of("{["));
    return toBytes(script).replace('\n', ' ').replace('\r', ' ').replace('\t', ' ');
}

// Qt lets these pass, while RFC 8259 and search engines do not.
std::optional<std::size_t> findUnknownEscape(std::string_view json)
{
    for (std::size_t at = json.find('\\'); at != std::string_view::npos; at = json.find('\\', at + 2)) {
        if (json.substr(at + 1, 1).find_first_of(R"("\/bfnrtu)") != 0)
            return at;
    }
    return std::nullopt;
}

// With the text round the fault, for which one can search the source.
std::string describeFault(const QJsonParseError& fault, const QByteArray& json)
{
    const QString before = QString::fromUtf8(json.left(fault.offset)).simplified().right(40);
    const QString after = QString::fromUtf8(json.mid(fault.offset)).simplified().left(15);
    return QString("%1: …%2%3…").arg(fault.errorString(), before, after).toStdString();
}

QJsonArray asArray(const QJsonValue& value)
{
    return value.isArray() ? value.toArray() : QJsonArray{value};
}

std::string textOfScalar(const QJsonValue& value)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), std::abs(value.toDouble()) < 1e21 ? 'f' : 'g',
                               QLocale::FloatingPointShortest)
            .toStdString();
    return value.isBool() ? (value.toBool() ? "true" : "false") : value.toString().toStdString();
}

// Contexts are never fetched. That of schema.org is known, and another leaves open what its terms mean.
TermContext extendedContext(TermContext context, const QJsonValue& written)
{
    bool namesSchemaOrg = false;
    std::string other;
    for (const auto part : asArray(written)) {
        if (const std::string url = part.toString().toStdString(); schemaOrgName(url))
            namesSchemaOrg = true;
        else if (!url.empty())
            other = url;
        const QJsonObject definitions = part.toObject();
        for (auto entry = definitions.begin(); entry != definitions.end(); ++entry) {
            const std::string iri =
                (entry->isObject() ? entry->toObject().value("@id").toString() : entry->toString()).toStdString();
            if (entry.key() == "@vocab") {
                namesSchemaOrg = schemaOrgName(iri).has_value();
                context.setVocabulary(iri);
            } else if (!entry.key().startsWith('@') && !iri.empty()) {
                context.define(entry.key().toStdString(), iri);
            }
            if (const QString container = entry->toObject().value("@container").toString();
                (container == "@language" || container == "@index"))
                context.defineMap(entry.key().toStdString());
        }
    }
    if (namesSchemaOrg || !other.empty())
        context.setVocabulary(namesSchemaOrg ? "" : other);
    context.hasUnknownTerms = context.hasUnknownTerms || !other.empty();
    return context;
}

// Qt's parser limits the depth, so this may recurse.
class JsonLdReader {
public:
    JsonLdReader(ItemGraph& graph, int block) : m_graph(graph), m_block(block) {}

    void readTop(const QJsonValue& nodes, const TermContext& context)
    {
        for (const auto node : asArray(nodes)) {
            if (node.isArray())
                readTop(node, context);
            else if (Item* item = readNode(node.toObject(), context))
                item->isWrittenAtTop = true;
        }
    }

private:
    // The context of schema.org makes "id" and "type" aliases.
    static std::string keyOf(const QString& written, const TermContext& context)
    {
        return written == u"id" || written == u"type" ? '@' + written.toStdString()
                                                      : context.nameOf(written.toStdString());
    }

    // Null for what is no node, such as the holder of a graph.
    Item* readNode(const QJsonObject& object, const TermContext& outer)
    {
        const auto own =
            object.contains(u"@context") ? std::optional(extendedContext(outer, object[u"@context"])) : std::nullopt;
        const TermContext& context = own ? *own : outer;
        std::vector<std::pair<std::string, QJsonValue>> members;
        std::string id;
        for (auto member = object.begin(); member != object.end(); ++member) {
            std::string key = keyOf(member.key(), context);
            if (key == "@id")
                id = textOfScalar(*member);
            else if (key == "@graph" || key == "@included")
                readTop(*member, context);
            else if (key == "@type" || key == "@reverse" || !(key.empty() || key.starts_with('@')))
                members.emplace_back(std::move(key), *member);
        }
        if ((members.empty() && (id.empty() || object.contains(u"@graph"))) || m_graph.isFull())
            return nullptr;

        Item& item =
            m_graph.itemOf(MarkupFormat::JsonLd, id.starts_with("_:") ? id + '/' + std::to_string(m_block) : id);
        item.mayUseOtherTerms = item.mayUseOtherTerms || context.hasUnknownTerms;
        for (const auto& [key, value] : members) {
            if (key == "@type") {
                for (const auto type : asArray(value))
                    item.addType(context.nameOf(type.toString().toStdString()));
            } else if (key == "@reverse") {
                readReverse(item, value.toObject(), context);
            } else if (value.isObject() && ascii::isOneOf(key, context.mapProperties)) {
                for (const auto mapped : value.toObject())
                    readValues(item, key, mapped, context);
            } else {
                readValues(item, key, value, context);
            }
        }
        return &item;
    }

    void readValues(Item& item, const std::string& property, const QJsonValue& value, const TermContext& context)
    {
        for (const auto member : value.toArray())
            readValues(item, property, member, context);
        if (!value.isObject()) {
            item.addText(property, textOfScalar(value));
            return;
        }
        const QJsonObject object = value.toObject();
        for (const QStringView wrapper : {u"@value", u"@list", u"@set"}) {
            if (object.contains(wrapper)) {
                readValues(item, property, object[wrapper], context);
                return;
            }
        }
        if (Item* inner = readNode(object, context))
            item.addItem(property, *inner);
    }

    void readReverse(Item& item, const QJsonObject& properties, const TermContext& context)
    {
        for (auto property = properties.begin(); property != properties.end(); ++property) {
            for (const auto node : asArray(*property)) {
                if (Item* holder = readNode(node.toObject(), context)) {
                    holder->addItem(keyOf(property.key(), context), item);
                    holder->isWrittenAtTop = true;
                }
            }
        }
    }

    ItemGraph& m_graph;
    int m_block;
};

} // namespace

JsonLdFaults readJsonLd(std::string_view script, int number, ItemGraph& graph)
{
    if (ascii::trimmed(script).empty())
        return {}; // A script may fill it in.
    const QByteArray json = forgivinglyRead(script);
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(json, &fault);
    if (const auto escape = document.isNull() ? std::nullopt : findUnknownEscape(view(json)))
        fault = {static_cast<int>(*escape), QJsonParseError::IllegalEscapeSequence};
    if (fault.error != QJsonParseError::NoError)
        return {describeFault(fault, json)};
    const QJsonArray nodes = document.isArray() ? document.array() : QJsonArray{document.object()};
    JsonLdReader(graph, number).readTop(nodes, {});
    return {.lacksContext = std::any_of(nodes.begin(), nodes.end(), [](const QJsonValue& node) {
                return !node.toObject().isEmpty() && !node.toObject().contains(u"@context");
            })};
}

} // namespace sitewalk
