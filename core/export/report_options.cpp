#include "export/report_options.h"

#include "base/files.h"
#include "base/tr.h"
#include "project/project_values.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QLocale>

#include <algorithm>

namespace sitewalk {
namespace {

constexpr auto reportAuthorKey = "report_author";
constexpr auto reportLogoKey = "report_logo";
constexpr auto reportNoteKey = "report_note";
constexpr auto reportSectionsKey = "report_sections";

constexpr qint64 largestLogoFile = 5 << 20;
constexpr qint64 mostPixelsOfLogo = 25'000'000;
constexpr QSize storedLogoSize(900, 240); // Four times as large as it is shown, for print.

bool exceedsStoredLogo(QSize size)
{
    return size.width() > storedLogoSize.width() || size.height() > storedLogoSize.height();
}

QString keysOfSections(const ReportSections& sections)
{
    QStringList keys;
    for (const ReportSection section : sections)
        keys << enumEntry(section).key;
    return keys.join(',');
}

} // namespace

template <>
const EnumLabels& enumLabels<ReportSection>()
{
    using enum ReportSection;
    static const EnumLabels labels{{Summary, "summary", Tr::tr("Summary")},
                                   {Changes, "changes", Tr::tr("Changes")},
                                   {Causes, "causes", Tr::tr("Causes and fixes")},
                                   {Measurements, "measurements", Tr::tr("Speed and accessibility")},
                                   {Migration, "migration", Tr::tr("Migration check")},
                                   {Appendix, "appendix", Tr::tr("Appendix")}};
    return labels;
}

ReportSections allReportSections()
{
    ReportSections sections;
    for (const EnumEntry& entry : enumLabels<ReportSection>())
        sections.insert(ReportSection{entry.value});
    return sections;
}

Result<ReportSections> parseReportSections(const QString& list)
{
    ReportSections sections;
    const EnumLabels& labels = enumLabels<ReportSection>();
    for (const QString& name : list.simplified().replace(' ', ',').split(',', Qt::SkipEmptyParts)) {
        const auto entry = std::ranges::find(labels, name.toLower(), &EnumEntry::key);
        if (entry == labels.end())
            return Error{Tr::tr("A report has no section “%1”. Its sections are: %2.")
                             .arg(name, keysOfSections(allReportSections()).replace(",", ", "))};
        sections.insert(ReportSection{entry->value});
    }
    return sections.empty() ? allReportSections() : sections;
}

Status checkReportOptions(const ReportOptions& options)
{
    if (options.author.size() > longestReportAuthor)
        return Error{Tr::tr("The author’s name is longer than %1 characters.").arg(longestReportAuthor)};
    if (options.note.size() > longestReportNote)
        return Error{Tr::tr("The note is longer than %1 characters.").arg(QLocale().toString(longestReportNote))};
    if (options.sections.empty())
        return Error{Tr::tr("Choose at least one section.")};
    return {};
}

ReportOptions loadReportOptions(Database& database)
{
    const auto sections = parseReportSections(loadProjectValue<QString>(database, reportSectionsKey));
    return {loadProjectValue<QString>(database, reportAuthorKey).left(longestReportAuthor),
            loadProjectValue<QByteArray>(database, reportLogoKey),
            loadProjectValue<QString>(database, reportNoteKey).left(longestReportNote),
            sections ? *sections : allReportSections()};
}

void saveReportOptions(Database& database, const ReportOptions& options)
{
    saveProjectValue(database, reportAuthorKey, options.author);
    saveProjectValue(database, reportLogoKey, options.logo);
    saveProjectValue(database, reportNoteKey, options.note);
    // "All" also takes in the sections of later releases.
    saveProjectValue(database, reportSectionsKey,
                     options.sections == allReportSections() ? QString() : keysOfSections(options.sections));
}

Result<QByteArray> readLogo(const QString& path)
{
    auto bytes = readFile(path, largestLogoFile);
    if (!bytes)
        return bytes.error();
    QBuffer file(&*bytes);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (reader.format().startsWith("svg") && !size.isEmpty())
        reader.setScaledSize(size.scaled(storedLogoSize, Qt::KeepAspectRatio).expandedTo({1, 1}));
    else if (qint64{size.width()} * size.height() > mostPixelsOfLogo)
        return Error{Tr::tr("The logo %1 has more than %2 million pixels. Use a smaller copy.")
                         .arg(path, QString::number(mostPixelsOfLogo / 1'000'000))};
    QImage image = reader.read();
    if (image.isNull())
        return Error{Tr::tr("The logo %1 is damaged or is not an image. Use a PNG or JPEG file.").arg(path)};
    if (exceedsStoredLogo(image.size()))
        image = image.scaled(image.size().scaled(storedLogoSize, Qt::KeepAspectRatio).expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QBuffer png;
    if (!image.save(&png, "png"))
        return Error{Tr::tr("The logo %1 could not be converted to PNG.").arg(path)};
    return png.data();
}

QImage decodeLogo(const QByteArray& logo)
{
    QBuffer file;
    file.setData(logo);
    QImageReader reader(&file, "png");
    reader.setAutoDetectImageFormat(false);
    return logo.isEmpty() || exceedsStoredLogo(reader.size()) ? QImage() : reader.read();
}

bool canBeBaselineOf(const CrawlRecord& other, const CrawlRecord& crawl)
{
    const auto place = [](const CrawlRecord& record) {
        return std::pair(record.startedAt.toSecsSinceEpoch(), record.id);
    };
    const bool isAlike = other.kind == CrawlKind::Site || other.kind == CrawlKind::Import || other.kind == crawl.kind;
    return isAlike && other.state != CrawlState::FailedToStart && place(other) < place(crawl);
}

} // namespace sitewalk
