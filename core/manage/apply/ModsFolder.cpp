#include "manage/apply/ModsFolder.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Fingerprint.h"
#include "change/Staging.h"
#include "manage/profiles/StateFile.h"
#include "platform/Disk.h"

namespace mortise {
namespace {

using Kind = Effect::Kind;
using Match = Application::Match;
/// A relative path to its fingerprint.
using FileList = QMap<QString, QString>;

/// The one of `files` that lies where `relative` needs a folder, or an empty string.
QString fileAbove(const FileList& files, const QString& relative)
{
    QString folder = parentFolder(relative);
    while (!folder.isEmpty() && !files.contains(folder))
        folder = parentFolder(folder);
    return folder;
}

bool hasFileBelow(const FileList& files, const QString& relative)
{
    const auto below = files.lowerBound(relative + u'/');
    return below != files.end() && below.key().startsWith(relative + u'/');
}

/// What lies in a folder of the game's, links as links.
Result<FileList> presentFiles(const QString& folder)
{
    FileList files;
    const auto items = disk::exists(folder) ? disk::walk(folder) : std::vector<disk::Item>();
    if (!items)
        return items.failure();
    for (const disk::Item& item : *items) {
        if (item.type == disk::Type::directory)
            continue;
        // A name that is not UTF-8 gets no fingerprint, so its file never counts as Mortise's.
        const auto fingerprint = fingerprintAt(folder + u'/' + disk::text(item.relative));
        if (!fingerprint)
            return fingerprint.failure();
        files.insert(disk::text(item.relative), QString::fromLatin1(*fingerprint));
    }
    return files;
}

/// What the game is to get of a mod, with what its links lead to in their place.
struct WantedFiles {
    FileList files;
    /// Dead links, loops, and names that are not UTF-8.
    QStringList leftOut;
    /// A copy of the folder as it is would hold these files and nothing else.
    bool isPlain = true;
    int entries = 0;

