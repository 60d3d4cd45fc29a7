// A provider of the contract in Services/tides.ulservice. A function's arguments arrive by name, as a struct.
#include <mortise/mod.hpp>

#include <numbers>

namespace {

using namespace mortise::sdk;

struct LevelArguments {
    double hour = 0;
    std::optional<std::string> port;
    MORTISE_FIELDS(hour, port)
};

struct Tide {
    bool rising = false;
    MORTISE_FIELDS(rising)
};

constexpr Service<LevelArguments, double> level{"tides.level"};
constexpr Topic<Tide> turned{"tides.turned"};
constexpr double hoursPerTide = 12.42;

double depth(const LevelArguments& arguments)
{
    const std::string port = arguments.port.value_or("harbour");
    // The caller gets this as its error, and the mod goes on.
    if (port != "harbour" && port != "estuary")
        throw Error("the almanac has no page for " + port);
    const double range = port == "harbour" ? 1.5 : 2.5;
    return 0.5 + range * (1 - std::cos(2 * std::numbers::pi * arguments.hour / hoursPerTide));
}

class Almanac {
public:
    explicit Almanac(Host& host) : m_host(host) { host.provide(level, depth); }

    void frame(double t, double /*dt*/)
    {
        const bool rising = std::fmod(t, hoursPerTide) < hoursPerTide / 2;
        if (std::exchange(m_rising, rising) != rising)
            m_host.publishRetained(turned, {rising});
    }

private:
    Host& m_host;
    std::optional<bool> m_rising;
};

} // namespace

MORTISE_MOD(Almanac)
