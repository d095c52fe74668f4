#include "base/ascii.h"
#include "base/encoding.h"
#include "documents/readers.h"

#include <cstdint>
#include <map>

namespace sitewalk {
namespace {

Encoding encodingOfCodePage(int page)
{
    static const std::map<int, const char*> labels{{932, "shift_jis"}, {936, "gbk"},         {949, "euc-kr"},
                                                   {950, "big5"},      {10000, "macintosh"}, {65001, "utf-8"}};
    return Encoding::forLabel(labels.contains(page) ? labels.at(page) : "windows-" + std::to_string(page))
        .value_or(Encoding::windows1252());
}

class RtfReader {
public:
    explicit RtfReader(std::string_view bytes) : m_rest(bytes) {}

    std::optional<DocumentText> read()
    {
        while (!m_rest.empty() && m_result.text.size() <= longestDocumentText) {
            const char c = next();
            if (c == '\\') {
                readControl();
            } else if (c == '{' || c == '}') {
                flush();
                if (c == '{') {
                    m_outer.push_back(m_group);
                    m_group.isAside = false;
                } else if (m_outer.size() <= 1) {
                    return m_result;
                } else {
                    if (m_group.isAside)
                        add(" ");
                    m_group = m_outer.back();
                    m_outer.pop_back();
                }
                if (m_outer.size() > 1000)
                    return std::nullopt;
            } else if (c != '\r' && c != '\n') {
                addByte(c);
            }
        }
        return m_rest.empty() ? std::nullopt : std::optional(m_result);
    }

private:
    enum class Destination { Text, Title, Nowhere };
    struct Group {
        Destination destination = Destination::Text;
        int font = 0;
        int fallbackLength = 1; // The bytes after \u that stand in for it in old readers.
        bool isAside = false;   // A note, a comment, a header or a footer, whose words do not join those around it.
    };

    char next()
    {
        const char c = m_rest.empty() ? '\0' : m_rest.front();
        m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
        return c;
    }

    void add(const QString& text)
    {
        if (m_group.destination == Destination::Text)
            m_result.text += text;
        else if (m_group.destination == Destination::Title)
            m_result.title += text;
    }

    void addByte(char byte)
    {
        if (m_toSkip > 0)
            --m_toSkip;
        else if (m_group.destination <= Destination::Title)
            m_bytes += byte;
    }

    // Looking one up is slow, and the font may change with every letter.
    Encoding encodingOf(int page)
    {
        const auto [known, isNew] = m_encodings.try_emplace(static_cast<std::uint16_t>(page));
        if (isNew)
            known->second = encodingOfCodePage(known->first);
        return known->second;
    }

    void flush()
    {
        if (m_bytes.empty())
            return;
        const auto ofFont = m_fontPages.find(m_group.font);
        const bool isPlain = std::ranges::all_of(m_bytes, ascii::isAscii);
        add(toQString(isPlain ? m_bytes
                              : encodingOf(ofFont == m_fontPages.end() ? m_codePage : ofFont->second).toUtf8(m_bytes)));
        m_bytes.clear();
    }

    void readControl()
    {
        const std::string_view word =
            m_rest.substr(0, std::ranges::find_if_not(m_rest, ascii::isLetter) - m_rest.begin());
        if (word.empty()) {
            const char symbol = next();
            if (symbol == '\'') {
                const int high = ascii::hexValue(next());
                addByte(static_cast<char>(high * 16 + ascii::hexValue(next())));
            } else if (symbol == '*') {
                m_group.destination = Destination::Nowhere;
            } else if (symbol != '-') {
                addByte(symbol == '~' ? ' ' : symbol == '_' ? '-' : symbol);
            }
            return;
        }
        m_rest.remove_prefix(word.size());
        const std::string_view number =
            m_rest.substr(0, m_rest.find_first_not_of("0123456789", m_rest.starts_with('-') ? 1 : 0));
        m_rest.remove_prefix(number.size());
        m_rest.remove_prefix(m_rest.starts_with(' ') ? 1 : 0);
        flush();
        obey(word, ascii::toNumber<int>(number).value_or(0));
    }

    void obey(std::string_view word, int number)
    {
        static const std::map<int, int> pageOfCharset{{128, 932},  {129, 949},  {134, 936},  {136, 950},
                                                      {161, 1253}, {162, 1254}, {177, 1255}, {178, 1256},
                                                      {186, 1257}, {204, 1251}, {222, 874},  {238, 1250}};
        if (word == "u") {
            add(QChar(static_cast<char16_t>(number)));
            m_toSkip = m_group.fallbackLength;
        } else if (word == "uc")
            m_group.fallbackLength = number;
        else if (word == "f")
            m_group.font = number;
        else if (word == "ansicpg")
            m_codePage = number;
        else if (word == "fcharset" && pageOfCharset.contains(number))
            m_fontPages[m_group.font] = pageOfCharset.at(number);
        else if (word == "bin")
            m_rest.remove_prefix(std::min<std::size_t>(std::max(number, 0), m_rest.size()));
        else if (word == "title")
            m_group.destination = Destination::Title;
        else if (ascii::isOneOf(word,
                                {"fonttbl", "colortbl", "stylesheet", "info", "pict", "object", "fldinst", "listtext"}))
            m_group.destination = Destination::Nowhere;
        else if (ascii::isOneOf(word, {"par", "line", "tab", "cell", "row", "page", "sect", "emdash", "endash"}))
            add(" ");
        else if (word == "rquote")
            add("’");
        else if (ascii::isOneOf(word, {"footnote", "annotation", "header", "headerl", "headerr", "headerf", "footer",
                                       "footerl", "footerr", "footerf"}))
            beginAside();
    }

    void beginAside()
    {
        if (!m_outer.empty())
            m_group.destination = m_outer.back().destination; // Some writers mark it as one to pass over.
        m_group.isAside = true;
        add(" ");
    }

    std::string_view m_rest;
    DocumentText m_result;
    Group m_group;
    std::vector<Group> m_outer;
    std::string m_bytes; // Gathered, because a character may take several.
    std::map<int, int> m_fontPages;
    std::map<std::uint16_t, Encoding> m_encodings; // By code page.
    int m_codePage = 1252;
    int m_toSkip = 0;
};

} // namespace

std::optional<DocumentText> readRtf(std::string_view bytes)
{
    return RtfReader(bytes).read();
}

} // namespace sitewalk
