#include "change/Fingerprint.h"

#include "base/Parallel.h"
#include "change/OldFingerprint.h"
#include "platform/Disk.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace mortise {
namespace {

class Hash {
public:
    Hash() { XXH3_128bits_reset(&m_state); }

    Hash& add(std::string_view bytes)
    {
        XXH3_128bits_update(&m_state, bytes.data(), bytes.size());
        return *this;
    }

    Fingerprint finish(const char* kind) const
    {
        XXH128_canonical_t digest;
        XXH128_canonicalFromHash(&digest, XXH3_128bits_digest(&m_state));
        return kind + QByteArray(reinterpret_cast<const char*>(digest.digest), sizeof digest.digest).toHex();
    }

private:
    XXH3_state_t m_state;
};

Result<Fingerprint> ofFile(const disk::Path& path)
{
    Hash hash;
    const auto read = disk::readBlocks(path, [&](std::string_view block) {
        hash.add(block);
        return Result<>();
    });
    return read ? Result<Fingerprint>(hash.finish("file:")) : read.failure();
}

Result<Fingerprint> ofItem(const disk::Path& path, disk::Type type)
{
    if (type == disk::Type::regular)
        return ofFile(path);
    if (type != disk::Type::symlink)
        return Fingerprint(type == disk::Type::directory ? "folder" : "special");
    const auto target = disk::linkTarget(path);
    return target ? Result<Fingerprint>(Hash().add(disk::bytesOf(*target)).finish("link:")) : target.failure();
}

/// A mere `git status` rewrites `.git/index`.
enum class GitIndex : uint8_t { Ignored, Counted };

Result<Fingerprint> ofPath(const QString& path, GitIndex gitIndex)
{
    const disk::Type type = disk::typeOf(path);
    if (type == disk::Type::not_found)
        return Fingerprint();
    const auto items = disk::walk(path);
    if (!items)
        return items.failure();
    const disk::Path top = disk::native(path);
    if (type != disk::Type::directory)
        return ofItem(top, type);

    std::vector<Result<Fingerprint>> parts(items->size());
    parallelFor(parts.size(), [&](size_t i) { parts[i] = ofItem((*items)[i].under(top), (*items)[i].type); });
    Hash hash;
    for (size_t i = 0; i < parts.size(); ++i) {
        if (!parts[i])
            return parts[i];
        const std::string name = disk::bytesOf((*items)[i].relative);
        if (gitIndex == GitIndex::Ignored && (name == ".git/index" || name.ends_with("/.git/index")))
            continue;
        hash.add({name.c_str(), name.size() + 1}).add(parts[i]->constData());
    }
    return hash.finish("folder:");
}

} // namespace

Result<Fingerprint> fingerprintAt(const QString& path)
{
    return ofPath(path, GitIndex::Ignored);
}

Result<Fingerprint> oldFingerprintAt(const QString& path)
{
    return ofPath(path, GitIndex::Counted);
}

Fingerprint fingerprintOf(const QByteArray& bytes)
{
    return Hash().add({bytes.constData(), size_t(bytes.size())}).finish("file:");
}

} // namespace mortise
