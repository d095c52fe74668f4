#pragma once

#include "base/enum_labels.h"
#include "base/result.h"
#include "model/crawl_record.h"
#include "project/database.h"

#include <QByteArray>

#include <set>

class QImage;

namespace sitewalk {

enum class ReportSection { Summary, Changes, Causes, Measurements, Migration, Appendix };

template <>
const EnumLabels& enumLabels<ReportSection>();

using ReportSections = std::set<ReportSection>;

ReportSections allReportSections();
// Their keys, separated by commas. An empty list stands for all.
Result<ReportSections> parseReportSections(const QString& list);

constexpr int longestReportAuthor = 200;
constexpr int longestReportNote = 5000;

// What the user has chosen for the client report. The project remembers it.
struct ReportOptions {
    QString author;
    QByteArray logo; // As readLogo gives it.
    QString note;
    ReportSections sections = allReportSections();

    bool operator==(const ReportOptions&) const = default;
};

Status checkReportOptions(const ReportOptions& options);
ReportOptions loadReportOptions(Database& database);
void saveReportOptions(Database& database, const ReportOptions& options);

// From any format that Qt reads, to a PNG of a size that suits a report.
Result<QByteArray> readLogo(const QString& path);
// Null unless readLogo could have given those bytes, for a project may come from someone else.
QImage decodeLogo(const QByteArray& logo);

// Whether a report on the crawl can say what has changed since the other.
bool canBeBaselineOf(const CrawlRecord& other, const CrawlRecord& crawl);

} // namespace sitewalk
