#include "manage/apply/Apply.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/Diff.h"
#include "change/Fingerprint.h"
#include "change/History.h"
#include "manage/apply/ModsFolder.h"
#include "manage/profiles/StateFile.h"
#include "manage/proposals/Providers.h"
#include "platform/Disk.h"

namespace mortise {
namespace {

using Kind = Effect::Kind;
using State = ModStatus::State;

QString recordsFolder(const QString& root)
{
    return stateFolder(root) + u"/applied"_s;
}

/// What Mortise last wrote to one target.
StateFile readRecord(const QString& root, const QString& target)
{
    const QString realPath =
        QFileInfo(target).exists() ? QFileInfo(target).canonicalFilePath() : disk::realLocation(target);
    return StateFile::read(
        u"%1/%2.json"_s.arg(recordsFolder(root), QString::fromLatin1(fingerprintOf(realPath.toUtf8()).right(16))));
}

Result<> writeRecord(const StateFile& record, const QString& target, const QString& key, const QJsonValue& value,
                     Change& change)
{
    if (record.state == StateFile::State::Newer)
        return record.usable();
    return change.write(record.path, record.bytes, record.bytesFor({{u"target"_s, target}, {key, value}}));
}

Result<> writeList(const Resolution& resolution, const ModFormat& format, const QString& path, Application& application)
{
    const Workspace& workspace = *resolution.workspace;
    QHash<QString, int> copies;
    for (const ModPtr& mod : workspace.mods)
        ++copies[mod->id];
    std::vector<ListedMod> listed;
    for (ModIndex index = 0; index < ModIndex(workspace.mods.size()); ++index) {
        const Mod& mod = resolution.mod(index);
        if (mod.format != &format || resolution.state(index) == State::Shadowed)
            continue;
        listed.push_back({&mod, resolution.state(index) != State::Disabled, copies.value(mod.id) > 1});
        // It stays enabled, as the game may have mods that the workspace does not know.
        if (const auto& refusal = resolution.status[size_t(index)].refusal)
            application.effects.push_back({Kind::Stuck, mod.id, refusal->reason, true});
    }
    std::deque<Mod> builtIns;
    const QSet<QString> mentioned = resolution.profile.disabled + workspace.gameList.disabled;
    for (const QString& id : format.traits().load.builtInMods.keys()) {
        if (resolution.find(id) < 0 && mentioned.contains(id))
            listed.push_back({&builtIns.emplace_back(Mod{.id = id}), !resolution.profile.disabled.contains(id)});
    }

    std::optional<QByteArray> seen;
    if (QFileInfo::exists(path)) {
        const auto bytes = diskFiles()->read(path);
        if (!bytes)
            return bytes.failure();
        seen = *bytes;
    } else {
        application.effects.push_back(
            {Kind::Warning, fileName(path),
             Tr::tr("There is none in %1, so a new one is made. Check that the game looks there.")
                 .arg(parentFolder(path)),
             true});
    }
    const auto list = decodeText(path, seen.value_or(QByteArray()));
    const auto text = list ? format.writeGameList(*list, listed) : list.failure();
    if (!text)
        return text.failure();
    const StateFile record = readRecord(workspace.root, path);
    if (const QString diff = diffHunks(list->text(), toView(*text)); !diff.isEmpty()) {
        application.listDiff += u"--- %1\n+++ %1\n"_s.arg(path) + diff;
        if (seen && record.state == StateFile::State::Fine)
            application.drift +=
                diffHunks(toView(record.json[u"text"].toString().toUtf8()), toView(toQString(list->text()).toUtf8()));
    }
    const auto written = application.change.write(path, seen, list->encode(toView(*text)));
    return written ? writeRecord(record, path, u"text"_s, QString::fromUtf8(*text), application.change) : written;
}

std::vector<const ModFormat*> formatsOf(const Workspace& workspace, Mod::Origin origin)
{
    std::vector<const ModFormat*> formats;
    std::ranges::copy_if(workspace.formats, std::back_inserter(formats), [&](const ModFormat* format) {
        return std::ranges::any_of(workspace.mods,
                                   [&](const ModPtr& mod) { return mod->format == format && mod->origin == origin; });
    });
    return formats;
}

/// A game keeps its list in its mods folder, or beside it.
QString listFor(const QString& folder, const ModFormat& format)
{
    const QString inside = folder + u'/' + format.traits().gameListName;
    const QString beside = parentFolder(folder) + u'/' + format.traits().gameListName;
    return !QFileInfo::exists(inside) && QFileInfo::exists(beside) ? beside : inside;
}

/// The game has no profile. So this resolves what it will find, and says where it binds another provider.
void predictGame(const Resolution& resolution, const std::vector<ModPtr>& found, std::vector<Effect>& effects)
{
    auto game = std::make_shared<Workspace>(*resolution.workspace);
    std::erase_if(game->mods, [](const ModPtr& mod) { return mod->origin == Mod::Origin::Workspace; });
    game->mods.insert(game->mods.begin(), found.begin(), found.end());
    const ResolutionPtr predicted = resolve(game, {});
    for (const auto& [service, binding] : predicted->bindings.asKeyValueRange()) {
        if (binding.candidates.size() < 2 || resolution.provider(service) < 0)
            continue;
        QStringList ids;
        for (const ModIndex candidate : binding.candidates)
            ids.append(predicted->mod(candidate).id);
        effects.push_back(
            {Kind::Warning, service,
             Tr::tr("The game will choose among %1, as all of them will be there. Your profile binds '%2'.")
                 .arg(listOfNames(ids), resolution.mod(resolution.provider(service)).id),
             true});
    }
}

Result<> fillFolder(const Resolution& resolution, const QString& target, Application& application)
{
    const Workspace& workspace = *resolution.workspace;
    const QString realTarget = parentFolder(disk::realLocation(target + u"/x"_s));
    const QString realRoot = QDir(workspace.root).canonicalPath();
    if (isWithin(realTarget, realRoot) || isWithin(realRoot, realTarget))
        return Failure{Tr::tr("The game's mods folder and the workspace must be apart, and neither inside the other.")};
    if (QFileInfo(target).isFile())
        return Failure{Tr::tr("%1 is not a folder.").arg(target)};

    const auto isCopied = [&](ModIndex index) {
        const Mod& mod = resolution.mod(index);
        return mod.origin == Mod::Origin::Workspace && mod.format->traits().gameListName.isEmpty();
    };
    const std::vector<ModIndex> idleList = idleRivals(resolution);
    const QSet<ModIndex> idle(idleList.begin(), idleList.end());
    std::vector<ModPtr> mods;
    for (const ModIndex index : resolution.order) {
        if (isCopied(index) && idle.contains(index))
            application.effects.push_back({Kind::Note, resolution.mod(index).id,
                                           Tr::tr("It is left out, so that the game does not pick it as a provider.")});
        else if (isCopied(index))
            mods.push_back(workspace.mods[size_t(index)]);
    }
    for (const ModIndex index : resolution.refused()) {
        if (isCopied(index))
            application.effects.push_back(
                {Kind::Stuck, resolution.mod(index).id,
                 Tr::tr("It is left out. %1").arg(resolution.status[size_t(index)].refusal->reason), true});
    }

    const StateFile record = readRecord(workspace.root, target);
    if (auto usable = record.usable(); !usable)
        return usable;
    ModsFolder folder(target, record.json[u"mods"].toObject());
    if (auto filled = folder.fill(mods, application.change, application.effects); !filled)
        return filled;
    if (const auto there = openWorkspace({.root = target, .formats = workspace.formats}))
        std::ranges::copy_if((*there)->mods, std::back_inserter(mods),
                             [&](const ModPtr& mod) { return folder.isForeign(*mod); });
    predictGame(resolution, mods, application.effects);
    return writeRecord(record, target, u"mods"_s, folder.record(), application.change);
}

} // namespace

Result<Application> applying(const ResolutionPtr& resolution, const QString& targetPath)
{
    const QString target = QDir::cleanPath(QDir().absoluteFilePath(targetPath));
    const Workspace& workspace = *resolution->workspace;
    std::vector<const ModFormat*> formats = formatsOf(workspace, Mod::Origin::Workspace);
    // A world may have no mods of its own, and only list those of its library folders.
    if (formats.empty())
        formats = formatsOf(workspace, Mod::Origin::Library);
    const auto named = std::ranges::find(formats, fileName(target),
                                         [](const ModFormat* format) { return format->traits().gameListName; });

    Application application{Change(Tr::tr("Apply the profile to %1").arg(target))};
    Result<> done;
    if (named != formats.end()) {
        done = writeList(*resolution, **named, target, application);
    } else {
        const auto hasList = [](const ModFormat* format) { return !format->traits().gameListName.isEmpty(); };
        if (formats.empty() || !std::ranges::all_of(formats, hasList))
            done = fillFolder(*resolution, target, application);
        else if (!QFileInfo(target).isDir())
            done = Failure{
                Tr::tr("%1 is not a folder that could hold %2.").arg(target, formats.front()->traits().gameListName)};
        for (const ModFormat* format : formats) {
            if (done && hasList(format))
                done = writeList(*resolution, *format, listFor(target, *format), application);
        }
    }
    return done ? Result<Application>(std::move(application)) : done.failure();
}

QString lastApplyTarget(const QString& root)
{
    const QFileInfoList records = QDir(recordsFolder(root)).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time);
    return records.isEmpty() ? QString() : StateFile::read(records.first().filePath()).json.value(u"target").toString();
}

} // namespace mortise
