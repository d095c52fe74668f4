#include "base/ascii.h"
#include "rules/dialects.h"
#include "rules/rule_tester.h"
#include "support/generated_rules.h"
#include "support/real_server.h"
#include "url/percent.h"

#include <QDir>
#include <QFileInfo>

using namespace sitewalk;
using namespace sitewalk::rules;
using test::RealServer;

namespace {

constexpr int urlsForEachFile = 60;

// As a client reads it: the status, and the URL that any Location leads to.
std::string normalReply(const QByteArray& reply, const Url& url, const QString& port)
{
    const QByteArray location = reply.mid(4).replace(':' + port.toLatin1(), "");
    return reply.left(3).toStdString() +
           (location.isEmpty() ? "" : ' ' + url.resolve(view(location)).value_or(Url()).identity());
}

std::string replyOf(const Answer& answer)
{
    return std::to_string(answer.status) +
           (answer.kind == Answer::Kind::Redirect ? ' ' + answer.target.identity() : "");
}

// A file, a missing file, or the slash that a server adds to a folder.
bool isReplyOfFiles(const std::string& reply, const test::Fixture& fixture)
{
    const auto target = reply.starts_with("301 ") ? Url::parse(reply.substr(4)) : std::nullopt;
    return target ? target->path().ends_with('/') &&
                        QFileInfo(fixture.path('.' + toQString(percentDecoded(target->path())))).isDir()
                  : reply == "200" || reply == "404";
}

} // namespace

class RealServersTest : public QObject {
    Q_OBJECT

private slots:
    void everyKnownAnswerIsTheServers_data() { test::addRealServerRows(); }

    // $SITEWALK_RULE_FILES tries more files than every run has time for.
    void everyKnownAnswerIsTheServers()
    {
        QFETCH(RealServer::Kind, kind);
        const test::Fixture fixture;
        RealServer server(kind, fixture);
        if (!server.isAvailable())
            QSKIP("The server is not installed.");
        for (const QString& file : test::GeneratedRules::files()) {
            QDir().mkpath(QFileInfo(fixture.path(file)).path());
            fixture.file(file, "A page");
        }
        const bool isNginx = kind == RealServer::Kind::Nginx;
        const int files = std::max(qEnvironmentVariableIntValue("SITEWALK_RULE_FILES"), 150);
        std::map<Answer::Kind, int> counts;
        QStringList differences;
        for (int seed = 0; seed < files && differences.size() < 5; ++seed) {
            test::GeneratedRules generated(seed);
            const auto [maps, text] =
                isNginx ? generated.nginx() : test::GeneratedRules::Nginx{{}, generated.htaccess()};
            const QString whole = maps + text;
            if (isNginx || seed == 0)
                QVERIFY2(server.start(text, RealServer::Routing::None, maps), qPrintable(whole));
            else
                fixture.file(".htaccess", text.toUtf8());
            // A map that no rule uses would be taken for redirects in a file without a server.
            const RuleSet rules = isNginx ? parseRules(Dialect::Nginx, maps + "server {\n" + text + '}')
                                          : parseRules(Dialect::Apache, text);
            RuleTester tester(rules, {"Mozilla/5.0"});
            QVERIFY2(std::ranges::count(tester.check(), Problem::Invalid, &Remark::problem) == 0, qPrintable(whole));
            for (int left = urlsForEachFile; left > 0; --left) {
                const Url url = *Url::parse(("http://" + generated.host() + generated.target()).toStdString());
                const Answer answer = tester.answerTo({url});
                ++counts[answer.kind];
                if (answer.kind == Answer::Kind::Unknown)
                    continue;
                const std::string real =
                    normalReply(server.ask(toBytes(url.pathAndQuery()), "Mozilla/5.0", toBytes(url.host())), url,
                                server.origin().section(':', -1));
                const bool isPassed = answer.kind == Answer::Kind::Passed;
                if (isPassed ? isReplyOfFiles(real, fixture) : real == replyOf(answer))
                    continue;
                differences << QString("Seed %1, %2: the server says %3, and Sitewalk %4\n%5")
                                   .arg(QString::number(seed), url.toString(), toQString(real),
                                        isPassed ? "nothing" : toQString(replyOf(answer)), whole);
                qWarning("%s", qPrintable(differences.last()));
                break;
            }
        }
        QCOMPARE(differences.size(), 0);
        const int total = files * urlsForEachFile;
        qInfo("%d URLs: %d redirected, %d with another status, %d unknown", total, counts[Answer::Kind::Redirect],
              counts[Answer::Kind::Status], counts[Answer::Kind::Unknown]);
        QVERIFY(counts[Answer::Kind::Redirect] > total / 10);
        QVERIFY(counts[Answer::Kind::Unknown] < total / 20);
    }
};

QTEST_GUILESS_MAIN(RealServersTest)
#include "real_servers_test.moc"
