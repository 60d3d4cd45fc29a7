#include "Template.h"

#include "Manifest.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "edit/LuaText.h"

namespace mortise::luanti {

QString Template::newModsFolder(const ModFolder& root) const
{
    if (root.hasFile(u"game.conf"))
        return root.path + u"/mods"_s;
    if (root.hasFile(u"world.mt"))
        return root.path + u"/worldmods"_s;
    return root.hasFile(u"modpack.conf") || root.hasFile(u"modpack.txt") ? root.path : QString();
}

Result<ModTemplate::Contents> Template::newMod(const Workspace&, const QString& id, const QString& name) const
{
    if (!isModName(id))
        return Failure{Tr::tr("No mod can be called '%1', as names have only a to z, digits and '_'.").arg(id)};
    // Three quotes would start a value of several lines.
    const QString title = name.startsWith(uR"(""")") ? id : name;
    return Contents{
        {u"init.lua"_s,
         u"-- %1\n\ncore.register_on_mods_loaded(function()\n\tcore.log(\"action\", %2)\nend)\n"_s.arg(
             Tr::tr(
                 "Luanti runs this file when a world starts. List the mods that it uses under 'depends' in mod.conf."),
             quotedString(Tr::tr("%1 has started.").arg(name)))},
        {u"mod.conf"_s, u"name = %1\ntitle = %2\n"_s.arg(id, title)}};
}

} // namespace mortise::luanti
