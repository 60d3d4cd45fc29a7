// Prints the milliseconds that opening a workspace takes, and then those of several plans in it.
#include "extensions/Extensions.h"
#include "manage/proposals/Proposal.h"

#include <QCoreApplication>
#include <QElapsedTimer>

using namespace mortise;

namespace {

double bestOfFive(const std::function<void()>& work)
{
    qint64 best = std::numeric_limits<qint64>::max();
    for (int run = 0; run < 5; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, timer.nsecsElapsed());
    }
    return double(best) / 1e6;
}

void timePlan(const char* name, const Intent& intent)
{
    const double ms = bestOfFive([&] { std::ignore = makePlan(*intent.start.resolution, intent.request); });
    std::printf("%s (%zu changes)\t%f\n", name, propose(intent)->effects.size(), ms);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Extensions extensions;
    const WorkspaceSource source = extensions.source(QCoreApplication::arguments().value(1));
    std::vector<WorkspacePtr> opened; // Kept, so that freeing them is not timed.
    std::printf("open\t%f\n", bestOfFive([&] { opened.push_back(*openWorkspace(source)); }));
    const WorkspacePtr workspace = opened.back();

    const Setup all = Setup::of(workspace, {});
    StoredProfile none;
    StoredProfile half;
    std::vector<int> depth(workspace->mods.size());
    for (const ModIndex index : all.resolution->order) {
        const Mod& mod = all.resolution->mod(index);
        none.choices.disabled.insert(mod.id);
        if (index % 2 == 1)
            half.choices.disabled.insert(mod.id);
        for (size_t i = 0; i < mod.dependencies.size(); ++i) {
            if (mod.dependencies[i].need == Dependency::Need::Required)
                depth[size_t(index)] =
                    std::max(depth[size_t(index)], 1 + depth[size_t(all.resolution->status[size_t(index)].links[i])]);
        }
    }
    const QString deepest = all.resolution->mod(ModIndex(std::ranges::max_element(depth) - depth.begin())).id;
    timePlan("enable the longest chain", enabling(Setup::of(workspace, none), {deepest}));
    timePlan("disable the first mod", disabling(all, {all.resolution->mod(all.resolution->order.front()).id}));
    timePlan("fix, with half disabled", fixing(Setup::of(workspace, half)));
}
