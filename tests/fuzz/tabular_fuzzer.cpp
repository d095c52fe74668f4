#include "base/ascii.h"
#include "fuzzer.h"
#include "tabular/frog_reader.h"
#include "tabular/map_reader.h"
#include "tabular/search_console_reader.h"
#include "tabular/url_list.h"
#include "tabular/xlsx.h"

using namespace sitewalk;

void fuzzOne(std::string_view input)
{
    static const Url base = *Url::parse("http://h/");
    const auto check = [](const Result<std::vector<Sheet>>& sheets) {
        if (!sheets)
            return;
        if (const auto list = urlsInSheets(*sheets, base, "list"))
            require(!list->urls.empty() && !describeReadings(list->readings).isEmpty());
        if (const auto map = readRedirectMap(*sheets, base, "map")) {
            for (const MapLine& line : map->lines)
                require(line.skipped || Url::parse(line.source));
        }
        if (const auto figures = readSearchConsole(*sheets, "export"))
            require(figures->pages.empty() != figures->reading.doubt.isEmpty());
        if (const auto crawl = readFrogExport(*sheets, "export"))
            require(crawl->entries.empty() != crawl->reading.doubt.isEmpty());
    };
    check(readSheets(toBytes(input), input.size() % 2 == 0 ? "list.csv" : "list.txt"));
    // A mutated archive fails its checksums, so the workbook's parts are also given directly.
    TableBudget budget;
    check(readXlsx({{"xl/workbook.xml", R"(<workbook><sheet id="a"/></workbook>)"},
                    {"xl/_rels/workbook.xml.rels", R"(<R><Relationship Id="a" Target="s.xml"/></R>)"},
                    {"xl/sharedStrings.xml", toBytes(input)},
                    {"xl/s.xml", toBytes(input)}},
                   "book", budget));
}
