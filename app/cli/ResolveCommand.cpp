#include "DiagnosticText.h"
#include "Table.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "resolve/Explanation.h"

#include <QJsonArray>

namespace mortise::cli {
namespace {

using Style = Terminal::Style;

QStringList idsOf(const Resolution& resolution, const std::vector<ModIndex>& mods)
{
    QStringList ids;
    for (const ModIndex index : mods)
        ids.append(resolution.mod(index).id);
    return ids;
}

QJsonObject toJson(const Resolution& resolution)
{
    QJsonObject providers;
    QJsonArray choices;
    for (const auto& [service, binding] : resolution.bindings.asKeyValueRange()) {
        providers.insert(service, resolution.mod(binding.provider).id);
        if (binding.candidates.size() > 1)
            choices.append(
                QJsonObject{{u"service"_s, service},
                            {u"candidates"_s, QJsonArray::fromStringList(idsOf(resolution, binding.candidates))},
                            {u"chosen"_s, resolution.mod(binding.provider).id}});
    }
    QJsonArray refused;
    for (const ModIndex index : resolution.refused()) {
        const Refusal& refusal = *resolution.status[size_t(index)].refusal;
        refused.append(QJsonObject{{u"mod"_s, resolution.mod(index).id},
                                   {u"cause"_s, resolution.mod(refusal.cause).id},
                                   {u"reason"_s, refusal.reason},
                                   {u"file"_s, resolution.workspace->relativePath(refusal.location.file)},
                                   {u"line"_s, refusal.location.range.start.line}});
    }
    QJsonArray cycles;
    for (const Cycle& cycle : resolution.cycles)
        cycles.append(QJsonArray::fromStringList(idsOf(resolution, cycle.ring)));
    return {{u"order"_s, QJsonArray::fromStringList(idsOf(resolution, resolution.order))},
            {u"providers"_s, providers},
            {u"refused"_s, refused},
            {u"choices"_s, choices},
            {u"cycles"_s, cycles},
            {u"startFaults"_s, startFaultsJson(resolution)}};
}

void printOrder(Terminal& out, const Resolution& resolution)
{
    const qsizetype digits = std::max<qsizetype>(3, QString::number(resolution.order.size()).size());
    Table rows;
    for (const ModIndex index : resolution.order) {
        QStringList bound;
        for (const ProvidedService& provided : resolution.mod(index).provides) {
            if (resolution.provider(provided.name) == index)
                bound.append(provided.name);
        }
        const Mod& mod = resolution.mod(index);
        const QString role = mod.origin == Mod::Origin::Bundled ? Tr::tr("stands in for %1") : Tr::tr("provides %1");
        rows.push_back({{QString::number(rows.size() + 1).rightJustified(digits), Style::Dim},
                        {(mod.id + u' ' + mod.version.text()).trimmed()},
                        {bound.isEmpty() ? QString() : role.arg(bound.join(u", ")), Style::Dim}});
    }
    printTable(out.line(Tr::tr("Load order"), Style::Bold), rows);
    out.line();
}

void printText(Terminal& out, const Resolution& resolution)
{
    if (!resolution.order.empty())
        printOrder(out, resolution);
    for (const auto& [service, binding] : resolution.bindings.asKeyValueRange()) {
        if (binding.candidates.size() > 1)
            out.write(Tr::tr("Choice: "), Style::Blue)
                .line(Tr::tr("%1 provide '%2', and %3 is bound.")
                          .arg(listOfNames(idsOf(resolution, binding.candidates)), service,
                               resolution.mod(binding.provider).id));
    }
    for (const Cycle& cycle : resolution.cycles)
        out.write(Tr::tr("Cycle: "), Style::Yellow).line(resolution.ringText(cycle));
    for (ModIndex index = 0; index < ModIndex(resolution.status.size()); ++index) {
        const Mod& mod = resolution.mod(index);
        if (resolution.state(index) == ModStatus::State::Shadowed && mod.origin == Mod::Origin::Workspace)
            out.write(Tr::tr("Duplicate: "), Style::Yellow)
                .line(resolution.workspace->relativePath(mod.folder) + u". "_s + explainState(resolution, index));
    }
    const std::vector<ModIndex> refused = resolution.refused();
    for (const ModIndex index : refused) {
        const Refusal& refusal = *resolution.status[size_t(index)].refusal;
        out.write(Tr::tr("Refused: "), Style::Red)
            .write(resolution.mod(index).id, Style::Bold)
            .write(u". "_s + refusal.reason);
        out.line(u" (%1:%2)"_s.arg(resolution.workspace->relativePath(refusal.location.file),
                                   QString::number(refusal.location.range.start.line)),
                 Style::Dim);
    }
    out.line(Tr::tr("Loading: %1. Refused: %2.").arg(resolution.order.size()).arg(refused.size()));
    printStartFaults(out, resolution);
}

QString needWord(const Dependency& dependency)
{
    if (dependency.need == Dependency::Need::Conflict)
        return Tr::tr("conflicts with %1").arg(dependency.text());
    return (dependency.need == Dependency::Need::Required ? Tr::tr("requires %1") : Tr::tr("uses %1"))
        .arg(dependency.text());
}

void printWhy(Terminal& out, const Resolution& resolution, ModIndex index)
{
    const Mod& mod = resolution.mod(index);
    out.write(mod.id, Style::Bold).line(u": "_s + explainState(resolution, index));
    if (const auto& refusal = resolution.status[size_t(index)].refusal; refusal && refusal->cause != index)
        out.write(resolution.mod(refusal->cause).id, Style::Bold)
            .line(u": "_s + explainState(resolution, refusal->cause));
    if (!mod.dependencies.empty())
        out.line().line(Tr::tr("What it declares"), Style::Bold);
    for (const Dependency& dependency : mod.dependencies)
        out.write(u"  "_s + needWord(dependency))
            .line(u" ("_s + explainDependency(resolution, dependency) + u')', Style::Dim);
    const std::vector<Dependant> dependants = dependantsOf(resolution, index);
    if (!dependants.empty())
        out.line().line(Tr::tr("Who needs it"), Style::Bold);
    for (const Dependant& dependant : dependants)
        out.line(u"  "_s + resolution.mod(dependant.mod).id + u' ' + needWord(*dependant.dependency));
}

QJsonObject whyJson(const Resolution& resolution, ModIndex index)
{
    std::vector<ModIndex> neededBy;
    for (const Dependant& dependant : dependantsOf(resolution, index)) {
        if (neededBy.empty() || neededBy.back() != dependant.mod)
            neededBy.push_back(dependant.mod);
    }
    return {{u"mod"_s, resolution.mod(index).id},
            {u"loads"_s, resolution.loads(index)},
            {u"reason"_s, explainState(resolution, index)},
            {u"neededBy"_s, QJsonArray::fromStringList(idsOf(resolution, neededBy))}};
}

Exit runResolve(const Invocation& call)
{
    const bool asJson = call.choice(u"format"_s, textOrJson()) == u"json";
    const ResolutionPtr resolution = resolveWorkspace(call);
    const QString whyId = call.arguments.value(u"why"_s);
    const ModIndex why = resolution->find(whyId);
    if (call.arguments.isSet(u"why"_s) && why < 0)
        throw Abort{Exit::Usage, noSuchMod(whyId, resolution->copyInUse.keys())};

    printDiagnostics(call.err, *resolution->workspace, readingFaults(*resolution->workspace));
    if (asJson) {
        QJsonObject document = toJson(*resolution);
        if (why >= 0)
            document.insert(u"why"_s, whyJson(*resolution, why));
        call.out.writeJson(document);
    } else if (why >= 0) {
        printWhy(call.out, *resolution, why);
    } else {
        printText(call.out, *resolution);
    }
    return resolution->refused().empty() && resolution->startFaults.empty() ? Exit::Fine : Exit::Faults;
}

} // namespace

Command resolveCommand()
{
    const QList<QCommandLineOption> options{
        formatOption(textOrJson()),
        {u"why"_s, Tr::tr("Explain one mod: why it loads or not, what it needs, and who needs it."), u"MOD"_s},
    };
    return {.name = u"resolve"_s,
            .syntax = u"[PATH]"_s,
            .summary = Tr::tr("Say which mods load, in what order, and why the others do not."),
            .options = options + workspaceOptions(),
            .run = runResolve};
}

} // namespace mortise::cli
