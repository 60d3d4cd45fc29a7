#include "platform/LibraryFile.h"

#include "base/Text.h"
#include "platform/windows/Win32.h"

#include <QFile>

namespace mortise::platform {

QString libraryFile(const QString& path)
{
    const QFileInfo written(path);
    const QString suffix = written.suffix().toLower();
    const bool isForAnotherSystem = suffix == u"so" || suffix == u"dylib";
    if (!isForAnotherSystem && (written.isFile() || suffix == u"dll"))
        return path;
    // MinGW puts `lib` before a library's name, as Linux does, and other compilers do not.
    const QString name = (isForAnotherSystem ? written.completeBaseName() : written.fileName()) + u".dll"_s;
    const QString other = name.startsWith(u"lib") && isForAnotherSystem ? name.sliced(3) : u"lib"_s + name;
    return written.dir().filePath(!written.dir().exists(name) && written.dir().exists(other) ? other : name);
}

bool isWholeLibrary(const QString& path)
{
    QFile file(path);
    const auto read = [&](qint64 offset, auto& record) {
        return file.seek(offset) && file.read(reinterpret_cast<char*>(&record), sizeof record) == qint64(sizeof record);
    };
    IMAGE_DOS_HEADER stub{};
    IMAGE_NT_HEADERS headers{};
    if (!file.open(QIODevice::ReadOnly) || !read(0, stub) || stub.e_magic != IMAGE_DOS_SIGNATURE || stub.e_lfanew < 0 ||
        !read(stub.e_lfanew, headers) || headers.Signature != IMAGE_NT_SIGNATURE ||
        headers.OptionalHeader.Magic != IMAGE_NT_OPTIONAL_HDR_MAGIC)
        return false;
    const qint64 sections =
        stub.e_lfanew + qint64(offsetof(IMAGE_NT_HEADERS, OptionalHeader)) + headers.FileHeader.SizeOfOptionalHeader;
    for (int index = 0; index < headers.FileHeader.NumberOfSections; ++index) {
        IMAGE_SECTION_HEADER section{};
        if (!read(sections + index * qint64(sizeof section), section) ||
            qint64(section.PointerToRawData) + section.SizeOfRawData > file.size())
            return false;
    }
    return true;
}

// Each DLL has its own already.
void unshareStatics(const QString&) {}

} // namespace mortise::platform
