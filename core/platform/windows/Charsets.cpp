#include "platform/Charsets.h"

#include "platform/windows/Win32.h"

namespace mortise::platform {

// The programs' manifest makes UTF-8 their code page, and packaging/windows builds libarchive to use that.
Utf8Locale::Utf8Locale() : m_own(nullptr), m_previous(nullptr) {}

Utf8Locale::~Utf8Locale() = default;

QString fromCodePage437(QByteArray bytes)
{
    QString text(bytes.size(), Qt::Uninitialized);
    text.truncate(::MultiByteToWideChar(437, 0, bytes.constData(), int(bytes.size()),
                                        reinterpret_cast<wchar_t*>(text.data()), int(text.size())));
    return text;
}

} // namespace mortise::platform
