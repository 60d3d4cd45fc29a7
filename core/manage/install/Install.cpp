#include "manage/install/Install.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/install/Incoming.h"
#include "manage/install/Installed.h"
#include "manage/profiles/ModPlace.h"
#include "platform/Disk.h"

namespace mortise {
namespace {

QString versioned(const Mod& mod)
{
    return mod.version.text().isEmpty() ? QString() : Tr::tr("Version %1.").arg(mod.version.text());
}

Effect describe(const Mod& mod, const Mod* old)
{
    if (!old)
        return {Effect::Kind::Install, mod.id, versioned(mod)};
    if (old->version == mod.version || old->version.text().isEmpty() || mod.version.text().isEmpty())
        return {Effect::Kind::Update, mod.id, versioned(mod)};
    const bool isOlder = mod.version < old->version;
    const QString sentence =
        isOlder ? Tr::tr("From version %1 back to the older %2.") : Tr::tr("From version %1 to %2.");
    return {Effect::Kind::Update, mod.id, sentence.arg(old->version.text(), mod.version.text()), isOlder};
}

QStringList idsOf(const std::vector<ModPtr>& mods)
{
    QStringList ids;
    for (const ModPtr& mod : mods)
        ids.append(mod->id);
    return ids;
}

class Installer {
public:
    Installer(const Setup& setup, std::shared_ptr<const Staging> staging)
        : m_setup(setup),
          m_workspace(setup.workspace()),
          m_staging(std::move(staging)),
          m_unpacker(m_workspace.formats, *m_staging),
          m_next(std::make_shared<Workspace>(m_workspace)),
          m_profile(setup.profile)
    {
    }

    /// `source` is a path or a Download.
    template <class Source>
    Result<> stage(const Source& source, const UnpackOptions& options)
    {
        const auto found = m_unpacker.stage(source, options);
        if (!found)
            return found.failure();
        for (const Incoming& incoming : *found) {
            const Mod& mod = *incoming.mod;
            if (const TargetPtr& target = m_workspace.target;
                target && gameOf(target->format) && mod.format != target->format)
                return Failure{Tr::tr("'%1' is a mod for %2, so %3 cannot load it.")
                                   .arg(mod.id, mod.format->traits().name, target->format->traits().name)};
            const auto [other, isNew] = m_incoming.try_emplace({mod.id, incoming.package}, incoming);
            if (!isNew)
                m_notes.push_back({Effect::Kind::Warning, mod.id,
                                   Tr::tr("There are several copies of it. The first of the highest version is taken."),
                                   true});
            if (mod.version > other->second.mod->version)
                other->second = incoming;
        }
        return {};
    }

    Result<Intent> finish()
    {
        QStringList ids;
        bool updatesAll = true;
        const auto isAskedFor = [](const Incoming& one) { return !one.download || one.download->isAskedFor; };
        const bool hasAskedFor =
            std::ranges::any_of(m_incoming, [&](const auto& one) { return isAskedFor(one.second); });
        for (const auto& [key, incoming] : m_incoming) {
            if (hasAskedFor && !isAskedFor(incoming))
                continue;
            ids.append(key.first);
            updatesAll = updatesAll && installedCopy(incoming);
        }
        Intent intent((updatesAll ? Tr::tr("Update %1") : Tr::tr("Install %1")).arg(namesInTitle(ids)), m_setup);
        intent.fileEffects = m_notes;
        for (const ModIndex index : m_setup.resolution->order) {
            if (m_setup.isChosen(index))
                intent.request.wish.append(m_setup.resolution->mod(index).id);
        }
        for (const auto& [key, incoming] : m_incoming) {
            if (const auto placed = place(incoming, intent); !placed)
                return placed.failure();
        }
        intent.request.wish += intent.picked;
        intent.alwaysSaves = m_workspace.isPlayable() || m_profile.choices != m_setup.profile.choices;
        intent.start = Setup::of(m_next, m_profile);
        return intent;
    }

private:
    /// Where something that is not installed yet goes.
    QString folderFor(const Incoming& incoming) const
    {
        if (const TargetPtr& target = m_workspace.target)
            return incoming.package == Package::Kind::Game ? target->gamesFolder : target->addOnFolder;
        // A game's folder keeps its mods in `mods`.
        for (const QString& name : {u"mods"_s, u"Mods"_s}) {
            if (const QString mods = m_workspace.root + u'/' + name;
                disk::typeOf(mods) == disk::Type::directory && m_workspace.modAt(mods) < 0)
                return mods;
        }
        return m_workspace.root;
    }

