#pragma once

#include "html/element_references.h"
#include "html/surroundings.h"

namespace sitewalk {

// The files of an <img> or a <source>, with those that a script puts in place when the image comes into sight.
void appendImages(const Element& element, ReferenceContext context, std::vector<WrittenLink>& out);

// The backgrounds and posters that a script puts in place, each written as a path or with url().
void appendLazyBackgrounds(const Element& element, std::vector<WrittenLink>& out);

// Marks the image with which a page's content opens. Each is offered in document order.
class OpeningImage {
public:
    // The link is that of the file which an <img> shows. A video or a frame has none. The text is the content above it:
    // within <main> if it stands there, else outside it.
    void offer(const Element& image, std::optional<std::size_t> link, const Surroundings& inside,
               std::size_t textBytes);
    void mark(std::vector<Link>& links, bool hasMain) const;

private:
    struct Candidate {
        std::optional<std::size_t> linkNearTop;
    };
    std::optional<Candidate> m_inMain;
    std::optional<Candidate> m_elsewhere;
    bool m_hasBanner = false;
};

} // namespace sitewalk
