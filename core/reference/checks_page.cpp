#include "catalogue/catalogue.h"
#include "reference/markdown.h"
#include "reference/reference_pages.h"

#include <QHash>
#include <QUrl>

#include <algorithm>
#include <utility>

namespace sitewalk {
namespace {

constexpr auto checksIntroduction = R"(# The checks

This page describes every check of the audit: why the problem matters and how to fix it. In the window, **Learn more** opens
the section of the check that you are looking at. [The audit](audit.md) explains severities, states and thresholds, and
[A first audit](guides/first-audit.md) shows how to work through the results.

A check's id is its name in exports and on the command line, and never changes. `sitewalk-cli checks` prints this page.
)";

// Where the manual explains the topic, and the tables that show its facts.
QString linkToTopic(const char* key)
{
    static const QHash<QString, QString> links{
        {"responses", "[Errors and broken links](tables.md#errors-and-broken-links)"},
        {"redirects", "[Redirects](tables.md#redirects)"},
        {"robots", "[A page that is not indexed](guides/not-indexed.md)"},
        {"canonicals", "[Canonicals](tables.md#canonicals)"},
        {"titles", "[Titles and meta descriptions](guides/titles.md)"},
        {"content", "[Duplicates](tables.md#duplicates) and [Titles and text](tables.md#titles-and-text)"},
        {"links", "[Links](tables.md#links)"},
        {"urls", "[Traps](crawling.md#traps)"},
        {"images", "[Images](tables.md#images)"},
        {"languages", "[Hreflang](tables.md#hreflang)"},
        {"sitemaps", "[Sitemaps](tables.md#sitemaps)"},
        {"structured-data", "[Structured data](structured-data.md)"},
        {"speed", "[Page speed](speed-and-accessibility.md)"},
        {"accessibility", "[Accessibility](speed-and-accessibility.md#accessibility)"},
        {"site", "[Site checks](engines.md#site-checks)"},
        {"history", "[Lost pages](history.md#lost-pages)"},
        {"logs", "[Server logs](guides/logs.md)"},
        {"rendering", "[Pages that JavaScript builds](rendering.md)"},
        {"ai-access", "[AI assistants](ai-access.md)"},
    };
    return links.value(key);
}

QStringList linksToSymptomsOf(const Check& check)
{
    QStringList links;
    for (const Check& other : allChecks()) {
        if (std::ranges::any_of(other.roots,
                                [&](const RootCheck& root) { return std::string_view(root.id) == check.id; }))
            links << linkToCheck(other.id, {});
    }
    return links;
}

QString sectionOfCheck(const Check& check)
{
    QStringList paragraphs{"### " + markdown::prose(check.texts.title),
                           checkIdLine(check.id) + " · Severity: " + enumEntry(check.severity).key,
                           markdown::prose(check.texts.why), "**How to fix it.** " + markdown::prose(check.texts.fix)};
    QStringList roots;
    for (const RootCheck& root : check.roots)
        roots << linkToCheck(root.id, {});
    roots.removeDuplicates();
    if (!roots.isEmpty())
        paragraphs << "It can be a symptom of: " + roots.join(", ") + '.';
    if (const QStringList symptoms = linksToSymptomsOf(check); !symptoms.isEmpty())
        paragraphs << "It can explain: " + symptoms.join(", ") + '.';
    if (const QString topic = linkToTopic(topicOf(check).key); !topic.isEmpty())
        paragraphs << "For the background, see " + topic + '.';
    if (check.reference)
        paragraphs << QString("[Read more at %1](%2)").arg(QUrl(check.reference).host(), check.reference);
    return '\n' + paragraphs.join("\n\n") + '\n';
}

} // namespace

QString checksPage()
{
    QString text = checksIntroduction;
    for (const EnumEntry& topic : allChecks().topics()) {
        text += "\n## " + topic.label + '\n';
        for (const Check& check : allChecks()) {
            if (std::cmp_equal(check.topic, topic.value))
                text += sectionOfCheck(check);
        }
    }
    return text;
}

QString checkIdLine(const QString& id)
{
    return "Check id: " + markdown::code(id);
}

QString linkToCheck(const QString& id, const QString& page)
{
    const QString& title = findCheck(id)->texts.title;
    return QString("[%1](%2#%3)").arg(markdown::prose(title), page, markdown::anchorOf(title));
}

} // namespace sitewalk
