#pragma once

#include <QRandomGenerator>
#include <QStringList>

namespace sitewalk::test {

// Random rules for a small site, and random URLs that they have a fair chance to match.
class GeneratedRules {
public:
    struct Nginx {
        QString maps;
        QString server;
    };

    explicit GeneratedRules(quint32 seed) : m_random(seed) {}

    // The files that the site is to have on its disk.
    static QStringList files();

    QString htaccess();
    Nginx nginx();
    QString target(); // A path and perhaps a query.
    QString host();

private:
    QString oneOf(const QStringList& choices) { return choices[m_random.bounded(choices.size())]; }
    bool oneIn(int count) { return m_random.bounded(count) == 0; }

    QString word();
    QString path();
    QString pattern(); // Without the slash at its start.
    QString destination();
    QString rewriteCond();
    QString rewriteRule();
    QString nginxStep(int depth);
    QString nginxLocation(const QString& outer, int depth);

    QRandomGenerator m_random;
    QStringList m_locations;
};

} // namespace sitewalk::test
