#include "rules/required_text.h"

#include "base/ascii.h"

namespace sitewalk::rules {
namespace {

constexpr std::size_t mostAlternatives = 64;

using Alternatives = std::vector<std::string>;

class RequiredTextReader {
public:
    explicit RequiredTextReader(std::string_view pattern) : m_rest(pattern) {}

    Alternatives read()
    {
        const Alternatives found = branches();
        return m_isUnderstood && m_rest.empty() ? found : Alternatives{"*"};
    }

private:
    bool take(std::string_view start)
    {
        const bool isThere = m_rest.starts_with(start);
        m_rest.remove_prefix(isThere ? start.size() : 0);
        return isThere;
    }

    char takeByte()
    {
        const char byte = m_rest.empty() ? '\0' : m_rest.front();
        m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
        return byte;
    }

    void skipPast(std::string_view end)
    {
        while (!m_rest.empty() && !take(end))
            takeByte();
    }

    Alternatives branches()
    {
        Alternatives all;
        do
            std::ranges::move(sequence(), std::back_inserter(all));
        while (take("|"));
        return all.size() > mostAlternatives ? Alternatives{"*"} : all;
    }

    Alternatives sequence()
    {
        Alternatives texts{""};
        while (m_isUnderstood && !m_rest.empty() && m_rest.front() != '|' && m_rest.front() != ')') {
            Alternatives next = quantified(atom());
            if (texts.size() * next.size() > mostAlternatives)
                next = {"*"};
            Alternatives longer;
            for (std::string& start : texts) {
                for (std::size_t other = 0; other + 1 < next.size(); ++other)
                    longer.push_back(start + next[other]);
                longer.push_back(std::move(start += next.back()));
            }
            texts = std::move(longer);
        }
        return texts;
    }

    Alternatives quantified(Alternatives once)
    {
        if (take("+")) {
            for (std::string& text : once)
                text += '*';
        } else if (take("{")) {
            m_rest.remove_prefix(std::min(m_rest.find_first_not_of("0123456789, "), m_rest.size()));
            m_isUnderstood = m_isUnderstood && take("}");
            once = {"*"};
        } else if (take("*") || take("?")) {
            once = {"*"};
        } else {
            return once;
        }
        if (!take("?"))
            take("+");
        return once;
    }

    Alternatives atom()
    {
        const char sign = takeByte();
        if (sign == '(')
            return group();
        if (sign == '\\')
            return {escape()};
        if (sign == '[')
            skipClass();
        return {std::string(1, sign == '[' || sign == '.' || sign == '^' || sign == '$' ? '*' : ascii::lower(sign))};
    }

    Alternatives group()
    {
        if (take("?i)"))
            return {""};
        const bool looksAround = take("?=") || take("?!") || take("?<=") || take("?<!");
        if (!looksAround && (take("?<") || take("?P<")))
            skipPast(">");
        else if (!looksAround && !take("?:") && !take("?i:") && (m_rest.starts_with('?') || m_rest.starts_with('*')))
            m_isUnderstood = false;
        const Alternatives inner = branches();
        m_isUnderstood = m_isUnderstood && take(")");
        return looksAround ? Alternatives{"*"} : inner;
    }

    std::string escape()
    {
        const char sign = takeByte();
        if (sign == 'x' && m_rest.size() >= 2 && ascii::hexValue(m_rest[0]) >= 0 && ascii::hexValue(m_rest[1]) >= 0) {
            const int high = ascii::hexValue(takeByte());
            return {ascii::lower(static_cast<char>(high * 16 + ascii::hexValue(takeByte())))};
        }
        if (!ascii::isLetter(sign) && !ascii::isDigit(sign))
            return {sign};
        // Any other may take what follows it as its argument.
        m_isUnderstood = m_isUnderstood && std::string_view("dDwWsSbBAzZhtrn").find(sign) != std::string_view::npos;
        return "*";
    }

    void skipClass()
    {
        take("^");
        take("]");
        while (!m_rest.empty() && !take("]")) {
            if (m_rest.starts_with("[:") || m_rest.starts_with("\\Q") || m_rest.starts_with("\\c") ||
                m_rest.starts_with("\\E"))
                m_isUnderstood = false;
            take("\\");
            takeByte();
        }
    }

    std::string_view m_rest;
    bool m_isUnderstood = true;
};

} // namespace

std::vector<std::string> textsRequiredBy(std::string_view pattern)
{
    return RequiredTextReader(pattern).read();
}

} // namespace sitewalk::rules
