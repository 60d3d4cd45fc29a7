#include "Packaging.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::factorio {

Result<PackageLayout> Packaging::packageLayout(const Workspace& workspace, const Mod* mod) const
{
    if (!mod)
        return Failure{Tr::tr("'%1' is not one mod. Name the mod to pack.").arg(workspace.root)};
    const QString name = mod->id + u'_' + mod->version.text();
    return PackageLayout{mod->folder, name + u".zip"_s, name};
}

} // namespace mortise::factorio
