#include "docs/ServiceGraph.h"

#include "graph/Export.h"

namespace mortise::docs {
namespace {

using graph::Edge;
using graph::Node;

constexpr size_t mostOnEachSide = 6;

Node modNode(const semantics::Index& index, ModIndex mod)
{
    const ModStatus::State state = index.resolution().state(mod);
    return {.kind = Node::Kind::Mod,
            .state = state == ModStatus::State::Refused    ? Node::State::Refused
                     : state == ModStatus::State::Disabled ? Node::State::Disabled
                                                           : Node::State::Present,
            .name = index.mod(mod).id,
            .caption = index.mod(mod).version.text()};
}

} // namespace

QByteArray serviceGraphSvg(const semantics::Index& index, const ServiceDoc& service, const graph::Palette& palette)
{
    if (service.users.empty() && service.providers.size() < 2)
        return {};
    const auto providers = std::span(service.providers).first(std::min(service.providers.size(), mostOnEachSide));
    const auto users = std::span(service.users).first(std::min(service.users.size(), mostOnEachSide));
    const bool hasContract = service.kind == ServiceDoc::Kind::Contract;

    graph::Graph small;
    const int centre = small.add(Node{.kind = Node::Kind::Service, .name = service.id});
    for (const semantics::HeldContract& held : providers) {
        const bool isBound =
            hasContract ? index.resolution().provider(service.id) == held.mod : index.resolution().loads(held.mod);
        small.add(Edge{small.add(modNode(index, held.mod)), centre, Edge::Kind::Provides,
                       isBound ? Edge::State::Met : Edge::State::Unbound});
    }
    for (const auto& [mod, need] : users) {
        const bool isMet = !need || (hasContract && index.resolution().provider(service.id) >= 0 &&
                                     need->allows(service.contract()->version));
        small.add(Edge{small.add(modNode(index, mod)), centre,
                       need && need->need == Dependency::Need::Required ? Edge::Kind::Requires : Edge::Kind::Uses,
                       isMet ? Edge::State::Met : Edge::State::Missing});
    }
    small.nodes[size_t(centre)].hiddenNeighbours =
        int(service.providers.size() + service.users.size() - providers.size() - users.size());

    const graph::Scene scene = graph::makeScene(small, {}, {.direction = graph::layout::Direction::LeftToRight});
    const QByteArray file = graph::toSvg(scene, {.palette = palette});
    return file.sliced(file.indexOf("<svg"));
}

} // namespace mortise::docs
