#include "manage/install/Installed.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/Fingerprint.h"
#include "change/History.h"
#include "manage/profiles/ModPlace.h"
#include "manage/profiles/StateFile.h"
#include "platform/Disk.h"

#include <QUrl>

namespace mortise {
namespace {

constexpr int namesShown = 20;

/// The workspace, or else the game's folder of add-ons or of games, that holds `path`.
QString homeOf(const Workspace& workspace, const QString& path)
{
    if (workspace.target && !isWithin(path, workspace.root)) {
        for (const QString& folder : {workspace.target->addOnFolder, workspace.target->gamesFolder}) {
            if (!folder.isEmpty() && isWithin(path, folder))
                return folder;
        }
    }
    return workspace.root;
}

/// Walks an installed mod beside its new version, and copies what the user added into the new one.
class CarryOver {
public:
    CarryOver(const Mod& old, QString staged, const StateFile& receipt)
        : m_old(old), m_staged(std::move(staged)), m_hasReceipt(receipt.state == StateFile::State::Fine)
    {
        // Release 0.1.0 stored no fingerprints.
        const QStringList files = toStringList(receipt.json[u"files"]);
        const QStringList fingerprints = toStringList(receipt.json[u"fingerprints"]);
        for (qsizetype i = 0; i < files.size(); ++i)
            m_installed.insert(files[i], fingerprints.value(i).toLatin1());
        // Without a receipt, a file that only the old version has counts as the user's. These cannot: the game
        // would take them for parts of the new version.
        if (!m_hasReceipt) {
            QStringList parts = old.scripts + old.scenes + QStringList{old.manifest};
            for (const Contract& contract : old.contracts)
                parts.append(contract.file);
            for (const QString& part : std::as_const(parts))
                m_installed.insert(part.mid(old.folder.size() + 1), {});
        }
    }

    /// `relative` is a folder of the old version, with a slash at its end; or empty.
    Result<> visitFolder(const QString& relative)
    {
        const auto entries = diskFiles()->list(m_old.folder + u'/' + relative);
        if (!entries)
            return entries.failure();
        if (disk::typeOf(newPath(relative).chopped(1)) == disk::Type::directory)
            disk::restrictLike(newPath(relative), oldPath(relative));
        Result<> done;
        for (auto entry = entries->begin(); done && entry != entries->end(); ++entry)
            done = visit(relative + entry->name);
        return done;
    }

    void report(std::vector<Effect>& effects) const
    {
        const auto tell = [&](Effect::Kind kind, const QStringList& names, const QString& sentence) {
            if (!names.isEmpty())
                effects.push_back(
                    {kind, m_old.id, sentence.arg(listOfNames(names, namesShown)), kind == Effect::Kind::Warning});
        };
        tell(Effect::Kind::Note, m_kept,
             m_hasReceipt ? Tr::tr("The files that you added are kept: %1.")
                          : Tr::tr("These files are not in the new version, and are kept in case you added them: %1."));
        tell(Effect::Kind::Warning, m_edited,
             Tr::tr(
                 "These files were edited since it was installed, and the edits will go: %1. Undo brings them back."));
        tell(Effect::Kind::Warning, m_different,
             Tr::tr("These files differ from the new version, and any edits of yours in them will go: %1. Undo brings "
                    "them back."));
        tell(Effect::Kind::Warning, m_replaced,
             Tr::tr("The new version replaces files that you added: %1. Undo brings them back."));
    }

private:
    QString oldPath(const QString& relative) const { return m_old.folder + u'/' + relative; }
    QString newPath(const QString& relative) const { return m_staged + u'/' + relative; }

    Result<> visit(const QString& relative)
    {
        if (disk::typeOf(oldPath(relative)) != disk::Type::directory)
            return visitFile(relative);
        // The files of two repositories must never be mixed, so the user's stays whole.
        const bool isRepository = QStringList{u".git"_s, u".hg"_s, u".svn"_s, u".jj"_s}.contains(fileName(relative));
        if (isRepository && hasRoomFor(relative) && !isAsInstalled(relative)) {
            const auto removed = disk::remove(newPath(relative));
            return removed ? keep(relative) : removed;
        }
        const auto below = m_installed.lowerBound(relative + u'/');
        const bool wasInstalled = below != m_installed.end() && below.key().startsWith(relative + u'/');
        if (!wasInstalled && hasRoomFor(relative) && !disk::exists(newPath(relative)))
            return keep(relative);
        return visitFolder(relative + u'/');
    }

    Result<> visitFile(const QString& relative)
    {
        const bool isAdded = !m_installed.contains(relative);
        if (isAdded && hasRoomFor(relative) && !disk::exists(newPath(relative)))
            return keep(relative);
        const auto now = fingerprintAt(oldPath(relative));
        if (!now)
            return now.failure();
        const Fingerprint installed = m_installed.value(relative);
        if (*now == installed)
            return {};
        if (const auto coming = fingerprintAt(newPath(relative)); !coming || *coming != *now)
            (isAdded && m_hasReceipt ? m_replaced : installed.isEmpty() ? m_different : m_edited).append(relative);
        return {};
    }

    bool isAsInstalled(const QString& folder) const
    {
        const auto items = disk::walk(oldPath(folder));
        return items && std::ranges::all_of(*items, [&](const disk::Item& item) {
                   if (item.type == disk::Type::directory)
                       return true;
                   const QString relative = folder + u'/' + disk::text(item.relative);
                   const auto now = fingerprintAt(oldPath(relative));
                   return now && !now->isEmpty() && *now == m_installed.value(relative);
               });
    }

