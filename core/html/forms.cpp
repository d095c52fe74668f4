#include "html/forms.h"

#include "base/ascii.h"
#include "html/element.h"
#include "html/guarded_parse.h"

#include <functional>
#include <map>
#include <set>

namespace sitewalk {
namespace {

constexpr std::size_t longestErrorMessage = 200;

bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(
        words, [&](std::string_view word) { return ascii::findIgnoringCase(text, word) != std::string_view::npos; });
}

// In document order. The visitor is also told the nearest <form> around the element.
template <class Visit>
void forEachElementUnder(const GumboNode& top, const Visit& visit)
{
    std::vector<std::pair<const GumboNode*, const GumboNode*>> waiting{{&top, nullptr}};
    while (!waiting.empty()) {
        const auto [node, form] = waiting.back();
        waiting.pop_back();
        const Element element(*node);
        visit(element, form);
        for (unsigned index = element.children().length; index-- > 0;) {
            const auto* child = static_cast<const GumboNode*>(element.children().data[index]);
            if (child->type == GUMBO_NODE_ELEMENT)
                waiting.emplace_back(child, element.is(GUMBO_TAG_FORM) ? node : form);
        }
    }
}

std::string chosenOptionOf(const Element& select)
{
    std::optional<std::string> chosen;
    forEachElementUnder(select.node(), [&](const Element& option, const GumboNode*) {
        if (option.is(GUMBO_TAG_OPTION) && (!chosen || option.attribute("selected")))
            chosen = option.attribute("value") ? std::string(option.attributeOrEmpty("value")) : option.text(1000);
    });
    return chosen.value_or("");
}

std::optional<FormField> fieldOf(const Element& element)
{
    FormField field{.name = std::string(element.attributeOrEmpty("name")),
                    .type = ascii::lowered(element.attributeOrEmpty("type")),
                    .value = std::string(element.attributeOrEmpty("value")),
                    .autocomplete = ascii::lowered(element.attributeOrEmpty("autocomplete"))};
    if (element.is(GUMBO_TAG_SELECT)) {
        field.type = "select";
        field.value = chosenOptionOf(element);
    } else if (element.is(GUMBO_TAG_TEXTAREA)) {
        field.type = "textarea";
        field.value = element.ownText();
    } else if (!element.is(GUMBO_TAG_INPUT) && !element.is(GUMBO_TAG_BUTTON)) {
        return std::nullopt;
    } else if (field.type.empty()) {
        field.type = element.is(GUMBO_TAG_BUTTON) ? "submit" : "text";
    } else if (field.type == "checkbox" || field.type == "radio") {
        field.isSent = element.attribute("checked").has_value();
        field.value = element.attribute("value").value_or("on");
    }
    return ascii::isOneOf(field.type, {"button", "reset", "file"}) ? std::nullopt : std::optional(field);
}

class FormReader {
public:
    PageForms read(const GumboNode& root)
    {
        // First all forms, because a field can name one that stands after it.
        forEachElementUnder(root, [this](const Element& element, const GumboNode*) { notePagePart(element); });
        forEachElementUnder(root, std::bind_front(&FormReader::noteFormPart, this));
        return std::move(m_page);
    }

private:
    void notePagePart(const Element& element)
    {
        if (element.is(GUMBO_TAG_FORM)) {
            m_formOfNode[&element.node()] = m_page.forms.size();
            m_formOfId.emplace(element.attributeOrEmpty("id"), m_page.forms.size());
            m_page.forms.push_back({std::string(element.attributeOrEmpty("action")),
                                    ascii::equalsIgnoringCase(element.attributeOrEmpty("method"), "post")});
        } else if (element.is(GUMBO_TAG_BASE) && m_page.base.empty()) {
            m_page.base = element.attributeOrEmpty("href");
        } else if (m_page.errorMessage.empty() && isErrorMessage(element)) {
            m_page.errorMessage = utf8Prefix(ascii::trimmed(element.text(longestErrorMessage)), longestErrorMessage);
        }
    }

    static bool isErrorMessage(const Element& element)
    {
        const bool holdsText = element.is(GUMBO_TAG_DIV) || element.is(GUMBO_TAG_P) || element.is(GUMBO_TAG_UL) ||
                               element.is(GUMBO_TAG_SPAN);
        return holdsText &&
               (element.hasToken("role", "alert") || mentionsAny(element.attributeOrEmpty("id"), {"error"}) ||
                mentionsAny(element.attributeOrEmpty("class"), {"error", "danger"}));
    }

    void noteFormPart(const Element& element, const GumboNode* around)
    {
        // Between the rows of a table a form is closed at once, and yet owns the fields that follow.
        if (element.is(GUMBO_TAG_FORM))
            m_emptiedForm = element.children().length == 0 ? &element.node() : nullptr;
        auto field = fieldOf(element);
        m_page.hasPasswordBox = m_page.hasPasswordBox || (field && field->type == "password");
        Form* form = ownerOf(element, around ? around : m_emptiedForm);
        if (!form)
            return;
        form->hasCaptcha = form->hasCaptcha || element.hasToken("class", "g-recaptcha") ||
                           element.hasToken("class", "h-captcha") || element.hasToken("class", "cf-turnstile");
        if (!field || element.attribute("disabled"))
            return;
        if (field->type == "submit" || field->type == "image") {
            field->isSent = m_formsWithButton.insert(form).second;
            if (const auto action = element.attribute("formaction"); action && field->isSent)
                form->action = *action;
        }
        if (!field->name.empty())
            form->fields.push_back(std::move(*field));
    }

    Form* ownerOf(const Element& element, const GumboNode* around)
    {
        if (const auto id = element.attribute("form")) {
            const auto named = m_formOfId.find(*id);
            return named == m_formOfId.end() ? nullptr : &m_page.forms[named->second];
        }
        return around ? &m_page.forms[m_formOfNode.at(around)] : nullptr;
    }

    PageForms m_page;
    std::map<const GumboNode*, std::size_t> m_formOfNode;
    std::map<std::string_view, std::size_t> m_formOfId;
    std::set<const Form*> m_formsWithButton;
    const GumboNode* m_emptiedForm = nullptr;
};

} // namespace

PageForms readForms(const std::string& utf8Html)
{
    const GuardedParse parse(utf8Html, GuardedParse::Shortcut::Avoided);
    return parse.root() ? FormReader().read(*parse.root()) : PageForms();
}

} // namespace sitewalk
