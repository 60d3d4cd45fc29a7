#include "platform/LibraryFile.h"

#include <QFile>

#include <link.h>

namespace mortise::platform {

bool isWholeLibrary(const QString& path)
{
    QFile file(path);
    const auto read = [&](auto& header) {
        return file.read(reinterpret_cast<char*>(&header), sizeof header) == qint64(sizeof header);
    };
    ElfW(Ehdr) header{};
    if (!file.open(QIODevice::ReadOnly) || !read(header) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
        !file.seek(qint64(header.e_phoff)))
        return false;
    for (int index = 0; index < header.e_phnum; ++index) {
        ElfW(Phdr) segment{};
        if (!read(segment) || segment.p_offset + segment.p_filesz > quint64(file.size()))
            return false;
    }
    return true;
}

} // namespace mortise::platform
