#include "base/files.h"
#include "bench/bench.h"
#include "bench/input_files.h"
#include "bench/programs.h"
#include "export/workbook.h"

#include <QRegularExpression>

namespace sitewalk::bench {
namespace {

// With --preview nothing is requested from it.
constexpr auto previewedSite = "http://127.0.0.1";

QByteArray formerPath(int line)
{
    return "/catalogue/product-" + QByteArray::number(line) + ".html";
}

void writeMapWorkbook(const QString& path, int lines)
{
    const std::vector<Column> columns = {{"old", "Old"}, {"new", "New"}};
    const Status written = writeFileWhole(path, [&](QIODevice& file) {
        Workbook workbook(file);
        workbook.beginTable("Redirects", columns, {0, 1});
        for (int line = 0; line < lines; ++line)
            workbook.write({.cells = {QString(formerPath(line)), QString(shopPath(line))}});
        return workbook.finish();
    });
    if (!written)
        throw Failure(written.error().message);
}

void timePreview(const QString& label, const QStringList& arguments, const Order& order)
{
    const ProgramRun run = runCli(arguments + QStringList{"--project", order.project, "--preview"});
    static const QRegularExpression rowsUsed("Rows used: ([\\d,]+)");
    expectCount(label + ", rows used", rowsUsed.match(run.output + run.messages).captured(1).remove(',').toInt(),
                order.size);
    printUsage(label, run.usage);
}

} // namespace

void benchInputs(const Order& order)
{
    const auto written = [&](const QString& name, const QByteArray& form, const Framing& framing = {}) {
        QString path = order.scratch.filePath(name);
        writeLines(
            path, order.size,
            [&](int line) { return QByteArray(form).replace("OLD", formerPath(line)).replace("NEW", shopPath(line)); },
            framing);
        return path;
    };
    const auto timeMap = [&](const QString& format, const QString& path) {
        timePreview("redirect map as " + format, {"migration", path, "--base", previewedSite}, order);
    };

    timePreview("list of URLs", {"crawl", "--list", written("urls.txt", QByteArray(previewedSite) + "NEW")}, order);
    timeMap("CSV", written("map.csv", "OLD,NEW", {.start = "Old,New\n"}));
    timeMap("JSON", written("map.json", R"({"old": "OLD", "new": "NEW"})", {"[", ",\n", "]"}));
    const QString workbook = order.scratch.filePath("map.xlsx");
    writeMapWorkbook(workbook, order.size);
    timeMap("XLSX", workbook);
    timeMap("nginx's rules", written("map.conf", "location = OLD { return 301 NEW; }"));
}

} // namespace sitewalk::bench