    /// `realFolders` leads from the mod's folder to the one to add, which is at `prefix` in the mod.
    Result<> add(const QStringList& realFolders, const QString& prefix)
    {
        const auto listed = diskFiles()->list(realFolders.last());
        if (!listed)
            return listed.failure();
        for (const FolderEntry& entry : *listed) {
            if (++entries > limits::archiveEntries)
                return Failure{Tr::tr("%1 has more than %2 entries.")
                                   .arg(realFolders.first(), QString::number(limits::archiveEntries))};
            const bool isToolFolder = entry.name == u".git" || entry.name == u".mortise";
            const QString path = realFolders.last() + u'/' + entry.name;
            const QString real = entry.isLink ? QFileInfo(path).canonicalFilePath() : path;
            const disk::Type type = disk::typeOf(real);
            const bool isLoop = entry.isLink && std::ranges::any_of(realFolders, [&](const QString& open) {
                                    return isWithin(open, real);
                                });
            const bool isUsable = type == disk::Type::regular || (type == disk::Type::directory && !isLoop);
            isPlain &= isUsable && !isToolFolder && !entry.isLink;
            if (isToolFolder)
                continue;
            if (!isUsable) {
                leftOut.append(prefix + entry.name);
            } else if (type == disk::Type::directory) {
                if (auto added = add(realFolders + QStringList{real}, prefix + entry.name + u'/'); !added)
                    return added;
            } else if (const auto fingerprint = fingerprintAt(real)) {
                files.insert(prefix + entry.name, QString::fromLatin1(*fingerprint));
            } else {
                return fingerprint.failure();
            }
        }
        return {};
    }
};

} // namespace

bool ModsFolder::isLeftBehind(const Mod& mod) const
{
    return !m_wantedFolders.contains(mod.folder) && !m_removedFiles.contains(mod.location().file);
}

/// Puts what the game is to get of the folder `source` in place of a file.
Result<> ModsFolder::placeFolder(const QString& path, const QString& source, Change& change) const
{
    WantedFiles wanted;
    const auto read = wanted.add({source}, {});
    const auto staging = read ? Staging::create(m_root) : read.failure();
    if (!staging)
        return staging.failure();
    const QString staged = (*staging)->path() + u'/' + fileName(path);
    Result<> done;
    for (auto file = wanted.files.keyBegin(); done && file != wanted.files.keyEnd(); ++file) {
        done = disk::makeFolders(parentFolder(staged + u'/' + *file));
        for (QString folder = u'/' + *file; done && !folder.isEmpty();) {
            folder.truncate(folder.lastIndexOf(u'/'));
            disk::restrictLike(staged + folder, source + folder);
        }
        if (done)
            done = disk::copy(QFileInfo(source + u'/' + *file).canonicalFilePath(), staged + u'/' + *file);
    }
    return done ? change.place(path, staged, *staging) : done;
}

Result<> ModsFolder::fill(const std::vector<ModPtr>& mods, Application& application)
{
    QMap<QString, const Mod*> byName;
    for (const QString& name : m_old.keys()) {
        if (isPlainName(name))
            byName.insert(name, nullptr);
    }
    // Mods from different packs may have folders of one name. Those named after their id keep theirs.
    QHash<QString, int> uses;
    for (const ModPtr& mod : mods)
        ++uses[fileName(mod->folder)];
    for (const ModPtr& mod : mods) {
        const QString own = fileName(mod->folder);
        const QString name = uses.value(own) > 1 || !isPlainName(own) ? mod->id : own;
        if (!isPlainName(name) || byName.value(name))
            return Failure{Tr::tr("Two mods would both need the folder '%1'.").arg(name)};
        byName.insert(name, mod.get());
    }
    for (const auto& [name, mod] : byName.asKeyValueRange()) {
        if (auto filled = fillOne(name, mod, application); !filled)
            return filled;
    }
    return {};
}

Result<> ModsFolder::fillOne(const QString& name, const Mod* mod, Application& application)
{
    Change& change = application.change;
    std::vector<Effect>& effects = application.effects;
    const QString folder = m_path + u'/' + name;
    const bool exists = disk::exists(folder);
    const bool isForeign = exists && (!m_old.contains(name) || disk::typeOf(folder) != disk::Type::directory);
    if (isForeign && !mod)
        return {};
    if (mod)
        m_wantedFolders.insert(folder);
    const QString source = mod ? QDir(mod->folder).canonicalPath() : QString();
    WantedFiles wanted;
    const Result<> read = mod ? wanted.add({source}, {}) : Result<>();
    const auto present = read ? presentFiles(folder) : read.failure();
    if (!present)
        return present.failure();
    if (isForeign) {
        const bool isSame = QFileInfo(folder).canonicalFilePath() == source ||
                            std::ranges::all_of(wanted.files.keys(), [&](const QString& file) {
                                return present->value(file) == wanted.files.value(file);
                            });
        if (!isSame)
            application.addDifference(
                Match::OtherMods, mod->id,
                Tr::tr("The game has a '%1' that Mortise did not put there. Move that away.").arg(name));
        return {};
    }
    if (!wanted.leftOut.isEmpty())
        effects.push_back(
            {Kind::Warning, mod->id,
             Tr::tr("These are left out, as they are dead or looping links, or their names are not UTF-8: %1.")
                 .arg(listOfNames(wanted.leftOut)),
             true});
    const FileList recorded = toStringMap(m_old.value(name));
    FileList others = *present;
    others.removeIf(
        [&](const auto& file) { return recorded.contains(file.key()) && recorded.value(file.key()) == file.value(); });

    const size_t steps = change.steps().size();
    FileList ours = wanted.files;
    QStringList blocked;
    Result<> done;
    if (others.isEmpty() && !mod) {
        done = change.remove(folder);
    } else if (!exists && wanted.isPlain) {
        done = change.place(folder, source);
    } else {
        // Where a file becomes a folder, or a folder a file, one step replaces the one with the other.
        FileList replaced;
        for (auto file = wanted.files.begin(); done && file != wanted.files.end(); ++file) {
            const QString& relative = file.key();
            const bool isThere = present->value(relative) == file.value();
            const QString above = fileAbove(*present, relative);
            const QString place = above.isEmpty() ? relative : above;
            if (others.contains(place) || hasFileBelow(others, relative)) {
                ours.remove(relative);
                if (!isThere)
                    blocked.append(relative);
            } else if (!isThere && !replaced.contains(place)) {
                replaced.insert(place, {});
                const QString from = QFileInfo(source + u'/' + place).canonicalFilePath();
                done = above.isEmpty() ? change.place(folder + u'/' + place, from)
                                       : placeFolder(folder + u'/' + place, from, change);
            }
        }
        for (auto file = present->keyBegin(); done && file != present->keyEnd(); ++file) {
            if (!others.contains(*file) && !wanted.files.contains(*file) && !replaced.contains(*file) &&
                fileAbove(replaced, *file).isEmpty())
                done = change.remove(folder + u'/' + *file);
        }
    }
    for (auto file = present->keyBegin(); file != present->keyEnd(); ++file) {
        if (!others.contains(*file) && !wanted.files.contains(*file))
            m_removedFiles.insert(folder + u'/' + *file);
    }

    if (mod || !others.isEmpty())
        m_new.insert(name, toJson(ours));
    const bool changes = change.steps().size() > steps;
    if (changes)
        effects.push_back({!mod                            ? Kind::Remove
                           : recorded.isEmpty() || !exists ? Kind::Install
                                                           : Kind::Update,
                           mod ? mod->id : name});
    const QString sentence =
        Tr::tr("These files were added or changed in the game's folder, and are left as they are: %1.");
    if (!mod && changes && !others.isEmpty())
        effects.push_back({Kind::Warning, name, sentence.arg(listOfNames(others.keys())), true});
    if (!blocked.isEmpty())
        application.addDifference(Match::OtherFiles, mod->id, sentence.arg(listOfNames(blocked)));
    return done;
}

} // namespace mortise
