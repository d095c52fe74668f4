#pragma once

#include "support/site.h"
#include "workflow/crawl_run.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace sitewalk::test {

using Rows = QList<QJsonObject>;

// The chosen columns of a row as one text, such as "fetched 200 null", for comparisons that read well when they fail.
QString cells(const QJsonObject& row, const QString& keys);
// The same for each row, sorted.
QStringList cells(const Rows& rows, const QString& keys);

// Waits for the run's end.
CrawlEnd awaitEnd(CrawlRun& run);
QByteArray contentOf(const QString& path);

// A folder with a project in it. In its reports, the URLs of the crawled site come back as bare paths.
class Fixture {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString project() const { return path("site.sitewalk"); }
    QString file(const QString& name, const QByteArray& content) const;

    // Without a rate cap and site checks, unless the settings ask for them.
    CrawlRequest request(const Site& site, QJsonObject settings = {}, const QString& start = "/");
    CrawlEnd run(const CrawlRequest& request) const;
    // Expects the crawl to finish, and returns the report "urls" by URL.
    QMap<QString, QJsonObject> crawl(const Site& site, const QJsonObject& settings = {}, const QString& start = "/");

    Rows report(const QString& id) const;
    QMap<QString, QJsonObject> byUrl(const QString& id = "urls") const;
    Rows parseRows(const QByteArray& jsonLines) const;

    struct Ended {
        int status = -1;
        QByteArray output;
        QString errors;
    };
    void startCli(QProcess& process, const QStringList& arguments) const;
    Ended cli(const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
    QString m_origin;
};

template <class Part>
QString failureUnlessContains(const QString& whole, const Part& part)
{
    return whole.contains(part) ? QString() : "It is not in: " + whole;
}

} // namespace sitewalk::test

// Shows the text when the part is missing from it.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString failure = ::sitewalk::test::failureUnlessContains(text, part);                                   \
        QVERIFY2(failure.isEmpty(), qPrintable(failure));                                                              \
    } while (false)
