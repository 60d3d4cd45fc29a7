#include "WorldList.h"

#include "Conf.h"
#include "Placing.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Change.h"

#include <QFileInfo>

namespace mortise::luanti {

Result<> readWorld(const Workspace& workspace, const ModFormat& luanti, Profile& profile)
{
    const QString path = workspace.root + u"/world.mt"_s;
    if (!QFileInfo::exists(path))
        return {};
    const auto source = workspace.files->readText(path);
    if (!source)
        return source.failure();
    const Conf world(*source);

    Result<> understood;
    QSet<QString> addOns;
    QSet<QString> enabled;
    QHash<QString, const Mod*> builtIn;
    for (const ModPtr& mod : workspace.mods) {
        if (mod->format != &luanti)
            continue;
        const QString setting = world.value("load_mod_" + mod->id.toStdString());
        if (!isAddOn(*mod)) {
            if (const Mod*& best = builtIn[mod->id]; !best || mod->rank > best->rank)
                best = mod.get();
        } else if (QStringList{u"true"_s, u"yes"_s, u"y"_s}.contains(setting.toLower()) || setting.toInt() != 0) {
            enabled.insert(mod->id);
        } else if (setting.contains(u'/') && setting == worldPath(*mod)) {
            enabled.insert(mod->id);
            profile.copies.insert(mod->id, workspace.relativePath(mod->folder));
        } else {
            addOns.insert(mod->id);
            if (!setting.contains(u'/') &&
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

Result<QByteArray> writeWorld(const SourceText& world, const std::vector<ListedMod>& mods)
{
    const Conf conf(world);
    std::vector<TextEdit> edits;
    QByteArrayList added;
    for (const ListedMod& listed : mods) {
        const Mod& mod = *listed.mod;
        const QByteArray key = "load_mod_" + mod.id.toUtf8();
        const std::optional<Span> written = conf.find(toView(key));
        // A game's or a world's mod always loads. Its line only keeps an add-on of the same name off.
        const bool isOn = listed.enabled && isAddOn(mod);
        if (mod.manifestFault() && !written)
            continue;
        // A path to this very copy can stay. Its first part names a folder of mods, which only the engine knows.
        const bool namesThisCopy = conf.value(toView(key)).section(u'/', 1) == worldPath(mod).section(u'/', 1);
        if (isOn && namesThisCopy && !listed.hasOtherCopies)
            continue;
        const QByteArray value = !isOn ? "false" : listed.hasOtherCopies ? worldPath(mod).toUtf8() : "true";
        if (written)
            edits.push_back({world.path(), *written, value});
        else if (isAddOn(mod))
            added.append(key + " = " + value);
    }
    std::ranges::sort(added);
    if (!added.isEmpty())
        edits.push_back(world.appendLine(added.join('\n')));
    return applyEdits(world, edits);
}

} // namespace mortise::luanti
