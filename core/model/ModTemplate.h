#pragma once

#include "model/Workspace.h"

namespace mortise {

/// How a new mod starts. A game's ModFormat implements this too.
class ModTemplate {
public:
    /// Names and contents, the one to start in first.
    using Contents = std::vector<std::pair<QString, QString>>;

    virtual ~ModTemplate() = default;

    /// Where a new mod belongs, if `root` shows by its own files that it is this game's. Otherwise empty.
    virtual QString newModsFolder(const ModFolder& /*root*/) const { return {}; }
    /// A mod that checks cleanly and loads. `id` has only letters, digits, `_` and `-`, and `name` is one line.
    virtual Result<Contents> newMod(const Workspace& workspace, const QString& id, const QString& name) const = 0;
};

} // namespace mortise
