#include "Packaging.h"

#include "Conf.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QFileInfo>

namespace mortise::luanti {

Result<PackageLayout> Packaging::packageLayout(const Workspace& workspace, const Mod* mod) const
{
    const QString folder = mod ? mod->folder : workspace.root;
    const auto has = [&](QStringView name) { return QFileInfo::exists(folder + u'/' + name.toString()); };
    if (!mod && !has(u"modpack.conf") && !has(u"modpack.txt") && !has(u"game.conf"))
        return Failure{Tr::tr("'%1' is not a mod, a modpack or a game. Name the mod to pack.").arg(folder)};
    QString name = mod ? mod->id : fileName(folder);
    if (const auto source = workspace.files->readText(folder + u"/modpack.conf"_s);
        source && Conf(*source).find("name"))
        name = Conf(*source).value("name");
    return PackageLayout{folder, name + u".zip"_s, name, {u".cdb.json"_s}};
}

} // namespace mortise::luanti
