#include "graph/Build.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "resolve/Explanation.h"

namespace mortise::graph {
namespace {

using semantics::Link;
using ModState = ModStatus::State;

QString captionOf(const Mod& mod)
{
    if (mod.origin == Mod::Origin::Bundled)
        return Tr::tr("Stand-in");
    QStringList parts;
    if (!mod.version.text().isEmpty())
        parts << mod.version.text();
    if (mod.origin == Mod::Origin::Library)
        parts << Tr::tr("Library");
    else if (!mod.pack.isEmpty())
        parts << mod.pack.section(u'/', -1);
    else if (!mod.author.isEmpty())
        parts << mod.author;
    return parts.join(u" · "_s);
}

class Builder {
public:
    explicit Builder(const Resolution& resolution) : m_resolution(resolution), m_nodeOfMod(resolution.status.size(), -1)
    {
        for (ModIndex index = 0; index < modCount(); ++index)
            addMod(index);
        for (ModIndex index = 0; index < modCount(); ++index) {
            if (m_nodeOfMod[index] < 0)
                continue;
            for (const Dependency& dependency : m_resolution.mod(index).dependencies)
                addDependency(index, dependency);
        }
    }

    void addLink(const Link& link)
    {
        const int from = m_nodeOfMod[link.mod];
        // A stand-in's code is not the user's concern, apart from what other mods hear of it.
        const bool isStandIn = m_resolution.mod(link.mod).origin == Mod::Origin::Bundled;
        const auto kind = link.target == Link::Target::Topic ? Node::Kind::Topic
                          : link.target == Link::Target::Mod ? Node::Kind::Mod
                                                             : Node::Kind::Service;
        if (from < 0 || link.name.isEmpty() || (isStandIn && m_graph.find(kind, link.name) < 0))
            return;
        const bool offers = link.kind == Link::Kind::Publishes || link.kind == Link::Kind::Provides;
        const bool ownService = !offers && kind == Node::Kind::Service &&
                                (link.owner == link.mod || m_resolution.mod(link.mod).providesService(link.name));
        const int to = ownService ? from : target(kind, link.name);
        if (to == from)
            return;

        int edge = m_graph.findEdge(from, to, [&](const Edge& known) {
            return known.kind != Edge::Kind::Conflicts && known.isNeed() != offers;
        });
        if (edge < 0 && link.kind == Link::Kind::Reaches && link.declared)
            return; // a chain of declared edges leads there already
        if (edge < 0)
            edge = m_graph.add(edgeOf(link, from, to, offers));
        const bool isMember = link.target == Link::Target::Service && !link.member.isEmpty();
        const QString name = isMember                ? link.name + u'.' + link.member
                             : link.member.isEmpty() ? link.name
                                                     : link.member;
        m_graph.edges[edge].sites.push_back({name, link.location});
    }

    void addProblem(const QString& mod, Severity severity, const QString& message)
    {
        const int index = m_graph.find(Node::Kind::Mod, mod);
        if (index < 0 || severity == Severity::Note)
            return;
        Node& node = m_graph.nodes[index];
        if (severity == Severity::Error ? node.errors == 0 : !node.hasProblem())
            node.problem = message;
        ++(severity == Severity::Error ? node.errors : node.warnings);
    }

