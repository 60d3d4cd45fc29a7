#include "manage/install/Install.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/Staging.h"
#include "manage/install/Installed.h"
#include "platform/Disk.h"
#include "platform/Paths.h"

#include <QRegularExpression>

namespace mortise {
namespace {

/// A mod in the staging folder.
struct StagedMod {
    ModPtr mod;
    /// Relative to its folder.
    QStringList files;
    /// Its files lay at the top of an archive, so its folder's name says little.
    bool wasLoose = false;
};

/// Without what a download adds, such as "-1.2", "-main" or " (1)". A mod's id may come from its folder's name.
QString withoutDownloadMarks(const QString& name)
{
    static const QRegularExpression marks(uR"((?<=.)([-_ ]v?\d+(\.\d+)+.*|-master|-main)?( \(\d+\))?$)"_s);
    return name.left(marks.match(name).capturedStart());
}

QString folderNameFor(const QFileInfo& source)
{
    static const QRegularExpression ending(uR"((\.tar)?\.\w+$)"_s, QRegularExpression::CaseInsensitiveOption);
    const QString name = source.isDir() ? source.fileName() : source.fileName().remove(ending);
    return isPlainName(name) ? name : u"mod"_s;
}

QString versioned(const Mod& mod)
{
    return mod.version.text().isEmpty() ? QString() : Tr::tr("Version %1.").arg(mod.version.text());
}

class Installer {
public:
    Installer(const Setup& setup, std::shared_ptr<const Staging> staging)
        : m_setup(setup),
          m_workspace(setup.workspace()),
          m_staging(std::move(staging)),
          m_next(std::make_shared<Workspace>(m_workspace))
    {
    }

    Result<> stage(const QString& source, const UnpackOptions& options)
    {
        const QFileInfo file(platform::absolutePath(source));
        const QString top = freshFolder() + u'/' + folderNameFor(file);
        const auto files = unpack(file.filePath(), top, options);
        const auto found = files ? readMods(top) : files.failure();
        if (!found)
            return found.failure();
        if (found->empty())
            return Failure{
                Tr::tr("There is no mod in %1. A mod is a folder with a manifest, such as a .ulmod file.").arg(source)};

        QMap<QString, StagedMod> byFolder;
        for (const ModPtr& mod : *found)
            byFolder.insert(storedPath(*mod) + u'/', {mod, {}, mod->folder == top && !file.isDir()});
        for (const QString& relative : *files) {
            const QString path = top + u'/' + relative;
            auto owner = byFolder.upperBound(path);
            if (owner != byFolder.begin() && path.startsWith((--owner).key()))
                owner->files.append(path.sliced(owner.key().size()));
        }
        for (StagedMod& incoming : byFolder) {
            const QString stored = storedPath(*incoming.mod);
            const bool isZip = disk::typeOf(stored) == disk::Type::regular;
            if (const auto sound = isZip ? verifyArchive(stored, options) : checkLinks(incoming); !sound)
                return cannotInstall(isZip ? source + stored.sliced(top.size()) : source, sound.failure());
            if (auto named = settleName(incoming, !file.isDir()); !named)
                return named;
            addStagedMod(incoming);
        }
        return {};
    }

    Result<Intent> finish()
    {
        const QStringList ids = m_stagedMods.keys();
        const bool updatesAll =
            std::ranges::all_of(ids, [&](const QString& id) { return installedCopy(id) != nullptr; });
        Intent intent((updatesAll ? Tr::tr("Update %1") : Tr::tr("Install %1")).arg(namesInTitle(ids)), m_setup);
        intent.fileEffects = m_notes;
        for (const ModIndex index : m_setup.resolution->order) {
            if (m_setup.isChosen(index))
                intent.request.wish.append(m_setup.resolution->mod(index).id);
        }
        StoredProfile profile = m_setup.profile;
        for (const StagedMod& incoming : std::as_const(m_stagedMods)) {
            const QString& id = incoming.mod->id;
            const auto destination = place(incoming, intent);
            if (!destination)
                return destination.failure();
            if (profile.choices.copies.contains(id))
                profile.choices.copies.insert(id, m_workspace.relativePath(*destination));
            // An update leaves a mod as enabled or disabled as it was.
            if (!installedCopy(id)) {
                profile.choices.disabled.remove(id);
                intent.request.wish.append(id);
            }
        }
        intent.alwaysSaves = profile.choices != m_setup.profile.choices;
        intent.start = Setup::of(m_next, std::move(profile));
        return intent;
    }

private:
    QString freshFolder() { return m_staging->path() + u'/' + QString::number(m_folders++); }

    Result<std::vector<ModPtr>> readMods(const QString& folder) const
    {
        // From the folder above, as a mod that is opened alone is judged more leniently.
        const auto found = openWorkspace({.root = parentFolder(folder), .formats = m_workspace.formats});
        return found ? Result<std::vector<ModPtr>>((*found)->mods) : found.failure();
    }

    /// `unpack` keeps links inside the archive. Each mod is installed on its own, so they must stay inside the mod.
    static Result<> checkLinks(const StagedMod& incoming)
    {
        const auto items = disk::walk(storedPath(*incoming.mod));
        if (!items)
            return items.failure();
        for (const disk::Item& item : *items) {
            if (item.type != disk::Type::symlink)
                continue;
            const auto target = disk::linkTarget(item.under(disk::native(storedPath(*incoming.mod))));
            if (!target)
                return target.failure();
            if (item.relative.empty() || !linkStaysInside(disk::text(item.relative), disk::text(*target)))
                return linkLeadsOut(disk::text(item.relative), disk::text(*target));
        }
        return {};
    }

