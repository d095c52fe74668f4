#include "tabular/url_list.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "tabular/cells.h"
#include "url/typed_address.h"

#include <QRegularExpression>
#include <QSet>

namespace sitewalk {
namespace {

bool headsAddresses(const QString& cell)
{
    static const QRegularExpression heading("^(?:urls?|address(?:es)?|adres[ay]?|адреса?|pages?|top pages|loc|links?)$",
                                            QRegularExpression::CaseInsensitiveOption);
    return heading.match(cell).hasMatch();
}

// A line may go on after its address, with another one, a status or a comment. Other spaces are part of the address.
QStringList addressesInCell(const QString& cell)
{
    static const QRegularExpression remark("\\s+(?:#.*|\\d{3}(?: [A-Za-z ]+)?)$");
    static const QRegularExpression next("[\\s,;]+(?=https?://)(?<=\\s)", QRegularExpression::CaseInsensitiveOption);
    return QString(cell).remove(remark).split(next);
}

// "# old pages" is one, and the "#12" that numbers a row is not.
bool isComment(const SheetRow& row)
{
    static const QRegularExpression comment("^#(?!\\d*$)");
    return row.cells.first().startsWith('#') && (row.cells.size() == 1 || comment.match(row.cells.first()).hasMatch());
}

class UrlCollector {
public:
    explicit UrlCollector(const Url& base) : m_base(base) {}

    Status add(const Sheet& sheet)
    {
        const std::optional<qsizetype> column = chooseColumn(sheet);
        if (!column)
            return {};
        QStringList skipped;
        bool inTable = false; // What stands above the first address is a title or a header.
        for (const SheetRow& row : sheet.rows) {
            const QString cell = row.cells.value(*column);
            const bool isSure = isSurelyAddress(cell);
            const bool isRelative = !isSure && !cell.contains(' ') && !cell.contains(':') &&
                                    (cell.contains('/') || cell.contains('.')) &&
                                    std::ranges::any_of(cell, [](QChar c) { return c.isLetter(); });
            inTable = inTable || isSure || (isRelative && row.cells.size() == 1);
            if (isComment(row))
                continue;
            if (!inTable) {
                // One word alone may as well be a page that lacks its slash.
                if (row.cells.size() == 1 && !cell.isEmpty() && !cell.contains(' ') && !headsAddresses(cell))
                    skipped << QString::number(row.line);
                continue;
            }
            if (Status certain = checkEncoding(sheet, row.line, cell); !certain && (isSure || isRelative))
                return certain;
            if (m_base.isEmpty() && (isRelative || cell.startsWith('/')))
                return Error{
                    Tr::tr("Line %1 of %2 holds the path “%3”. Give the address of the site that it belongs to.")
                        .arg(QString::number(row.line), sheet.name, cell.left(200))};
            if (!(isSure || isRelative) || !addCell(cell, isSure))
                skipped << QString::number(row.line);
        }
        if (!skipped.isEmpty())
            m_list.remarks
                << Tr::tr("%1: lines without an address were skipped: %2.").arg(sheet.name, listOfLines(skipped));
        remarkOnDoubts(sheet, *column);
        return {};
    }

    UrlList take() { return std::move(m_list); }

private:
    std::optional<qsizetype> chooseColumn(const Sheet& sheet)
    {
        std::vector<int> counts;
        QStringList header;
        for (const SheetRow& row : sheet.rows) {
            for (qsizetype column = 0; column < row.cells.size(); ++column) {
                if (isSurelyAddress(row.cells[column])) {
                    counts.resize(std::max<std::size_t>(counts.size(), column + 1));
                    ++counts[column];
                }
            }
            if (counts.empty())
                header = row.cells;
        }
        if (counts.empty())
            return std::nullopt;
        for (qsizetype column = 0; std::cmp_less(column, counts.size()); ++column) {
            if (counts[column] > 0 && headsAddresses(header.value(column)))
                return column;
        }
        const auto most = std::ranges::max_element(counts);
        if (std::ranges::count_if(counts, [&](int count) { return 2 * count > *most; }) > 1) {
            m_list.remarks
                << Tr::tr(
                       "Several columns of %1 hold addresses. Column %2 was read; head another with “URL” to have that one read.")
                       .arg(sheet.name, QString::number(most - counts.begin() + 1));
        }
        return most - counts.begin();
    }

    bool addCell(const QString& cell, bool isSure)
    {
        bool isWhole = true;
        for (const QString& address : addressesInCell(cell)) {
            const auto url = isSure ? resolveTypedReference(address, m_base) : m_base.resolve(address.toStdString());
            if (url)
                addUrl(url->withoutUserInfo());
            isWhole = isWhole && url;
        }
        return isWhole;
    }

    // Readings that are possible but may not be what the user meant.
    void remarkOnDoubts(const Sheet& sheet, qsizetype column)
    {
        static const QRegularExpression numberAtEnd("[,;|]\\d+$");
        QStringList decomposed;
        QStringList unsplit;
        for (const SheetRow& row : sheet.rows) {
            const QString cell = row.cells.value(column);
            if (!isSurelyAddress(cell))
                continue;
            if (cell.normalized(QString::NormalizationForm_C) != cell)
                decomposed << QString::number(row.line);
            if (row.cells.size() == 1 && numberAtEnd.match(cell).hasMatch())
                unsplit << QString::number(row.line);
        }
        if (!decomposed.isEmpty())
            m_list.remarks
                << Tr::tr(
                       "%1: accents are separate characters, as macOS saves them, and few sites spell addresses so. They were kept in lines %2.")
                       .arg(sheet.name, listOfLines(decomposed));
        if (!unsplit.isEmpty())
            m_list.remarks
                << Tr::tr(
                       "%1: a number after a comma, a semicolon or a bar was read as part of the address in lines %2. If it is a column, add a header.")
                       .arg(sheet.name, listOfLines(unsplit));
    }

    void addUrl(const Url& url)
    {
        const qsizetype known = m_seen.size();
        m_seen.insert(toBytes(url.text()));
        if (m_seen.size() > known)
            m_list.urls.push_back(url);
    }

    const Url& m_base;
    UrlList m_list;
    QSet<QByteArray> m_seen;
};

} // namespace

Result<UrlList> urlsInSheets(const std::vector<Sheet>& sheets, const Url& base, const QString& fileName)
{
    UrlCollector collector(base);
    for (const Sheet& sheet : sheets) {
        if (const Status added = collector.add(sheet); !added)
            return added.error();
    }
    UrlList list = collector.take();
    if (list.urls.empty())
        return Error{Tr::tr("%1 holds no address. Each should start with http://, https:// or /.").arg(fileName)};
    return list;
}

} // namespace sitewalk
