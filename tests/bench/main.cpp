#include "bench/bench.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

using namespace sitewalk::bench;

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString name = arguments.value(1);
    const int size = arguments.value(2).toInt();
    const QTemporaryDir folder;
    const QString project = qEnvironmentVariable("PROJECT", folder.filePath("site.sitewalk"));

    if ((name == "crawl" || name == "slow") && size > 0)
        return benchCrawl({size, std::chrono::milliseconds(name == "slow" ? 100 : 0), arguments.contains("--render")},
                          project, arguments.mid(3))
                   ? 0
                   : 1;
    if (name == "logs" && size > 0)
        return benchLogs(size) ? 0 : 1;
    if (name == "rehearse" && size > 0)
        return benchRehearsal(size, project) ? 0 : 1;
    if (name == "sites" && size > 0)
        return benchSites(size, project) ? 0 : 1;
    if (name == "window" && arguments.size() == 3) {
        const GeneratedSite site({size});
        return benchWindow(size > 0 ? site.address() : arguments[2]) ? 0 : 1;
    }
    std::fputs(
        "usage: ./dev bench crawl PAGES [FLAGS]    crawl a generated site, and export it; $PROJECT keeps the file\n"
        "       ./dev bench slow PAGES [FLAGS]     the same at 100 ms a reply\n"
        "       ./dev bench logs LINES             import a generated log, and have GoAccess read it\n"
        "       ./dev bench rehearse PAGES         try 1,000 rules of each dialect on a crawl of that site\n"
        "       ./dev bench sites COUNT            open the start screen with that many projects\n"
        "       ./dev bench window PAGES|PROJECT   crawl or open it in the window, then scroll, sort and filter\n",
        stderr);
    return 2;
}
