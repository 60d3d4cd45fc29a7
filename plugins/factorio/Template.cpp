#include "Template.h"

#include "JsonFile.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "edit/LuaText.h"

namespace mortise::factorio {
namespace {

/// The game loads only mods made for its own series, such as "2.0".
QString seriesOf(const Workspace& workspace)
{
    QString version = workspace.target ? workspace.target->engineVersion : QString();
    for (const ModPtr& mod : workspace.mods) {
        if (version.isEmpty() && mod->id == u"base")
            version = mod->version.text();
    }
    for (const ModPtr& mod : workspace.mods) {
        if (const Result<SourceText> info = version.isEmpty() ? workspace.files->readText(mod->manifest) : Failure{})
            version = JsonFile(*info).object[u"factorio_version"].toString();
    }
    return version.isEmpty() ? u"2.0"_s : version.section(u'.', 0, 1);
}

} // namespace

QString Template::newModsFolder(const ModFolder& root) const
{
    if (root.hasFile(u"mod-list.json"))
        return root.path;
    return root.files.read(root.path + u"/mods/mod-list.json"_s) ? root.path + u"/mods"_s : QString();
}

Result<ModTemplate::Contents> Template::newMod(const Workspace& workspace, const QString& id, const QString& name) const
{
    const auto json = [](const QString& text) { return QString::fromUtf8(jsonString(text)); };
    const QString info = uR"({
  "name": %1,
  "version": "0.1.0",
  "title": %2,
  "author": %3,
  "factorio_version": %4,
  "dependencies": ["base"]
}
)"_s.arg(json(id), json(name), json(Tr::tr("Your name")), json(seriesOf(workspace)));
    return Contents{
        {u"control.lua"_s, u"-- %1\n\nscript.on_init(function()\n  log(%2)\nend)\n"_s.arg(
                               Tr::tr("Factorio runs this file in each game. Prototypes go in data.lua, beside it."),
                               quotedString(Tr::tr("%1 has started.").arg(name)))},
        {u"info.json"_s, info}};
}

} // namespace mortise::factorio
