#include "replay/RecordedFiles.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::replay {
namespace {

bool isSameContent(const Result<QByteArray>& a, const Result<QByteArray>& b)
{
    return a && b ? *a == *b : !a && !b && a.error() == b.error();
}

/// For each entry its name, "/" for a folder or else "-", "@" for a link or else a space, and a NUL byte.
QByteArray packEntries(const std::vector<FolderEntry>& entries)
{
    QByteArray packed;
    for (const FolderEntry& entry : entries)
        packed += entry.name.toUtf8() + (entry.isFolder ? '/' : '-') + (entry.isLink ? '@' : ' ') + '\0';
    return packed;
}

} // namespace

const Result<QByteArray>* RecordedFiles::versionInUse(const QString& key) const
{
    const auto history = m_histories.find(key);
    if (history == m_histories.end())
        return nullptr;
    const auto later = history->second.versions.upper_bound(m_time);
    return later == history->second.versions.begin() ? nullptr : &std::prev(later)->second;
}

Result<QByteArray> RecordedFiles::content(const QString& key,
                                          const std::function<Result<QByteArray>()>& readSource) const
{
    const std::scoped_lock lock(m_mutex);
    const Result<QByteArray>* known = versionInUse(key);
    if (!m_source || m_isPast() || (known && m_histories[key].readAt >= m_time))
        return known ? *known : Failure{Tr::tr("The log does not hold '%1'.").arg(key)};
    const Result<QByteArray> fresh = readSource();
    History& history = m_histories[key];
    history.readAt = m_time;
    if (!known || !isSameContent(*known, fresh))
        m_unwritten.emplace_back(key, &*history.versions.insert_or_assign(m_time, fresh).first);
    return fresh;
}

Result<QByteArray> RecordedFiles::read(const QString& path) const
{
    return content(path, [&] { return m_source->read(path); });
}

Result<std::vector<FolderEntry>> RecordedFiles::list(const QString& folder) const
{
    const Result<QByteArray> packed = content(folder + u'/', [&]() -> Result<QByteArray> {
        const auto entries = m_source->list(folder);
        return entries ? Result<QByteArray>(packEntries(*entries)) : entries.failure();
    });
    if (!packed)
        return packed.failure();
    const std::scoped_lock lock(m_mutex);
    std::vector<FolderEntry> entries;
    for (const QByteArray& line : packed->split('\0')) {
        if (line.size() < 3)
            continue;
        FolderEntry entry{QString::fromUtf8(line.chopped(2)), line[line.size() - 2] == '/', line.back() == '@'};
        // Only the disk can say whether a link is followed, so a replay follows those that the run did.
        const bool isLink = !m_source && std::exchange(entry.isLink, false);
        if (!isLink || !entry.isFolder || versionInUse(folder + u'/' + entry.name + u'/'))
            entries.push_back(std::move(entry));
    }
    return entries;
}

Result<QByteArray> RecordedFiles::peek(const QString& path) const
{
    const std::scoped_lock lock(m_mutex);
    if (const Result<QByteArray>* known = versionInUse(path))
        return *known;
    return m_source ? m_source->read(path) : Failure{Tr::tr("The log does not hold '%1'.").arg(path)};
}

void RecordedFiles::setTime(size_t commands, std::function<bool()> isPast)
{
    m_time = commands;
    m_isPast = std::move(isPast);
}

QStringList RecordedFiles::dropFuture()
{
    QStringList paths;
    m_unwritten.clear();
    for (auto& [key, history] : m_histories) {
        if (std::erase_if(history.versions, [&](const auto& version) { return version.first > m_time; }) > 0)
            paths << QDir::cleanPath(key);
        // The recording is cut where the run stands, which may be before the lines of this time.
        if (const auto present = history.versions.find(m_time); present != history.versions.end())
            m_unwritten.emplace_back(key, &*present);
        history.readAt = std::min(history.readAt, m_time);
    }
    return paths;
}

std::string RecordedFiles::takeLines()
{
    std::string lines;
    for (const auto& [key, version] : std::exchange(m_unwritten, {})) {
        const auto& [time, bytes] = *version;
        lines += R"({"kind":"file","after":)" + std::to_string(time) + R"(,"path":)";
        appendJsonString(lines, key.toStdString());
        const bool isText = bytes && isUtf8(toView(*bytes));
        lines += isText ? R"(,"text":)" : bytes ? R"(,"base64":)" : R"(,"error":)";
        appendJsonString(lines, toView(isText ? *bytes : bytes ? bytes->toBase64() : bytes.error().toUtf8()));
        lines += "}\n";
    }
    return lines;
}

void RecordedFiles::addLine(ValueView line)
{
    const auto field = [&](std::string_view name) {
        return QByteArray(line[name].toString().data(), qsizetype(line[name].toString().size()));
    };
    Result<QByteArray> bytes = line["base64"].isNull() ? field("text") : QByteArray::fromBase64(field("base64"));
    if (!line["error"].isNull())
        bytes = Failure{QString::fromUtf8(field("error"))};
    m_histories[QString::fromUtf8(field("path"))].versions.insert_or_assign(size_t(line["after"].toInt()), bytes);
}

} // namespace mortise::replay
