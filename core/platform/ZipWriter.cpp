#include "platform/ZipWriter.h"

#include "base/Tr.h"
#include "platform/Charsets.h"
#include "platform/Disk.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace mortise {

Result<> writeZip(const QString& path, const QMap<QString, QString>& files)
{
    const platform::Utf8Locale locale;
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
    const auto check = [&](bool isDone) -> Result<> {
        if (isDone)
            return {};
        return Failure{
            Tr::tr("The archive cannot be written: %1").arg(QString::fromUtf8(archive_error_string(zip.get())))};
    };
    archive_write_set_format_zip(zip.get());
    archive_write_set_format_option(zip.get(), "zip", "hdrcharset", "UTF-8");
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    Result<> written = check(archive_write_open_filename(zip.get(), QFile::encodeName(path).constData()) == ARCHIVE_OK);
    for (auto file = files.begin(); written && file != files.end(); ++file) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname_utf8(entry.get(), file.key().toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), QFileInfo(file.value()).size());
        written = check(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK);
        if (written)
            written = disk::readBlocks(disk::native(file.value()), [&](std::string_view block) {
                return check(archive_write_data(zip.get(), block.data(), block.size()) == la_ssize_t(block.size()));
            });
    }
    return written ? check(archive_write_close(zip.get()) == ARCHIVE_OK) : written;
}

} // namespace mortise
