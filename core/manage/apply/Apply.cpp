#include "manage/apply/Apply.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/Diff.h"
#include "change/Fingerprint.h"
#include "change/History.h"
#include "games/Installations.h"
#include "manage/apply/ModsFolder.h"
#include "manage/profiles/Profiles.h"
#include "manage/proposals/Providers.h"
#include "platform/Disk.h"
#include "platform/Paths.h"

#include <QRegularExpression>

namespace mortise {
namespace {

using Kind = Effect::Kind;
using State = ModStatus::State;
using Match = Application::Match;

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

/// What a list is made to say. The rest of it is not recorded, as it may hold a password.
QJsonObject recordOf(const Workspace& workspace, const std::vector<ListedMod>& listed)
{
    QJsonObject record;
    for (const ListedMod& one : listed) {
        QJsonObject entry{{u"enabled"_s, one.enabled}};
        if (one.hasOtherCopies)
            entry.insert(u"copy", workspace.relativePath(one.mod->folder));
        record.insert(one.mod->id, entry);
    }
    return record;
}

/// The changed lines of a list, and of the others only those that name a mod, for the same reason.
QString listHunks(std::string_view before, std::string_view after)
{
    static const QRegularExpression context(uR"re(^ (?!\s*"?(name|id)"?\s*[:=]\s*"[^"]*",?\s*$).*\n)re"_s,
                                            QRegularExpression::MultilineOption);
    return diffHunks(before, after).remove(context);
}

/// What the game has changed in the entries that Mortise last wrote.
QString driftOf(const Workspace& workspace, const ModFormat& format, const SourceText& list, const QJsonObject& record,
                const std::vector<ListedMod>& listed)
{
    std::vector<ListedMod> recorded;
    for (const ListedMod& one : listed) {
        const QJsonValue entry = record[one.mod->id];
        const int copy = entry[u"copy"].isString()
                             ? workspace.modAt(platform::absolutePath(entry[u"copy"].toString(), workspace.root))
                             : -1;
        if (entry.isObject())
            recorded.push_back(
                {copy < 0 ? one.mod : workspace.mods[size_t(copy)].get(), entry[u"enabled"].toBool(), copy >= 0});
    }
    const auto written = format.writeGameList(list, recorded);
    return written ? listHunks(toView(*written), list.text()) : QString();
}

/// The ids that the player chose or disabled, and all that the enabled ones among them need.
QSet<QString> decidedMods(const Setup& setup)
{
    const Resolution& resolution = *setup.resolution;
    QSet<QString> decided;
    for (QStringList open = (setup.profile.chosen + setup.profile.dependencies).values(); !open.isEmpty();) {
        const ModIndex index = resolution.find(open.last());
        const bool isNew = !decided.contains(open.last());
        decided.insert(open.takeLast());
        if (!isNew || index < 0 || resolution.state(index) == State::Disabled)
            continue;
        for (const Dependency& dependency : resolution.mod(index).dependencies) {
            const bool isService = dependency.target == Dependency::Target::Service;
            const ModIndex needed = isService ? resolution.provider(dependency.name) : resolution.find(dependency.name);
            if (dependency.need == Dependency::Need::Required && needed >= 0)
                open.append(resolution.mod(needed).id);
        }
    }
    return decided + resolution.profile.disabled + setup.workspace().gameList.disabled;
}

/// Reads the world as it will be. Says what the new list turns on and off there, and refuses what would not load.
Result<> checkInWorld(const Workspace& workspace, const QString& list, const QByteArray& bytes,
                      Application& application)
{
    const auto world = openWorkspace({.root = parentFolder(list), .formats = workspace.formats});
    if (!world || !(*world)->isPlayable() || (*world)->target->gameFolder.isEmpty())
        return {};
    WorkspaceSource source{.root = (*world)->root, .formats = workspace.formats};
    const bool looksHere = std::ranges::any_of((*world)->target->folders, [&](const SearchedFolder& folder) {
        return isWithin(QFileInfo(workspace.root).canonicalFilePath(), disk::realLocation(folder.path)) ||
               isSameFolder(folder.path, workspace.root);
    });
    source.files = withBuffers(diskFiles(), {{list, bytes}});
    if (!looksHere && !workspace.isPlayable()) {
        source.libraries = {workspace.root};
        application.effects.push_back(
            {Kind::Warning, (*world)->target->name,
             Tr::tr("The game does not look for mods in %1. `mortise install` puts them where it does.")
                 .arg(workspace.root),
             true});
    }
    const auto next = openWorkspace(source);
    if (!next)
        return next.failure();
    const ResolutionPtr before = resolve(*world, (*world)->gameList);
    const ResolutionPtr after = resolve(*next, (*next)->gameList);
    for (const ModIndex index : after->refused()) {
        const ModIndex was = before->find(after->mod(index).id);
        if (was < 0 || before->state(was) != State::Refused)
            return Failure{Tr::tr("'%1' would not load in '%2', whose game is %3. %4 Nothing was written.")
                               .arg(after->mod(index).id, (*next)->target->name, (*next)->target->gameTitle,
                                    after->status[size_t(index)].refusal->reason)};
    }
    // The world's own verdict counts, as it knows its game.
    std::erase_if(application.effects, [](const Effect& effect) { return effect.kind == Kind::Stuck; });
    for (const Effect& effect : effectsOf(*before, {after}, {})) {
        if (effect.kind == Kind::Enable || effect.kind == Kind::Disable)
            application.effects.push_back({effect.kind, effect.subject});
    }
    return {};
}

Result<> writeList(const Setup& setup, const ModFormat& format, const QString& path, Application& application)
{
    const Resolution& resolution = *setup.resolution;
    const Workspace& workspace = setup.workspace();
    if (workspace.isPlayable() && isSameFolder(path, workspace.target->list))
        return writeGameList(workspace, resolution.profile, application.change);

    std::deque<Mod> builtIns;
    std::vector<ListedMod> listed = listedMods(resolution, format, builtIns);
    if (!workspace.isPlayable()) {
        const QSet<QString> decided = decidedMods(setup);
        std::erase_if(listed, [&](const ListedMod& one) { return !decided.contains(one.mod->id); });
    }
    for (const ListedMod& one : listed) {
        if (!one.enabled && one.mod->isAlwaysOn)
            application.addDifference(Match::OtherMods, one.mod->id,
                                      Tr::tr("The game always loads it: %1 cannot turn it off.").arg(fileName(path)));
        // It stays enabled, as the game may have mods that the workspace does not know.
        const ModIndex index = resolution.find(one.mod->id);
        if (index >= 0 && resolution.state(index) == State::Refused)
            application.effects.push_back(
                {Kind::Stuck, one.mod->id, resolution.status[size_t(index)].refusal->reason, true});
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
    if (auto loads = checkInWorld(workspace, path, list->encode(toView(*text)), application); !loads)
        return loads;
    const StateFile record = readRecord(workspace.root, path);
    if (const QString diff = listHunks(list->text(), toView(*text)); !diff.isEmpty()) {
        application.listDiff += u"--- %1\n+++ %1\n"_s.arg(path) + diff;
        // A record of release 0.1.0 tells only whether anything changed.
        const QJsonValue whole = record.json[u"fingerprint"];
        if (seen && whole.isString() && whole != QString::fromLatin1(fingerprintOf(toQString(list->text()).toUtf8())))
            application.drift += listHunks(toView(*text), list->text());
        else if (seen)
            application.drift += driftOf(workspace, format, *list, record.json[u"list"].toObject(), listed);
    }
    Change change;
    Result<> done = change.write(path, seen, list->encode(toView(*text)));
    if (done)
        done = writeRecord(record, path, u"list"_s, recordOf(workspace, listed), change);
    change.restrictLike(path);
    application.change.append(std::move(change));
    return done;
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
void predictGame(const Resolution& resolution, const std::vector<ModPtr>& found, Application& application)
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
        const QString& bound = resolution.mod(resolution.provider(service)).id;
        const QString sentence =
            Tr::tr("The game will choose among %1, as all of them will be there. Your profile binds '%2'.")
                .arg(listOfNames(ids), bound);
        if (predicted->mod(binding.provider).id == bound)
            application.effects.push_back({Kind::Warning, service, sentence, true});
        else
            application.addDifference(Match::OtherMods, service, sentence);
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
    ModsFolder folder(workspace.root, target, record.json[u"mods"].toObject());
    if (auto filled = folder.fill(mods, application); !filled)
        return filled;
    const auto there = openWorkspace({.root = target, .formats = workspace.formats});
    for (const ModPtr& mod : there ? (*there)->mods : std::vector<ModPtr>()) {
        if (!folder.isLeftBehind(*mod) || !mod->format->traits().gameListName.isEmpty())
            continue;
        mods.push_back(mod);
        const ModIndex own = resolution.find(mod->id);
        const QString place = (*there)->relativePath(mod->folder);
        if (own >= 0 && resolution.state(own) == State::Disabled)
            application.addDifference(
                Match::OtherMods, mod->id,
                Tr::tr("It is disabled, but the game has its own copy in '%1'. Move that away.").arg(place));
        else if (own >= 0 && isCopied(own))
            application.addDifference(Match::OtherMods, mod->id,
                                      Tr::tr("The game has its own copy in '%1'. Move that away.").arg(place));
    }
    predictGame(resolution, mods, application);
    return writeRecord(record, target, u"mods"_s, folder.record(), application.change);
}

} // namespace

void Application::addDifference(Match kind, const QString& subject, const QString& detail)
{
    match = std::max(match, kind);
    effects.push_back({Kind::Differs, subject, detail, true});
}

Result<> Application::checkMatch() const
{
    QStringList lines{Tr::tr("The game does not match the profile.")};
    for (const Effect& effect : effects) {
        if (effect.kind == Kind::Differs)
            lines.append(u"%1: %2"_s.arg(effect.subject, effect.detail));
    }
    return match == Match::Same ? Result<>() : Failure{lines.join(u"\n  ")};
}

std::vector<ListedMod> listedMods(const Resolution& resolution, const ModFormat& format, std::deque<Mod>& builtIns)
{
    const Workspace& workspace = *resolution.workspace;
    QHash<QString, int> copies;
    for (const ModPtr& mod : workspace.mods)
        ++copies[mod->id];
    std::vector<ListedMod> listed;
    for (ModIndex index = 0; index < ModIndex(workspace.mods.size()); ++index) {
        const Mod& mod = resolution.mod(index);
        if (mod.format == &format && resolution.state(index) != State::Shadowed)
            listed.push_back(
                {&mod, resolution.state(index) != State::Disabled, copies.value(mod.id) > 1, workspace.target.get()});
    }
    const QSet<QString> mentioned = resolution.profile.disabled + workspace.gameList.disabled;
    for (const QString& id : format.traits().load.builtInMods.keys()) {
        if (resolution.find(id) < 0 && mentioned.contains(id))
            listed.push_back({&builtIns.emplace_back(Mod{.id = id}), !resolution.profile.disabled.contains(id)});
    }
    return listed;
}

Result<Application> applying(const Setup& setup, const QString& targetPath)
{
    const ResolutionPtr& resolution = setup.resolution;
    const QString target = platform::absolutePath(targetPath);
    const Workspace& workspace = *resolution->workspace;
    if (const auto readable = checkGameList(workspace); !readable)
        return readable.failure();
    std::vector<const ModFormat*> formats = formatsOf(workspace, Mod::Origin::Workspace);
    // A world may have no mods of its own, and only list those of its library folders.
    if (formats.empty() && workspace.target)
        formats = {workspace.target->format};
    if (formats.empty())
        formats = formatsOf(workspace, Mod::Origin::Library);
    const auto named = std::ranges::find(formats, fileName(target),
                                         [](const ModFormat* format) { return format->traits().gameListName; });

    Application application{Change(Tr::tr("Apply the profile to %1").arg(target))};
    Result<> done;
    if (named != formats.end()) {
        done = writeList(setup, **named, target, application);
    } else {
        const auto hasList = [](const ModFormat* format) { return !format->traits().gameListName.isEmpty(); };
        if (formats.empty() || !std::ranges::all_of(formats, hasList))
            done = fillFolder(*resolution, target, application);
        else if (!QFileInfo(target).isDir())
            done = Failure{
                Tr::tr("%1 is not a folder that could hold %2.").arg(target, formats.front()->traits().gameListName)};
        for (const ModFormat* format : formats) {
            if (done && hasList(format))
                done = writeList(setup, *format, listFor(target, *format), application);
        }
    }
    return done ? Result<Application>(std::move(application)) : done.failure();
}

Result<> dropStoredLists(const QString& root)
{
    const auto withoutText = [](const QByteArray& bytes) {
        QJsonObject json = QJsonDocument::fromJson(bytes).object();
        if (!json.contains(u"text"))
            return bytes;
        json.insert(u"fingerprint", QString::fromLatin1(fingerprintOf(json.take(u"text").toString().toUtf8())));
        return QJsonDocument(json).toJson();
    };
    for (const QFileInfo& file :
         QDir(recordsFolder(root)).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const StateFile record = StateFile::read(file.filePath());
        if (record.state != StateFile::State::Fine || !record.json.contains(u"text"))
            continue;
        if (auto rewritten = History(root).rewriteAllVersions(record.path, withoutText); !rewritten)
            return rewritten;
    }
    return {};
}

QString lastApplyTarget(const QString& root)
{
    const QFileInfoList records = QDir(recordsFolder(root)).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time);
    return records.isEmpty() ? QString() : StateFile::read(records.first().filePath()).json.value(u"target").toString();
}

} // namespace mortise