    /// Whether the new version has no file or link in place of a folder above `relative`.
    bool hasRoomFor(const QString& relative) const
    {
        for (QString path = parentFolder(newPath(relative)); isWithin(path, m_staged); path = parentFolder(path)) {
            if (disk::exists(path) && disk::typeOf(path) != disk::Type::directory)
                return false;
        }
        return true;
    }

    Result<> keep(const QString& relative)
    {
        m_kept.append(relative);
        const auto made = disk::makeFolders(parentFolder(newPath(relative)));
        for (QString folder = parentFolder(relative); made && !folder.isEmpty(); folder = parentFolder(folder))
            disk::restrictLike(newPath(folder), oldPath(folder));
        return made ? disk::copy(oldPath(relative), newPath(relative)) : made;
    }

    const Mod& m_old;
    const QString m_staged;
    const bool m_hasReceipt;
    /// The files that came with the old version. The fingerprint is empty where it is not known.
    QMap<QString, Fingerprint> m_installed;
    QStringList m_kept;
    QStringList m_edited;
    QStringList m_different;
    QStringList m_replaced;
};

} // namespace

QString storedPath(const Mod& mod)
{
    QString path = mod.folder;
    while (!disk::exists(path) && path != parentFolder(path))
        path = parentFolder(path);
    return QFileInfo(path).isFile() ? path : mod.folder;
}

Mod asOneMod(const Package& package, const ModFormat& format, Mod::Origin origin)
{
    return {.id = package.id, .format = &format, .origin = origin, .folder = package.folder, .package = package.folder};
}

QString shownPath(const Workspace& workspace, const QString& path)
{
    const QString home = homeOf(workspace, path);
    return home == workspace.root ? workspace.relativePath(path) : path.sliced(parentFolder(home).size() + 1);
}

QStringList otherUsers(const Workspace& workspace, const std::vector<const Mod*>& mods)
{
    const Game* game = workspace.target ? gameOf(workspace.target->format) : nullptr;
    QStringList names;
    for (const Mod* mod : mods)
        names += game ? game->otherUsers(*workspace.target, *mod) : QStringList();
    names.removeDuplicates();
    return names;
}

Result<> checkRemovable(const Workspace& workspace, const Mod& mod)
{
    const QString home = homeOf(workspace, mod.folder);
    const bool isWholeGame = mod.folder == mod.package && home != workspace.root;
    if (ownerOf(workspace, mod) == ModOwner::Game && !isWholeGame)
        return Failure{Tr::tr("'%1' is part of the game, and comes and goes only with it.").arg(mod.id)};
    if (ownerOf(workspace, mod) != ModOwner::Player && !isWholeGame)
        return Failure{Tr::tr("'%1' is not in the workspace's own folder. Disable it instead.").arg(mod.id)};
    if (mod.folder == workspace.root)
        return Failure{Tr::tr("'%1' is the workspace itself. Open the folder that holds it instead.").arg(mod.id)};
    for (QString folder = parentFolder(storedPath(mod)); folder.size() > home.size(); folder = parentFolder(folder)) {
        if (disk::typeOf(folder) == disk::Type::symlink)
            return Failure{Tr::tr("'%1' lies behind the link %2, and Mortise does not change what a link leads to.")
                               .arg(mod.id, shownPath(workspace, folder))};
    }
    return {};
}

QString receiptPath(const Workspace& workspace, const Mod& mod)
{
    // Every world shares the add-ons, so it shares their receipts too.
    return u"%1/installed/%2%3.json"_s.arg(stateFolder(homeOf(workspace, mod.folder)),
                                           mod.folder == mod.package ? u"packs/"_s : QString(),
                                           QString::fromLatin1(QUrl::toPercentEncoding(mod.id)));
}

Result<> writeReceipt(const Workspace& workspace, const Mod& mod, const QString& folder, QStringList files,
                      Change& change)
{
    const StateFile old = StateFile::read(receiptPath(workspace, mod));
    if (old.state == StateFile::State::Newer)
        return old.usable();
    files.sort();
    std::vector<QString> fingerprints(size_t(files.size()));
    parallelFor(fingerprints.size(), [&](size_t i) {
        if (const auto fingerprint = fingerprintAt(folder + u'/' + files.at(qsizetype(i))))
            fingerprints[i] = QString::fromLatin1(*fingerprint);
    });
    return change.write(
        old.path, old.bytes,
        old.bytesFor({{u"files"_s, QJsonArray::fromStringList(files)},
                      {u"fingerprints"_s, QJsonArray::fromStringList({fingerprints.begin(), fingerprints.end()})}}));
}

Result<std::vector<Effect>> carryOverUserFiles(const Workspace& workspace, const Mod& old, const QString& staged)
{
    std::vector<Effect> effects;
    if (disk::typeOf(old.folder) == disk::Type::symlink)
        effects.push_back(
            {Effect::Kind::Note, old.id, Tr::tr("It was a link. The folder that it led to stays as it is."), true});
    if (disk::typeOf(old.folder) != disk::Type::directory)
        return effects;
    CarryOver carryOver(old, staged, StateFile::read(receiptPath(workspace, old)));
    if (const auto carried = carryOver.visitFolder({}); !carried)
        return carried.failure();
    carryOver.report(effects);
    return effects;
}

} // namespace mortise
