#include "catalogue/Downloads.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "catalogue/Cache.h"
#include "manage/install/Archive.h"

#include <QCryptographicHash>

#include <numeric>

namespace mortise::catalogue {
namespace {

constexpr qint64 mostArchiveBytes = qint64(4) << 30;
/// Where neither the catalogue nor the server says how long it is.
constexpr qint64 mostUnstatedArchiveBytes = qint64(256) << 20;

/// A failure is a clause.
Result<> checkArchive(const QString& path, const Release& release, const Cancellation& cancellation)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Failure{file.errorString()};
    if (release.size >= 0 && file.size() != release.size)
        return Failure{Tr::tr("it has %1 bytes, and should have %2").arg(file.size()).arg(release.size)};
    if (QCryptographicHash hash(QCryptographicHash::Sha1);
        !release.sha1.isEmpty() && (!hash.addData(&file) || hash.result().toHex() != release.sha1.toLower()))
        return Failure{Tr::tr("its SHA-1 hash is not the checksum that the catalogue states")};
    return verifyArchive(path, {.cancellation = cancellation});
}

/// False where it is gone.
Result<bool> saveAnswer(const Connection& connection, const Request& request, const QString& path)
{
    Result<bool> found = true;
    const auto stored = cache::store(path, [&](const disk::Sink& write) {
        found = connection.get(request, write);
        return found && *found ? Result<>() : Failure();
    });
    return found && *found && !stored ? stored.failure() : found;
}

Result<> fetch(const Connection& connection, const Service& service, Pick& pick, const Cancellation& cancellation,
               const std::function<void(double)>& progress)
{
    Release& release = pick.release;
    if (const auto exists = service.complete(release); !exists || !*exists)
        return exists ? Result<>() : exists.failure();
    const QString path =
        cache::file({connection.client().address().toString(), release.package.id, release.id}, u".zip"_s);
    if (checkArchive(path, release, cancellation)) {
        cache::markUsed(path);
        pick.archive = path;
        return {};
    }

    Request request = service.downloadRequest(release, pick.purpose);
    request.subject = release.package.id;
    request.mostBytes = release.size < 0 ? mostArchiveBytes : std::min(release.size, mostArchiveBytes);
    request.mostUnstatedBytes = release.size < 0 ? mostUnstatedArchiveBytes : request.mostBytes;
    request.progress = [&](qint64 bytes, qint64 stated) {
        if (const qint64 all = std::max(stated, release.size); all > 0)
            progress(double(bytes) / double(all));
    };
    if (const auto found = saveAnswer(connection, request, path); !found || !*found)
        return found ? Result<>() : found.failure();
    if (const auto sound = checkArchive(path, release, cancellation); !sound) {
        QFile::remove(path);
        if (cancellation.requested())
            return Failure{Tr::tr("The download was cancelled.")};
        return Failure{Tr::tr("The download of %1 is damaged: %2.")
                           .arg(release.package.id, sound.error().chopped(sound.error().endsWith(u'.') ? 1 : 0))};
    }
    pick.archive = path;
    return {};
}

} // namespace

Result<> download(const Connection& connection, const Service& service, std::vector<Pick>& picks, const Work& work)
{
    if (picks.empty())
        return {};
    const QString step = Tr::tr("Downloading %n package(s)", nullptr, int(picks.size()));
    std::mutex lock;
    std::vector<double> fractions(picks.size());
    int toldPercent = -1;
    const auto tell = [&](size_t index, double fraction) {
        const std::scoped_lock locked(lock);
        fractions[index] = fraction;
        const double all = std::reduce(fractions.begin(), fractions.end()) / double(fractions.size());
        if (work.progress && std::exchange(toldPercent, int(100 * all)) != int(100 * all))
            work.progress(step, all);
    };
    tell(0, 0);
    cache::prune();
    return connection.sideBySide(picks.size(), [&](size_t index) {
        auto fetched = fetch(connection, service, picks[index], work.cancellation,
                             [&](double fraction) { tell(index, fraction); });
        if (fetched)
            tell(index, 1);
        return fetched;
    });
}

} // namespace mortise::catalogue
