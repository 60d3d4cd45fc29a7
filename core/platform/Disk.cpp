#include "platform/Disk.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Reading.h"

namespace mortise::disk {

Failure cannotRead(const Path& path, int error)
{
    return {Tr::tr("Cannot read %1: %2.").arg(text(path), platform::whyNotOpened(text(path), error))};
}

Failure cannotWrite(const Path& path, int error)
{
    return {Tr::tr("Cannot write %1: %2.").arg(text(path), platform::errorText(error))};
}

bool exists(const QString& path)
{
    return typeOf(path) != Type::not_found;
}

Result<> overwriteFile(const QString& path, const QByteArray& bytes)
{
    return streamFile(native(path), 0666, [&](const Sink& sink) { return sink(toView(bytes)); });
}

} // namespace mortise::disk
