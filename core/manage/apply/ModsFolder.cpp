#include "manage/apply/ModsFolder.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Fingerprint.h"
#include "manage/profiles/StateFile.h"
#include "platform/Disk.h"

namespace mortise {
namespace {

using Kind = Effect::Kind;
/// A relative path to its fingerprint.
using FileList = QMap<QString, QString>;

/// Whether a file can be put at `relative` without replacing or passing through one of `present`.
bool hasRoomFor(const FileList& present, const QString& relative)
{
    for (QString folder = parentFolder(relative); !folder.isEmpty(); folder = parentFolder(folder)) {
        if (present.contains(folder))
            return false;
    }
    const auto below = present.lowerBound(relative + u'/');
    return below == present.end() || !below.key().startsWith(relative + u'/');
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
            const bool isTheAuthors = prefix.isEmpty() && (entry.name == u".git" || entry.name == u".mortise");
            const QString path = realFolders.last() + u'/' + entry.name;
            const QString real = entry.isLink ? QFileInfo(path).canonicalFilePath() : path;
            const disk::Type type = disk::typeOf(real);
            const bool isLoop = entry.isLink && std::ranges::any_of(realFolders, [&](const QString& open) {
                                    return isWithin(open, real);
                                });
            const bool isUsable = type == disk::Type::regular || (type == disk::Type::directory && !isLoop);
            isPlain &= isUsable && !isTheAuthors && !entry.isLink;
            if (isTheAuthors)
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

bool ModsFolder::isForeign(const Mod& mod) const
{
    return !m_old.contains(mod.folder.mid(m_path.size() + 1));
}

Result<> ModsFolder::fill(const std::vector<ModPtr>& mods, Change& change, std::vector<Effect>& effects)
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
        if (auto filled = fillOne(name, mod, change, effects); !filled)
            return filled;
    }
    return {};
}

Result<> ModsFolder::fillOne(const QString& name, const Mod* mod, Change& change, std::vector<Effect>& effects)
{
    const QString folder = m_path + u'/' + name;
    const bool exists = disk::exists(folder);
    if (exists && (!m_old.contains(name) || disk::typeOf(folder) != disk::Type::directory)) {
        if (mod)
            effects.push_back(
                {Kind::Warning, mod->id,
                 Tr::tr("The game has a '%1' that Mortise did not put there. It is left as it is.").arg(name), true});
        return {};
    }
    const QString source = mod ? QDir(mod->folder).canonicalPath() : QString();
    WantedFiles wanted;
    const Result<> read = mod ? wanted.add({source}, {}) : Result<>();
    const auto present = read ? presentFiles(folder) : read.failure();
    if (!present)
        return present.failure();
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
        for (auto file = present->begin(); done && file != present->end(); ++file) {
            if (!others.contains(file.key()) && !wanted.files.contains(file.key()))
                done = change.remove(folder + u'/' + file.key());
        }
        for (auto file = wanted.files.begin(); done && file != wanted.files.end(); ++file) {
            const bool isThere = present->value(file.key()) == file.value();
            const bool isTheirs = others.contains(file.key()) || !hasRoomFor(*present, file.key());
            if (isTheirs)
                ours.remove(file.key());
            if (isTheirs && !isThere)
                blocked.append(file.key());
            else if (!isThere)
                done =
                    change.place(folder + u'/' + file.key(), QFileInfo(source + u'/' + file.key()).canonicalFilePath());
        }
    }

    if (mod || !others.isEmpty())
        m_new.insert(name, toJson(ours));
    const bool changes = change.steps().size() > steps;
    if (changes)
        effects.push_back({!mod                            ? Kind::Remove
                           : recorded.isEmpty() || !exists ? Kind::Install
                                                           : Kind::Update,
                           mod ? mod->id : name});
    if (!mod && changes)
        blocked = others.keys();
    if (!blocked.isEmpty())
        effects.push_back(
            {Kind::Warning, mod ? mod->id : name,
             Tr::tr("These files were added or changed in the game's folder, and are left as they are: %1.")
                 .arg(listOfNames(blocked)),
             true});
    return done;
}

} // namespace mortise
