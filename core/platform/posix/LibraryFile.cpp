#include "platform/LibraryFile.h"

#include "base/Text.h"

#include <QFile>

#include <link.h>

namespace mortise::platform {

QString libraryFile(const QString& path)
{
    const QFileInfo written(path);
    const bool isForAnotherSystem = QStringList{u"dll"_s, u"dylib"_s}.contains(written.suffix().toLower());
    if (!isForAnotherSystem && (written.isFile() || written.suffix() == u"so"))
        return path;
    const QString name = (isForAnotherSystem ? written.completeBaseName() : written.fileName()) + u".so"_s;
    return written.dir().filePath(written.dir().exists(name) ? name : u"lib"_s + name);
}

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

void unshareStatics(const QString& path)
{
    QFile file(path);
    file.setPermissions(file.permissions() | QFile::WriteOwner);
    const auto read = [&](quint64 offset, auto& record) {
        return file.seek(qint64(offset)) &&
               file.read(reinterpret_cast<char*>(&record), sizeof record) == qint64(sizeof record);
    };
    ElfW(Ehdr) header{};
    if (!file.open(QIODevice::ReadWrite) || !read(0, header))
        return;
    ElfW(Shdr) section{};
    ElfW(Sym) symbol{};
    for (quint64 index = 0; index < header.e_shnum && read(header.e_shoff + index * sizeof section, section); ++index) {
        const quint64 end = section.sh_type == SHT_DYNSYM ? section.sh_offset + section.sh_size : 0;
        for (quint64 at = section.sh_offset; at < end && read(at, symbol); at += sizeof symbol) {
            if (ELF64_ST_BIND(symbol.st_info) == STB_GNU_UNIQUE && file.seek(qint64(at + offsetof(ElfW(Sym), st_info))))
                file.putChar(char(ELF64_ST_INFO(STB_WEAK, ELF64_ST_TYPE(symbol.st_info))));
        }
    }
}

} // namespace mortise::platform
