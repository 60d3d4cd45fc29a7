#include "manage/ModsFolder.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "base/posix/Disk.h"
#include "change/Fingerprint.h"
#include "manage/StateFile.h"

#include <QDirIterator>

namespace mortise {
namespace {

using Kind = Effect::Kind;
/// A relative path to its fingerprint.
using FileList = QMap<QString, QString>;

bool isPlainName(const QString& name)
{
    return !name.isEmpty() && !name.startsWith(u'.') && !name.contains(u'/');
}

bool isForTheAuthorOnly(const QString& relative)
{
    const QStringView top = QStringView(relative).left(relative.indexOf(u'/'));
    return top == u".git" || top == u".mortise";
}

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

} // namespace

struct ModsFolder::Contents {
    FileList files;
    /// A copy of the folder as it is would hold these files and nothing else.
    bool isPlain = true;
};

Result<ModsFolder::Contents> ModsFolder::contentsOf(const QString& folder, bool followsLinks)
{
    Contents contents;
    QDirIterator files(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                       followsLinks ? QDirIterator::Subdirectories | QDirIterator::FollowSymlinks
                                    : QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file = files.nextFileInfo();
        const QString relative = file.filePath().sliced(folder.size() + 1);
        const bool isLeftOut = followsLinks && (isForTheAuthorOnly(relative) || !(file.isFile() || file.isDir()));
        contents.isPlain &= !isLeftOut && !file.isSymLink();
        if (isLeftOut || (file.isDir() && (followsLinks || !file.isSymLink())))
            continue;
        const auto fingerprint =
            fingerprintAt(followsLinks && file.isSymLink() ? file.canonicalFilePath() : file.filePath());
        if (!fingerprint)
            return fingerprint.failure();
        contents.files.insert(relative, QString::fromLatin1(*fingerprint));
    }
    return contents;
}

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
    const auto wanted = mod ? contentsOf(source, true) : Contents();
    const auto present = wanted ? contentsOf(folder, false) : wanted;
    if (!present)
        return present.failure();
    const FileList recorded = toStringMap(m_old.value(name));
    FileList others = present->files;
    others.removeIf([&](const auto& file) { return recorded.value(file.key()) == file.value(); });

    const size_t steps = change.steps().size();
    FileList ours = wanted->files;
    QStringList blocked;
    Result<> done;
    if (others.isEmpty() && !mod) {
        done = change.remove(folder);
    } else if (!exists && wanted->isPlain) {
        done = change.place(folder, source);
    } else {
        for (auto file = present->files.begin(); done && file != present->files.end(); ++file) {
            if (!others.contains(file.key()) && !wanted->files.contains(file.key()))
                done = change.remove(folder + u'/' + file.key());
        }
        for (auto file = wanted->files.begin(); done && file != wanted->files.end(); ++file) {
            const bool isThere = present->files.value(file.key()) == file.value();
            const bool isTheirs = others.contains(file.key()) || !hasRoomFor(present->files, file.key());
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
