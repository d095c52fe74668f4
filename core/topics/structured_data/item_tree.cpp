#include "topics/structured_data/item_tree.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "html/guarded_parse.h"
#include "html/markup_repair.h"
#include "project/page_reader.h"
#include "project/url_table.h"
#include "topics/structured_data/element_values.h"
#include "topics/structured_data/item_collector.h"
#include "topics/structured_data/validation.h"
#include "topics/structured_data/vocabulary_problems.h"

#include <set>

namespace sitewalk {
namespace {

constexpr int deepestTreeLine = 40;
constexpr std::size_t mostTreeLines = 5000;

Tone toneOfProblem(const Problem& problem)
{
    return *enumEntry(problem.kind()).tone;
}

class ItemTreeWriter {
public:
    explicit ItemTreeWriter(const std::vector<ValidatedItem>& items)
    {
        for (const ValidatedItem& validated : items) {
            m_shown.insert(validated.item);
            for (const auto& [item, problem] : validated.problems)
                m_problems[item].push_back(problem);
        }
    }

    void addTop(const ValidatedItem& validated)
    {
        const Item& item = *validated.item;
        ItemTreeLine line{0, item.types.empty() ? Tr::tr("(no type)") : toQString(typesAsText(item)),
                          enumEntry(item.format).label};
        QStringList names;
        for (const std::string& name : validated.richResults)
            names << toQString(name);
        if (!names.isEmpty())
            std::tie(line.note, line.tone) = std::pair(Tr::tr("Eligible for: %1.").arg(names.join(", ")), Tone::Good);
        else if (!validated.retiredRichResult.empty())
            std::tie(line.note, line.tone) = std::pair(
                Tr::tr("Google no longer shows the rich result “%1”.").arg(toQString(validated.retiredRichResult)),
                Tone::Muted);
        addItem(std::move(line), item);
    }

    std::vector<ItemTreeLine> takeLines() { return std::move(m_lines); }

private:
    // With an empty property, that of the item's type.
    void markProblem(ItemTreeLine& line, const Item& holder, std::string_view property, std::string_view value)
    {
        for (const Problem& problem : m_problems[&holder]) {
            if (problem.property == property && (problem.value.empty() || problem.value == value))
                std::tie(line.note, line.tone) = std::pair(problem.sentence(), toneOfProblem(problem));
        }
    }

    void addItem(ItemTreeLine line, const Item& item)
    {
        const int depth = line.depth + 1;
        markProblem(line, item, {}, {});
        m_lines.push_back(std::move(line));
        if (depth > deepestTreeLine)
            return;
        if (!item.id.empty() && !item.id.starts_with("_:"))
            m_lines.push_back({depth, "@id", toQString(item.id)});
        addMissing(item, depth, ProblemKind::MissingRequired);
        for (const auto& [name, values] : item.properties) {
            for (const PropertyValue& value : values) {
                if (m_lines.size() < mostTreeLines)
                    addValue(item, name, value, depth);
            }
        }
        addMissing(item, depth, ProblemKind::MissingRecommended);
    }

    void addValue(const Item& holder, const std::string& name, const PropertyValue& value, int depth)
    {
        const std::string text = value.item ? typesAsText(*value.item) : value.text;
        ItemTreeLine line{depth, toQString(name), toQString(text).simplified()};
        markProblem(line, holder, name, text);
        if (value.item && !value.item->isOnlyReference() && m_shown.insert(value.item).second) {
            addItem(std::move(line), *value.item);
            return;
        }
        if (value.item)
            line.value = (line.value + " → " + toQString(value.item->id)).trimmed();
        m_lines.push_back(std::move(line));
    }

    void addMissing(const Item& item, int depth, ProblemKind kind)
    {
        for (const Problem& problem : m_problems[&item]) {
            if (problem.kind() == kind)
                m_lines.push_back({depth, toQString(problem.firstProperty()), Tr::tr("(missing)"), problem.sentence(),
                                   toneOfProblem(problem)});
        }
    }

    std::vector<ItemTreeLine> m_lines;
    std::set<const Item*> m_shown;
    std::map<const Item*, std::vector<Problem>> m_problems;
};

} // namespace

std::optional<std::vector<ItemTreeLine>> loadItemTree(Database& database, CrawlId crawl, UrlId url)
{
    const auto body = loadBody(database, crawl, url);
    if (!body)
        return std::nullopt;
    std::string html = body->isHtml ? body->utf8() : std::string();
    hideNoscriptInHead(html);
    const GuardedParse parse(html, GuardedParse::Shortcut::Taken);
    ItemCollector collector;
    for (std::vector waiting(parse.root() ? 1 : 0, parse.root()); !waiting.empty();) {
        const Element element(*waiting.back());
        waiting.pop_back();
        collector.see(element);
        std::ranges::copy(childElementsFromLast(element), std::back_inserter(waiting));
    }

    const Url base = Url::parse(urlText(database, url).toStdString()).value_or(Url());
    ItemGraph graph(base);
    std::vector<ItemTreeLine> lines;
    int block = 0;
    for (const JsonLdFaults& faults : collector.readInto(graph)) {
        if (++block; !faults.syntax.empty())
            lines.push_back({0, Tr::tr("Block %1").arg(block), "JSON-LD",
                             Tr::tr("It is not valid JSON: %1.").arg(toQString(faults.syntax)), Tone::Bad});
    }
    const std::vector<ValidatedItem> items = validateItems(graph);
    ItemTreeWriter writer(items);
    for (const ValidatedItem& item : items)
        writer.addTop(item);
    std::ranges::move(writer.takeLines(), std::back_inserter(lines));
    return lines;
}

} // namespace sitewalk