    Graph finish()
    {
        for (ModIndex index = 0; index < modCount(); ++index) {
            if (m_nodeOfMod[index] >= 0)
                addProvided(index);
        }
        for (int node = 0; node < int(m_graph.nodes.size()); ++node) {
            if (m_graph.nodes[node].isChannel())
                settleChannel(node);
        }
        for (Edge& edge : m_graph.edges) {
            Node& needed = m_graph.nodes[edge.to];
            if (edge.isNeed() && edge.state == Edge::State::Met && needed.state != Node::State::Present)
                edge.state = Edge::State::Missing;
            if (edge.kind == Edge::Kind::Requires && needed.isGhost() &&
                m_graph.nodes[edge.from].state != Node::State::Disabled)
                needed.state = Node::State::Missing;
        }
        markIdleLibraries();
        return std::move(m_graph);
    }

private:
    void markIdleLibraries()
    {
        QSet<int> own;
        QSet<int> libraries;
        for (ModIndex index = 0; index < modCount(); ++index) {
            if (m_nodeOfMod[index] >= 0)
                (m_resolution.mod(index).origin == Mod::Origin::Library ? libraries : own).insert(m_nodeOfMod[index]);
        }
        for (const int index : std::as_const(libraries)) {
            Node& node = m_graph.nodes[index];
            // Without mods of its own, a world is the libraries' mods that it turns on.
            const bool mayIdle =
                own.isEmpty() ? node.state == Node::State::Disabled : node.state != Node::State::Refused;
            node.isIdleLibrary = mayIdle && std::ranges::none_of(m_graph.edgesAt(index), [&](int at) {
                                     const int other = m_graph.edges[at].otherEnd(index);
                                     const Node& neighbour = m_graph.nodes[other];
                                     return own.isEmpty() ? neighbour.state == Node::State::Refused
                                                          : own.contains(other) || neighbour.isChannel();
                                 });
        }
    }

    ModIndex modCount() const { return ModIndex(m_nodeOfMod.size()); }

    void addMod(ModIndex index)
    {
        const ModState state = m_resolution.state(index);
        if (state == ModState::Shadowed || state == ModState::Unused)
            return;
        const Mod& mod = m_resolution.mod(index);
        m_nodeOfMod[index] = m_graph.add(Node{.kind = Node::Kind::Mod,
                                              .state = state == ModState::Loads      ? Node::State::Present
                                                       : state == ModState::Disabled ? Node::State::Disabled
                                                                                     : Node::State::Refused,
                                              .name = mod.id,
                                              .caption = captionOf(mod),
                                              .note = explainState(m_resolution, index),
                                              .pack = mod.pack,
                                              .location = mod.location(),
                                              .isStandIn = mod.origin == Mod::Origin::Bundled});
    }

    /// The node of that name, which is a ghost until something shows otherwise.
    int target(Node::Kind kind, const QString& name)
    {
        if (const int known = m_graph.find(kind, name); known >= 0)
            return known;
        Node node{.kind = kind, .state = Node::State::Absent, .name = name};
        if (kind == Node::Kind::Mod) {
            node.caption = Tr::tr("Not installed");
            node.note = Tr::tr("It is not installed.");
        }
        return m_graph.add(std::move(node));
    }

    void addDependency(ModIndex index, const Dependency& dependency)
    {
        const Mod& mod = m_resolution.mod(index);
        const bool onMod = dependency.target == Dependency::Target::Mod;
        const ModIndex other = onMod ? m_resolution.find(dependency.name) : m_resolution.provider(dependency.name);
        const bool isConflict = dependency.need == Dependency::Need::Conflict;
        if (onMod && (other == index || (isConflict && (other < 0 || m_nodeOfMod[other] < 0))))
            return;
        if (onMod && other < 0 && mod.format->traits().load.builtInMods.contains(dependency.name)) {
            m_graph.add(Node{
                .name = dependency.name, .caption = Tr::tr("Built in"), .note = Tr::tr("It comes with the game.")});
        }

        Edge edge{.from = m_nodeOfMod[index],
                  .to = target(onMod ? Node::Kind::Mod : Node::Kind::Service, dependency.name),
                  .kind = isConflict                                      ? Edge::Kind::Conflicts
                          : dependency.need == Dependency::Need::Required ? Edge::Kind::Requires
                                                                          : Edge::Kind::Uses,
                  .location = dependency.location,
                  .bounds = dependency.text().mid(dependency.name.size()).trimmed()};
        bool inBounds = true;
        if (other >= 0) {
            const Contract* contract = onMod ? nullptr : m_resolution.mod(other).contract(dependency.name);
            inBounds = dependency.allows(contract ? contract->version : m_resolution.mod(other).version);
        }
        if (isConflict && (!inBounds || m_resolution.state(index) == ModState::Disabled ||
                           m_resolution.state(other) == ModState::Disabled))
            edge.state = Edge::State::Unbound;
        else if (!inBounds)
            edge.state = Edge::State::Missing;
        if (m_graph.findEdge(edge.from, edge.to, [&](const Edge& known) { return known.kind == edge.kind; }) < 0)
            m_graph.add(std::move(edge));
    }

