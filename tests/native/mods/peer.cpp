// A mod that does as its services tell it. tests/oxidizer/peers has the same mod in the other languages.
#include <mortise/mod.hpp>

#include <thread>

namespace {

using namespace mortise::sdk;

struct Weather {
    std::string kind;
    int64_t strength = 0;
    MORTISE_FIELDS(kind, strength)
};

struct Pair {
    double a = 0;
    double b = 0;
    MORTISE_FIELDS(a, b)
};

struct Order {
    std::string name;
    Json value;
    std::optional<bool> retained;
    std::optional<int> times;
    MORTISE_FIELDS(name, value, retained, times)
};

class Peer {
public:
    explicit Peer(Host& host) : m_host(host)
    {
        provide<Pair, double>("add", [](Pair pair) { return pair.a + pair.b; });
        provide<Json, Json>("echo", [](Json value) { return value; });
        provide<Nothing>("fail", [](Nothing) { throw Error("out of order"); });
        provide<Nothing>("throw_number", [](Nothing) { throw 42; });
        provide<Order, Json>("ask", [this](const Order& order) { return ask(order); });
        provide<Order>("send", [this](const Order& order) { send(order); });
        provide<Order, std::string>("from_thread", [this](const Order& order) { return fromThread(order); });
        provide<std::string, std::optional<std::string>>(
            "provider", [this](const std::string& service) { return m_host.provider(service); });
        provide<Nothing>("spin", [this](Nothing) {
            while (!m_host.mustReturn()) {
            }
        });
        provideSubscribing();
    }

private:
    template <class Arguments, class Result = Nothing, class Function>
    void provide(const std::string& function, Function serve)
    {
        m_host.provide(Service<Arguments, Result>{std::string(m_host.modId()) + "." + function}, serve);
    }

    void provideSubscribing()
    {
        provide<std::string>("listen", [this](const std::string& topic) {
            m_listening = m_host.subscribe(Topic<Weather>{topic}, [this](const Weather& weather) {
                if (weather.kind == "Last")
                    m_listening = {};
                m_host.print(weather.kind + " " + std::to_string(weather.strength));
            });
        });
        provide<std::string>("drop", [this](const std::string&) { m_listening = {}; });
        provide<std::string>("trap", [this](const std::string& topic) {
            m_other = m_host.subscribe(Topic<Nothing>{topic}, [](Nothing) { throw std::logic_error("trapped"); });
        });
        provide<std::string>("absorb", [this](const std::string& topic) {
            m_other = m_host.subscribe(Topic<Weather>{topic}, [](const Weather&) {});
        });
    }

    Json ask(const Order& order)
    {
        Json result;
        for (int turn = 0; turn < order.times.value_or(1); ++turn)
            result = m_host.call(Service<Json, Json>{order.name}, order.value);
        return result;
    }

    void send(const Order& order)
    {
        for (int turn = 0; turn < order.times.value_or(1); ++turn) {
            if (order.retained.value_or(false))
                m_host.publishRetained(Topic<Json>{order.name}, order.value);
            else
                m_host.publish(Topic<Json>{order.name}, order.value);
        }
    }

    std::string fromThread(const Order& order)
    {
        std::string refusal;
        std::thread([&] {
            try {
                m_host.print("from a thread");
                send(order);
                ask(order);
            } catch (const Error& error) {
                refusal = error.what();
            }
        }).join();
        return refusal;
    }

    Host& m_host;
    Subscription m_listening;
    Subscription m_other;
};

} // namespace

MORTISE_MOD(Peer)
