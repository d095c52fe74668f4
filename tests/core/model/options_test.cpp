#include "model/options.h"
#include "support/bench.h"

#include <QJsonArray>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class OptionsTest : public QObject {
    Q_OBJECT

private slots:
    void settingsSurviveJson()
    {
        const Settings changed{.bot = "googlebot",
                               .rate = 0.5,
                               .timeout = Seconds(2.5),
                               .maxDepth = 0,
                               .checkExternal = false,
                               .exclude = {"/a", "/b"}};
        QVERIFY(*withChanges({}, settingsToJson(changed)) == changed);
        QVERIFY(*withChanges(changed, settingsToJson({})) == Settings());
    }

    void wrongValuesAreNamed()
    {
        const auto refusal = [](const QJsonObject& changes) {
            const auto result = withChanges({}, changes);
            return result ? QString() : result.error().message;
        };
        VERIFY_CONTAINS(refusal({{"connections", "0"}}), "connections");
        VERIFY_CONTAINS(refusal({{"retries", 1.5}}), "whole number");
        VERIFY_CONTAINS(refusal({{"rate", "nan"}}), "nan");
        VERIFY_CONTAINS(refusal({{"external", "yes"}}), "true or false");
        VERIFY_CONTAINS(refusal({{"bot", "nobot"}}), "googlebot");
        VERIFY_CONTAINS(refusal({{"include", QJsonArray{"("}}}), "regular expression");
        VERIFY_CONTAINS(refusal({{"speed", 1}}), "speed");
    }

    void limitsAreNotInherited()
    {
        const Settings next = inheritedSettings({.connections = 9, .maxDepth = 2, .maxUrls = 5});
        QVERIFY(next == Settings{.connections = 9});
    }
};

QTEST_GUILESS_MAIN(OptionsTest)
#include "options_test.moc"
