#include "bots/bot.h"
#include "logs/agent_names.h"
#include "logs/bot_recogniser.h"

#include <QTest>

using namespace sitewalk;

class BotRecogniserTest : public QObject {
    Q_OBJECT

private slots:
    void aRobotGoesByItsOwnName_data()
    {
        QTest::addColumn<QString>("name");
        const auto row = [](const char* name, const char* agent) { QTest::newRow(agent) << name; };
        row("googlebot-image", "Googlebot-Image/1.0");
        row("googlebot-video", "Googlebot-Video/1.0");
        row("googleother", "GoogleOther");
        row("petalbot", "Mozilla/5.0 (compatible; PetalBot;+https://example.com/)");
        row("bytespider", "Mozilla/5.0 (compatible; Bytespider; feedback@example.com)");
        row("yandexvideo", "Mozilla/5.0 (compatible; YandexVideo/3.0; +http://yandex.com/bots)");
        row("yeti", "Mozilla/5.0 (compatible; Yeti/1.1; +https://naver.me/spd)");
        row("feedfetcher-google", "Feedfetcher-Google; (+http://www.google.com/feedfetcher.html; 2 subscribers)");
        row("adidxbot", "Mozilla/5.0 (compatible; adidxbot/2.0; +http://www.bing.com/bingbot.htm)");
        row("bingpreview", "Mozilla/5.0 (Windows NT 6.1) BingPreview/1.0b (+http://www.bing.com/bingbot.htm)");
        row("telegrambot", "TelegramBot (like TwitterBot)");
        row("reader", "Reader/1.0 (like Googlebot/2.1; owner@mail.ru)");
        row("watch", "Mozilla/5.0 (X11; Linux x86_64) Chrome/120.0 Safari/537.36 Watch/2 (+https://example.com/)");
        row("example.com", "Mozilla/5.0 (X11; Linux x86_64) Chrome/120.0 (+https://www.example.com/about)");
        row("uptime check", "Mozilla/5.0 (compatible; Uptime Check)");
        row("headlesschrome", "Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/120.0 Safari/537.36");
        row("jobs bot", "Mozilla/5.0 (X11; Linux x86_64; rv:15.0) Jobs Bot");
        row("python-requests", "python-requests/2.31.0");
        row("", "-");
        row("", "Mozilla/5.0 (Linux; Android 9; CUBOT P30) Chrome/120.0");
        row("", "Mozilla/5.0 (Linux; Android 9; X19) Instagram 200.1 Android (28/9; CUBOT/CUBOT; X19)");
        row("", "Mozilla/5.0 (compatible; MSIE 10.0; Windows NT 6.1; Trident/6.0)");
        row("", "Mozilla/5.0 (Windows NT 10.0) Chrome/120.0 YaBrowser/24.1 Yowser/2.5 Safari/537.36");
        row("", "Shop/12 CFNetwork/1490.0.4 Darwin/23.2.0");
        row("", "Lynx/2.9.0 libwww-FM/2.14");
    }

    void aRobotGoesByItsOwnName()
    {
        QFETCH(QString, name);
        QCOMPARE(botNameOf(QTest::currentDataTag()), name);
    }

    void eachProfileIsRecognisedByItsAgent()
    {
        for (const Bot& bot : knownBots()) {
            if (!bot.recognisedBy.empty())
                QCOMPARE(botNameOf(bot.userAgent), bot.id);
        }
    }

    void endlessNamesAreGatheredAsOne()
    {
        BotRecogniser bots;
        const auto idOf = [&](const std::string& agent) { return bots.ids().value(bots.botOf(agent).value_or(-1)); };
        for (int number = 0; number < 2000; ++number)
            idOf("n" + std::to_string(number) + "bot/1");
        QCOMPARE(idOf("LateBot/1"), "other");
        QCOMPARE(idOf("n7bot/2"), "n7bot");
        QCOMPARE(idOf("StackRambler/2.0"), "stackrambler");
    }
};

QTEST_GUILESS_MAIN(BotRecogniserTest)
#include "bot_recogniser_test.moc"
