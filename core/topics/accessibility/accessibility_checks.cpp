#include "audit/cause.h"
#include "base/tr.h"
#include "topics/accessibility/accessibility.h"
#include "topics/accessibility/axe_rules.h"

#include <QLocale>

#include <deque>
#include <set>

namespace sitewalk {
namespace {

// A check of the crawl that reports the same fault from the HTML alone.
struct StaticTwin {
    std::string_view rule;
    const char* check;
    // For one about a link or an image: whether it has found the fault in that one.
    bool (*findsIn)(const PackedLink&) = nullptr;
};

constexpr StaticTwin staticTwins[] = {
    {"document-title", "title-missing"},
    {"html-has-lang", "language-missing"},
    {"html-lang-valid", "language-invalid"},
    {"meta-viewport", "viewport-blocks-zoom"},
    {"image-alt", "image-alt-missing",
     [](const PackedLink& link) { return link.flags.testFlag(LinkFlag::WithoutAlt); }},
    {"link-name", "anchor-empty",
     [](const PackedLink& link) { return link.kind == LinkKind::Hyperlink && link.anchor.empty(); }}};

std::vector<MeasuredPage> pagesCheckedByAxe(Database& database, CrawlId crawl)
{
    std::vector<MeasuredPage> pages;
    for (
        Statement rows = database.run(
            "SELECT url_id, is_sample, device FROM accessibility_results WHERE crawl_id = ? AND has_result ORDER BY url_id",
            crawl);
        rows.next();)
        pages.push_back({rows.get<UrlId>(0), rows.get<bool>(1), rows.get<Device>(2)});
    return pages;
}

std::vector<UrlId> pageWithFrames(const AuditedSite& site, UrlId page)
{
    std::vector<UrlId> pages{page};
    site.forEachLink(page, [&](const PackedLink& link) {
        if (link.kind == LinkKind::Frame && link.target != UrlId::None)
            pages.push_back(site[link.target].end);
    });
    return pages;
}

// The target as the twin names it, or nothing if the twin has not seen this fault.
std::optional<std::string> targetKnownTo(const StaticTwin& twin, const AuditedSite& site, UrlId page,
                                         const std::string& target)
{
    const auto url = twin.findsIn ? Url::parse(target) : std::nullopt;
    const UrlId id = url ? site.addresses().find(site.standIn().onPreview(*url).text()) : UrlId::None;
    bool isKnown = false;
    for (const UrlId source : id == UrlId::None ? std::vector<UrlId>() : pageWithFrames(site, page))
        site.forEachLink(source, [&](const PackedLink& link) {
            isKnown = isKnown || ((link.toOwnPage ? source : link.target) == id && twin.findsIn(link) &&
                                  (link.kind == LinkKind::Image || site[id].internal));
        });
    return isKnown ? std::optional(std::string(site.address(id))) : std::nullopt;
}

// The evidence is the element's shared name, and its markup.
bool findViolations(const AxeRule& rule, const StaticTwin* twin, const AuditedSite& site, const AddFinding& add)
{
    bool isDecided = true;
    std::set<std::pair<UrlId, std::string>> added;
    for (
        Statement rows = site.database().run(
            "SELECT url_id, needs_review, element, markup, target FROM accessibility_issues WHERE crawl_id = ? AND rule = ? ORDER BY id",
            site.crawl().id, rule.id);
        rows.next();) {
        const auto page = rows.get<UrlId>(0);
        isDecided = isDecided && !rows.get<bool>(1);
        const auto target = twin ? targetKnownTo(*twin, site, page, rows.get<std::string>(4)) : std::nullopt;
        if (const std::string value = target.value_or(rows.get<std::string>(2));
            !rows.get<bool>(1) && added.emplace(page, value).second)
            add(page, {value, rows.get<std::string>(3)});
    }
    return isDecided;
}

QString textOfViolation(const char* column, const AxeRule& rule, Database& database, CrawlId crawl, UrlId page,
                        const QString& value)
{
    return database
        .run(
            QString(
                "SELECT %1 FROM accessibility_issues WHERE crawl_id = ? AND url_id = ? AND rule = ? AND NOT needs_review AND ? IN (element, target) ORDER BY id")
                .arg(column),
            crawl, page, rule.id, value)
        .single<QString>();
}

// It holds what the markup does not show, such as the colours and their contrast.
QString explanationOfViolation(const AxeRule& rule, Database& database, CrawlId crawl, UrlId page, const QString& value)
{
    const QString text = textOfViolation("explanation", rule, database, crawl, page, value);
    // Several are only the ways of passing that axe-core has tried.
    return text.isEmpty() || text.contains("; ")
               ? QString()
               : Tr::tr("axe-core says: “%1”.").arg(text.endsWith('.') ? text.chopped(1) : text);
}

std::string checkIdOf(std::string_view rule)
{
    return "a11y-" + std::string(rule);
}

// A check points to its id and its reference, so those have to last.
const char* lasting(std::string text)
{
    static std::deque<std::string> texts;
    return texts.emplace_back(std::move(text)).c_str();
}

void addCheckOfRule(CheckList& checks, const AxeRule& rule)
{
    const auto* listed = std::ranges::find(staticTwins, rule.id, &StaticTwin::rule);
    const StaticTwin* twin = listed == std::end(staticTwins) ? nullptr : listed;
    const QString criterion = Tr::tr("It fails WCAG %1, level %2. Impact according to axe-core: %3.")
                                  .arg(rule.criteria, rule.level, QLocale().toLower(enumEntry(rule.impact).label));
    Check& check =
        checks
            .add(lasting(checkIdOf(rule.id)),
                 rule.impact == AxeImpact::Critical || rule.impact == AxeImpact::Serious ? Severity::Warning
                                                                                         : Severity::Notice,
                 {rule.title, QT_TRANSLATE_N_NOOP("Tr", "On %Ln measured pages, the element %1 has this fault (%2)."),
                  describeBarrier(rule.barrier) + ' ' + criterion, rule.fix, "%1: %2"})
            .onMeasuredPages({pagesCheckedByAxe}, std::bind_front(findViolations, std::cref(rule), twin))
            .locatedBy(std::bind_front(textOfViolation, "selector", std::cref(rule)))
            .explainedBy(std::bind_front(explanationOfViolation, std::cref(rule)))
            .withLineForEachValue(2)
            .documentedAt(lasting(helpUrlOf(rule)));
    if (twin)
        check.sameFaultAs({twin->check}, twin->findsIn ? Via::SameTarget : Via::Page);
}

} // namespace

CheckList accessibilityChecks()
{
    CheckList checks;
    for (const AxeRule& rule : axeRules())
        addCheckOfRule(checks, rule);
    return checks;
}

void forgetViolationsThatCrawlSees(Database& database, CrawlId original, CrawlId copy)
{
    Statement forget(
        database,
        "DELETE FROM accessibility_issues AS i WHERE crawl_id = ? AND url_id = ? AND rule = ? AND NOT needs_review AND ? IN (element, target) "
        "AND (SELECT outcome FROM visits v WHERE v.crawl_id = i.crawl_id AND v.url_id = i.url_id) = ?");
    for (const StaticTwin& twin : staticTwins) {
        for (Statement rows =
                 database.run("SELECT entries FROM causes WHERE crawl_id = ? AND check_id = ? AND standing = ?",
                              original, checkIdOf(twin.rule), CauseState::Symptom);
             rows.next();) {
            for (const FindingSet& set : unpackFindingSets(view(rows.get<QByteArray>(0)))) {
                for (const UrlId page : set.urls)
                    forget.run(copy, page, twin.rule, set.evidence.value, Outcome::Queued);
            }
        }
    }
}

} // namespace sitewalk
