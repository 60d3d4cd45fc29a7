#include "manage/profiles/GameList.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/profiles/ModPlace.h"
#include "manage/profiles/StateFile.h"

namespace mortise {
namespace {

/// The mods' entries as Mortise last wrote them, without the rest of the list, which may hold a password.
StateFile lastWritten(const QString& root)
{
    return StateFile::read(listRecordPath(root));
}

/// What the list would say with `files` in place of the workspace's.
Result<ResolutionPtr> resolveList(const Workspace& workspace, FilesPtr files)
{
    auto copy = std::make_shared<Workspace>(workspace);
    copy->files = std::move(files);
    Profile listed;
    const Result<> read = workspace.target->format->readGameList(*copy, listed);
    return read ? Result<ResolutionPtr>(resolve(copy, listed)) : read.failure();
}

/// The mods that `listed` has off and `wanted` on, or the other way round, or of which it loads another copy.
QSet<QString> differences(const Resolution& listed, const Resolution& wanted)
{
    const ModFormat* format = wanted.workspace->target->format;
    QSet<QString> ids;
    for (const QString& id : wanted.copyInUse.keys() + format->traits().load.builtInMods.keys()) {
        const ModIndex index = wanted.find(id);
        const bool isOff = wanted.profile.disabled.contains(id);
        if ((index < 0 || wanted.mod(index).format == format) &&
            (isOff != listed.profile.disabled.contains(id) || (!isOff && index != listed.find(id))))
            ids.insert(id);
    }
    return ids;
}

} // namespace

Result<> checkGameList(const Workspace& workspace)
{
    for (const Diagnostic& fault : workspace.diagnostics) {
        if (fault.rule == u"unreadable" && fault.location.file == workspace.root)
            return Failure{Tr::tr("%1 Nothing can be changed until that is mended.").arg(fault.message)};
    }
    return {};
}

void keepAlwaysOnMods(const Workspace& workspace, Profile& choices)
{
    QHash<QString, const Mod*> best;
    QSet<QString> hasAddOn;
    for (const ModPtr& mod : workspace.mods) {
        if (!choices.disabled.contains(mod->id))
            continue;
        if (!mod->isAlwaysOn)
            hasAddOn.insert(mod->id);
        else if (const Mod*& kept = best[mod->id]; !kept || mod->rank > kept->rank)
            kept = mod.get();
    }
    for (const Mod* mod : std::as_const(best)) {
        choices.disabled.remove(mod->id);
        if (hasAddOn.contains(mod->id))
            choices.copies.insert(mod->id, workspace.relativePath(mod->folder));
    }
}

Result<> writeGameList(const Workspace& workspace, const Profile& choices, Change& change, const Workspace* before)
{
    const Target& target = *workspace.target;
    const auto seen = diskFiles()->read(target.list);
    if (!seen && QFileInfo::exists(target.list))
        return seen.failure();
    const auto list = decodeText(target.list, seen ? *seen : QByteArray());
    const auto now = list ? resolveList(workspace, diskFiles()) : list.failure();
    if (!now)
        return now.failure();
    const ResolutionPtr wanted = resolve((*now)->workspace, choices);

    QHash<QString, int> copies;
    for (const ModPtr& mod : workspace.mods)
        ++copies[mod->id];
    QSet<QString> ids = differences(**now, *wanted);
    // A list that leaves the choice among copies to the game may not start it.
    for (const auto& [id, folder] : choices.copies.asKeyValueRange()) {
        if (copies.value(id) > 1 && !choices.disabled.contains(id) && (*now)->profile.copies.value(id) != folder)
            ids.insert(id);
    }
    std::vector<ListedMod> entries;
    if (before) {
        QSet<QString> arrived(copies.keyBegin(), copies.keyEnd());
        for (const ModPtr& mod : before->mods) {
            const bool wasOn = !before->gameList.disabled.contains(mod->id) && !mod->isAlwaysOn;
            if (!arrived.remove(mod->id) && !copies.contains(mod->id) && wasOn && mod->format == target.format) {
                copies.insert(mod->id, 0);
                entries.push_back({mod.get(), false, false, &target});
            }
        }
        ids += arrived;
    }
    std::deque<Mod> builtIns;
    for (const QString& id : std::as_const(ids)) {
        const ModIndex index = wanted->find(id);
        const Mod& mod = index < 0 ? builtIns.emplace_back(Mod{.id = id, .format = target.format}) : wanted->mod(index);
        if (mod.format == target.format)
            entries.push_back({&mod, !choices.disabled.contains(id), copies.value(id) > 1, &target});
    }
    if (entries.empty())
        return {};
    std::ranges::sort(entries, {}, [](const ListedMod& entry) { return entry.mod->id; });

    const auto text = target.format->writeGameList(*list, entries);
    if (!text)
        return text.failure();
    const QByteArray bytes = list->encode(toView(*text));
    const auto after = resolveList(workspace, withBuffers(diskFiles(), {{target.list, bytes}}));
    if (!after)
        return after.failure();
    if (QStringList unmet = differences(**after, *wanted).values(); !unmet.isEmpty()) {
        unmet.sort();
        return Failure{Tr::tr("The game would not load %1 as asked, whatever %2 said. Nothing was changed.")
                           .arg(listOfNames(unmet), fileName(target.list))};
    }
    Result<> done = change.write(target.list, seen ? std::optional(*seen) : std::nullopt, bytes);
    if (const Game* game = gameOf(target.format); done && game) {
        const StateFile record = lastWritten(workspace.root);
        const QJsonObject json{{u"mods"_s, toJson(game->listEntries({target.list, *text}))}};
        done = record.state == StateFile::State::Newer ? record.usable()
                                                       : change.write(record.path, record.bytes, record.bytesFor(json));
    }
    return done;
}

History::Merge gameListMerge(const QString& root, const std::vector<const ModFormat*>& formats)
{
    return [=](const QString& path, const QByteArray& kept, const QByteArray& current) -> std::optional<QByteArray> {
        const auto format = std::ranges::find_if(formats, [&](const ModFormat* one) {
            return gameOf(one) && path == root + u'/' + one->traits().gameListName;
        });
        const auto wantedList = decodeText(path, kept);
        const auto list = decodeText(path, current);
        if (format == formats.end() || !wantedList || !list)
            return {};
        const Game& game = *gameOf(*format);
        const StateFile record = lastWritten(root);
        const ListEntries base =
            record.state == StateFile::State::Fine ? toStringMap(record.json[u"mods"]) : game.listEntries(*list);
        const ListEntries wanted = game.listEntries(*wantedList);
        ListEntries changes;
        for (const QString& id : base.keys() + wanted.keys()) {
            if (base.value(id) != wanted.value(id))
                changes.insert(id, wanted.value(id));
        }
        const auto text = game.withEntries(*list, changes);
        return text ? std::optional(list->encode(toView(*text))) : std::nullopt;
    };
}

} // namespace mortise
