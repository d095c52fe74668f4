#pragma once

#include <QByteArray>

#include <array>
#include <chrono>
#include <vector>

namespace sitewalk::bench {

struct ShopShape {
    int pages = 0;
    std::chrono::milliseconds delay{0}; // Before each reply.
    bool isScripted = false;            // A script fetches each page's main part and puts it in.
    bool hasImages = false;
    bool hasSitemap = false;
    bool hasHreflang = false;
};

// Every so many pages, one links to a further URL: this folder with the page's number.
struct PlantedUrl {
    const char* folder;
    int period;

    bool isOn(int page) const { return page % period == 1; }
    int countIn(int pages) const { return (pages + period - 2) / period; }
};

namespace planted {
constexpr PlantedUrl blocked{"/wishlist/", 50};
constexpr PlantedUrl redirect{"/item/", 100};
constexpr PlantedUrl notFound{"/manual/", 200};
constexpr PlantedUrl duplicate{"/preview/", 250};
constexpr PlantedUrl gone{"/offer/", 500};
inline constexpr std::array all = {blocked, redirect, notFound, duplicate, gone};
} // namespace planted

// "/" for page 0, and else such as "/shop/17-tela-ronis/".
QByteArray shopPath(int page);

// The markup of the shop. A page has a menu of 100 links that marks its section, a search form, twelve headed sections
// of text, 24 cards of other products, a footer and JSON-LD.
// It stays within ASCII: one other character a page triples the time of spider-rs, which would flatter Sitewalk.
class ShopPages {
public:
    explicit ShopPages(const ShopShape& shape);

    // Another revision has another text.
    QByteArray document(int page, int revision, const QByteArray& origin) const;
    void appendMain(QByteArray& html, int page, int revision) const;

private:
    void appendHead(QByteArray& html, int page, const QByteArray& origin) const;
    QByteArray headerMarking(int section) const;

    ShopShape m_shape;
    std::vector<QByteArray> m_headers; // One for each section.
};

} // namespace sitewalk::bench
