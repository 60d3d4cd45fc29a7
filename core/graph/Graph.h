#pragma once

#include "base/Diagnostic.h"

#include <QHash>

#include <memory>

namespace mortise::graph {

struct Node {
    enum class Kind : uint8_t {
        Mod,
        Service,
        Topic,
        /// A collapsed pack, which stands for its mods.
        Pack,
    };
    enum class State : uint8_t {
        Present,
        Disabled,
        Refused,
        /// Not here, and some mod cannot load without it.
        Missing,
        /// Not here, and no mod has to have it.
        Absent,
    };

    Kind kind = Kind::Mod;
    State state = State::Present;
    QString name;
    /// A few words under the name. They never depend on the state, so that a toggle changes no size.
    QString caption;
    /// A sentence on what it is, or on why it is in that state.
    QString note;
    QString pack;
    Location location;
    int errors = 0;
    int warnings = 0;
    /// The message of its worst problem.
    QString problem;
    /// A stand-in for part of the game, or something that only a stand-in offers.
    bool isStandIn = false;
    /// A library's mod that nothing joins to the folder's own mods, or that a world has turned off.
    bool isIdleLibrary = false;
    /// Its neighbours that a view leaves out.
    int hiddenNeighbours = 0;

    /// Such as "mod:a" or "service:tides".
    QString id() const;
    bool isGhost() const { return state == State::Missing || state == State::Absent; }
    /// An overview leaves these out first.
    bool isBackground() const { return isStandIn || isIdleLibrary || state == State::Absent; }
    bool hasProblem() const { return errors + warnings > 0; }
    /// A service or a topic: something that mods meet through.
    bool isChannel() const { return kind == Kind::Service || kind == Kind::Topic; }
};

/// A line of code behind an edge.
struct Site {
    /// What is used there, such as "tides.level".
    QString name;
    Location location;
};

/// It reads as a sentence: `from`, always a mod or a pack, provides or requires `to`.
struct Edge {
    enum class Kind : uint8_t { Provides, Requires, Uses, Publishes, Subscribes, Conflicts };
    /// From the best to the worst.
    enum class State : uint8_t {
        Met,
        /// It offers something that another mod is bound to, or it does not load. For a conflict: it does not apply.
        Unbound,
        /// What it asks for is absent, refused or outside its bound.
        Missing,
        /// The code does it, and the manifest does not say so.
        Undeclared,
    };

    int from = 0;
    int to = 0;
    Kind kind = Kind::Requires;
    State state = State::Met;
    /// The line that causes it: its declaration, or else the first of `sites`.
    Location location;
    std::vector<Site> sites;
    /// Such as ">= 2".
    QString bounds;
    /// A view draws it as a badge on `from`, because `to` is a hub.
    bool folded = false;

    /// Whether `from` needs `to`. Drawings run from what is needed to what needs it, as loading does.
    bool isNeed() const { return kind == Kind::Requires || kind == Kind::Uses || kind == Kind::Subscribes; }
    int upstream() const { return isNeed() ? to : from; }
    int downstream() const { return isNeed() ? from : to; }
    int otherEnd(int node) const { return node == from ? to : from; }
};

/// The parts of a graph that can be switched off. Mods, and their needs for each other, always stay.
struct Layers {
    bool services = true;
    bool events = true;
    bool conflicts = true;

    bool shows(const Node& node) const;
    bool covers(const Layers& other) const;
    bool operator==(const Layers&) const = default;
};

class Graph {
public:
    std::vector<Node> nodes;
    std::vector<Edge> edges;

    /// The node with that kind and name, which is made if there is none.
    int add(Node node);
    int add(Edge edge);

    /// -1 when there is none.
    int find(const QString& id) const { return m_byId.value(id, -1); }
    int find(Node::Kind kind, const QString& name) const;
    /// The first edge from one node to the other that `matches`, or -1.
    template <class Predicate>
    int findEdge(int from, int to, Predicate matches) const
    {
        for (const int edge : edgesAt(edgesAt(from).size() < edgesAt(to).size() ? from : to)) {
            if (edges[edge].from == from && edges[edge].to == to && matches(edges[edge]))
                return edge;
        }
        return -1;
    }
    const std::vector<int>& edgesAt(int node) const { return m_edgesAt[node]; }

    bool shows(const Layers& layers, const Edge& edge) const;
    /// Such as "tavern requires injuries >= 2".
    QString describe(const Edge& edge) const;
    /// A sentence on its state, or nothing when it is met.
    QString explain(const Edge& edge) const;

private:
    QHash<QString, int> m_byId;
    std::vector<std::vector<int>> m_edgesAt;
};

using GraphPtr = std::shared_ptr<const Graph>;

/// Fixed words, for JSON.
QString idOf(Node::Kind kind);
QString idOf(Node::State state);
QString idOf(Edge::Kind kind);
QString idOf(Edge::State state);

/// For people, such as "Service".
QString kindName(Node::Kind kind);

} // namespace mortise::graph
