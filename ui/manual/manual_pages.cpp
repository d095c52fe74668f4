#include "manual/manual_pages.h"

#include "reference/markdown.h"
#include "reference/reference_pages.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace sitewalk {
namespace {

std::vector<ManualPage> readManualPages()
{
    const QDir root(manualResource({}));
    std::vector<ManualPage> pages;
    for (QDirIterator files(root.path(), {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (QFile file(files.next()); file.open(QIODevice::ReadOnly | QIODevice::Text))
            pages.push_back(
                ManualPage::parse(root.relativeFilePath(file.fileName()), QString::fromUtf8(file.readAll())));
    }
    std::ranges::sort(pages, {}, &ManualPage::path);
    return pages;
}

} // namespace

ManualPlace ManualPlace::ofLink(const QString& link, const QString& fromPage)
{
    const QUrl url(link);
    const QString folder = fromPage.left(fromPage.lastIndexOf('/') + 1);
    return {url.path().isEmpty() ? fromPage : QDir::cleanPath(folder + url.path()), url.fragment(QUrl::FullyDecoded)};
}

bool ManualPlace::exists() const
{
    const ManualPage* found = findManualPage(page);
    return found && (anchor.isEmpty() || found->hasAnchor(anchor));
}

ManualPage ManualPage::parse(const QString& path, const QString& markdown)
{
    static const QRegularExpression heading("^(#{1,6}) +(.+)");
    ManualPage page{path, markdown};
    AnchorNames anchors;
    bool isInCode = false;
    for (const QString& line : markdown.split('\n')) {
        if (QStringView(line).trimmed().startsWith(u"```"))
            isInCode = !isInCode;
        if (const auto match = !isInCode && line.startsWith('#') ? heading.match(line) : QRegularExpressionMatch();
            match.hasMatch()) {
            const QString text = withoutMarkdown(match.captured(2));
            page.sections.push_back({static_cast<int>(match.capturedLength(1)), text, anchors.next(text)});
        } else if (!page.sections.empty()) {
            page.sections.back().markdown += line + '\n';
        }
    }
    return page;
}

bool ManualPage::hasAnchor(const QString& anchor) const
{
    return std::ranges::find(sections, anchor, &ManualSection::anchor) != sections.end();
}

QString AnchorNames::next(const QString& heading)
{
    const QString plain = markdown::anchorOf(heading);
    QString anchor = plain;
    for (int repeat = 1; m_taken.contains(anchor); ++repeat)
        anchor = plain + '-' + QString::number(repeat);
    m_taken << anchor;
    return anchor;
}

const std::vector<ManualPage>& manualPages()
{
    static const std::vector<ManualPage> pages = readManualPages();
    return pages;
}

const ManualPage* findManualPage(const QString& path)
{
    const auto found = std::ranges::find(manualPages(), path, &ManualPage::path);
    return found == manualPages().end() ? nullptr : &*found;
}

QString manualResource(const QString& path)
{
    return ":/sitewalk/manual/" + path;
}

ManualPlace manualPlaceOfCheck(const QString& id)
{
    const ManualPage& page = *findManualPage("checks.md");
    const QString idLine = '\n' + checkIdLine(id);
    const auto found = std::ranges::find_if(
        page.sections, [&](const ManualSection& section) { return section.markdown.startsWith(idLine); });
    return {page.path, found == page.sections.end() ? QString() : found->anchor};
}

QString withoutMarkdown(QString markdown)
{
    static const QRegularExpression link(R"(!?\[([^\]]*)\]\([^)]*\))");
    static const QRegularExpression tableRule(R"(\|(?:-+\|)+|```\w*|(?<!\\)\|)");
    static const QRegularExpression mark(R"(`([^`]*)`|\\([[:punct:]])|\*+)");
    return markdown.replace(link, "\\1").replace(tableRule, " ").replace(mark, "\\1\\2").simplified();
}

} // namespace sitewalk
