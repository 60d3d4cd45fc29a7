#pragma once

#include "manage/pack/PackageFormat.h"

namespace mortise::factorio {

/// What the game and its mod portal take: name_version.zip, with the mod in one folder.
class Packaging : public PackageFormat {
public:
    Result<PackageLayout> packageLayout(const Workspace& workspace, const Mod* mod) const override;
};

} // namespace mortise::factorio
