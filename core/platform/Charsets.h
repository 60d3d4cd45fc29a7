#pragma once

#include <QString>

namespace mortise::platform {

/// While it lives, C libraries on this thread take multibyte text to be UTF-8, whatever the user's locale.
class Utf8Locale {
public:
    Utf8Locale();
    ~Utf8Locale();
    Q_DISABLE_COPY_MOVE(Utf8Locale)

private:
    void* m_own;
    void* m_previous;
};

/// The code page of a zip file that names none.
QString fromCodePage437(QByteArray bytes);

} // namespace mortise::platform
