#include "Template.h"

#include "GameList.h"
#include "Manifest.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "base/Value.h"

namespace mortise::oxidizer {
namespace {

/// TOML and Rhai both read a JSON string.
QString quoted(const QString& text)
{
    std::string json;
    appendJsonString(json, text.toStdString());
    return toQString(json);
}

} // namespace

QString Template::newModsFolder(const ModFolder& root) const
{
    const QString mods = root.path + u"/mods"_s;
    return root.hasFile(gameListName) && root.files.list(mods) ? mods : QString();
}

Result<ModTemplate::Contents> Template::newMod(const Workspace&, const QString& id, const QString& name) const
{
    return Contents{{u"main.rhai"_s, u"// %1\n\nfn init() {\n    print(%2);\n}\n"_s.arg(
                                         Tr::tr("The game calls init when the mod starts."),
                                         quoted(Tr::tr("%1 has started.").arg(id)))},
                    {manifestName.toString(),
                     u"name = %1\n\n[oxidizer]\nscript = \"main.rhai\"\nversion = \"0.1.0\"\n"_s.arg(quoted(name))}};
}

} // namespace mortise::oxidizer
