#include "tabular/json_table.h"

#include "tabular/cells.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>

namespace sitewalk {

namespace {

constexpr int deepestJsonList = 4;

struct JsonList {
    QString key;
    QJsonArray items = {};
};

void collectLists(const QJsonValue& value, const QString& key, int depth, std::vector<JsonList>& lists)
{
    const QJsonObject object = depth < deepestJsonList ? value.toObject() : QJsonObject();
    if (!value.toArray().isEmpty()) {
        lists.push_back({key, value.toArray()});
    } else if (!object.isEmpty() && isSurelyAddress(object.begin().key())) {
        QJsonArray& pairs = lists.emplace_back(JsonList{key}).items;
        for (auto member = object.begin(); member != object.end(); ++member)
            pairs.append(QJsonArray{member.key(), member.value()});
    } else {
        for (auto member = object.begin(); member != object.end(); ++member)
            collectLists(member.value(), (key.isEmpty() ? key : key + '.') + member.key().left(100), depth + 1, lists);
    }
}

QString jsonCellText(const QJsonValue& value)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), 'g', 15);
    return value.isBool() || value.isString() ? value.toVariant().toString().trimmed() : QString();
}

class JsonTable {
public:
    explicit JsonTable(TableBudget& budget) : m_budget(budget) {}

    bool add(const QJsonValue& item)
    {
        SheetRow row{++m_items};
        addMembers(row, {}, item, 0);
        return m_budget.addRow(m_rows, std::move(row));
    }

    Sheet take()
    {
        if (m_hasKeys)
            m_rows.insert(m_rows.begin(), {0, m_header});
        return {.rows = std::move(m_rows)};
    }

private:
    void addMembers(SheetRow& row, const QString& key, const QJsonValue& value, int depth)
    {
        const QString prefix = key.isEmpty() ? key : key.left(100) + '.';
        if (value.isObject() && depth < 2) {
            m_hasKeys = true;
            const QJsonObject object = value.toObject();
            for (auto member = object.begin(); member != object.end() && !m_budget.isSpent(); ++member)
                addMembers(row, prefix + member.key(), member.value(), depth + 1);
        } else if (value.isArray() && depth < 2) {
            const QJsonArray list = value.toArray();
            for (qsizetype index = 0; index < list.size() && !m_budget.isSpent(); ++index)
                addMembers(row, prefix + QString::number(index + 1), list[index], depth + 1);
        } else {
            if (!m_columns.contains(key)) {
                m_columns.insert(key, m_header.size());
                m_header << key;
            }
            m_budget.addCell(row, m_columns.value(key), jsonCellText(value));
        }
    }

    TableBudget& m_budget;
    std::vector<SheetRow> m_rows;
    QStringList m_header;
    QHash<QString, qsizetype> m_columns;
    int m_items = 0;
    bool m_hasKeys = false;
};

std::vector<Sheet> tablesOfDocument(const QJsonDocument& document, TableBudget& budget)
{
    std::vector<JsonList> lists;
    collectLists(document.isArray() ? QJsonValue(document.array()) : document.object(), {}, 0, lists);
    std::vector<Sheet> sheets;
    for (auto list = lists.begin(); list != lists.end() && !budget.isSpent(); ++list) {
        JsonTable table(budget);
        for (auto item = list->items.cbegin(); item != list->items.cend() && table.add(*item); ++item) {
        }
        if (Sheet sheet = table.take(); firstRowWithAddress(sheet) != sheet.rows.end()) {
            sheet.key = list->key;
            sheets.push_back(std::move(sheet));
        }
    }
    if (sheets.empty()) {
        JsonTable table(budget);
        table.add(document.object());
        sheets.push_back(table.take());
    }
    return sheets;
}

} // namespace

std::vector<Sheet> tablesInJson(const QString& text, TableBudget& budget)
{
    const QStringView trimmed = QStringView(text).trimmed();
    if (!trimmed.startsWith('[') && !trimmed.startsWith('{'))
        return {};
    // The parser would hold every value before the first could be counted.
    if (const qsizetype values =
            std::ranges::count_if(trimmed, [](QChar c) { return c == ',' || c == '[' || c == '{'; });
        values > TableBudget::mostCells) {
        budget.spendCells(values);
        return {};
    }
    if (const auto document = QJsonDocument::fromJson(trimmed.toUtf8()); !document.isNull())
        return tablesOfDocument(document, budget);
    JsonTable table(budget);
    for (const QStringView line : trimmed.tokenize(u'\n')) {
        const auto item = QJsonDocument::fromJson(line.toUtf8());
        if (!item.isObject() && !line.trimmed().isEmpty())
            return {};
        if (!table.add(item.object()))
            break;
    }
    return {table.take()};
}

} // namespace sitewalk
