#include "tabular/frog_reader.h"

#include "base/tr.h"
#include "tabular/cells.h"

#include <QHash>

namespace sitewalk {
namespace {

class FrogRow {
public:
    FrogRow(const QHash<QString, qsizetype>& columns, const SheetRow& row) : m_columns(columns), m_row(row) {}

    QString operator[](const char* heading) const { return m_row.cells.value(m_columns.value(heading, -1)); }
    std::optional<std::string> text(const char* heading) const
    {
        return (*this)[heading].isEmpty() ? std::nullopt : std::optional((*this)[heading].simplified().toStdString());
    }

private:
    const QHash<QString, qsizetype>& m_columns;
    const SheetRow& m_row;
};

std::optional<Reason> reasonInFrogRow(const FrogRow& row, int status)
{
    const QString why = row["indexability status"].toLower();
    if (status == 0)
        return why.contains("robots") || row["status"].contains("robots") ? Reason::Blocked : Reason::NoResponse;
    if (status >= 300)
        return status >= 500 ? Reason::ServerError : status >= 400 ? Reason::ClientError : Reason::Redirect;
    if (why.contains("redirect"))
        return Reason::Redirect;
    if (why.contains("canonical") && !why.contains("noindex"))
        return Reason::Canonicalized;
    return why.contains("noindex") || row["indexability"].startsWith("non", Qt::CaseInsensitive)
               ? std::optional(Reason::Noindex)
               : std::nullopt;
}

FrogExport::Entry entryOfFrogRow(const FrogRow& row, const Url& url, int status)
{
    const auto address = [&](const char* heading) {
        return row[heading].isEmpty() ? Url() : url.resolve(row[heading].toStdString()).value_or(Url());
    };
    FrogExport::Entry entry{url,
                            {.reason = reasonInFrogRow(row, status)},
                            address("redirect url"),
                            address("canonical link element 1"),
                            countInCell(row["crawl depth"])};
    Visit& visit = entry.visit;
    visit.outcome = visit.reason == Reason::Blocked ? Outcome::Blocked
                    : status == 0                   ? Outcome::Failed
                                                    : Outcome::Fetched;
    if (status == 0)
        return entry;
    visit.status = status;
    visit.size = countInCell(row["size (bytes)"]);
    if (const auto type = row.text("content type"))
        visit.headers.add("Content-Type", *type);
    if (!entry.redirectTo.isEmpty())
        visit.redirectKind = isRedirectStatus(status) ? RedirectKind::HttpStatus : RedirectKind::MetaRefresh;
    visit.redirectIsTemporary = status != 301 && status != 308;
    if (row["content type"].isEmpty() || row["content type"].contains("html")) {
        visit.page = {.title = row.text("title 1"),
                      .description = row.text("meta description 1"),
                      .words = static_cast<int>(countInCell(row["word count"]).value_or(0))};
        if (const auto h1 = row.text("h1-1"))
            visit.page->headings.push_back({1, *h1});
        visit.canonicalState = entry.canonical.isEmpty() ? CanonicalState::Missing
                               : entry.canonical == url  ? CanonicalState::Self
                                                         : CanonicalState::Other;
    }
    return entry;
}

// The columns that the user can assign, for an export in another language.
constexpr std::pair<ColumnRole, const char*> frogHeadings[] = {{ColumnRole::PageUrl, "address"},
                                                               {ColumnRole::StatusCode, "status code"},
                                                               {ColumnRole::Title, "title 1"},
                                                               {ColumnRole::Description, "meta description 1"}};

// By their English headings in lower case.
Result<QHash<QString, qsizetype>> findFrogColumns(TableReading& reading, const ColumnChoice& choice)
{
    QHash<QString, qsizetype> columns;
    for (qsizetype column = reading.header.size() - 1; column >= 0; --column)
        columns[reading.header[column].toLower()] = column;
    std::vector<ColumnRole> roles;
    for (const auto& [role, heading] : frogHeadings) {
        roles.push_back(role);
        if (columns.contains(heading))
            reading.columns[role] = columns.take(heading);
    }
    if (const Status chosen = reading.choose(choice, roles); !chosen)
        return chosen.error();
    for (const auto& [role, heading] : frogHeadings) {
        if (reading.columns.contains(role))
            columns[heading] = reading.column(role);
    }
    return columns;
}

} // namespace

Result<FrogExport> readFrogExport(const std::vector<Sheet>& sheets, const QString& fileName, const ColumnChoice& choice,
                                  const Cancel& cancel)
{
    const auto isHeader = [](const SheetRow& row) {
        return row.cells.contains("Address", Qt::CaseInsensitive) &&
               row.cells.contains("Status Code", Qt::CaseInsensitive);
    };
    auto sheet =
        std::ranges::find_if(sheets, [&](const Sheet& one) { return std::ranges::any_of(one.rows, isHeader); });
    if (sheet == sheets.end())
        sheet =
            std::ranges::find_if(sheets, [](const Sheet& one) { return firstRowWithAddress(one) != one.rows.end(); });
    const Error wrongFile{
        Tr::tr(
            "%1 is not Screaming Frog's internal_all export, which has the columns Address and Status Code. Export its Internal tab, with the program set to English.")
            .arg(fileName)};
    if (sheet == sheets.end())
        return wrongFile;
    const auto header = std::ranges::find_if(sheet->rows, isHeader);
    const auto first = header == sheet->rows.end() ? firstRowWithAddress(*sheet) : header + 1;
    if (first == sheet->rows.end())
        return wrongFile;
    // It counts words in its own way, so those are not compared.
    FrogExport read{.fields = {"outcome", "status"}, .reading = TableReading::of(*sheet, first)};
    const auto found = findFrogColumns(read.reading, choice);
    if (!found)
        return found.error();
    const QHash<QString, qsizetype>& columns = *found;
    if (!columns.contains("address") || !columns.contains("status code")) {
        read.reading.doubt = Tr::tr(
            "this is not Screaming Frog's internal_all export in English, which has the columns Address and Status Code.");
        return read;
    }
    for (const auto& [heading, field] : {std::pair("content type", "content_type"),
                                         {"indexability", "indexable"},
                                         {"indexability status", "reason"},
                                         {"title 1", "title"},
                                         {"meta description 1", "description"},
                                         {"h1-1", "h1"},
                                         {"canonical link element 1", "canonical"},
                                         {"redirect url", "redirect_to"},
                                         {"crawl depth", "depth"}}) {
        if (columns.contains(heading))
            read.fields << field;
    }
    for (auto line = first; line != sheet->rows.end(); ++line) {
        if (cancel.requested())
            return Cancel::error();
        const FrogRow row(columns, *line);
        if (const Status certain = checkEncoding(*sheet, line->line, row["address"] + ' ' + row["title 1"]); !certain)
            return certain.error();
        const auto url = Url::parse(row["address"].toStdString());
        const auto status = countInCell(row["status code"]);
        if (url && status && status < 1000)
            read.entries.push_back(entryOfFrogRow(row, url->withoutUserInfo(), static_cast<int>(*status)));
        else
            read.reading.notes[Tr::tr("Skipped. The URL or the status code is missing.")].add(line->line);
        if (!read.crawledAt.isValid())
            read.crawledAt = QDateTime::fromString(row["crawl timestamp"], "yyyy-MM-dd HH:mm:ss");
    }
    read.reading.usedRows = std::ssize(read.entries);
    read.hasRewrittenDates = columns.contains("crawl timestamp") && !read.crawledAt.isValid();
    if (read.entries.empty())
        read.reading.doubt = Tr::tr("no row has a URL and a status code in these columns.");
    // The sheet may have been sorted.
    if (!read.entries.empty())
        std::iter_swap(read.entries.begin(),
                       std::ranges::min_element(read.entries, {}, [](const FrogExport::Entry& entry) {
                           return std::pair(entry.depth.value_or(INT_MAX), entry.url.text().size());
                       }));
    return read;
}

} // namespace sitewalk
