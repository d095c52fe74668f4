#pragma once

#include "html/element.h"
#include "html/structured_data.h"

namespace sitewalk {

// Notes, while a page is walked, the things in its markup that only the audit cares about.
class MarkCollector {
public:
    void open(const Element& element, LinkPosition position, bool inNoscript, std::size_t depth);
    void close(std::size_t depth);
    // A stretch of the text that is hidden or quotes code, and so may hold anything.
    void passOver(std::size_t start, std::size_t end);
    void finish(std::string_view html, std::string_view text, PageFacts& facts);

private:
    struct OpenItem {
        StructuredItem item;
        std::size_t depth = 0;
    };

    void readAttributes(const Element& element, std::size_t depth);
    void readMeta(const Element& meta, bool inHead);
    void readText(std::string_view text);
    void add(MarkKind kind, std::string_view text = {});

    std::vector<Mark> m_marks;
    std::vector<std::uint32_t> m_anchors;
    std::vector<OpenItem> m_items;
    std::vector<std::string_view> m_hrefs;
    std::vector<std::pair<std::size_t, std::size_t>> m_passedOver;
    std::optional<std::size_t> m_playerDepth;
    std::string m_openGraph;
    int m_titles = 0;
    int m_descriptions = 0;
    bool m_hasForm = false;
    bool m_hasScript = false;
    bool m_hasMedia = false;
    bool m_hasMountPoint = false;
};

} // namespace sitewalk
