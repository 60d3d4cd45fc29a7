// Events and services in both directions, with the Lua mod `quay`.
#include <mortise/mod.hpp>

#include <numeric>
#include <vector>

namespace {

using namespace mortise::sdk;

/// In Lua, `{ name = "Ada", bags = { 12.5, 4 } }`.
struct Party {
    std::string name;
    std::vector<double> bags;
    MORTISE_FIELDS(name, bags)
};

struct Ship {
    double draught = 0;
    MORTISE_FIELDS(draught)
};

struct Arrival {
    std::string berth;
    std::vector<std::string> passengers;
    MORTISE_FIELDS(berth, passengers)
};

constexpr Topic<Party> waiting{"quay.waiting"};
constexpr Topic<Arrival> docked{"ferry.docked"};
constexpr Service<Party, double> fare{"ferry.fare"};
constexpr Service<Ship, std::string> berth{"quay.berth"};

class Ferry {
public:
    explicit Ferry(Host& host) : m_host(host)
    {
        host.provide(fare,
                     [](const Party& party) { return 3 + std::reduce(party.bags.begin(), party.bags.end()) / 2; });
        m_boarding = host.subscribe(waiting, [this](const Party& party) {
            m_host.print(party.name + " comes aboard");
            m_passengers.push_back(party.name);
        });
    }

    void frame(double t, double /*dt*/)
    {
        if (t < m_nextArrival || m_passengers.empty())
            return;
        m_nextArrival = t + crossingSeconds;
        m_host.publish(docked, {m_host.call(berth, {.draught = 1.5}), std::exchange(m_passengers, {})});
    }

private:
    static constexpr double crossingSeconds = 0.5;

    Host& m_host;
    Subscription m_boarding;
    std::vector<std::string> m_passengers;
    double m_nextArrival = crossingSeconds;
};

} // namespace

MORTISE_MOD(Ferry)