    /// Gives the folder the name under which it will be installed, and reads the mod again under that name.
    Result<> settleName(StagedMod& incoming, bool wasDownloaded)
    {
        const ModPtr first = incoming.mod;
        if (storedPath(*first) != first->folder || QFileInfo(first->folder).isFile())
            return {};
        const bool manifestNamesIt = incoming.wasLoose && first->manifest.endsWith(u".ulmod", platform::nameCase);
        const QString name = fileName(first->folder);
        Result<> done = rename(incoming, manifestNamesIt ? QFileInfo(first->manifest).completeBaseName()
                                         : wasDownloaded ? withoutDownloadMarks(name)
                                                         : name);
        // Some games accept a mod only in a folder that is named after it.
        if (done && (incoming.mod->manifestFault() || (incoming.wasLoose && !manifestNamesIt)))
            done = rename(incoming, incoming.mod->id);
        return done;
    }

    Result<> rename(StagedMod& incoming, const QString& name)
    {
        if (!isPlainName(name) || name == fileName(incoming.mod->folder))
            return {};
        const QString folder = freshFolder() + u'/' + name;
        Result<> done = disk::makeFolders(parentFolder(folder));
        if (done)
            done = disk::move(incoming.mod->folder, folder);
        const auto mods = done ? readMods(folder) : done.failure();
        if (!mods)
            return mods.failure();
        if (mods->size() != 1)
            return Failure{Tr::tr("A mod cannot be installed under the name '%1'.").arg(name)};
        incoming.mod = mods->front();
        return {};
    }

    void addStagedMod(const StagedMod& incoming)
    {
        const QString id = incoming.mod->id;
        const auto other = m_stagedMods.constFind(id);
        if (other != m_stagedMods.cend())
            m_notes.push_back({Effect::Kind::Warning, id,
                               Tr::tr("There are several copies of it. The first of the highest version is taken."),
                               true});
        if (other == m_stagedMods.cend() || incoming.mod->version > other->mod->version)
            m_stagedMods.insert(id, incoming);
    }

    const Mod* installedCopy(const QString& id) const
    {
        const ModIndex index = m_setup.resolution->find(id);
        return index >= 0 && m_setup.resolution->mod(index).origin == Mod::Origin::Workspace
                   ? &m_setup.resolution->mod(index)
                   : nullptr;
    }

    /// A game's folder keeps its mods in `mods`.
    QString modsFolder() const
    {
        for (const QString& name : {u"mods"_s, u"Mods"_s}) {
            if (const QString mods = m_workspace.root + u'/' + name;
                disk::typeOf(mods) == disk::Type::directory && m_workspace.modAt(mods) < 0)
                return mods;
        }
        return m_workspace.root;
    }

    Result<QString> destinationOf(const Mod& mod, const Mod* old) const
    {
        const QString staged = storedPath(mod);
        QString folder = modsFolder();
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
                           .arg(mod.id, m_workspace.relativePath(folder + u'/' + fileName(staged)))};
    }

    Result<QString> place(const StagedMod& incoming, Intent& intent)
    {
        const Mod& mod = *incoming.mod;
        const Mod* const old = installedCopy(mod.id);
        const QString staged = storedPath(mod);
        auto destination = destinationOf(mod, old);
        if (!destination)
            return destination;
        m_taken.insert(*destination);
        intent.fileEffects.push_back(describe(mod, old));

        Result<> done = writeReceipt(m_workspace, mod.id, staged, incoming.files, intent.files);
        if (done && old && storedPath(*old) != *destination)
            done = intent.files.remove(storedPath(*old));
        if (done)
            done = intent.files.place(*destination, staged, m_staging);
        if (!done)
            return done.failure();
        if (old) {
            const auto carried = carryOverUserFiles(m_workspace, *old, staged);
            if (!carried)
                return carried.failure();
            intent.fileEffects.insert(intent.fileEffects.end(), carried->begin(), carried->end());
        }

        // Its other paths still lead into the staging folder, where its code can be read for the chooser.
        auto installed = std::make_shared<Mod>(mod);
        installed->folder = *destination + mod.folder.sliced(staged.size());
        const auto slot = std::ranges::find(m_next->mods, old, &ModPtr::get);
        if (slot == m_next->mods.end())
            m_next->mods.insert(
                std::ranges::find_if(m_next->mods,
                                     [](const ModPtr& one) { return one->origin != Mod::Origin::Workspace; }),
                installed);
        else
            *slot = installed;
        return installed->folder;
    }

    static Effect describe(const Mod& mod, const Mod* old)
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

    const Setup& m_setup;
    const Workspace& m_workspace;
    std::shared_ptr<const Staging> m_staging;
    /// The workspace as it will be.
    std::shared_ptr<Workspace> m_next;
    QMap<QString, StagedMod> m_stagedMods;
    std::vector<Effect> m_notes;
    QSet<QString> m_taken;
    int m_folders = 0;
};

} // namespace

Result<Intent> installing(const Setup& setup, const QStringList& sources, const UnpackOptions& options)
{
    const Workspace& workspace = setup.workspace();
    if (!workspace.mods.empty() && workspace.mods.front()->folder == workspace.root)
        return checkRemovable(workspace, *workspace.mods.front()).failure();
    const auto staging = Staging::create(workspace.root);
    if (!staging)
        return staging.failure();
    Installer installer(setup, *staging);
    for (qsizetype i = 0; i < sources.size(); ++i) {
        UnpackOptions part = options;
        if (options.progress)
            part.progress = [&](double done) { options.progress((double(i) + done) / double(sources.size())); };
        if (const auto staged = installer.stage(sources[i], part); !staged)
            return staged.failure();
    }
    return installer.finish();
}

} // namespace mortise
