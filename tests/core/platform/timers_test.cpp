#include "platform/launch_agent.h"
#include "platform/scheduled_task.h"
#include "support/fake_system.h"
#include "support/fixture.h"

#include <QTest>
#include <QXmlStreamReader>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

// Each text of a document after the path of its element, such as "/Task/Actions/Exec/Command=a.exe".
QStringList textsOf(const QByteArray& document)
{
    QStringList texts;
    QStringList path{""};
    QXmlStreamReader xml(document);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement())
            path << xml.name().toString();
        else if (xml.isEndElement())
            path.removeLast();
        else if (xml.isCharacters() && !xml.isWhitespace())
            texts << path.join('/') + '=' + xml.text().toString();
    }
    return xml.hasError() ? QStringList{xml.errorString()} : texts;
}

// It notes what changes something, and is loaded while there is a file of that name.
constexpr auto launchctl = R"(
[ $1 = print ] || echo "$1 $2" >> calls
case $1 in
print) [ -e loaded ];;
bootout) rm loaded;;
bootstrap) [ ! -e loaded ] && cp "$3" loaded;;
esac)";

constexpr auto schtasks = R"(
case $1 in
/Create) cp "$5" "$3";;
/Query) [ -e "$3" ];;
/Delete) rm "$3";;
esac)";

// Not raw strings, whose quotes would confuse moc.
const QList<std::pair<QString, QString>> quotedWords{
    {"a\\b", "a\\b"},        {"", "\"\""}, {"a b", "\"a b\""}, {"a\"b", "\"a\\\"b\""}, {"a\\\"b", "\"a\\\\\\\"b\""},
    {"a b\\", "\"a b\\\\\""}};

} // namespace

// The timers of macOS and Windows, against stand-ins for their tools.
class TimersTest : public QObject {
    Q_OBJECT

private slots:
    void anAgentHoldsTheCommandAndItsVariables()
    {
        const FakeSystem system;
        system.script("launchctl", launchctl);
        QVERIFY(LaunchAgent(system.path("home"), 501).install({"/Ann's <R&D>/žluť", "--run-due"}, {{"TZ", "UTC"}}));
        QCOMPARE(textsOf(contentOf(system.path("loaded"))).replaceInStrings("/plist/dict/", ""),
                 (QStringList{"key=Label", "string=org.sitewalk.Sitewalk.schedules", "key=StartInterval", "integer=300",
                              "key=Nice", "integer=10", "key=ProgramArguments", "array/string=/Ann's <R&D>/žluť",
                              "array/string=--run-due", "key=EnvironmentVariables", "dict/key=TZ", "dict/string=UTC"}));
    }

    void anAgentIsLoadedAnewOnlyWhenItChanges()
    {
        const FakeSystem system;
        system.script("launchctl", launchctl);
        const LaunchAgent agent(system.path("home"), 501);
        QVERIFY(agent.install({"first"}, {}) && agent.install({"first"}, {}));
        QCOMPARE(contentOf(system.path("calls")), "bootstrap gui/501\n");
        QVERIFY(agent.install({"second"}, {}));
        VERIFY_CONTAINS(contentOf(system.path("loaded")), "second");
        VERIFY_CONTAINS(contentOf(system.path("calls")), "bootout gui/501/org.sitewalk.Sitewalk.schedules\n");

        const QDir agents(system.path("home/Library/LaunchAgents"));
        QVERIFY(!agents.isEmpty());
        QVERIFY(agent.remove() && agent.remove());
        QVERIFY(agents.isEmpty() && !QFile::exists(system.path("loaded")));
    }

    void aTaskRunsTheCommandAsTheUser()
    {
        const FakeSystem system;
        system.script("schtasks", schtasks);
        const ScheduledTask task(R"(R&D\Анна)");
        QVERIFY(task.install({R"(C:\R&D %2\sitewalk.exe)", "schedule", "--run-due"}));
        const QString registered = system.path("Sitewalk schedules of Анна");
        QVERIFY(contentOf(registered).startsWith("\xff\xfe"));
        const QStringList texts = textsOf(contentOf(registered));
        for (const char* text :
             {R"(/Task/Actions/Exec/Command="C:\R&D %2\sitewalk.exe")",
              "/Task/Actions/Exec/Arguments=schedule --run-due", R"(/Task/Principals/Principal/UserId=R&D\Анна)",
              "/Task/Triggers/TimeTrigger/Repetition/Interval=PT5M"})
            VERIFY_CONTAINS(texts.join('\n'), text);
        QVERIFY(task.remove() && task.remove());
        QVERIFY(!QFile::exists(registered));
    }

    void aRefusalIsPassedOn()
    {
        const FakeSystem system;
        for (const char* tool : {"launchctl", "schtasks"})
            system.script(tool, "echo Access is denied >&2; exit 1");
        QCOMPARE(LaunchAgent(system.path("home"), 501).install({"a"}, {}).error().message,
                 "launchctl: Access is denied");
        QCOMPARE(ScheduledTask("ann").install({"a"}).error().message, "schtasks: Access is denied");
    }

    void wordsAreQuotedAsWindowsSplitsThem()
    {
        for (const auto& [word, quoted] : quotedWords)
            QCOMPARE(windowsCommandLine({"run", word}), "run " + quoted);
    }
};

QTEST_GUILESS_MAIN(TimersTest)
#include "timers_test.moc"
