#include "base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace sitewalk {

const QStringList& languageCodes()
{
    static const QStringList codes{"en", "cs", "pl", "ru"};
    return codes;
}

void useLanguage(const QString& code)
{
    QString chosen = languageCodes().contains(code) ? code : QString();
    if (!chosen.isEmpty() && QLocale(chosen).language() != QLocale::system().language())
        QLocale::setDefault(QLocale(chosen));
    for (const QString& preferred : QLocale::system().uiLanguages() + QStringList{"en"}) {
        if (chosen.isEmpty() && languageCodes().contains(preferred.section('-', 0, 0)))
            chosen = preferred.section('-', 0, 0);
    }
    QCoreApplication::instance()->setProperty("language", chosen);
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/sitewalk/sitewalk_")}) {
        if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(file + chosen))
            QCoreApplication::installTranslator(translator);
    }
}

QString languageInUse()
{
    return QCoreApplication::instance()->property("language").toString();
}

} // namespace sitewalk
