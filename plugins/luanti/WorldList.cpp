#include "WorldList.h"

#include "Placing.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Change.h"

#include <QFileInfo>

namespace mortise::luanti {
namespace {

constexpr std::string_view keyPrefix = "load_mod_";

std::string keyOf(const QString& id)
{
    return std::string(keyPrefix) + id.toStdString();
}

} // namespace

bool turnsOn(const Conf& world, const Mod& mod, const Target* target)
{
    const QString setting = world.value(keyOf(mod.id));
    return isYes(setting) || setting == worldPath(mod, target);
}

Result<> readWorld(const Workspace& workspace, const ModFormat& luanti, Profile& profile)
{
    const QString path = workspace.root + u"/world.mt"_s;
    if (!QFileInfo::exists(path))
        return {};
    const auto source = workspace.files->readText(path);
    if (!source)
        return source.failure();
    const Conf world(*source);

    const Target* const target = workspace.target.get();
    const bool takesAddOns =
        !target || std::ranges::count(target->folders, SearchedFolder::Role::AddOns, &SearchedFolder::role) > 0;

    Result<> understood;
    QSet<QString> addOns;
    QSet<QString> enabled;
    QHash<QString, const Mod*> builtIn;
    for (const ModPtr& mod : workspace.mods) {
        if (mod->format != &luanti)
            continue;
        const QString setting = world.value(keyOf(mod->id));
        if (!isAddOn(*mod)) {
            if (const Mod*& best = builtIn[mod->id];
                mod->unsearchedFolder.isEmpty() && (!best || mod->rank > best->rank))
                best = mod.get();
        } else if (takesAddOns && turnsOn(world, *mod, target)) {
            enabled.insert(mod->id);
            if (!isYes(setting))
                profile.copies.insert(mod->id, workspace.relativePath(mod->folder));
        } else {
            addOns.insert(mod->id);
            if (takesAddOns && !setting.contains(u'/') &&
                !QStringList{{}, u"false"_s, u"no"_s, u"n"_s, u"0"_s, u"nil"_s}.contains(setting.toLower()))
                understood = Failure{
                    Tr::tr("In world.mt, load_mod_%1 is %2, which Luanti takes for false. Write true, false or a path.")
                        .arg(mod->id, setting)};
        }
    }
    // An add-on that is off leaves the game's or the world's mod of that name on.
    for (const QString& id : addOns.subtract(enabled)) {
        if (const Mod* other = builtIn.value(id))
            profile.copies.insert(id, workspace.relativePath(other->folder));
        else
            profile.disabled.insert(id);
    }
    return understood;
}

ListEntries worldEntries(const SourceText& world)
{
    const Conf conf(world);
    ListEntries entries;
    for (const Span span : conf.keys()) {
        if (const std::string_view key = world.text(span); key.starts_with(keyPrefix))
            entries.insert(toQString(key.substr(keyPrefix.size())), conf.value(key));
    }
    return entries;
}

Result<QByteArray> withWorldEntries(const SourceText& world, const ListEntries& entries)
{
    const Conf conf(world);
    std::vector<TextEdit> edits;
    QByteArrayList added;
    for (const auto& [id, setting] : entries.asKeyValueRange()) {
        if (const std::optional<Span> written = conf.find(keyOf(id)))
            edits.push_back({world.path(), *written, setting.isEmpty() ? "false" : setting.toUtf8()});
        else if (!setting.isEmpty())
            added.append(QByteArray::fromStdString(keyOf(id)) + " = " + setting.toUtf8());
    }
    if (!added.isEmpty())
        edits.push_back(world.appendLine(added.join('\n')));
    return applyEdits(world, edits);
}

Result<QByteArray> writeWorld(const SourceText& world, const std::vector<ListedMod>& mods)
{
    const Conf conf(world);
    ListEntries entries;
    for (const ListedMod& listed : mods) {
        const Mod& mod = *listed.mod;
        const bool isWritten = conf.find(keyOf(mod.id)).has_value();
        if (!isWritten && (mod.manifestFault() || !isAddOn(mod)))
            continue;
        // A game's or a world's mod always loads. Its line only keeps an add-on of the same name off.
        if (!listed.enabled || !isAddOn(mod)) {
            entries.insert(mod.id, u"false"_s);
            continue;
        }
        const QString path = worldPath(mod, listed.target);
        if (path.contains(u'\n') || path.contains(u'\r'))
            return Failure{
                Tr::tr("The folder of '%1' has a line break in its name, which world.mt cannot hold.").arg(mod.id)};
        if (listed.hasOtherCopies || !turnsOn(conf, mod, listed.target))
            entries.insert(mod.id, listed.hasOtherCopies ? path : u"true"_s);
    }
    return withWorldEntries(world, entries);
}

} // namespace mortise::luanti
