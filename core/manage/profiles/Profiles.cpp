#include "manage/profiles/Profiles.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/install/Sources.h"
#include "manage/profiles/ModPlace.h"
#include "platform/Paths.h"

namespace mortise {
namespace {

constexpr QStringView firstName = u"default";
constexpr qsizetype longestName = 60;

bool isFitName(const QString& name)
{
    return isPlainName(name) && name.size() <= longestName && name == name.trimmed() &&
           std::ranges::none_of(name, [](QChar c) { return c == u'\\' || c.category() == QChar::Other_Control; });
}

Result<Change> changeIf(const Result<>& made, const Change& change)
{
    return made ? Result<Change>(change) : made.failure();
}

} // namespace

QStringList Profiles::folders(const QString& root)
{
    return {stateFolder(root), stateFolder(root) + u"/profiles"_s};
}

QString Profiles::pathOf(const QString& name) const
{
    return u"%1/profiles/%2.json"_s.arg(stateFolder(m_workspace.root), name);
}

QString Profiles::lastGoodPathOf(const QString& name) const
{
    return u"%1/last-good/%2.json"_s.arg(stateFolder(m_workspace.root), name);
}

StateFile Profiles::settings() const
{
    return StateFile::read(stateFolder(m_workspace.root) + u"/active.json"_s);
}

QString Profiles::activeName() const
{
    const QString name = settings().json.value(u"profile").toString();
    return isFitName(name) ? name : firstName.toString();
}

QStringList Profiles::names() const
{
    QStringList names{activeName()};
    for (const QFileInfo& file :
         QDir(parentFolder(pathOf({}))).entryInfoList({u"*.json"_s}, QDir::Files | QDir::CaseSensitive))
        names.append(file.completeBaseName());
    names.removeDuplicates();
    std::ranges::sort(names, naturalLess);
    return names;
}

Result<StoredProfile> Profiles::load(const QString& name) const
{
    auto profile = read(name);
    if (!profile)
        return profile;
    // Release 0.1.0 kept the active profile apart from the list, so its name still gives what was saved.
    profile->isInUse = name.isEmpty() || (name == activeName() &&
                                          (profile->followsGame() || profile->file.state != StateFile::State::Fine));
    return profile->current(m_workspace);
}

Result<StoredProfile> Profiles::loadToUse(const QString& name) const
{
    auto profile = read(name);
    if (profile)
        profile->isInUse = true;
    return profile;
}

void Profiles::disableUnnamed(StoredProfile& profile) const
{
    for (const ModPtr& mod : m_workspace.mods) {
        if (profile.chosen.contains(mod->id) || profile.dependencies.contains(mod->id))
            continue;
        const ModOwner owner = ownerOf(m_workspace, *mod);
        // The game's own mods stay as they are, as it may not start without them.
        if (m_workspace.isPlayable() ? owner == ModOwner::Player || owner == ModOwner::Library ||
                                           m_workspace.gameList.disabled.contains(mod->id)
                                     : mod->origin == Mod::Origin::Workspace)
            profile.choices.disabled.insert(mod->id);
    }
    if (m_workspace.isPlayable())
        keepAlwaysOnMods(m_workspace, profile.choices);
}

Result<StoredProfile> Profiles::read(const QString& name) const
{
    const QString active = activeName();
    const QString wanted = name.isEmpty() ? active : name;
    const StateFile file = isFitName(wanted) ? StateFile::read(pathOf(wanted)) : StateFile();
    if (file.state == StateFile::State::Missing && wanted != active)
        return Failure{Tr::tr("There is no profile '%1'.").arg(wanted) + didYouMean(nearMatch(wanted, names()))};
    StoredProfile fromGame{.name = wanted, .choices = m_workspace.gameList, .file = file};
    if (file.state == StateFile::State::Missing)
        return fromGame;
    auto stored = StoredProfile::fromFile(wanted, file);
    if (stored && m_workspace.isPlayable()) {
        if (stored->followsGame())
            disableUnnamed(*stored);
        else
            keepAlwaysOnMods(m_workspace, stored->choices);
    }
    if (stored || file.state == StateFile::State::Newer)
        return stored;

    const StateFile copy = StateFile::read(lastGoodPathOf(wanted));
    if (copy.state == StateFile::State::Newer)
        return Failure{stored.error() + u' ' + copy.usable().error()};
    const auto lastGood = StoredProfile::fromFile(wanted, copy);
    StoredProfile restored = lastGood ? *lastGood : fromGame;
    restored.file = {file.path, StateFile::State::Damaged, file.bytes, lastGood ? lastGood->file.json : QJsonObject()};
    restored.damage = stored.error() + u' ' +
                      (lastGood ? Tr::tr("Its last good copy is used.")
                                : Tr::tr("It has no good copy, so the profile starts afresh."));
    return restored;
}

Result<QString> Profiles::repair(const StoredProfile& damaged) const
{
    QString aside;
    for (int number = 1; aside.isEmpty() || QFileInfo::exists(aside); ++number)
        aside = u"%1.damaged-%2"_s.arg(damaged.file.path, QString::number(number));
    // The very bytes that were last saved, so that the change that saved them can still be undone.
    const StateFile lastGood = StateFile::read(lastGoodPathOf(damaged.name));
    const bool isGood = bool(StoredProfile::fromFile(damaged.name, lastGood));
    Change change(Tr::tr("Restore the profile %1").arg(damaged.name));
    Result<> done = change.place(aside, damaged.file.path);
    if (done && !isGood)
        done = checkGameList(m_workspace);
    if (done)
        done = change.write(*diskFiles(), damaged.file.path, isGood ? *lastGood.bytes : damaged.toBytes(m_workspace));
    if (done)
        done = History(m_workspace.root).apply(change, *diskFiles(), History::Undo::Skip);
    if (!done)
        return done.failure();
    return Tr::tr("%1 The damaged file is kept as %2.").arg(damaged.damage, m_workspace.relativePath(aside));
}

/// A profile of release 0.1.0 may hold choices that were never applied. Saving the list over it would lose them.
Result<> Profiles::keepUnappliedSet(const StoredProfile& profile, Change& change) const
{
    const auto saved = StoredProfile::fromFile(profile.name, profile.file);
    if (!profile.file.bytes || !saved || saved->followsGame() || saved->choices == profile.choices)
        return {};
    if (const auto inUse = load(); inUse && inUse->choices == saved->choices)
        return {};
    QString name;
    for (int number = 1; name.isEmpty() || QFileInfo::exists(pathOf(name)); ++number)
        name = u"%1 saved %2"_s.arg(profile.name.left(longestName - 10), QString::number(number));
    return change.place(pathOf(name), profile.file.path);
}

Result<> Profiles::save(const StoredProfile& profile, Change& change, const Workspace* before) const
{
    Result<> done = profile.file.usable();
    if (done)
        done = checkGameList(m_workspace);
    if (done && profile.isInUse && m_workspace.isPlayable()) {
        done = writeGameList(m_workspace, profile.choices, change, before);
        if (done && profile.name == activeName())
            done = keepUnappliedSet(profile, change);
    }
    const QByteArray bytes = profile.toBytes(m_workspace);
    Change writes;
    if (done)
        done = writes.write(pathOf(profile.name), profile.file.bytes, bytes);
    if (done)
        done = writes.write(*diskFiles(), lastGoodPathOf(profile.name), bytes);
    writes.restrictLike(profile.copiedFrom.isEmpty() ? pathOf(profile.name) : profile.copiedFrom);
    change.append(std::move(writes));
    return done;
}

Result<> Profiles::activate(const QString& name, Change& change) const
{
    // Until it is saved, the first profile exists only while it is active. And the game may have changed its list.
    if (auto left = load(); left && (left->file.state == StateFile::State::Missing ||
                                     (m_workspace.isPlayable() && left->file.state == StateFile::State::Fine))) {
        left->isInUse = false;
        if (auto kept = keepUnappliedSet(*left, change); !kept)
            return kept;
        if (auto saved = save(*left, change); !saved)
            return saved;
    }
    return setActiveName(name, change);
}

Result<> Profiles::setActiveName(const QString& name, Change& change) const
{
    StateFile file = settings();
    if (file.state == StateFile::State::Newer)
        return file.usable();
    file.json.insert(u"profile", name);
    return change.write(file.path, file.bytes, file.bytesFor(file.json));
}

Result<> Profiles::erase(const QString& name, Change& change) const
{
    const auto removed = change.remove(pathOf(name));
    return removed ? change.remove(lastGoodPathOf(name)) : removed;
}

Result<StoredProfile> Profiles::named(const QString& name, StoredProfile profile) const
{
    if (!isFitName(name))
        return Failure{
            Tr::tr("A profile's name has 1 to %1 characters and no slash, and does not start with a dot or a space.")
                .arg(longestName)};
    if (names().contains(name, platform::nameCase))
        return Failure{Tr::tr("There is already a profile '%1'.").arg(name)};
    profile.name = name;
    profile.copiedFrom = profile.file.path;
    profile.file = {.path = pathOf(name), .json = profile.file.json};
    profile.damage.clear();
    profile.isInUse = false;
    return profile;
}

Result<StoredProfile> Profiles::import(const QString& name, const QString& file) const
{
    if (const auto readable = diskFiles()->read(file); !readable)
        return readable.failure();
    auto profile = StoredProfile::fromFile(name, StateFile::read(file));
    if (!profile)
        return profile;
    disableUnnamed(*profile);
    return named(name, *profile);
}

Result<Change> Profiles::adding(const QString& title, const QString& name, const StoredProfile& profile) const
{
    Change change(title);
    const auto fresh = named(name, profile);
    return changeIf(fresh ? save(*fresh, change) : fresh.failure(), change);
}

Result<Change> Profiles::create(const QString& name) const
{
    StoredProfile empty;
    disableUnnamed(empty);
    return adding(Tr::tr("Create the profile %1").arg(name), name, empty);
}

Result<Change> Profiles::copy(const QString& from, const QString& to) const
{
    const auto original = load(from);
    return original ? adding(Tr::tr("Copy the profile %1 to %2").arg(from, to), to, *original) : original.failure();
}

Result<Change> Profiles::rename(const QString& from, const QString& to) const
{
    const auto original = load(from);
    auto change =
        original ? adding(Tr::tr("Rename the profile %1 to %2").arg(from, to), to, *original) : original.failure();
    if (!change)
        return change;
    Result<> done = erase(from, *change);
    if (done && from == activeName())
        done = setActiveName(to, *change);
    return changeIf(done, *change);
}

Result<Change> Profiles::remove(const QString& name) const
{
    if (name == activeName())
        return Failure{Tr::tr("'%1' is the active profile. Switch to another one first.").arg(name)};
    Change change(Tr::tr("Delete the profile %1").arg(name));
    const auto profile = load(name);
    return changeIf(profile ? erase(name, change) : profile.failure(), change);
}

Result<Change> Profiles::switchTo(const QString& name) const
{
    const auto wanted = loadToUse(name);
    if (!wanted)
        return wanted.failure();
    Change change(Tr::tr("Switch to the profile %1").arg(name));
    Result<> done = name == activeName() ? Result<>() : activate(name, change);
    if (done && m_workspace.isPlayable())
        done = save(*wanted, change);
    return changeIf(done, change);
}

History::Undo Profiles::undoForExport(const QString& file)
{
    return QFileInfo::exists(file) ? History::Undo::Keep : History::Undo::Skip;
}

Result<Change> Profiles::exportTo(const QString& name, const QString& file) const
{
    Change change(Tr::tr("Export the profile %1").arg(name));
    auto profile = load(name);
    Result<> done = profile ? checkGameList(m_workspace) : profile.failure();
    if (done) {
        profile->nameEveryMod(m_workspace);
        namePackages(*profile, m_workspace);
        done = change.write(*diskFiles(), file, profile->toBytes(m_workspace));
    }
    change.restrictLike(pathOf(name));
    return changeIf(done, change);
}

} // namespace mortise
