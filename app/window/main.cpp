#include "base/log_file.h"
#include "base/log_output.h"
#include "base/logging.h"
#include "platform/interruption.h"
#include "platform/program_start.h"
#include "window/main_window.h"
#include "window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace sitewalk;
    prepareProgram();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sitewalk");
    QApplication::setApplicationName("sitewalk");
    QApplication::setApplicationVersion(SITEWALK_VERSION);

    QApplication::setDesktopFileName("org.sitewalk.Sitewalk");
    applyPreferences();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A site crawler and SEO auditor."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("target", Tr::tr("A URL to crawl at once, or a project to open."), "[URL | PROJECT]");
    parser.process(application);

    LogFile logFile(userLogPath());
    const LogOutput log([&logFile](const QString& line, LogOutput::Source source) {
        logFile.append(line);
        if (source == LogOutput::Source::Qt)
            std::fprintf(stderr, "%s\n", line.toLocal8Bit().constData());
    });
    enableLog();
    qCInfo(logWindow) << "started Sitewalk" << SITEWALK_VERSION << "with Qt" << qVersion();

    int status = 0;
    {
        MainWindow window;
        window.show();
        onInterruption(window, [&window] { window.close(); });
        if (!parser.positionalArguments().isEmpty())
            window.openOrCrawl(parser.positionalArguments().constFirst());
        status = QApplication::exec();
    }
    backgroundPool().waitForDone(); // The project is closed there.
    return status;
}
