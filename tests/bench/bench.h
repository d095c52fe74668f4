#pragma once

#include <QStringList>
#include <QThread>

#include <chrono>

namespace sitewalk::bench {

// A magazine on loopback, served by a thread of its own. Each page has a menu that marks its section, inline code, an
// article and links to other articles.
class GeneratedSite {
public:
    struct Shape {
        int pages = 0;
        std::chrono::milliseconds delay{0};
        bool isScripted = false; // The article is written by a script.
    };

    explicit GeneratedSite(const Shape& shape);
    ~GeneratedSite();
    Q_DISABLE_COPY_MOVE(GeneratedSite)

    QString address() const { return m_address; }

private:
    QThread m_thread;
    QString m_address;
};

// Prints its wall time, CPU time and peak memory. False if it failed.
bool measureProgram(const QString& label, const QStringList& command);
void printFigure(const QString& label, double value, const char* unit);

bool benchCrawl(const GeneratedSite::Shape& shape, const QString& project, const QStringList& flags);
// It crawls the generated site first, unless the project exists.
bool benchRehearsal(int pages, const QString& project);
bool benchLogs(qint64 lines);
bool benchSites(int count, const QString& project);
bool benchWindow(const QString& projectOrAddress);

} // namespace sitewalk::bench