    Edge edgeOf(const Link& link, int from, int to, bool offers) const
    {
        const bool isEvent = link.target == Link::Target::Topic;
        Edge edge{.from = from, .to = to, .location = link.location};
        edge.kind = offers ? (isEvent ? Edge::Kind::Publishes : Edge::Kind::Provides)
                           : (isEvent ? Edge::Kind::Subscribes : Edge::Kind::Uses);
        if (!link.declared)
            edge.state = Edge::State::Undeclared;
        else if (offers && (!m_resolution.loads(link.mod) || (link.owner >= 0 && link.owner != link.mod)))
            edge.state = Edge::State::Unbound;
        return edge;
    }

    void addProvided(ModIndex index)
    {
        const Mod& mod = m_resolution.mod(index);
        for (const ProvidedService& service : mod.provides) {
            if (mod.origin == Mod::Origin::Bundled && m_graph.find(Node::Kind::Service, service.name) < 0)
                continue;
            const int from = m_nodeOfMod[index];
            const int to = target(Node::Kind::Service, service.name);
            int edge = m_graph.findEdge(from, to, [](const Edge& known) { return !known.isNeed(); });
            if (edge < 0)
                edge = m_graph.add(Edge{.from = from, .to = to, .kind = Edge::Kind::Provides});
            const bool isBound = m_resolution.provider(service.name) == index;
            m_graph.edges[edge].state = isBound ? Edge::State::Met : Edge::State::Unbound;
            m_graph.edges[edge].location = service.location;
            Location& location = m_graph.nodes[to].location;
            if (const Contract* contract = mod.contract(service.name); contract && (isBound || location.file.isEmpty()))
                location = {contract->file, contract->idRange};
        }
    }

    void settleChannel(int index)
    {
        Node& node = m_graph.nodes[index];
        QStringList sources;
        bool isOffered = false;
        bool isOfferedByMod = false;
        for (const int at : m_graph.edgesAt(index)) {
            const Edge& edge = m_graph.edges[at];
            isOffered |= !edge.isNeed();
            isOfferedByMod |= !edge.isNeed() && !m_graph.nodes[edge.from].isStandIn;
            if (!edge.isNeed() && edge.state == Edge::State::Met) {
                sources << m_graph.nodes[edge.from].name;
                if (node.location.file.isEmpty())
                    node.location = edge.location;
            }
        }
        node.isStandIn = isOffered && !isOfferedByMod;
        const bool isTopic = node.kind == Node::Kind::Topic;
        if (!sources.isEmpty()) {
            node.state = Node::State::Present;
            node.note = (isTopic ? Tr::tr("Published by %1.") : Tr::tr("Provided by %1.")).arg(listOfNames(sources));
        } else if (isTopic) {
            node.note = Tr::tr("No mod that loads is seen to publish it.");
        } else {
            node.note = isOffered ? Tr::tr("No mod that provides it loads.") : Tr::tr("No mod provides it.");
        }
    }

    const Resolution& m_resolution;
    std::vector<int> m_nodeOfMod;
    Graph m_graph;
};

} // namespace

Graph buildGraph(const check::Analysis& analysis)
{
    Builder builder(*analysis.resolution);
    for (const Link& link : analysis.index.links()) {
        if (!analysis.index.mod(link.mod).tests.contains(link.location.file))
            builder.addLink(link);
    }
    for (const Diagnostic& diagnostic : analysis.diagnostics)
        builder.addProblem(diagnostic.mod, diagnostic.severity, diagnostic.message);
    return builder.finish();
}

} // namespace mortise::graph