    /// What it is a new version of, or null. That is never the member of a pack.
    ModPtr installedCopy(const Incoming& incoming) const
    {
        const Mod& mod = *incoming.mod;
        if (const QString known = incoming.download ? incoming.download->replaces : QString(); !known.isEmpty()) {
            const auto copy = std::ranges::find_if(m_workspace.mods, [&](const ModPtr& one) {
                return isWithin(one->folder, known) && storedPath(*one) == known;
            });
            if (copy != m_workspace.mods.end())
                return *copy;
            return std::make_shared<Mod>(asOneMod({.id = mod.id, .folder = known}, *mod.format, originAt(known)));
        }
        const auto whole = [&](const QString& folder) -> ModPtr {
            const auto package = gameOf(mod.format)->packageAt(folder);
            if (!package || package->kind != incoming.package || (package->id != mod.id && fileName(folder) != mod.id))
                return nullptr;
            return std::make_shared<Mod>(asOneMod({.id = mod.id, .folder = folder}, *mod.format, originAt(folder)));
        };
        ModPtr found = incoming.package ? whole(folderFor(incoming) + u'/' + mod.id) : nullptr;
        const ModIndex inUse = m_setup.resolution->find(mod.id);
        for (const ModPtr& copy : m_workspace.mods) {
            if (ownerOf(m_workspace, *copy) != ModOwner::Player ||
                isInPackage(m_workspace, *copy) != incoming.package.has_value())
                continue;
            if (incoming.package && !found)
                found = whole(copy->package);
            else if (!incoming.package && copy->id == mod.id && (!found || copy == m_workspace.mods[size_t(inUse)]))
                found = copy;
        }
        return found;
    }

    Mod::Origin originAt(const QString& path) const
    {
        return isWithin(path, m_workspace.root) ? Mod::Origin::Workspace : Mod::Origin::Library;
    }

    Result<QString> destinationOf(const Incoming& incoming, const Mod* old) const
    {
        const Mod& mod = *incoming.mod;
        const QString staged = storedPath(mod);
        QString folder = folderFor(incoming);
        if (old) {
            if (auto removable = checkRemovable(m_workspace, *old); !removable)
                return removable.failure();
            const QString was = storedPath(*old);
            const bool nameHoldsVersion =
                !old->version.text().isEmpty() && fileName(was).endsWith(u'_' + old->version.text());
            if (!nameHoldsVersion && QFileInfo(was).isDir() && QFileInfo(staged).isDir())
                return was;
            folder = parentFolder(was);
        }
        for (const QString& name : {fileName(staged), mod.id}) {
            const QString path = folder + u'/' + name;
            if (isPlainName(name) && !m_taken.contains(path) &&
                (!disk::exists(path) || (old && path == storedPath(*old))))
                return path;
            if (!QFileInfo(staged).isDir())
                break;
        }
        return Failure{Tr::tr("Cannot install '%1', as something else is at %2.")
                           .arg(mod.id, shownPath(m_workspace, folder + u'/' + fileName(staged)))};
    }

    /// The mods of the workspace that the new version takes the place of.
    std::vector<ModPtr> replacedMods(const ModPtr& old) const
    {
        std::vector<ModPtr> mods;
        std::ranges::copy_if(m_workspace.mods, std::back_inserter(mods),
                             [&](const ModPtr& mod) { return old && isWithin(mod->folder, old->folder); });
        return mods;
    }

    /// Without a receipt, a mod that a pack has dropped would be kept as the user's files, and go on loading.
    static Mod withDroppedMods(Mod old, const std::vector<ModPtr>& replaced, const QString& staged)
    {
        for (const ModPtr& member : replaced) {
            old.scripts << member->scripts << member->manifest;
            if (disk::exists(staged + member->folder.sliced(old.folder.size())))
                continue;
            if (const auto items = disk::walk(member->folder)) {
                for (const disk::Item& item : *items)
                    old.scripts.append(disk::text(item.under(disk::native(member->folder))));
            }
        }
        return old;
    }

