#include "platform/Charsets.h"

#include <clocale>
#include <iconv.h>

namespace mortise::platform {

Utf8Locale::Utf8Locale()
    : m_own(::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_previous(::uselocale(static_cast<locale_t>(m_own)))
{
}

Utf8Locale::~Utf8Locale()
{
    ::uselocale(static_cast<locale_t>(m_previous));
    if (m_own)
        ::freelocale(static_cast<locale_t>(m_own));
}

QString fromCodePage437(QByteArray bytes)
{
    const iconv_t converter = ::iconv_open("UTF-8", "CP437");
    if (reinterpret_cast<intptr_t>(converter) == -1)
        return QString::fromLatin1(bytes);
    QByteArray utf8(bytes.size() * 3, Qt::Uninitialized);
    char* in = bytes.data();
    char* out = utf8.data();
    auto inLeft = size_t(bytes.size());
    auto outLeft = size_t(utf8.size());
    ::iconv(converter, &in, &inLeft, &out, &outLeft);
    ::iconv_close(converter);
    return QString::fromUtf8(utf8.chopped(qsizetype(outLeft)));
}

} // namespace mortise::platform
