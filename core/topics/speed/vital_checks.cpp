#include "base/tr.h"
#include "topics/speed/speed.h"

#include <QLocale>

namespace sitewalk {
namespace {

// One of the measured figures, as a check sees it.
struct Vital {
    const char* figure; // Its column, and those of its element and its cause.
    const char* element;
    const char* cause;
    const char* subject;
    double limit;
    double leastNoise;
    double shareOfNoise;
    bool suffersFromLoad;       // Of this computer.
    const char* surePart = "0"; // The part of the figure that does not.
};

constexpr Vital lcpVital{"lcp_ms", "lcp_element", "lcp_cause", "lcp_subject", vitals::lcp.good,
                         250,      0.1,           true,        "ttfb_ms"};
constexpr Vital clsVital{
    "cls", "cls_element", "cls_cause", "iif(cls_cause, cls_subject, cls_element)", vitals::cls.good, 0.025, 0.1, false};
// It swings too much from one computer to the next for a middling figure to mean anything.
constexpr Vital tbtVital{"tbt_ms", "NULL", "NULL", "NULL", vitals::tbt.poor, 100, 0.25, true};

struct Reading {
    MeasuredPage page;
    bool isDoubtful = false;
    std::optional<SpeedCause> cause;
    QString subject;
};

std::vector<Reading> readingsOf(const Vital& vital, Database& database, CrawlId crawl)
{
    constexpr double noiseOfBusyMachine = 3;
    std::vector<Reading> readings;
    for (
        Statement rows = database.run(
            QString(
                "SELECT url_id, is_sample, device, %1, was_busy, %2, %3, %4 FROM speed_results WHERE crawl_id = ? AND %1 IS NOT NULL ORDER BY url_id")
                .arg(vital.figure, vital.cause, vital.subject, vital.surePart),
            crawl);
        rows.next();) {
        const auto figure = rows.get<double>(3);
        const bool isDoubtful = vital.suffersFromLoad && rows.get<bool>(4) && rows.get<double>(7) <= vital.limit;
        const double noise =
            std::max(vital.leastNoise, vital.shareOfNoise * figure) * (isDoubtful ? noiseOfBusyMachine : 1);
        readings.push_back({{rows.get<UrlId>(0), rows.get<bool>(1), rows.get<Device>(2), figure, noise},
                            isDoubtful,
                            rows.get<std::optional<SpeedCause>>(5),
                            rows.get<QString>(6)});
    }
    return readings;
}

template <const Vital& vital>
std::vector<MeasuredPage> pagesWith(Database& database, CrawlId crawl)
{
    std::vector<MeasuredPage> pages;
    std::ranges::transform(readingsOf(vital, database, crawl), std::back_inserter(pages), &Reading::page);
    return pages;
}

// The evidence is the figure; and the cause's number, or 0, with its subject.
bool findPastLimit(const Vital& vital, const AuditedSite& site, const AddFinding& add)
{
    const QString root = toQString(site.crawl().homeUrl.origin()) + '/';
    bool isConclusive = true;
    for (const auto& [page, isDoubtful, cause, subject] : readingsOf(vital, site.database(), site.crawl().id)) {
        if (page.figure <= vital.limit)
            continue;
        if (isDoubtful && page.figure - page.noise <= vital.limit) {
            isConclusive = false;
            continue;
        }
        const QString named = subject.startsWith(root) ? subject.mid(root.size() - 1) : subject;
        add(page.url, {QString::number(page.figure).toStdString(),
                       std::to_string(cause ? raw(*cause) : 0) + ' ' + named.toStdString()});
    }
    return isConclusive;
}

QString elementOfVital(const Vital& vital, Database& database, CrawlId crawl, UrlId page, const QString& /*value*/)
{
    using enum SpeedCause;
    Statement row = database.run(
        QString("SELECT %1, %2 FROM speed_results WHERE crawl_id = ? AND url_id = ?").arg(vital.element, vital.cause),
        crawl, page);
    if (!row.next())
        return {};
    // With these the element only waits, and needs no edit.
    const auto cause = row.get<std::optional<SpeedCause>>(1);
    const bool isElsewhere =
        cause == SlowServer || cause == HeavyHtml || cause == BlockingScript || cause == BlockingStyleSheet;
    return isElsewhere ? QString() : row.get<QString>(0);
}

int causeIn(const Evidence& evidence)
{
    return toQString(evidence.extra).section(' ', 0, 0).toInt();
}

QString fixOfSpeedCause(int cause)
{
    using enum SpeedCause;
    switch (static_cast<SpeedCause>(cause)) {
    case SlowServer:
        return Tr::tr(
            "Cache the finished page on the server or in a CDN, or find the queries and plugins that hold it up.");
    case HeavyHtml:
        return Tr::tr("Compress the HTML, and move large inline scripts, styles and images into files of their own.");
    case LazyImage:
        return Tr::tr("Take lazy loading off this image, name it in src, and give it fetchpriority=\"high\".");
    case LateImage:
        return Tr::tr(
            "Name the image in an <img> of the HTML, or preload it: <link rel=\"preload\" as=\"image\" href=\"hero.webp\">.");
    case SlowImage:
        return Tr::tr("Serve the image as a stored file or from a cache, rather than making it for each request.");
    case HeavyImage:
        return Tr::tr("Save the image as WebP or AVIF, and offer phones a smaller one with srcset.");
    case CrowdedImage:
        return Tr::tr("Give this image fetchpriority=\"high\", and those below the first screen loading=\"lazy\".");
    case BlockingScript:
        return Tr::tr("Give the script defer or async, or remove it from pages that do not need it.");
    case BlockingStyleSheet:
        return Tr::tr(
            "Compress the style sheet, remove unused rules and @import from it, and merge it with the others.");
    case LateFont:
    case SwappedFont:
        return Tr::tr("Preload the font, and give it font-display: optional.");
    case ShownByScript:
        return Tr::tr("Send the content of the first screen in the HTML, and do not hide it until scripts have run.");
    case UnsizedImage:
        return Tr::tr("Give the image the attributes width and height, so that the browser keeps room for it.");
    case InsertedElement:
    case GrowingElement:
        return Tr::tr("Reserve its room with min-height, or lay it over the page with position: fixed.");
    case LateStyleSheet:
        return Tr::tr("Load the rules that lay out the first screen with an ordinary <link> in the head.");
    }
    return {};
}

template <const Vital& vital>
void measuring(Check& check)
{
    check
        .onMeasuredPages({pagesWith<vital>, vital.limit, causeIn, fixOfSpeedCause},
                         std::bind_front(findPastLimit, std::cref(vital)))
        .locatedBy(std::bind_front(elementOfVital, std::cref(vital)));
}

QString withCause(const QString& figure, const Evidence& evidence)
{
    const int cause = causeIn(evidence);
    const QString subject = toQString(evidence.extra).section(' ', 1);
    if (cause > 0)
        return figure + ". " + Diagnosis{static_cast<SpeedCause>(cause), subject}.sentence();
    return subject.isEmpty() ? figure : figure + ". " + Tr::tr("The element %1 moves").arg(subject);
}

QString wordLcp(const Evidence& evidence)
{
    return withCause(Tr::tr("LCP %1 s").arg(QLocale().toString(toQString(evidence.value).toDouble() / 1000, 'f', 1)),
                     evidence);
}

QString wordCls(const Evidence& evidence)
{
    return withCause("CLS " + QLocale().toString(toQString(evidence.value).toDouble(), 'f', 2), evidence);
}

} // namespace

void addVitalChecks(CheckList& checks)
{
    using enum Severity;
    measuring<lcpVital>(
        checks
            .add(
                "slow-lcp", Warning,
                {Tr::tr("Slow Largest Contentful Paint"),
                 QT_TRANSLATE_N_NOOP("Tr",
                                     "%Ln measured pages took more than 2.5 s to show their largest image or text."),
                 Tr::tr(
                     "Largest Contentful Paint (LCP) is how long visitors wait for the main content. It is one of the Core Web Vitals, which Google uses in ranking. This is a lab figure from an emulated device, so real visitors’ times differ."),
                 Tr::tr(
                     "Keep the main image small, name it in the HTML and load it first: <img src=\"hero.webp\" fetchpriority=\"high\">, without loading=\"lazy\". Defer scripts, trim the style sheets in the head, and cache slow pages on the server.")})
            .wordedBy(wordLcp));

    measuring<clsVital>(
        checks
            .add(
                "layout-shift", Warning,
                {Tr::tr("High Cumulative Layout Shift"),
                 QT_TRANSLATE_N_NOOP(
                     "Tr",
                     "On %Ln measured pages the content jumps while loading, with a Cumulative Layout Shift over 0.1."),
                 Tr::tr(
                     "Visitors lose their place or tap the wrong thing. Cumulative Layout Shift (CLS) is one of the Core Web Vitals, which Google uses in ranking. This is a lab figure, taken without scrolling."),
                 Tr::tr(
                     "Give images and frames a width and a height, reserve room for banners and ads with min-height or lay them over the page, and preload web fonts or use font-display: optional.")})
            .wordedBy(wordCls));

    measuring<tbtVital>(checks.add(
        "long-blocking-time", Notice,
        {Tr::tr("High Total Blocking Time"),
         QT_TRANSLATE_N_NOOP("Tr",
                             "On %Ln measured pages, long tasks blocked the browser for more than 600 ms in all."),
         Tr::tr(
             "While a long task runs, the page does not react to taps or typing. Total Blocking Time (TBT) is the lab’s stand-in for Interaction to Next Paint (INP). It depends on the speed of the computer that measures."),
         Tr::tr(
             "Remove scripts that the page does not need, load widgets only when they are used, and split long work into smaller tasks. A page with a great many elements is slow to lay out, too."),
         Tr::tr("TBT %1 ms")}));
}

} // namespace sitewalk
