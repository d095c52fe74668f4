#include "html/selector_syntax.h"

#include "base/ascii.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

using Compound = Selector::Compound;

class SelectorParser {
public:
    explicit SelectorParser(std::string_view text) : m_rest(text) {}

    std::vector<Compound> chain()
    {
        std::vector<Compound> compounds;
        for (char combinator = ' '; !m_failed;) {
            skipSpace();
            compounds.push_back(compound(0));
            compounds.back().combinator = combinator;
            const bool wasSpaced = skipSpace();
            if (m_rest.empty() || m_rest.front() == ',' || m_rest.front() == '@')
                break;
            combinator = take('>') ? '>' : take('+') ? '+' : take('~') ? '~' : ' ';
            expect((combinator != ' ' || wasSpaced) && compounds.size() < 30);
        }
        return compounds;
    }

    bool take(char c)
    {
        const bool isNext = !m_failed && m_rest.starts_with(c);
        m_rest.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    std::string name()
    {
        std::string found;
        while (!m_failed && !m_rest.empty()) {
            const bool isEscaped = m_rest.size() > 1 && take('\\');
            const char c = m_rest.front();
            if (!isEscaped && !ascii::isLetter(c) && !ascii::isDigit(c) && c != '-' && c != '_' && ascii::isAscii(c))
                break;
            found += c;
            m_rest.remove_prefix(1);
        }
        expect(!found.empty());
        return found;
    }

    bool isDone() const { return !m_failed && m_rest.empty(); }
    std::string_view rest() const { return m_rest; }

private:
    void expect(bool holds) { m_failed = m_failed || !holds; }

    bool skipSpace()
    {
        const std::size_t before = m_rest.size();
        while (!m_rest.empty() && ascii::isSpace(m_rest.front()))
            m_rest.remove_prefix(1);
        return m_rest.size() < before;
    }

    std::string_view until(char end)
    {
        const std::string_view taken = m_rest.substr(0, m_rest.find(end));
        m_rest.remove_prefix(taken.size());
        expect(take(end));
        return taken;
    }

    Compound compound(int nesting)
    {
        Compound result;
        const std::size_t before = m_rest.size();
        if (!take('*') && !m_rest.empty() && ascii::isLetter(m_rest.front()))
            result.tag = ascii::lowered(name());
        while (!m_failed) {
            if (take('#'))
                result.attributes.push_back({"id", '=', name()});
            else if (take('.'))
                result.attributes.push_back({"class", '~', name()});
            else if (take('['))
                result.attributes.push_back(attribute());
            else if (take(':'))
                pseudoClass(result, nesting);
            else
                break;
        }
        expect(m_rest.size() < before);
        return result;
    }

    Compound::Attribute attribute()
    {
        skipSpace();
        Compound::Attribute result{ascii::lowered(name())};
        skipSpace();
        if (take(']'))
            return result;
        result.test = take('~') ? '~' : take('|') ? '|' : take('^') ? '^' : take('$') ? '$' : take('*') ? '*' : '=';
        expect(take('='));
        skipSpace();
        if (take('"'))
            result.value = until('"');
        else if (take('\''))
            result.value = until('\'');
        else // CSS would want quotes round og:title, but people leave them out.
            for (; !m_rest.empty() && m_rest.front() != ']' && !ascii::isSpace(m_rest.front()); m_rest.remove_prefix(1))
                result.value += m_rest.front();
        skipSpace();
        result.ignoresCase = take('i');
        expect(take(']'));
        return result;
    }

    void pseudoClass(Compound& result, int nesting)
    {
        const std::string word = ascii::lowered(name());
        Compound::Place place{.fromEnd = word.find("last") != std::string::npos, .ofType = word.ends_with("of-type")};
        if (word == "empty") {
            result.isEmpty = true;
        } else if (word == "not" && nesting < 5 && take('(')) {
            do {
                skipSpace();
                result.negated.push_back(compound(nesting + 1));
                skipSpace();
            } while (take(','));
            expect(take(')'));
        } else if (ascii::isOneOf(word, {"first-child", "last-child", "first-of-type", "last-of-type"})) {
            result.places.push_back(place);
        } else if (ascii::isOneOf(word, {"nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type"}) &&
                   take('(')) {
            static const QRegularExpression formula(R"(^(?:([+-]?)(\d{0,6})n)?([+-]?\d{1,6})?$)");
            const QString written =
                toQString(until(')')).remove(' ').toLower().replace("odd", "2n+1").replace("even", "2n");
            const auto match = formula.match(written);
            expect(match.hasMatch() && !written.isEmpty());
            place.step = !written.contains('n')
                             ? 0
                             : (match.captured(1) + (match.captured(2).isEmpty() ? "1" : match.captured(2))).toInt();
            place.first = match.captured(3).toInt();
            result.places.push_back(place);
        } else {
            m_rest = {m_rest.data() - word.size(), m_rest.size() + word.size()};
            m_failed = true;
        }
    }

    std::string_view m_rest;
    bool m_failed = false;
};

} // namespace

Result<Selector> Selector::parse(const QString& text)
{
    const std::string utf8 = text.trimmed().toStdString();
    SelectorParser parser(utf8);
    std::vector<Chain> chains;
    do {
        chains.push_back(parser.chain());
    } while (parser.take(','));
    Selector selector;
    if (parser.take('@'))
        selector.m_attribute = ascii::lowered(parser.name());
    if (!parser.isDone()) {
        return Error{
            parser.rest().empty()
                ? Tr::tr("The selector “%1” is not complete.").arg(text)
                : Tr::tr("The selector “%1” cannot be read from “%2” on.").arg(text, toQString(parser.rest()))};
    }
    selector.m_chains = std::make_shared<const std::vector<Chain>>(std::move(chains));
    return selector;
}

} // namespace sitewalk
