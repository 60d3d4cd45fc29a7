#include "catalogue/Rivals.h"

#include "base/Tr.h"
#include "semantics/InferredApi.h"
#include "semantics/ModFacts.h"
#include "semantics/WorkspaceFacts.h"

namespace mortise::catalogue {
namespace {

using Callers = QMap<QString, QSet<QString>>;

/// The mods that are installed, updated and removed along with this one.
std::vector<ModIndex> modsComingWith(const semantics::Index& code, ModIndex mod)
{
    const QString& pack = code.mod(mod).package;
    std::vector<ModIndex> mods;
    for (ModIndex index = 0; index < code.modCount(); ++index) {
        if (index == mod || (!pack.isEmpty() && code.mod(index).package == pack))
            mods.push_back(index);
    }
    return mods;
}

/// Adds the functions of `callee` that are called by mods outside its package, and that require it or are on.
void addCalls(const semantics::Index& code, ModIndex callee, const std::vector<ModIndex>& own, Callers& callers)
{
    const QString& id = code.mod(callee).id;
    for (const ModIndex caller : code.resolution().copyInUse) {
        const Mod& mod = code.mod(caller);
        const bool counts = code.resolution().state(caller) != ModStatus::State::Disabled ||
                            mod.dependency(Dependency::Target::Mod, id);
        if (!counts || std::ranges::count(own, caller) > 0)
            continue;
        QSet<QString> reached;
        for (const semantics::Link& link : code.hostLinks(caller)) {
            if (link.owner == callee)
                reached.insert(link.member);
        }
        for (const semantics::FileFactsPtr& file : code.facts(caller).files()) {
            for (const semantics::GlobalUse& use : file->globals) {
                if (use.role >= semantics::GlobalUse::Role::Called && reached.contains(use.path))
                    callers[use.path].insert(mod.id);
            }
        }
    }
}

QSet<QString> offeredFunctions(const semantics::Index& code, const std::vector<ModIndex>& mods)
{
    QSet<QString> paths;
    for (const std::vector<semantics::InferredFunction>& api : semantics::inferApis(code, mods)) {
        for (const semantics::InferredFunction& function : api)
            paths.insert(function.entry.path);
    }
    // A function may also be a value that the text does not show to be one.
    for (const ModIndex mod : mods) {
        for (const semantics::FileFactsPtr& file : code.facts(mod).files()) {
            for (const semantics::Definition& definition : file->definitions)
                paths.insert(definition.path);
        }
    }
    return paths;
}

} // namespace

Result<RivalComparison> compareRivals(const Client& client, const Setup& setup, const Order& order,
                                      const Choice& choice, const Work& work)
{
    RivalComparison comparison{choice.mod};
    Callers callers;
    std::vector<QSet<QString>> offered(choice.packages.size());
    std::unique_ptr<semantics::Index> code;
    for (const Summary& package : choice.packages) {
        Rival& rival = comparison.rivals.emplace_back(Rival{package});
        Order withIt = order;
        withIt.picks.insert(choice.mod, package.id);
        const auto delivery = getting(client, setup, withIt, work);
        if (work.cancellation.requested())
            return Failure{Tr::tr("The download was cancelled.")};
        rival.faults = delivery ? delivery->clash : QStringList{delivery.error()};
        if (!rival.faults.isEmpty())
            continue;
        const Setup& next = delivery->intent.start;
        const ModIndex mod = next.resolution->find(choice.mod);
        if (mod < 0) {
            rival.faults.append(Tr::tr("It would not bring '%1'.").arg(choice.mod));
            continue;
        }
        semantics::WorkspaceFacts facts =
            semantics::readFacts(next.workspace(), work.readers, code.get(), work.cancellation);
        if (work.cancellation.requested())
            return Failure{Tr::tr("The download was cancelled.")};
        code = std::make_unique<semantics::Index>(next.resolution, std::move(facts.mods), facts.gameStubs);
        const std::vector<ModIndex> own = modsComingWith(*code, mod);
        addCalls(*code, mod, own, callers);
        offered[comparison.rivals.size() - 1] = offeredFunctions(*code, own);
        for (const Effect& effect : delivery->intent.fileEffects) {
            if (effect.kind == Effect::Kind::Install && effect.subject != package.name && effect.subject != choice.mod)
                rival.brings.append(effect.subject);
        }
    }

    for (const auto& [path, mods] : callers.asKeyValueRange()) {
        QStringList sorted = mods.values();
        sorted.sort();
        comparison.functions.push_back({path, sorted});
    }
    // What comes with every rival belongs to the order, and tells nothing of them.
    QHash<QString, qsizetype> timesBrought;
    for (const Rival& rival : comparison.rivals) {
        for (const QString& name : rival.brings)
            ++timesBrought[name];
    }
    const auto usable = std::ranges::count(comparison.rivals, QStringList(), &Rival::faults);
    for (size_t index = 0; index < offered.size(); ++index) {
        Rival& rival = comparison.rivals[index];
        rival.brings.removeIf([&](const QString& name) { return timesBrought.value(name) == usable; });
        for (const CalledFunction& function :
             rival.faults.isEmpty() ? comparison.functions : std::vector<CalledFunction>())
            rival.has.push_back(offered[index].contains(function.name));
    }
    return comparison;
}

} // namespace mortise::catalogue
