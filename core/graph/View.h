#pragma once

#include "graph/Graph.h"

#include <QSet>

#include <QStringList>

namespace mortise::graph {

/// Which part of a graph to show. It names nodes by id, so it outlasts snapshots; unknown ids are passed over.
struct Query {
    /// Shows what this node needs and what needs it, up to `depth` edges away. Without it the view is an overview.
    /// A pack's id shows its mods and their neighbours.
    QString focus;
    int depth = 2;
    /// Shows only the shortest paths from `focus` to this node.
    QString pathTo;
    /// How many nodes the view may start with; 0 for no limit.
    int room = 0;
    /// Each mention of a node brings in some more of its neighbours.
    QStringList expanded;
    /// Whether each pack is collapsed. An overview that is short of room collapses those that are not named.
    QHash<QString, bool> collapsed;
    bool foldHubs = false;
    Layers layers;

    /// Empty unless the focus is a pack.
    QString focusedPack() const;
};

struct View {
    /// Where an overview began, if it was short of room.
    enum class Start : uint8_t { Everywhere, Problems, Hub };

    Graph graph;
    /// Of the whole graph's nodes in the query's layers: how many there are, and how many the view stands for.
    int total = 0;
    int shown = 0;
    /// How many the query asks for; more than `shown` when the view is limited.
    int wanted = 0;
    Start start = Start::Everywhere;
    QSet<QString> collapsedPacks;
};

View makeView(const Graph& whole, const Query& query);

/// The node that a user means by an id such as "service:tides" or by a bare name, or -1.
int findByName(const Graph& graph, const QString& text);

/// The nodes whose names hold `text` in any letter case, best first.
std::vector<int> search(const Graph& graph, const QString& text, size_t most);

/// The edges to what a node needs and to what needs it, followed through services and topics to the mods beyond.
std::vector<int> surroundingEdges(const Graph& graph, int node, const Layers& layers);

} // namespace mortise::graph
