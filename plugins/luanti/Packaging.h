#pragma once

#include "manage/pack/PackageFormat.h"

namespace mortise::luanti {

/// What ContentDB takes: a mod, a modpack or a game, in one folder.
class Packaging : public PackageFormat {
public:
    Result<PackageLayout> packageLayout(const Workspace& workspace, const Mod* mod) const override;
};

} // namespace mortise::luanti
