#include "base/ascii.h"
#include "base/encoding.h"
#include "base/packing.h"
#include "base/word_hashes.h"
#include "base/words.h"

#include <QRandomGenerator>
#include <QTest>

using namespace sitewalk;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void aWordHashesAlikeWhereverItStands()
    {
        QCOMPARE(hashOfWord("A"), 'a' * 0x9e3779b97f4a7c15U);
        const std::string letters = "Příliš0ŽLUŤOUČKÝkůň9ZA";
        for (std::size_t size = 1; size <= letters.size(); ++size) {
            const std::string word = letters.substr(0, size);
            const std::string text = std::string(word).append(" _ ").append(word).append("@[`{").append(word);
            const std::vector<WordHash> words = hashWords(text);
            QCOMPARE(words.size(), std::size_t{3});
            for (const WordHash& found : words) {
                QVERIFY(found.in(text) == word);
                QCOMPARE(found.hash, hashOfWord(ascii::lowered(word)));
            }
        }
    }

    void labelsMeanWhatTheyDoInBrowsers_data()
    {
        QTest::addColumn<QByteArray>("label");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* label, const QByteArray& bytes, const QString& text) {
            QTest::newRow(label) << QByteArray(label) << bytes << text;
        };
        row("ISO-8859-1", "\x93\x80\x94", "“€”");
        row(" us-ascii ", "\xe9", "é");
        row("cp1250", "\x9e\xec", "žě");
        row("koi8-r", "\xcd\xc9\xd2", "мир");
        row("gb2312", "\x81\x40", "丂");
        row("euc-kr", "\x81\x41", "갂");
        row("sjis", "\x82\xa0", "あ");
        row("latin5", "\x80\xf0", "€ğ");
        row("iso-8859-16", "\xaa\xfe", "Șț");
        row("utf-16", QByteArray("\xff\xfe~\x01", 4), "ž");
        row("utf8", "\xef\xbb\xbfx\xffy", "x\ufffdy");
        row("iso-2022-kr", "anything", "\ufffd");
    }

    void labelsMeanWhatTheyDoInBrowsers()
    {
        QFETCH(QByteArray, label);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        const auto encoding = Encoding::forLabel(view(label));
        QVERIFY(encoding);
        QCOMPARE(toQString(encoding->toUtf8(view(bytes))), text);
    }

    void encodingsThatBrowsersRefuseAreUnknown()
    {
        QVERIFY(!Encoding::forLabel("utf-7"));
        QVERIFY(!Encoding::forLabel(""));
    }

    void aPrefixEndsBetweenCharacters() { QCOMPARE(toQString(utf8Prefix("až", 2)), "a"); }

    void wordsAreCountedInAnyScript()
    {
        QCOMPARE(countWords("It's a well-known fact — 2 of them\u00a0here."), 8);
        QCOMPARE(countWords("Съешь ещё булок"), 3);
        QCOMPARE(countWords(" … | "), 0);
        // A long text is counted in runs, which must give the sum of its parts.
        const QByteArrayList parts =
            QByteArray("a|word|word|word|longer|well-known|42|end.|(aside)|-|...|kůň|—|\tx|{|").split('|');
        QRandomGenerator random(1);
        for (int round = 0; round < 5000; ++round) {
            std::string text;
            int sum = 0;
            for (int count = random.bounded(60); count > 0; --count) {
                const QByteArray& part = parts[random.bounded(round % 2 == 0 ? 9 : parts.size())];
                text += part.toStdString() + ' ';
                sum += countWords(part.toStdString());
            }
            QCOMPARE(countWords(text), sum);
        }
        QCOMPARE_GE(countWords("今日は良い天気ですね"), 4);
    }

    void damagedPackingStaysInBounds()
    {
        std::string packed;
        packNumber(packed, 300);
        packText(packed, "hello");
        packed.pop_back();
        Unpacker in(packed);
        QCOMPARE(in.number(), 300U);
        QCOMPARE(toQString(in.text()), "hell");
        QVERIFY(in.atEnd());
        QCOMPARE(in.number(), 0U);
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
