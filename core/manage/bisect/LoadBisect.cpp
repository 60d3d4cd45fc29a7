#include "manage/bisect/LoadBisect.h"

#include "content/Survey.h"

namespace mortise {
namespace {

struct LoadFault {
    /// Equal for the same fault in two loads, whose messages may differ in an address or the like.
    QString identity;
    QString text;
};

std::vector<LoadFault> faultsOf(const content::LoadReport& report)
{
    std::vector<LoadFault> faults;
    for (const content::LoadError& error : report.errors) {
        const StackFrame* place = error.place();
        faults.push_back({error.mod + (place ? place->file + QString::number(place->line) : QString()),
                          error.headline() + u' ' + error.summary()});
    }
    for (const content::UnknownName& unknown : report.unknownNames) {
        if (unknown.stopsGame)
            faults.push_back({unknown.name + u' ' + unknown.userName, unknown.summary()});
    }
    return faults;
}

} // namespace

Result<LoadSearch> bisectByLoading(const Resolution& resolution,
                                   const std::function<void(const Bisect&, Bisect::Verdict)>& judged,
                                   const Cancellation& cancellation)
{
    Bisect bisect(resolution);
    std::optional<LoadFault> sought;
    while (!bisect.isDone()) {
        const auto reports = content::load({.setups = {content::withOnly(resolution, bisect.trialMods())},
                                            .tracking = content::Tracking::Start,
                                            .cancellation = cancellation});
        if (!reports)
            return reports.failure();
        const std::vector<LoadFault> faults = faultsOf(reports->front());
        if (!sought && !faults.empty())
            sought = faults.front();
        // With mods left out, another may fail for want of one that it does not declare. That is a different fault.
        const bool shows = sought && std::ranges::count(faults, sought->identity, &LoadFault::identity) > 0;
        const Bisect::Verdict verdict = shows ? Bisect::Verdict::Bad : Bisect::Verdict::Good;
        judged(bisect, verdict);
        bisect.record(verdict);
    }
    return LoadSearch{bisect, sought ? sought->text : QString()};
}

} // namespace mortise
