#pragma once

#include "Reports.h"
#include "runner/GameRun.h"

namespace mortise::factorio {

/// A run of the settings and data stages. Their state stays for the console, also after an error.
class StageRun final : public GameRun {
public:
    /// `plan` is that of the request's resolution.
    StageRun(const RunRequest& request, LoadPlan plan, std::function<QString()> gameData);

private:
    void launch() override;
    void shutDown() override { m_process.reset(); }
    bool isAlive() const override { return m_process && m_process->isRunning(); }
    Result<Value> evaluate(const QString& mod, std::string_view code) override;
    bool dependsOn(const QString& path) const override;
    QHash<QString, ModCost> costs() override { return m_costs; }

    void load(const LoadPlan& plan);
    void pass(std::span<const Record> records);
    void stop(const LoadPlan& plan, const content::LoadError& error);

    std::optional<LoadPlan> m_firstPlan;
    std::function<QString()> m_gameData;
    std::optional<StageProcess> m_process;
    QSet<QString> m_started;
    QHash<QString, ModCost> m_costs;
};

} // namespace mortise::factorio