    Result<> place(const Incoming& incoming, Intent& intent)
    {
        const ModPtr old = installedCopy(incoming);
        const std::vector<ModPtr> replaced = replacedMods(old);
        const QString staged = storedPath(*incoming.mod);
        const auto destination = destinationOf(incoming, old.get());
        if (!destination)
            return destination.failure();
        m_taken.insert(*destination);
        const size_t headline = intent.fileEffects.size();
        intent.fileEffects.push_back(describe(*incoming.mod, old.get()));

        Result<> done =
            writeReceipt(m_workspace, *moved(*incoming.mod, staged, *destination, incoming.package.has_value()), staged,
                         incoming.files, intent.files);
        if (done && old && storedPath(*old) != *destination)
            done = intent.files.remove(storedPath(*old));
        if (done)
            done = intent.files.place(*destination, staged, m_staging);
        if (!done)
            return done;
        if (old) {
            warnOfReplacing(incoming, *old, replaced, intent);
            const auto carried = carryOverUserFiles(
                m_workspace, incoming.package ? withDroppedMods(*old, replaced, staged) : *old, staged);
            if (!carried)
                return carried.failure();
            intent.fileEffects.insert(intent.fileEffects.end(), carried->begin(), carried->end());
        }

        auto arriving = incoming.package ? m_unpacker.readMods(staged) : std::vector{incoming.mod};
        if (!arriving)
            return arriving.failure();
        if (incoming.package)
            intent.fileEffects[headline].detail =
                incoming.package == Package::Kind::Game
                    ? Tr::tr("A game of %n mod(s), in %1.", nullptr, int(arriving->size()))
                          .arg(shownPath(m_workspace, *destination))
                    : Tr::tr("A pack of %n mod(s).", nullptr, int(arriving->size()));
        if (QString& detail = intent.fileEffects[headline].detail; incoming.download) {
            detail = (detail + u' ' + incoming.download->detail).trimmed();
            intent.fileEffects[headline].isSideEffect |= !incoming.download->isAskedFor;
        }
        // Another game than the one that is open brings no mods into this workspace.
        if (incoming.package == Package::Kind::Game && m_workspace.target && replaced.empty() &&
            *destination != m_workspace.target->gameFolder)
            return {};
        for (ModPtr& mod : *arriving)
            mod = moved(*mod, staged, *destination, incoming.package.has_value());
        exchange(replaced, *arriving, !incoming.download || incoming.download->turnsOn, intent);
        return {};
    }

    void warnOfReplacing(const Incoming& incoming, const Mod& old, const std::vector<ModPtr>& replaced,
                         Intent& intent) const
    {
        std::vector<const Mod*> mods;
        for (const ModPtr& mod : replaced)
            mods.push_back(mod.get());
        if (const QStringList users = otherUsers(m_workspace, mods.empty() ? std::vector{&old} : mods);
            !users.isEmpty())
            intent.fileEffects.push_back(
                {Effect::Kind::Warning, old.id,
                 Tr::tr("These worlds use it, and get this version too: %1.").arg(listOfNames(users)), true});
        if (incoming.download && incoming.download->replaces.isEmpty())
            intent.fileEffects.push_back(
                {Effect::Kind::Warning, old.id,
                 Tr::tr("It replaces %1, which was not installed from %2.")
                     .arg(shownPath(m_workspace, storedPath(old)), incoming.download->source.package),
                 true});
    }

    /// As it will be read at its destination. Its other paths still lead into the staging folder, where its code can
    /// be read for the chooser.
    ModPtr moved(const Mod& mod, const QString& staged, const QString& destination, bool isInPack) const
    {
        auto installed = std::make_shared<Mod>(mod);
        installed->folder = destination + mod.folder.sliced(staged.size());
        installed->origin = originAt(destination);
        if (isWithin(mod.package, staged))
            installed->package = destination + mod.package.sliced(staged.size());
        if (!isInPack)
            installed->unsearchedFolder.clear();
        if (const TargetPtr& target = m_workspace.target) {
            for (const SearchedFolder& folder : target->folders)
                installed->isAlwaysOn |= folder.role == SearchedFolder::Role::Own && isWithin(destination, folder.path);
        }
        return installed;
    }

