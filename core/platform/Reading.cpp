#include "platform/Reading.h"

#include "base/Tr.h"

namespace mortise::platform {

QString errorText(int error)
{
    const QString text = qt_error_string(error).trimmed();
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

QString whyNotOpened(const QString& path, int error)
{
    return error == ENOENT && path.contains(QChar::ReplacementCharacter)
               ? Tr::tr("its name is not UTF-8, so it needs renaming")
               : errorText(error);
}

Failure tooLarge(int64_t bytes, int64_t mostBytes)
{
    return {Tr::tr("it has %1 MiB, over the limit of %2 MiB").arg(((bytes - 1) >> 20) + 1).arg(mostBytes >> 20)};
}

} // namespace mortise::platform
