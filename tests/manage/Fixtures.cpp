#include "Fixtures.h"

#include <archive.h>
#include <archive_entry.h>

namespace mortise::test {

void writeMod(const Folder& folder, const QString& path, const QByteArray& manifest, const QStringList& provides)
{
    QByteArray lines = manifest + '\n';
    for (const QString& provided : provides) {
        const QString service = provided.section(u':', 0, 0);
        lines += "MODULE_PROVIDES: " + service.toUtf8() + '\n';
        folder.write(
            u"%1/Services/%2.ulservice"_s.arg(path, service),
            u"return { id = '%1', version = %2, functions = {} }"_s.arg(service, provided.section(u':', 1)).toUtf8());
    }
    folder.write(u"%1/%2.ulmod"_s.arg(path, fileName(path)), lines);
}

Outcome manage(const Folder& workspace, const QString& command)
{
    return runMortise(command.split(u' ') << u"--in"_s << workspace.path());
}

QString loading(const QString& workspace)
{
    QStringList ids =
        runMortise({u"resolve"_s, workspace, u"--format=json"_s}).json()[u"order"].toVariant().toStringList();
    ids.sort();
    return ids.join(u' ');
}

void writeArchive(const QString& path, const std::vector<ArchiveEntry>& entries)
{
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    archive_write_set_format_filter_by_ext(writer.get(), qUtf8Printable(path));
    archive_write_open_filename(writer.get(), qUtf8Printable(path));
    for (const auto& [name, bytes, kind] : entries) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.constData());
        archive_entry_set_mode(entry.get(), (kind == ArchiveEntry::Kind::Link ? AE_IFLNK : AE_IFREG) | 0644);
        if (kind == ArchiveEntry::Kind::Link)
            archive_entry_set_symlink(entry.get(), bytes.constData());
        else if (kind == ArchiveEntry::Kind::HardLink)
            archive_entry_set_hardlink(entry.get(), bytes.constData());
        else
            archive_entry_set_size(entry.get(), bytes.size());
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), bytes.constData(), size_t(archive_entry_size(entry.get())));
    }
}

} // namespace mortise::test
