#include "base/Translations.h"

#include "base/Text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>

namespace mortise {
namespace {

constexpr auto folder = ":/translations"_L1;
constexpr auto settingKey = "language"_L1;

QSettings userSettings()
{
    return QSettings(u"mortise"_s, u"mortise"_s);
}

} // namespace

Translations::Translations()
{
    // English has a file too, for its plural forms.
    QStringList wanted = QStringList{chosenLanguage()} + QLocale::system().uiLanguages() + QStringList{u"en"_s};
    for (const QString& tag : std::as_const(wanted)) {
        const QString code = tag.section(u'-', 0, 0);
        if (!code.isEmpty() && m_own.load(code, folder)) {
            QCoreApplication::installTranslator(&m_own);
            if (code != u"en" && m_qt.load(u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
                QCoreApplication::installTranslator(&m_qt);
            return;
        }
    }
}

QStringList Translations::available()
{
    return QDir(folder).entryList(QDir::Files).replaceInStrings(u".qm", u"");
}

QString Translations::chosenLanguage()
{
    return userSettings().value(settingKey).toString();
}

void Translations::chooseLanguage(const QString& code)
{
    userSettings().setValue(settingKey, code);
}

} // namespace mortise
