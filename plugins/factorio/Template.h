#pragma once

#include "model/ModTemplate.h"

namespace mortise::factorio {

class Template : public ModTemplate {
public:
    QString newModsFolder(const ModFolder& root) const override;
    Result<Contents> newMod(const Workspace& workspace, const QString& id, const QString& name) const override;
};

} // namespace mortise::factorio
