#pragma once

#include "content/Stack.h"
#include "runtime/RunOptions.h"

#include <QJsonObject>

namespace mortise::factorio {

/// Which mods the stage program is to load, in the terms of StageProtocol.h.
class LoadPlan {
public:
    /// The setups share one workspace. Where that lacks the game's own mods, those of the game in `gameData` are added:
    /// `core`, `base`, and the expansions that a setup requires. Fails if they are nowhere.
    static Result<LoadPlan> make(const std::vector<ResolutionPtr>& setups, const std::function<QString()>& gameData);

    /// The first line of input, apart from the time limit and the records that are wanted.
    QJsonObject setupLine(const RunLimits& limits) const;
    QJsonObject loadCommand(size_t setup) const;
    QStringList order(size_t setup) const;
    bool isBuiltIn(const QString& id) const;

    /// The `file` and `line` of a reply, with the file below its mod's folder.
    StackFrame frameAt(ValueView place) const;
    /// The file of such a frame, as a record names it.
    QString shownFile(const StackFrame& frame) const;

private:
    void add(const Resolution& setup);
    const Mod& mod(ModIndex index) const { return *m_workspace->mods[size_t(index)]; }

    WorkspacePtr m_workspace;
    QJsonObject m_stored;
    std::vector<ModIndex> m_mods;
    /// Indexes into `m_mods`.
    std::vector<std::vector<int>> m_orders;
    /// By their numbers.
    std::vector<StackFrame> m_files{1};
};

} // namespace mortise::factorio
