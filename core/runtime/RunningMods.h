#pragma once

#include "runtime/LoadedMod.h"

namespace mortise {

/// Keeps the loaded mods in step with a resolution, as the workspace changes.
class RunningMods {
public:
    explicit RunningMods(RunContext& run) : m_run(run) {}
    ~RunningMods();
    Q_DISABLE_COPY_MOVE(RunningMods)

    /// The game's stubs come first.
    const std::vector<LoadedMod*>& order() const { return m_order; }
    /// In the order of the `frame` callbacks.
    const std::vector<std::pair<LoadedMod*, HostedCode*>>& frameOrder() const { return m_frameOrder; }
    LoadedMod* find(const QString& id) const;

    void start(ResolutionPtr resolution);
    /// Reads `paths` again and follows what changed. `coldMod`, if any, is reloaded cold.
    /// Fails with the first fault that kept old code in place.
    Result<> refresh(QStringList paths, const QString& coldMod = {});

private:
    Result<ResolutionPtr> reread(const QStringList& paths) const;
    Result<> holdBackBrokenMods(const Resolution& next, QStringList& paths);
    QStringList takeHeldBack(const QStringList& paths);
    void follow(ResolutionPtr next);
    ModPtr snapshotOf(const LoadedMod& loaded) const;
    void declare(Member& member, ModIndex index) const;
    QSet<QString> bindServices(const Resolution* previous);
    MaybeFault unmetRequirement(const LoadedMod& loaded) const;
    void startWaiting();

    RunContext& m_run;
    std::map<QString, LoadedMod> m_mods;
    std::vector<LoadedMod*> m_order;
    std::vector<std::pair<LoadedMod*, HostedCode*>> m_frameOrder;
    ModPtr m_stubs;
    /// Changes that would leave a running mod's manifest or contract unusable. They wait for that mod's next.
    QStringList m_heldBack;
    /// Refused only because something that they require failed to start.
    QSet<QString> m_blocked;
};

} // namespace mortise
