#pragma once

#include "platform/Charsets.h"
#include "platform/Disk.h"

struct archive;
struct gzFile_s;

namespace mortise {

/// Reads the entries of an archive in order, and fails at any damage that its format can show.
/// A failure is a clause, such as "it has more than 9 entries", for the caller's sentence. Use it on one thread.
class ArchiveReader {
public:
    enum class Purpose : uint8_t {
        /// To read a few files of a zip.
        BrowseZip,
        /// To read all of a zip, 7z or tar file. This also checks the names in a zip.
        Unpack,
    };

    struct Entry {
        /// With forward slashes, and otherwise as it is stored: it may be absolute, or hold `..`.
        QString name;
        disk::Type type = disk::Type::unknown;
        disk::Mode mode = 0;
        int64_t size = 0;
        /// What a link leads to, or the earlier entry of which a regular file is a hard link.
        QString link;
    };

    ArchiveReader(QString path, Purpose purpose, int mostEntries);
    ~ArchiveReader();
    Q_DISABLE_COPY_MOVE(ArchiveReader)

    /// Null at the end. Only then have all the checksums of a compressed tar file been compared.
    Result<const Entry*> next();
    /// Gives the current entry's bytes to `sink`, a block at a time. A failure of `sink` is passed on.
    Result<> read(const disk::Sink& sink);
    /// How much of the file has been read, from 0 to 1.
    double progress() const;

    static Failure tooManyEntries(int mostEntries);

private:
    Result<> open();
    Result<> countAllEntries() const;
    Failure damaged() const;
    bool hasFormat(int format) const;
    QString decode(const char* name) const;

    const platform::Utf8Locale m_locale;
    const QString m_path;
    const Purpose m_purpose;
    const int m_mostEntries;
    int64_t m_fileBytes = 0;
    archive* m_archive = nullptr;
    gzFile_s* m_gzip = nullptr;
    QByteArray m_inflated;
    QByteArray m_block;
    Entry m_entry;
    int m_entries = 0;
};

} // namespace mortise
