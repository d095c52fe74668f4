#pragma once

#include <QStringList>

#include <vector>

namespace sitewalk {

// The text of the manual, which the build compiles in from docs.

// A page by its path below docs, and one of its headings. Without an anchor it is the top of the page.
struct ManualPlace {
    QString page;
    QString anchor = {};

    // From a link as Markdown has it, such as "../audit.md#ignoring". The page may also be a picture, or lie outside
    // docs.
    static ManualPlace ofLink(const QString& link, const QString& fromPage = {});
    QString link() const { return anchor.isEmpty() ? page : page + '#' + anchor; }
    bool exists() const;
    bool operator==(const ManualPlace&) const = default;
};

struct ManualSection {
    int level = 0;
    QString heading;
    QString anchor;
    QString markdown = {}; // Up to the next heading of any level.
};

struct ManualPage {
    QString path;
    QString markdown;
    std::vector<ManualSection> sections = {};

    static ManualPage parse(const QString& path, const QString& markdown);
    QString title() const { return sections.empty() ? path : sections.front().heading; }
    bool hasAnchor(const QString& anchor) const;
};

// Names the headings of one page in turn. As on GitHub, a repeated one gets a number.
class AnchorNames {
public:
    QString next(const QString& heading);

private:
    QStringList m_taken;
};

constexpr auto manualFrontPage = "README.md";

const std::vector<ManualPage>& manualPages();
// Null if there is none.
const ManualPage* findManualPage(const QString& path);
// The name of the resource with that page or picture.
QString manualResource(const QString& path);
ManualPlace manualPlaceOfCheck(const QString& id);

// As a reader sees it, on one line.
QString withoutMarkdown(QString markdown);

} // namespace sitewalk
