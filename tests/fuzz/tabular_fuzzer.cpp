#include "base/ascii.h"
#include "fuzzer.h"
#include "tabular/url_list.h"
#include "tabular/xlsx.h"

using namespace sitewalk;

void fuzzOne(std::string_view input)
{
    static const Url base = *Url::parse("http://h/");
    const auto check = [](const Result<std::vector<Sheet>>& sheets) {
        if (const auto list = sheets ? urlsInSheets(*sheets, base, "list") : sheets.error(); list)
            require(!list->urls.empty());
    };
    check(readSheets(toBytes(input), input.size() % 2 == 0 ? "list.csv" : "list.txt"));
    // A mutated archive fails its checksums, so the workbook's parts are also given directly.
    check(readXlsx({{"xl/workbook.xml", R"(<workbook><sheet id="a"/></workbook>)"},
                    {"xl/_rels/workbook.xml.rels", R"(<R><Relationship Id="a" Target="s.xml"/></R>)"},
                    {"xl/sharedStrings.xml", toBytes(input)},
                    {"xl/s.xml", toBytes(input)}},
                   "book"));
}
