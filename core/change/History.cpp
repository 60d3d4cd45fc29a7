#include "change/History.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/Fingerprint.h"
#include "change/OldFingerprint.h"
#include "change/Staging.h"
#include "change/Transaction.h"
#include "platform/Disk.h"

namespace mortise {
namespace {

using Kind = Change::Step::Kind;

constexpr size_t mostEntries = 200;
constexpr int64_t mostKeptBytes = int64_t(2) << 30;

/// The workspace is locked against other programs, and no change is half done.
struct LockedHistory {
    std::unique_ptr<FolderLock> lock;
    QString recovered;
};

Failure linkInState(const QString& path)
{
    return {Tr::tr("%1 is a link. Mortise keeps its own files only in real files and folders.").arg(path)};
}

Result<LockedHistory> lockAndRecover(const QString& root)
{
    auto lock = FolderLock::take(root);
    if (!lock)
        return lock.failure();
    // Old entries get deleted, so a link here could have Mortise delete what is not its own.
    const HistoryFolder history{root};
    for (const QString& folder : {stateFolder(root), history.path(), history.pending()}) {
        if (disk::typeOf(folder) == disk::Type::symlink)
            return linkInState(folder);
    }
    const auto recovered = Transaction::resume(history);
    if (!recovered)
        return recovered.failure();
    Staging::sweep(root);
    return LockedHistory{std::move(*lock), *recovered};
}

/// A folder's fingerprint does not say what differs, so this names what was written last.
QString lastWritten(const QString& path)
{
    QFileInfo newest(path);
    if (const auto items = disk::walk(path)) {
        for (const disk::Item& item : *items) {
            const QFileInfo file(disk::text(item.under(disk::native(path))));
            if (file.lastModified() >= newest.lastModified())
                newest = file;
        }
    }
    return newest.filePath();
}

/// The first path at which the disk or a buffer differs from what the change was made from, or an empty string.
Result<QString> firstChanged(const Change& change, const Files& files)
{
    for (const Change::Step& step : change.steps()) {
        const auto target = step.kind == Kind::Write ? disk::followLinks(step.path) : step.path;
        const auto stored = target ? fingerprintAt(*target) : target.failure();
        if (!stored)
            return stored.failure();
        if (*stored != step.found) {
            if (const auto old = oldFingerprintAt(*target); !old || *old != step.found)
                return lastWritten(step.path);
        }
        if (step.kind != Kind::Write && !step.found.startsWith("file:"))
            continue;
        const auto seen = files.read(step.path);
        if (step.kind == Kind::Write ? step.before != (seen ? std::optional(*seen) : std::nullopt)
                                     : seen && fingerprintOf(*seen) != step.found)
            return step.path;
    }
    return QString();
}

/// A downloaded workspace could otherwise have a profile saved over any file of the user's.
Result<> refuseLinksInState(const QString& root, const Change& change)
{
    for (const Change::Step& step : change.steps()) {
        const QString last = step.kind == Kind::Write ? step.path : parentFolder(step.path);
        for (QString path = last; isWithin(path, stateFolder(root)); path = parentFolder(path)) {
            if (disk::typeOf(path) == disk::Type::symlink)
                return linkInState(path);
        }
    }
    return {};
}

Result<> retire(const HistoryFolder& history, int number, const History::Notify& notify)
{
    const auto report = history.retire(number);
    if (report && notify && !report->isEmpty())
        notify(*report);
    return report ? Result<>() : report.failure();
}

/// Drops the entries to redo, and those past the limits. The newest stays whatever its size, as does any from a
/// newer version.
void trim(const HistoryFolder& history, const History::Notify& notify)
{
    int64_t bytes = 0;
    size_t count = 0;
    for (const int sign : {1, -1}) {
        for (const int number : history.numbers(sign)) {
            bool isNewer = false;
            const auto journal = Journal::read(HistoryFolder::record(history.entry(number)), history.root, &isNewer);
            bytes += journal ? journal->keptBytes : 0;
            const bool isPastLimit = ++count > 1 && (count > mostEntries || bytes > mostKeptBytes);
            if (!isNewer && (number < 0 || isPastLimit))
                std::ignore = retire(history, number, notify); // The next change tries again.
        }
    }
}

void tidy(const HistoryFolder& history)
{
    const QString ignoreFile = history.path() + u"/.gitignore"_s;
    const std::vector<int> numbers = history.numbers();
    // Release 0.1.0 left its entries open to all. They are the oldest, so the oldest entry tells.
    if (!numbers.empty() && !disk::isPrivate(history.entry(numbers.back()))) {
        for (const int number : numbers)
            std::ignore = disk::makePrivateFolder(history.entry(number));
    }
    if (!numbers.empty() || !history.numbers(-1).empty()) {
        std::ignore = disk::createFile(ignoreFile, "*\n");
        return;
    }
    std::ignore = disk::remove(ignoreFile);
    std::ignore = disk::removeIfEmpty(history.path());
    std::ignore = disk::removeIfEmpty(stateFolder(history.root));
}

Result<> requireNewest(const HistoryFolder& history, int number)
{
    const std::vector<int> numbers = history.numbers(number);
    if (numbers.empty())
        return Failure{number < 0 ? Tr::tr("There is nothing to redo.") : Tr::tr("There is nothing to undo.")};
    if (numbers.front() != number)
        return Failure{Tr::tr("Another program has changed the workspace meanwhile. Look at the history again.")};
    return {};
}

} // namespace

QString stateFolder(const QString& root)
{
    return root + u"/.mortise"_s;
}

QString listRecordPath(const QString& root)
{
    return stateFolder(root) + u"/listed.json"_s;
}

Result<> History::apply(const Change& change, const Files& files, Undo undo) const
{
    if (change.isEmpty())
        return {};
    Result<> made = refuseLinksInState(m_root, change);
    if (made)
        made = disk::makeFolders(m_root);
    const auto locked = made ? lockAndRecover(m_root) : made.failure();
    const auto changed = locked ? firstChanged(change, files) : locked.failure();
    if (!changed)
        return changed.failure();
    if (!changed->isEmpty())
        return Failure{Tr::tr("%1 has changed since it was read, so nothing was written.").arg(*changed)};

    const HistoryFolder history{m_root};
    const int becomes = undo == Undo::Keep ? history.next(1) : 0;
    Result<> done = Transaction::run(
        history, change, {.title = change.title(), .time = QDateTime::currentDateTimeUtc(), .becomes = becomes});
    if (done && undo == Undo::Keep)
        trim(history, m_notify);
    tidy(history);
    return done;
}

Result<std::vector<History::Entry>> History::entries(size_t most) const
{
    return list(1, most);
}

Result<std::vector<History::Entry>> History::undone(size_t most) const
{
    return list(-1, most);
}

Result<std::vector<History::Entry>> History::list(int sign, size_t most) const
{
    const auto locked = lockAndRecover(m_root);
    if (!locked)
        return locked.failure();
    const HistoryFolder history{m_root};
    std::vector<Entry> entries;
    for (const int number : history.numbers(sign)) {
        if (entries.size() == most)
            break;
        const auto journal = Journal::read(HistoryFolder::record(history.entry(number)), m_root);
        Entry& entry = entries.emplace_back(Entry{number, journal ? journal->title : journal.error()});
        if (!journal)
            continue;
        entry.time = journal->time;
        for (const Journal::Step& step : journal->steps)
            entry.paths.append(step.path);
    }
    return entries;
}

Result<Change> History::reversal(int number) const
{
    const QString folder = HistoryFolder{m_root}.entry(number);
    const auto journal = Journal::read(HistoryFolder::record(folder), m_root);
    if (const auto usable = journal ? journal->checkOrigin(m_root) : journal.failure(); !usable)
        return usable.failure();

    Change change(journal->title);
    for (size_t i = 0; i < journal->steps.size(); ++i) {
        const Journal::Step& done = journal->steps[i];
        const QString kept = HistoryFolder::kept(folder, i);
        Change::Step step{.kind = Kind::Remove, .path = done.target, .found = done.after};
        if (done.method != Journal::Step::Method::Move) {
            const auto old = diskFiles()->read(kept);
            if (!old)
                return old.failure();
            const auto now = diskFiles()->read(done.path);
            step = {Kind::Write, done.path, done.after, now ? std::optional(*now) : std::nullopt, *old};
        } else if (disk::exists(kept)) {
            step.kind = Kind::Place;
            step.source = kept;
        } else if (!done.before.isEmpty()) {
            return Failure{Tr::tr("The kept copy of %1 is missing from %2.").arg(done.path, folder)};
        }
        if (m_merge && (step.kind == Kind::Write || done.before.isEmpty())) {
            const auto now = diskFiles()->read(done.path);
            const auto merged =
                now && fingerprintOf(*now) != done.after ? m_merge(done.path, step.after, *now) : std::nullopt;
            if (merged)
                step = {Kind::Write, done.path, fingerprintOf(*now), *now, *merged};
        }
        change.m_steps.push_back(std::move(step));
    }
    return change;
}

Result<> History::undo(int number, const Files& files) const
{
    const HistoryFolder history{m_root};
    const auto locked = lockAndRecover(m_root);
    const auto newest = locked ? requireNewest(history, number) : locked.failure();
    const auto change = newest ? reversal(number) : newest.failure();
    const auto changed = change ? firstChanged(*change, files) : change.failure();
    if (!changed)
        return changed.failure();
    if (!changed->isEmpty())
        return Failure{(number < 0
                            ? Tr::tr("%1 has changed since then, and redoing would lose that. Nothing was redone.")
                            : Tr::tr("%1 has changed since then, and undoing would lose that. Nothing was undone."))
                           .arg(*changed)};
    Result<> done = Transaction::run(history, *change,
                                     {.title = change->title(),
                                      .time = QDateTime::currentDateTimeUtc(),
                                      .becomes = history.next(-number),
                                      .undoes = number});
    tidy(history);
    return done;
}

Result<> History::forget(int number) const
{
    const HistoryFolder history{m_root};
    const auto locked = lockAndRecover(m_root);
    if (auto newest = locked ? requireNewest(history, number) : locked.failure(); !newest)
        return newest;
    bool isNewer = false;
    if (const auto journal = Journal::read(HistoryFolder::record(history.entry(number)), m_root, &isNewer); isNewer)
        return journal.failure();
    Result<> done = retire(history, number, m_notify);
    tidy(history);
    return done;
}

Result<> History::rewriteAllVersions(const QString& path,
                                     const std::function<QByteArray(const QByteArray&)>& edit) const
{
    const HistoryFolder history{m_root};
    QStringList versions{path};
    QStringList records;
    for (const int sign : {1, -1}) {
        for (const int number : history.numbers(sign)) {
            const QString folder = history.entry(number);
            const auto journal = Journal::read(HistoryFolder::record(folder), m_root);
            for (size_t i = 0; journal && i < journal->steps.size(); ++i) {
                if (journal->steps[i].path != path)
                    continue;
                versions.append(HistoryFolder::kept(folder, i));
                records.append(HistoryFolder::record(folder));
            }
        }
    }

    Change change(Tr::tr("Rewrite %1").arg(path));
    QHash<Fingerprint, Fingerprint> renewed;
    Result<> done;
    for (const QString& version : std::as_const(versions)) {
        if (const auto old = diskFiles()->read(version); old && done) {
            const QByteArray edited = edit(*old);
            renewed.insert(fingerprintOf(*old), fingerprintOf(edited));
            done = change.write(version, *old, edited);
        }
    }
    for (const QString& record : std::as_const(records)) {
        if (const auto old = diskFiles()->read(record); old && done) {
            QByteArray edited = *old;
            for (const auto& [before, after] : renewed.asKeyValueRange())
                edited.replace(before, after);
            done = change.write(record, *old, edited);
        }
    }
    return done ? apply(change, *diskFiles(), Undo::Skip) : done;
}

Result<QString> History::recover() const
{
    if (!disk::exists(HistoryFolder{m_root}.pending()) && !disk::exists(Staging::folder(m_root)))
        return QString();
    const auto locked = lockAndRecover(m_root);
    if (!locked)
        return locked.failure();
    tidy({m_root});
    return locked->recovered;
}

} // namespace mortise
