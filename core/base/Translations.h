#pragma once

#include <QStringList>
#include <QTranslator>

namespace mortise {

/// Makes the program speak the user's language, for as long as it lives. Each `main` makes one.
class Translations {
public:
    Translations();

    /// Language codes, such as "de".
    static QStringList available();
    /// The setting that both programs read when they start. Empty follows the system.
    static QString chosenLanguage();
    static void chooseLanguage(const QString& code);

private:
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace mortise
