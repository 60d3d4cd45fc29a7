#include "platform/ArchiveReader.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QStringDecoder>
#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

namespace mortise {
namespace {

constexpr int browsingBlockBytes = 16 << 10;
constexpr int blockBytes = 256 << 10;
constexpr int tarBlockBytes = 512;
/// A tar or 7z file with this many entries is counted before more of it is unpacked, which takes far longer.
constexpr int entriesBeforeCounting = 2000;

Failure damagedBecause(const QString& cause)
{
    return {Tr::tr("the archive is damaged (%1)").arg(cause)};
}

template <class T>
qint64 numberAt(QByteArrayView bytes, qsizetype at)
{
    return at >= 0 && at + qsizetype(sizeof(T)) <= bytes.size() ? qint64(qFromLittleEndian<T>(bytes.data() + at)) : -1;
}

/// A zip has no checksum of its names, but holds each twice: in its directory, and before the entry's data.
/// libarchive compares neither these nor the number of entries. The offsets are those of PKWARE's APPNOTE, 4.3.
Result<> checkZipDirectory(QFile& file, int mostEntries)
{
    const auto readAt = [&](qint64 at, qint64 size) {
        return at >= 0 && size >= 0 && size <= file.size() - at && file.seek(at) ? file.read(size) : QByteArray();
    };
    const Failure broken = damagedBecause(Tr::tr("its directory does not match its entries"));
    const qint64 tailStart = std::max<qint64>(0, file.size() - (66 << 10));
    const QByteArray tail = readAt(tailStart, file.size() - tailStart);
    qsizetype end = tail.lastIndexOf("PK\5\6");
    const bool isZip64 = end >= 20 && tail.sliced(end - 20).startsWith("PK\6\7");
    if (isZip64)
        end = tail.lastIndexOf("PK\6\6", end);
    const qint64 count = isZip64 ? numberAt<quint64>(tail, end + 32) : numberAt<quint16>(tail, end + 10);
    const qint64 size = isZip64 ? numberAt<quint64>(tail, end + 40) : numberAt<quint32>(tail, end + 12);
    const qint64 offset = isZip64 ? numberAt<quint64>(tail, end + 48) : numberAt<quint32>(tail, end + 16);
    if (end < 0 || size < 0 || offset < 0 || size > tailStart + end)
        return broken;
    if (count > mostEntries)
        return ArchiveReader::tooManyEntries(mostEntries);

    const qint64 start = tailStart + end - size;
    const QByteArray directory = readAt(start, size);
    qint64 seen = 0;
    for (qsizetype at = 0; at < directory.size(); ++seen) {
        const QByteArrayView record = QByteArrayView(directory).sliced(at);
        const qint64 nameSize = numberAt<quint16>(record, 28);
        if (!record.startsWith("PK\1\2") || record.size() < 46 + nameSize || nameSize < 0)
            return broken;
        if (seen >= mostEntries)
            return ArchiveReader::tooManyEntries(mostEntries);
        // An entry past 4 GiB has its offset elsewhere. A program before the archive shifts all offsets.
        if (const qint64 local = numberAt<quint32>(record, 42); local != UINT32_MAX) {
            QByteArray header = readAt(local + start - offset, 30 + nameSize);
            if (numberAt<quint16>(header, 26) != nameSize ||
                header.sliced(30).replace('\\', '/') != record.sliced(46, nameSize).toByteArray().replace('\\', '/'))
                return broken;
        }
        at += 46 + nameSize + numberAt<quint16>(record, 30) + numberAt<quint16>(record, 32);
    }
    return quint16(seen) == quint16(count) ? Result<>() : broken;
}

disk::Type typeOf(archive_entry* entry)
{
    const auto type = archive_entry_filetype(entry);
    if (type == AE_IFREG || archive_entry_hardlink(entry))
        return disk::Type::regular;
    return type == AE_IFDIR ? disk::Type::directory : type == AE_IFLNK ? disk::Type::symlink : disk::Type::unknown;
}

} // namespace

ArchiveReader::ArchiveReader(QString path, Purpose purpose, int mostEntries)
    : m_path(std::move(path)), m_purpose(purpose), m_mostEntries(mostEntries)
{
}

ArchiveReader::~ArchiveReader()
{
    archive_read_free(m_archive);
    gzclose(m_gzip);
}

Failure ArchiveReader::tooManyEntries(int mostEntries)
{
    return {Tr::tr("it has more than %1 entries").arg(mostEntries)};
}

Result<> ArchiveReader::open()
{
    const QByteArray path = QFile::encodeName(m_path);
    const Failure unknown{Tr::tr("it is not a whole zip, 7z or tar archive")};
    m_archive = archive_read_new();
    m_block.resize(m_purpose == Purpose::BrowseZip ? browsingBlockBytes : blockBytes);
    archive_read_support_format_zip_seekable(m_archive);
    if (m_purpose == Purpose::BrowseZip)
        return archive_read_open_filename(m_archive, path.constData(), browsingBlockBytes) == ARCHIVE_OK ? Result<>()
                                                                                                         : damaged();

    QFile file(m_path);
    if (!QFileInfo(m_path).isFile())
        return unknown;
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Failure{file.errorString()};
    m_fileBytes = file.size();
    // Named one by one, as libarchive would start outside programs for some of the others.
    for (const auto support :
         {archive_read_support_format_7zip, archive_read_support_format_tar, archive_read_support_filter_bzip2,
          archive_read_support_filter_xz, archive_read_support_filter_zstd})
        support(m_archive);
    // This reads on past a tar file's end mark, as far as the checksum of its compression.
    archive_read_set_format_option(m_archive, "tar", "read_concatenated_archives", "1");

    const QByteArray magic = file.read(4);
    if (!magic.startsWith("\x1F\x8B")) {
        if (archive_read_open_filename(m_archive, path.constData(), blockBytes) != ARCHIVE_OK)
            return unknown;
        return magic == "PK\3\4" ? checkZipDirectory(file, m_mostEntries) : Result<>();
    }
    // zlib compares gzip's checksum, which libarchive does not.
    m_gzip = gzopen(path.constData(), "rbe");
    gzbuffer(m_gzip, blockBytes / 4);
    m_inflated.resize(blockBytes);
    const auto inflate = [](archive* reader, void* data, const void** block) -> la_ssize_t {
        auto* const self = static_cast<ArchiveReader*>(data);
        const int size = gzread(self->m_gzip, self->m_inflated.data(), blockBytes);
        *block = self->m_inflated.constData();
        int error = Z_OK;
        gzerror(self->m_gzip, &error);
        if (error != Z_OK)
            archive_set_error(reader, EILSEQ, "gzip: %s", zError(error));
        return error == Z_OK ? size : -1;
    };
    return archive_read_open(m_archive, this, nullptr, inflate, nullptr) == ARCHIVE_OK ? Result<>() : damaged();
}

Result<const ArchiveReader::Entry*> ArchiveReader::next()
{
    if (const auto opened = m_archive ? Result<>() : open(); !opened)
        return opened.failure();
    archive_entry* entry = nullptr;
    const int outcome = archive_read_next_header(m_archive, &entry);
    if (outcome == ARCHIVE_EOF) {
        const bool lacksEndMark =
            hasFormat(ARCHIVE_FORMAT_TAR) &&
            archive_filter_bytes(m_archive, 0) - archive_read_header_position(m_archive) < tarBlockBytes;
        return lacksEndMark ? damagedBecause(Tr::tr("it is cut short")) : Result<const Entry*>(nullptr);
    }
    // The one harmless warning is for a name in another character set.
    const bool isHarmless =
        outcome == ARCHIVE_WARN && QByteArrayView(archive_error_string(m_archive)).contains("convert");
    if (outcome != ARCHIVE_OK && !isHarmless)
        return damaged();
    if (++m_entries > m_mostEntries)
        return tooManyEntries(m_mostEntries);
    if (m_entries == entriesBeforeCounting && !hasFormat(ARCHIVE_FORMAT_ZIP)) {
        if (const auto counted = countAllEntries(); !counted)
            return counted.failure();
    }
    if (m_purpose == Purpose::Unpack && archive_entry_is_encrypted(entry))
        return Failure{Tr::tr("it needs a password. Unpack it first, and install the folder")};
    if (m_purpose == Purpose::Unpack && !archive_entry_pathname(entry))
        return Failure{Tr::tr("the name of an entry cannot be read")};

    const char* const hardLink = archive_entry_hardlink(entry);
    m_entry = {decode(archive_entry_pathname(entry)), typeOf(entry), archive_entry_perm(entry) & 0777U,
               archive_entry_size(entry), decode(hardLink ? hardLink : archive_entry_symlink(entry))};
    if (m_entry.name.endsWith(u'/'))
        m_entry.type = disk::Type::directory;
    return &m_entry;
}

Result<> ArchiveReader::countAllEntries() const
{
    ArchiveReader counter(m_path, m_purpose, m_mostEntries);
    Result<> opened = counter.open();
    archive_entry* entry = nullptr;
    for (int count = 1; opened; ++count) {
        // Any damage is reported when unpacking reaches it.
        const int outcome = archive_read_next_header(counter.m_archive, &entry);
        if (outcome != ARCHIVE_OK && outcome != ARCHIVE_WARN)
            break;
        if (count > m_mostEntries)
            return tooManyEntries(m_mostEntries);
    }
    return opened;
}

Result<> ArchiveReader::read(const disk::Sink& sink)
{
    while (const la_ssize_t size = archive_read_data(m_archive, m_block.data(), size_t(m_block.size()))) {
        if (auto taken = size < 0 ? damaged() : sink({m_block.constData(), size_t(size)}); !taken)
            return taken;
    }
    return {};
}

double ArchiveReader::progress() const
{
    const int64_t bytes = m_gzip ? gzoffset(m_gzip) : archive_filter_bytes(m_archive, -1);
    return std::min(1.0, double(bytes) / double(std::max<int64_t>(m_fileBytes, 1)));
}

Failure ArchiveReader::damaged() const
{
    return damagedBecause(QString::fromUtf8(archive_error_string(m_archive)).trimmed());
}

bool ArchiveReader::hasFormat(int format) const
{
    return (archive_format(m_archive) & ARCHIVE_FORMAT_BASE_MASK) == format;
}

QString ArchiveReader::decode(const char* name) const
{
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = utf8(QByteArrayView(name));
    if (utf8.hasError())
        text = hasFormat(ARCHIVE_FORMAT_ZIP) ? platform::fromCodePage437(name) : QString::fromLatin1(name);
    // macOS stores accents apart from their letters, where a manifest has them joined.
    return text.replace(u'\\', u'/').normalized(QString::NormalizationForm_C);
}

} // namespace mortise
