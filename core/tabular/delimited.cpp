#include "tabular/delimited.h"

#include <QRegularExpression>

#include <map>

namespace sitewalk {
namespace {

constexpr QChar noSeparator = QChar(0xffff);
constexpr std::size_t rowsSampled = 200;

bool endsLine(QChar c)
{
    return c == '\n' || c == '\r';
}

class RowSplitter {
public:
    RowSplitter(QStringView text, QChar separator) : m_rest(text), m_separator(separator) {}

    std::vector<SheetRow> rows(std::size_t atMost, TableBudget& budget)
    {
        std::vector<SheetRow> result;
        while (!m_rest.isEmpty() && result.size() < atMost) {
            SheetRow row{m_line};
            qsizetype column = 0;
            while (budget.addCell(row, column, takeCell()) && skip(m_separator))
                ++column;
            skip('\r');
            skip('\n');
            ++m_line;
            // An empty last column still tells that the line is no single URL.
            if (m_keepsEmptyEnd && !row.cells.isEmpty() && row.cells.size() <= column)
                row.cells.resize(std::min<qsizetype>(column + 1, row.cells.size() + 1000));
            if (!budget.addRow(result, std::move(row)))
                break;
        }
        return result;
    }

    std::vector<SheetRow> sample()
    {
        TableBudget own;
        m_keepsEmptyEnd = true;
        return rows(rowsSampled, own);
    }

    // Cells with a quote that does not enclose them, as the wrong separator leaves.
    std::size_t strayQuotes() const { return m_strayQuotes; }

private:
    bool skip(QChar c)
    {
        const bool found = m_rest.startsWith(c);
        m_rest = m_rest.mid(found ? 1 : 0);
        return found;
    }

    bool endsCell(QChar c) const { return c == m_separator || endsLine(c); }

    QString takeCell()
    {
        while (skip(' ')) {
        }
        if (const auto length = quotedLength()) {
            const QStringView quoted = m_rest.mid(1, *length - 2);
            m_line += static_cast<int>(quoted.count('\n'));
            m_rest = m_rest.mid(*length);
            takePlain();
            return quoted.toString().replace("\"\"", "\"").trimmed();
        }
        const QStringView plain = takePlain();
        m_strayQuotes += plain.contains('"') ? 1 : 0;
        return plain.trimmed().toString();
    }

    QStringView takePlain()
    {
        const QStringView cell =
            m_rest.left(std::ranges::find_if(m_rest, [this](QChar c) { return endsCell(c); }) - m_rest.begin());
        m_rest = m_rest.mid(cell.size());
        return cell;
    }

    // With both quotes. Nothing unless the closing one also ends the cell: a stray quote must not swallow the file.
    std::optional<qsizetype> quotedLength() const
    {
        if (!m_rest.startsWith('"'))
            return std::nullopt;
        qsizetype closing = m_rest.indexOf('"', 1);
        while (closing > 0 && m_rest.mid(closing + 1).startsWith('"'))
            closing = m_rest.indexOf('"', closing + 2);
        const auto after = std::find_if(m_rest.begin() + closing + 1, m_rest.end(), [](QChar c) { return c != ' '; });
        return closing > 0 && (after == m_rest.end() || endsCell(*after)) ? std::optional(closing + 1) : std::nullopt;
    }

    QStringView m_rest;
    QChar m_separator;
    int m_line = 1;
    bool m_keepsEmptyEnd = false;
    std::size_t m_strayQuotes = 0;
};

// Whether the row could as well be one address that happens to hold the separator.
bool mayBeOneAddress(const SheetRow& row)
{
    const auto isAbsolute = [](const QString& cell) { return cell.startsWith("http", Qt::CaseInsensitive); };
    return (row.cells.first().startsWith('/') || isAbsolute(row.cells.first())) &&
           std::ranges::none_of(row.cells.mid(1), [&](const QString& cell) {
               return cell.isEmpty() || (!cell.contains(" http") && cell.section(" #", 0, 0).contains(' ')) ||
                      isAbsolute(cell) || (cell.startsWith('/') && !row.cells.first().contains("=/"));
           });
}

// "/a,200": few addresses end so, and hardly ever all of a list.
bool endsInStatus(const SheetRow& row)
{
    const int number = row.cells.last().toInt();
    return row.cells.size() == 2 && row.cells.last().size() == 3 && number >= 200 && number < 600;
}

// "/p,1.html" goes on like an address, where a column would hold a number or a word.
bool goesOnLikeAddress(const SheetRow& row)
{
    static const QRegularExpression tail("\\.[a-z]{3,4}$|/$|\\w=");
    return row.cells.size() > 1 && mayBeOneAddress(row) && tail.match(row.cells.last()).hasMatch();
}

// "/p?ids=1,2"
bool endsInQuery(const SheetRow& row)
{
    return row.cells.first().section('?', 1).contains('=');
}

// Grows with the rows of the sample that it splits cleanly and alike. It is 0 unless it splits most of them.
double supportFor(QChar separator, QStringView sample, bool isNamedCsv)
{
    RowSplitter splitter(sample, separator);
    const std::vector<SheetRow> rows = splitter.sample();
    std::map<qsizetype, std::size_t> rowsOfWidth;
    std::size_t split = 0;
    std::size_t best = 0;
    bool isCertain = separator == '\t';
    for (const SheetRow& row : rows) {
        if (row.cells.size() < 2)
            continue;
        ++split;
        best = std::max(best, ++rowsOfWidth[row.cells.size()]);
        isCertain = isCertain || !mayBeOneAddress(row);
    }
    // Any number of title lines may stand above a table, but below its first row few are not split.
    const auto firstSplit = std::ranges::find_if(rows, [](const SheetRow& row) { return row.cells.size() > 1; });
    const bool splitsMost = std::cmp_greater(2 * split, rows.end() - firstSplit);
    const bool fits = isCertain
                          ? separator == '\t' || splitsMost
                          : std::ranges::all_of(rows, endsInStatus) ||
                                (isNamedCsv && best == rows.size() && std::ranges::none_of(rows, goesOnLikeAddress) &&
                                 !std::ranges::all_of(rows, endsInQuery));
    return fits ? static_cast<double>(best) / static_cast<double>(1 + splitter.strayQuotes()) : 0;
}

} // namespace

std::vector<SheetRow> parseDelimited(QStringView text, bool isNamedCsv, TableBudget& budget)
{
    // Excel's own way to name the separator.
    if (text.startsWith(u"sep=", Qt::CaseInsensitive) && text.size() > 5 && endsLine(text[5]))
        return RowSplitter(text.mid(5), text[4]).rows(SIZE_MAX, budget);
    QChar separator = noSeparator;
    double best = 0;
    // On a tie the earlier wins: where semicolons separate, commas are decimal.
    for (const QChar candidate : QStringView(u"\t;,|")) {
        if (const double support = supportFor(candidate, text.left(1 << 20), isNamedCsv); support > best) {
            best = support;
            separator = candidate;
        }
    }
    return RowSplitter(text, separator).rows(SIZE_MAX, budget);
}

} // namespace sitewalk
