#include "DiagnosticText.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "graph/Build.h"
#include "graph/Export.h"
#include "graph/Packs.h"

namespace mortise::cli {
namespace {

QStringList graphFormats()
{
    return {u"json"_s, u"dot"_s, u"svg"_s};
}

void requireOneOf(const QString& value, const QStringList& known, const QString& complaint)
{
    if (!known.contains(value))
        throw Abort{Exit::Usage, complaint.arg(value) + didYouMean(nearMatch(value, known))};
}

/// The id of the node that an option names; empty when the option is not given.
QString nodeOption(const Invocation& call, const QString& option, const graph::Graph& whole)
{
    if (!call.arguments.isSet(option))
        return {};
    const QString text = call.arguments.value(option);
    QStringList known;
    for (const graph::Node& node : whole.nodes)
        known << node.name << node.id();
    requireOneOf(text, known, Tr::tr("The graph has no mod, service or topic '%1'."));
    return whole.nodes[size_t(graph::findByName(whole, text))].id();
}

graph::Query readQuery(const Invocation& call, const graph::Graph& whole)
{
    graph::Query query{.focus = nodeOption(call, u"focus"_s, whole),
                       .pathTo = nodeOption(call, u"to"_s, whole),
                       .foldHubs = call.arguments.isSet(u"fold-hubs"_s)};
    query.depth = int(call.integer(u"depth"_s, query.depth, 0, 1'000'000));
    for (const QString& option : {u"depth"_s, u"to"_s}) {
        if (call.arguments.isSet(option) && query.focus.isEmpty())
            throw Abort{Exit::Usage, Tr::tr("--%1 needs --focus, which names the node to start from.").arg(option)};
    }
    for (const QString& pack : call.arguments.values(u"collapse"_s)) {
        requireOneOf(pack, graph::packSizes(whole).keys(), Tr::tr("The workspace has no pack '%1'."));
        query.collapsed[pack] = true;
    }
    const QStringList hidden = call.arguments.values(u"hide"_s);
    for (const QString& layer : hidden) {
        requireOneOf(layer, {u"services"_s, u"events"_s, u"conflicts"_s},
                     Tr::tr("--hide takes services, events or conflicts, not '%1'."));
    }
    query.layers = {!hidden.contains(u"services"), !hidden.contains(u"events"), !hidden.contains(u"conflicts")};
    return query;
}

Exit runGraph(const Invocation& call)
{
    const QString format = call.choice(u"format"_s, graphFormats());
    const ResolutionPtr resolution = resolveWorkspace(call);
    const Workspace& workspace = *resolution->workspace;
    printDiagnostics(call.err, workspace, workspace.diagnostics);

    const graph::Graph whole = graph::buildGraph(*analyse(call, resolution));
    const graph::Scene scene = graph::makeScene(whole, readQuery(call, whole));
    call.out.writeBytes(toView(format == u"json"  ? graph::toJson(scene, workspace)
                               : format == u"dot" ? graph::toDot(scene)
                                                  : graph::toSvg(scene)));
    return Exit::Fine;
}

} // namespace

Command graphCommand()
{
    const QList<QCommandLineOption> options{
        formatOption(graphFormats()),
        {u"focus"_s, Tr::tr("Show only what this mod, service or topic needs, and what needs it."), u"ID"_s},
        {u"depth"_s, Tr::tr("How many edges to follow from the focus (default 2)."), u"N"_s},
        {u"to"_s, Tr::tr("Show only the shortest paths from the focus to this node."), u"ID"_s},
        {u"hide"_s, Tr::tr("Leave out a layer: services, events or conflicts."), u"LAYER"_s},
        {u"collapse"_s, Tr::tr("Draw this pack as one node."), u"PACK"_s},
        {u"fold-hubs"_s, Tr::tr("Draw the edges to much-needed nodes as badges.")},
    };
    return {.name = u"graph"_s,
            .syntax = u"[PATH]"_s,
            .summary = Tr::tr("Lay out the graph of mods, services and topics."),
            .options = options + workspaceOptions(),
            .run = runGraph};
}

} // namespace mortise::cli