    /// Puts the arriving mods in the next workspace, and says in the profile what becomes of each.
    void exchange(const std::vector<ModPtr>& replaced, const std::vector<ModPtr>& arriving, bool isWanted,
                  Intent& intent)
    {
        const Resolution& now = *m_setup.resolution;
        const auto isOn = [&](const ModPtr& mod) {
            return &now.mod(now.find(mod->id)) == mod.get() && !now.profile.disabled.contains(mod->id);
        };
        // An update leaves mods as they were. But add-ons that another world brought are new to this one.
        const bool isShared =
            m_workspace.isPlayable() && !arriving.empty() && arriving.front()->origin == Mod::Origin::Library;
        const bool isAnyOn = std::ranges::any_of(replaced, isOn);
        const bool isNewHere = isWanted && (replaced.empty() || (isShared && !isAnyOn));
        const QStringList oldIds = idsOf(replaced);
        const QStringList newIds = idsOf(arriving);
        std::erase_if(m_next->mods, [&](const ModPtr& mod) { return std::ranges::count(replaced, mod) > 0; });
        for (const ModPtr& gone : replaced) {
            if (!newIds.contains(gone->id))
                intent.fileEffects.push_back(
                    {Effect::Kind::Remove, gone->id, Tr::tr("The new version no longer has it."), true});
        }

        for (const ModPtr& mod : arriving) {
            const QString& id = mod->id;
            const qsizetype was = oldIds.indexOf(id);
            const auto rival = std::ranges::find_if(m_next->mods, [&](const ModPtr& other) {
                return other->id == id && other->origin != Mod::Origin::Bundled;
            });
            const bool hasRival = rival != m_next->mods.end();
            if (hasRival && was < 0 && !mod->isAlwaysOn)
                warnOfSecondCopy(*mod, **rival, intent);
            const bool turnsOn = !mod->isAlwaysOn && (isNewHere || (was < 0 && isAnyOn));
            const bool wasInUse = was >= 0 && &now.mod(now.find(id)) == replaced[size_t(was)].get();
            if (turnsOn) {
                m_profile.choices.disabled.remove(id);
                intent.picked.append(id);
            } else if (was < 0 && !hasRival && !mod->isAlwaysOn) {
                m_profile.choices.disabled.insert(id);
            }
            if ((turnsOn || wasInUse) &&
                (m_profile.choices.copies.contains(id) || (hasRival && m_workspace.isPlayable())))
                m_profile.choices.copies.insert(id, m_workspace.relativePath(mod->folder));
            else if (hasRival && m_workspace.isPlayable() && now.find(id) >= 0 && !now.profile.disabled.contains(id))
                m_profile.choices.copies.insert(id, m_workspace.relativePath(now.mod(now.find(id)).folder));
            m_next->mods.insert(
                std::ranges::find_if(m_next->mods, [&](const ModPtr& one) { return one->origin > mod->origin; }), mod);
        }
    }

    void warnOfSecondCopy(const Mod& mod, const Mod& rival, Intent& intent) const
    {
        if (rival.origin == Mod::Origin::Library && !m_workspace.target)
            return;
        QString detail =
            Tr::tr("There is another copy of it in %1, which stays.").arg(shownPath(m_workspace, rival.folder));
        QStringList users = otherUsers(m_workspace, {&mod});
        if (!users.isEmpty())
            detail += u' ' + Tr::tr("These worlds do not say which copy they want, so pick one in each: %1.")
                                 .arg(listOfNames(users));
        intent.fileEffects.push_back(
            {users.isEmpty() ? Effect::Kind::Note : Effect::Kind::Warning, mod.id, detail, !users.isEmpty()});
    }

    const Setup& m_setup;
    const Workspace& m_workspace;
    std::shared_ptr<const Staging> m_staging;
    Unpacker m_unpacker;
    /// The workspace and the profile as they will be.
    std::shared_ptr<Workspace> m_next;
    StoredProfile m_profile;
    std::map<std::pair<QString, std::optional<Package::Kind>>, Incoming> m_incoming;
    std::vector<Effect> m_notes;
    QSet<QString> m_taken;
};

} // namespace

Result<Intent> installing(const Setup& setup, const QStringList& sources, const UnpackOptions& options,
                          const std::vector<Download>& downloads)
{
    const Workspace& workspace = setup.workspace();
    if (!workspace.mods.empty() && workspace.mods.front()->folder == workspace.root)
        return checkRemovable(workspace, *workspace.mods.front()).failure();
    const auto staging = Staging::create(workspace.root);
    if (!staging)
        return staging.failure();
    Installer installer(setup, *staging);
    const qsizetype count = sources.size() + std::ssize(downloads);
    for (qsizetype i = 0; i < count; ++i) {
        UnpackOptions part = options;
        if (options.progress)
            part.progress = [&](double done) { options.progress((double(i) + done) / double(count)); };
        const auto staged = i < sources.size() ? installer.stage(sources[i], part)
                                               : installer.stage(downloads[size_t(i - sources.size())], part);
        if (!staged)
            return staged.failure();
    }
    return installer.finish();
}

} // namespace mortise
