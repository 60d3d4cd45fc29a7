#include "Loading.h"

#include "StageRun.h"
#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::factorio {

std::function<QString()> Loading::gameData() const
{
    return [this] { return m_game.gameMods(u"factorio"_s); };
}

Result<std::unique_ptr<ActiveRun>> Loading::createRun(const RunRequest& request) const
{
    Result<LoadPlan> plan = LoadPlan::make({request.resolution}, gameData());
    if (!plan)
        return plan.failure();
    return std::unique_ptr<ActiveRun>(std::make_unique<StageRun>(request, std::move(*plan), gameData()));
}

Result<std::vector<content::LoadReport>> Loading::loadContent(const content::LoadRequest& request) const
{
    const Result<LoadPlan> plan = LoadPlan::make(request.setups, gameData());
    if (!plan)
        return plan.failure();
    QJsonObject setupLine = plan->setupLine({});
    setupLine.insert(u"seconds", double(request.timeLimit.count()));
    setupLine.insert(u"perLoad", true);

    std::vector<content::LoadReport> reports;
    std::optional<StageProcess> process;
    for (size_t setup = 0; setup < request.setups.size(); ++setup) {
        // A load that ends the program must not take the later ones with it.
        if (!process || !process->isRunning()) {
            if (const Result<> started = process.emplace().start(setupLine); !started)
                return started.failure();
        }
        QJsonObject command = plan->loadCommand(setup);
        command.insert(u"entries", request.tracking >= content::Tracking::Names);
        QSet<QString> begun;
        const auto follow = [&](std::span<const Record> records) {
            for (const Record& start : records) {
                begun.insert(toQString(start.mod));
                request.progress(int(setup), toQString(start.mod));
            }
        };
        const Result<Value> reply = process->ask(command, follow, request.cancellation);
        if (!reply && request.cancellation.requested())
            return reply.failure();
        content::LoadReport& report = reports.emplace_back(readReport(*plan, reply, *process));
        report.order = plan->order(setup);
        if (!report.errors.empty())
            report.order.removeIf([&](const QString& id) { return !begun.contains(id); });
        request.progress(int(setup) + 1, {});
    }
    return reports;
}

bool Loading::startsWithout(const Mod& mod) const
{
    return mod.id != u"core" && mod.id != u"base";
}

QString Loading::caveat() const
{
    return Tr::tr(
        "Factorio itself also checks each prototype's fields and files, and runs control.lua. Mortise does not.");
}

} // namespace mortise::factorio
