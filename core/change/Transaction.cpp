#include "change/Transaction.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/Fingerprint.h"
#include "platform/Disk.h"

#include <QRandomGenerator>

namespace mortise {
namespace {

using Kind = Change::Step::Kind;
using Method = Journal::Step::Method;

constexpr QStringView preparing = u"preparing";
constexpr QStringView swapping = u"swapping";
constexpr QStringView sparePrefix = u".mortise-";

Method methodFor(const Change::Step& step, const QString& target)
{
    if (step.kind != Kind::Write || step.found.isEmpty())
        return Method::Move;
    return disk::isShared(target) ? Method::Overwrite : Method::Replace;
}

/// The folders above `path` that do not exist, outermost first.
QStringList missingFolders(const QString& path)
{
    QStringList missing;
    for (QString folder = parentFolder(path); !folder.isEmpty() && !disk::exists(folder); folder = parentFolder(folder))
        missing.prepend(folder);
    return missing;
}

Result<> removeEmptyFolders(const QStringList& folders)
{
    Result<> done;
    for (auto folder = folders.rbegin(); done && folder != folders.rend(); ++folder)
        done = disk::removeIfEmpty(*folder);
    return done;
}

/// A folder that is made for a copy is no more open than the folder of that name around the original.
void restrictNewFolders(const QStringList& made, QString copy, QString original)
{
    while (fileName(copy) == fileName(original) && made.contains(copy = parentFolder(copy)))
        disk::restrictLike(copy, original = parentFolder(original));
}

Result<> refuseOverlaps(const std::vector<Journal::Step>& steps)
{
    QStringList places;
    for (const Journal::Step& step : steps)
        places.append(disk::realLocation(step.target) + u'/');
    places.sort();
    for (qsizetype i = 1; i < places.size(); ++i) {
        if (places[i].startsWith(places[i - 1]))
            return Failure{Tr::tr("The change would write %1 twice.").arg(places[i].chopped(1))};
    }
    return {};
}

QStringList foldersTouched(const Journal& journal)
{
    QStringList folders;
    for (const Journal::Step& step : journal.steps)
        folders << parentFolder(step.target);
    for (const QString& folder : journal.folders)
        folders << parentFolder(folder);
    folders.removeDuplicates();
    folders.removeIf([](const QString& folder) { return !disk::exists(folder); });
    return folders;
}

Result<> rewrite(const QString& path, const QByteArray& bytes)
{
    const auto written = disk::overwriteFile(path, bytes);
    return written ? disk::flush({path}) : written;
}

/// Does the steps inside a move to the copy of what it moves.
Result<> changeCopy(const Change::Step& move, const QString& copy)
{
    const auto inCopy = [&](const QString& path) { return QString(copy + path.sliced(move.source.size())); };
    for (const Change::Step& step : move.inside) {
        Result<> done;
        if (step.kind == Kind::Write)
            done = disk::overwriteFile(inCopy(step.path), step.after);
        else if (step.kind == Kind::Place)
            done = disk::move(inCopy(step.source), inCopy(step.path));
        if (done = done ? changeCopy(step, inCopy(step.path)) : done; !done)
            return done;
    }
    return {};
}

} // namespace

Result<> Transaction::run(const HistoryFolder& history, const Change& change, Journal journal)
{
    Transaction transaction(history, std::move(journal));
    Result<> done = disk::makePrivateFolder(history.pending());
    if (done)
        done = transaction.plan(change);
    if (done)
        done = transaction.prepare(change);
    if (done) {
        done = transaction.swap(change);
        if (const auto back = done ? done : transaction.swapBack(false); !back)
            return Failure{Tr::tr("%1 Taking the change back failed too, and is tried again at the next start. %2")
                               .arg(done.error(), back.error())};
    }
    // The outcome is settled. If tidying up fails, the next recovery does it.
    std::ignore = done ? transaction.finish() : transaction.discard();
    return done;
}

Result<QString> Transaction::resume(const HistoryFolder& history)
{
    if (!disk::exists(history.pending()))
        return QString();
    Transaction transaction(history, {});
    const bool committed = disk::exists(HistoryFolder::record(history.pending()));
    const bool wasSwapping = !committed && disk::exists(transaction.phaseFile(swapping));
    const QString file = committed ? HistoryFolder::record(history.pending())
                                   : transaction.phaseFile(wasSwapping ? swapping : preparing);

    bool isNewer = false;
    const auto journal = Journal::read(file, history.root, &isNewer);
    const Result<> usable = journal ? journal->checkOrigin(history.root) : journal.failure();
    if (usable)
        transaction.m_journal = *journal;
    else if (committed || wasSwapping || isNewer)
        return Failure{Tr::tr("An interrupted change cannot be settled. %1 To go on without it, move %2 away.")
                           .arg(usable.error(), history.pending())};

    Result<> done = wasSwapping ? transaction.swapBack(true) : Result<>();
    if (done)
        done = committed ? transaction.finish() : transaction.discard();
    if (!done)
        return done.failure();
    if (!wasSwapping)
        return QString();
    const QString title = journal->becomes < 0 ? Tr::tr("Undo: %1").arg(journal->title) : journal->title;
    if (transaction.m_rescued.isEmpty())
        return Tr::tr("\"%1\" was interrupted, and has been taken back.").arg(title);
    return Tr::tr("\"%1\" was interrupted, and has been taken back. What was edited since is kept as %2.")
        .arg(title, listOfNames(transaction.m_rescued));
}

QString Transaction::phaseFile(QStringView phase) const
{
    return u"%1/%2.json"_s.arg(m_history.pending(), phase);
}

Result<> Transaction::plan(const Change& change)
{
    const QString pending = m_history.pending();
    const QString token = QString::number(QRandomGenerator::global()->generate(), 16);
    m_journal.origin = disk::creationTime(m_history.path());
    for (const Change::Step& wanted : change.steps()) {
        const size_t index = m_journal.steps.size();
        const auto target = wanted.kind == Kind::Write ? disk::followLinks(wanted.path) : wanted.path;
        if (!target)
            return target.failure();
        const QStringList missing = missingFolders(*target);
        m_journal.folders += missing;

        // A rename cannot cross file systems, so on another one the spares lie beside the target.
        const bool isNear = disk::onOneMount(pending, parentFolder(missing.value(0, *target)));
        const QString kept = HistoryFolder::kept(pending, index);
        const QString spare =
            isNear ? kept : u"%1/%2%3-%4"_s.arg(parentFolder(*target), sparePrefix, token, QString::number(index));
        Journal::Step step{methodFor(wanted, *target), wanted.path, *target};
        step.before = wanted.found;
        if (wanted.kind == Kind::Place && isNear && m_journal.undoes != 0)
            step.incoming = wanted.source;
        else if (wanted.kind != Kind::Remove)
            step.incoming = spare + u".new"_s;
        // What is kept for undo serves for swapping back too, unless it is an unsaved buffer's text.
        const bool keepsWhatIsThere = step.method == Method::Move || (m_journal.becomes != 0 && wanted.before &&
                                                                      fingerprintOf(*wanted.before) == wanted.found);
        if (!wanted.found.isEmpty())
            step.outgoing = isNear && keepsWhatIsThere ? kept : spare + u".old"_s;
        m_journal.steps.push_back(std::move(step));
    }
    m_journal.folders.removeDuplicates();
    const auto apart = refuseOverlaps(m_journal.steps);
    return apart ? disk::createFile(phaseFile(preparing), m_journal.toJson(m_history.root)) : apart;
}

Result<> Transaction::prepare(const Change& change)
{
    QStringList written;
    Result<> done;
    for (qsizetype i = 0; done && i < m_journal.folders.size(); ++i)
        done = disk::makeFolders(m_journal.folders[i]);
    for (size_t i = 0; done && i < change.steps().size(); ++i)
        done = prepareStep(change.steps()[i], i, written);

    const QString draft = phaseFile(u"draft");
    if (done)
        done = disk::createFile(draft, m_journal.toJson(m_history.root));
    if (done)
        done = disk::flushTrees(written << draft);
    return done ? disk::move(draft, phaseFile(swapping)) : done;
}

Result<> Transaction::prepareStep(const Change::Step& wanted, size_t index, QStringList& written)
{
    Journal::Step& step = m_journal.steps[index];
    Result<> done;
    if (wanted.kind == Kind::Write) {
        if (auto writable = step.method == Method::Move ? Result<>() : disk::checkWritable(step.target); !writable)
            return writable;
        step.after = fingerprintOf(wanted.after);
        done = disk::createFile(step.incoming, wanted.after, step.target, wanted.source);
    } else if (wanted.kind == Kind::Place) {
        if (wanted.staging && disk::onOneMount(parentFolder(wanted.source), parentFolder(step.incoming)))
            done = disk::move(wanted.source, step.incoming);
        else if (step.incoming != wanted.source)
            done = disk::copy(wanted.source, step.incoming);
        if (m_journal.undoes == 0)
            restrictNewFolders(m_journal.folders, step.target, wanted.source);
        if (done)
            done = changeCopy(wanted, step.incoming);
        const auto placed = done ? fingerprintAt(step.incoming) : done.failure();
        if (!placed)
            return placed.failure();
        step.after = *placed;
    }
    if (!step.incoming.isEmpty())
        written << step.incoming;
    const QString kept = HistoryFolder::kept(m_history.pending(), index);
    if (done && step.method != Method::Move && step.outgoing != kept) {
        done = disk::copy(step.target, step.outgoing);
        written << step.outgoing;
    }

    if (!done || m_journal.becomes == 0)
        return done;
    if (wanted.before) {
        m_journal.keptBytes += wanted.before->size();
        written << kept;
        return disk::createFile(kept, *wanted.before, step.target);
    }
    if (step.before.isEmpty())
        return {};
    m_journal.keptBytes += disk::sizeOf(step.target);
    if (step.outgoing == kept)
        return {};
    written << kept;
    return disk::copy(step.target, kept);
}

Result<> Transaction::swap(const Change& change)
{
    Result<> done = disk::flush({m_history.pending(), m_history.path()});
    for (size_t i = 0; done && i < m_journal.steps.size(); ++i) {
        const Journal::Step& step = m_journal.steps[i];
        if (step.method == Method::Overwrite) {
            // As with the other methods, a missing `incoming` shows that the step has begun.
            done = disk::remove(step.incoming);
            if (done)
                done = rewrite(step.target, change.steps()[i].after);
            continue;
        }
        if (step.method == Method::Move && !step.outgoing.isEmpty())
            done = disk::move(step.target, step.outgoing);
        if (done && !step.incoming.isEmpty())
            done = disk::move(step.incoming, step.target);
    }
    if (done)
        done = disk::flush(foldersTouched(m_journal));
    return done ? disk::move(phaseFile(swapping), HistoryFolder::record(m_history.pending())) : done;
}

// This may itself be killed and run again, so each move is decided by what the disk shows.
Result<> Transaction::swapBack(bool filesMayHaveBeenEdited)
{
    for (auto step = m_journal.steps.rbegin(); step != m_journal.steps.rend(); ++step) {
        const bool cameIn = !step->incoming.isEmpty() && !disk::exists(step->incoming);
        const bool hasOld = !step->outgoing.isEmpty() && disk::exists(step->outgoing);
        const bool began =
            step->method == Method::Move ? hasOld || (cameIn && step->outgoing.isEmpty()) : cameIn && hasOld;
        if (!began)
            continue;
        Result<> done =
            filesMayHaveBeenEdited ? rescueIfEdited(*step, cameIn ? step->after : Fingerprint()) : Result<>();
        if (done && step->method == Method::Move && disk::exists(step->target))
            done = cameIn ? disk::move(step->target, step->incoming) : disk::remove(step->target);
        if (done && step->method == Method::Overwrite) {
            const auto old = diskFiles()->read(step->outgoing);
            done = old ? rewrite(step->target, *old) : old.failure();
        } else if (done && hasOld) {
            done = disk::move(step->outgoing, step->target);
        }
        if (!done)
            return done;
    }
    const auto flushed = disk::flush(foldersTouched(m_journal));
    return flushed ? disk::move(phaseFile(swapping), phaseFile(preparing)) : flushed;
}

Result<> Transaction::rescueIfEdited(const Journal::Step& step, const Fingerprint& expected)
{
    const auto now = fingerprintAt(step.target);
    if (!now)
        return now.failure();
    if (now->isEmpty() || *now == expected || *now == step.before)
        return {};
    const auto copy = m_history.rescuePath(fileName(step.target));
    if (!copy)
        return copy.failure();
    m_rescued.append(*copy);
    const auto copied = disk::copy(step.target, *copy);
    return copied ? disk::flushTrees({*copy}) : copied;
}

Result<> Transaction::removeSpares() const
{
    for (const Journal::Step& step : m_journal.steps) {
        for (const QString& path : {step.incoming, step.outgoing}) {
            const bool isSpare = fileName(path).startsWith(sparePrefix) || path.endsWith(u".old");
            if (auto removed = isSpare ? disk::remove(path) : Result<>(); !removed)
                return removed;
        }
    }
    return {};
}

Result<> Transaction::finish()
{
    Result<> done = disk::flush({m_history.pending()});
    if (done)
        done = removeSpares();
    if (done && m_journal.undoes != 0) {
        const QString undone = m_history.entry(m_journal.undoes);
        const auto original = Journal::read(HistoryFolder::record(undone), m_history.root);
        if (original && original->checkOrigin(m_history.root))
            done = removeEmptyFolders(original->folders);
        if (done)
            done = m_history.drop(undone);
    }
    if (!done)
        return done;
    return m_journal.becomes != 0 ? disk::move(m_history.pending(), m_history.entry(m_journal.becomes))
                                  : m_history.drop(m_history.pending());
}

Result<> Transaction::discard()
{
    Result<> done = removeSpares();
    if (done)
        done = removeEmptyFolders(m_journal.folders);
    return done ? m_history.drop(m_history.pending()) : done;
}

} // namespace mortise
