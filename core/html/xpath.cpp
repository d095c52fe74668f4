#include "html/xpath.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "base/tr.h"
#include "html/element.h"
#include "html/guarded_parse.h"
#include "html/markup_repair.h"

#include <QRegularExpression>

#include <pugixml.hpp>
#include <unordered_map>

namespace sitewalk {
namespace {

constexpr std::size_t longestXPathValue = 2000;

struct NormalisedXPath {
    QString whole;
    QString withoutLiterals;
};

// Names go to lower case, and the curly quotes and hard spaces that a blog or a document has put in become plain.
NormalisedXPath normalisedXPath(const QString& text)
{
    static const QRegularExpression part(R"x(("[^"]*"|'[^']*')|[“”„]([^“”"]*)[“”"]|[‘’]([^‘’']*)[‘’']|.)x",
                                         QRegularExpression::DotMatchesEverythingOption);
    NormalisedXPath result;
    for (auto parts = part.globalMatch(text); parts.hasNext();) {
        const auto match = parts.next();
        if (const int kind = match.lastCapturedIndex(); kind > 0) {
            const QString quote = kind == 1 ? "" : kind == 2 ? "\"" : "'";
            result.whole += quote + match.captured(kind) + quote;
        } else {
            const QString plain = match.captured().front().isSpace() ? " " : match.captured().toLower();
            result.whole += plain;
            result.withoutLiterals += plain;
        }
    }
    return result;
}

// Empty if it calls none.
QString unknownFunctionIn(const QString& expression)
{
    static const QRegularExpression call(R"(([a-z][\w.:-]*)\s*\()");
    static const QStringList known =
        QString(
            "and boolean ceiling comment concat contains count div false floor id lang last local-name mod name namespace-uri node normalize-space not number or "
            "position processing-instruction round starts-with string string-length substring substring-after substring-before sum text translate true")
            .split(' ');
    for (auto calls = call.globalMatch(expression); calls.hasNext();) {
        if (QString name = calls.next().captured(1).section("::", -1); !known.contains(name))
            return name;
    }
    return {};
}

// A page as pugixml's tree, with the way back from its elements.
class XmlPage {
public:
    XmlPage(const GumboNode& root, bool keepsImpliedTbody)
    {
        for (std::vector<std::pair<const GumboNode*, pugi::xml_node>> waiting{{&root, m_document}}; !waiting.empty();) {
            auto [node, parent] = waiting.back();
            waiting.pop_back();
            if (node->type != GUMBO_NODE_ELEMENT && node->type != GUMBO_NODE_TEMPLATE) {
                parent.append_child(node->type == GUMBO_NODE_COMMENT ? pugi::node_comment : pugi::node_pcdata)
                    .set_value(node->v.text.text);
                continue;
            }
            const Element element(*node);
            const bool isImpliedTbody =
                element.is(GUMBO_TAG_TBODY) && (node->parse_flags & GUMBO_INSERTION_BY_PARSER) != 0;
            const pugi::xml_node copy = isImpliedTbody && !keepsImpliedTbody ? parent : append(element, parent);
            for (unsigned index = element.children().length; index-- > 0;)
                waiting.emplace_back(static_cast<const GumboNode*>(element.children().data[index]), copy);
        }
    }

    const pugi::xml_document& document() const { return m_document; }

    // An element's is as a CSS selector gives it.
    std::string textOf(const pugi::xpath_node& found) const
    {
        const pugi::xml_node node = found.node() == m_document ? m_document.document_element() : found.node();
        if (const auto element = m_elements.find(node.internal_object()); element != m_elements.end())
            return Element(*element->second).text(20 * longestXPathValue);
        return QString(found.attribute() ? found.attribute().value() : node.value()).simplified().toStdString();
    }

private:
    pugi::xml_node append(const Element& element, pugi::xml_node parent)
    {
        pugi::xml_node copy = parent.append_child(element.name().c_str());
        m_elements[copy.internal_object()] = &element.node();
        for (unsigned index = 0; index < element.attributes().length; ++index) {
            const auto& attribute = *static_cast<const GumboAttribute*>(element.attributes().data[index]);
            copy.append_attribute(ascii::lowered(attribute.name).c_str()).set_value(attribute.value);
        }
        return copy;
    }

    pugi::xml_document m_document;
    std::unordered_map<const pugi::xml_node_struct*, const GumboNode*> m_elements;
};

} // namespace

Result<XPath> XPath::parse(const QString& text)
{
    const NormalisedXPath expression = normalisedXPath(text);
    if (const QString function = unknownFunctionIn(expression.withoutLiterals); !function.isEmpty())
        return Error{
            Tr::tr(
                "“%1” calls %2(), which XPath 1.0 does not have. To test or cut a text, use contains(), starts-with(), substring() or translate(). Several matches are joined without a function.")
                .arg(text, function)};
    XPath xpath;
    xpath.m_namesTbody = expression.withoutLiterals.contains("tbody");
    try {
        xpath.m_query = std::make_shared<const pugi::xpath_query>(expression.whole.toUtf8().constData());
    } catch (const pugi::xpath_exception& fault) {
        const qsizetype character = QString::fromUtf8(expression.whole.toUtf8().left(fault.result().offset)).size() + 1;
        return Error{Tr::tr("“%1” is not valid XPath 1.0, at character %2: %3.")
                         .arg(text, QString::number(character), fault.what())};
    }
    return xpath;
}

std::vector<std::string> XPath::evaluate(std::string utf8Html, std::size_t atMost) const
{
    hideNoscriptInHead(utf8Html);
    const GuardedParse parse(utf8Html, GuardedParse::Shortcut::Avoided);
    if (!parse.root())
        return {};
    // Browsers add a <tbody> that the source lacks, and lxml does not. An expression shows which it was written for.
    const XmlPage page(*parse.root(), m_namesTbody);
    if (m_query->return_type() != pugi::xpath_type_node_set) {
        const std::string value = m_query->evaluate_string(page.document());
        return value.empty() ? std::vector<std::string>()
                             : std::vector{std::string(utf8Prefix(value, longestXPathValue))};
    }
    pugi::xpath_node_set nodes = m_query->evaluate_node_set(page.document());
    nodes.sort();
    std::vector<std::string> values;
    for (const auto* node = nodes.begin(); node != nodes.end() && values.size() < atMost; ++node) {
        if (const std::string text = page.textOf(*node); !text.empty() || node->node().type() != pugi::node_pcdata)
            values.emplace_back(utf8Prefix(text, longestXPathValue));
    }
    return values;
}

} // namespace sitewalk
