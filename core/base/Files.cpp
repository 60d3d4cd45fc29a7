#include "base/Files.h"

#include "base/Tr.h"

#include <QDir>

namespace mortise {
namespace {

class BufferedFiles final : public Files {
public:
    BufferedFiles(FilesPtr stored, QHash<QString, QByteArray> buffers)
        : m_stored(std::move(stored)), m_buffers(std::move(buffers))
    {
    }

    Result<QByteArray> read(const QString& path) const override
    {
        const auto buffer = m_buffers.constFind(path);
        return buffer == m_buffers.cend() ? m_stored->read(path) : *buffer;
    }

    Result<std::vector<FolderEntry>> list(const QString& folder) const override
    {
        Result<std::vector<FolderEntry>> entries = m_stored->list(folder);
        // A buffer may be of a file that has never been saved.
        for (auto path = m_buffers.keyBegin(); entries && path != m_buffers.keyEnd(); ++path) {
            if (path->lastIndexOf(u'/') != folder.size() || !path->startsWith(folder))
                continue;
            const QString name = fileName(*path);
            const auto place = std::ranges::lower_bound(*entries, name, {}, &FolderEntry::name);
            if (place == entries->end() || place->name != name)
                entries->insert(place, {name});
        }
        return entries;
    }

private:
    FilesPtr m_stored;
    QHash<QString, QByteArray> m_buffers;
};

} // namespace

Result<SourceText> Files::readText(const QString& path) const
{
    const auto bytes = read(path);
    return bytes ? decodeText(path, *bytes) : bytes.failure();
}

Result<SourceText> decodeText(const QString& path, const QByteArray& savedBytes)
{
    SourceText source(path, savedBytes);
    // A Lua string may hold a NUL byte, but no text starts with one.
    if (source.text().substr(0, 2).find('\0') != std::string_view::npos)
        return Failure{
            Tr::tr("'%1' is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.").arg(fileName(path))};
    if (QStringConverter::encodingForData(savedBytes) > QStringConverter::Utf8 &&
        source.encode(source.text()) != savedBytes)
        return Failure{Tr::tr("'%1' starts as UTF-16, but not all of it is. Save it as UTF-8.").arg(fileName(path))};
    return source;
}

FilesPtr withBuffers(FilesPtr files, QHash<QString, QByteArray> buffers)
{
    return std::make_shared<BufferedFiles>(std::move(files), std::move(buffers));
}

QString fileName(const QString& path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

QString parentFolder(const QString& path)
{
    const qsizetype slash = path.lastIndexOf(u'/');
    const bool isInRoot = slash <= 0 || (slash == 2 && path[1] == u':' && QDir::separator() == u'\\');
    return path.first(isInRoot ? slash + 1 : slash);
}

bool isWithin(const QString& path, const QString& folder)
{
    return path.startsWith(folder) &&
           (path.size() == folder.size() || path[folder.size()] == u'/' || folder.endsWith(u'/'));
}

bool isPlainName(const QString& name)
{
    return !name.isEmpty() && !name.startsWith(u'.') && !name.contains(u'/') && !name.contains(QDir::separator()) &&
           !name.contains(QChar());
}

} // namespace mortise
