// Mortise's SDK for mods in C++20: typed events and services over the C interface in abi.h. It needs no library.
#pragma once

#include "abi.h"
#include "json.hpp"

#include <memory>
#include <type_traits>

/// Makes a class the library's mod. It is constructed from a `Host&` at `init`, and may have `loaded()`,
/// `frame(double t, double dt)` and `unload()`.
#define MORTISE_MOD(Class)                                                                                             \
    const mortise_mod* mortise_mod_entry()                                                                             \
    {                                                                                                                  \
        static constexpr mortise_mod callbacks = mortise::sdk::detail::Instance<Class>::callbacks();                   \
        return &callbacks;                                                                                             \
    }

namespace mortise::sdk {

/// A topic's name, and the type of its values.
template <class Value>
struct Topic {
    std::string_view name;
};

/// A named service, or a contract's function: its arguments are then the fields of `Arguments`.
template <class Arguments, class Result = Nothing>
struct Service {
    std::string_view name;
};

namespace detail {

inline mortise_text text(std::string_view view)
{
    return {view.data(), view.size()};
}

inline std::string_view view(mortise_text text)
{
    return {text.data, text.size};
}

/// The border: no exception gets past it.
template <class Work>
void guarded(const mortise_host* table, Work work) noexcept
{
    const auto fail = [table](std::string_view message) {
        mortise_fault fault{};
        fault.message = text(message);
        table->fail(table, &fault);
    };
    try {
        work();
    } catch (const std::exception& error) {
        fail(error.what());
    } catch (...) {
        fail("it threw something that is not a std::exception");
    }
}

template <class Function>
mortise_handler handler(const mortise_host* table, std::string_view name, Function function)
{
    struct Closure {
        const mortise_host* table;
        Function function;
    };
    const auto invoke = [](void* user, mortise_text json) {
        auto* closure = static_cast<Closure*>(user);
        guarded(closure->table, [&] { closure->function(view(json)); });
    };
    const auto release = [](void* user) { delete static_cast<Closure*>(user); };
    return {text(name), invoke, release, new Closure{table, std::move(function)}};
}

} // namespace detail

/// Dropping it unsubscribes, so keep it in the mod.
class [[nodiscard]] Subscription {
public:
    Subscription() = default;
    Subscription(Subscription&& other) noexcept { swap(other); }
    Subscription& operator=(Subscription other) noexcept
    {
        swap(other);
        return *this;
    }
    ~Subscription()
    {
        if (m_table)
            m_table->unsubscribe(m_table, detail::text(m_topic), detail::text(m_name));
    }

private:
    friend class Host;

    void swap(Subscription& other) noexcept
    {
        std::swap(m_table, other.m_table);
        m_topic.swap(other.m_topic);
        m_name.swap(other.m_name);
    }

    const mortise_host* m_table = nullptr;
    std::string m_topic;
    std::string m_name;
};

/// The bus, as one mod sees it. It outlives the mod. What fails throws an Error.
class Host {
public:
    explicit Host(const mortise_host* table) : m_table(table) {}
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    std::string_view modId() const { return detail::view(m_table->mod_id); }
    void print(std::string_view text) const { m_table->print(m_table, detail::text(text)); }
    /// True when the callback is out of time. Native code cannot be interrupted, so long loops should ask.
    bool mustReturn() const { return m_table->must_return(m_table); }

    /// The id of the mod that renders a contract, while it runs. Ask before calling a service of MODULE_USES.
    std::optional<std::string> provider(std::string_view service) const
    {
        if (!m_table->has_service(m_table, detail::text(service)))
            return {};
        return std::string(detail::view(m_table->last_text(m_table)));
    }

    template <class Value>
    void publish(Topic<Value> topic, const std::type_identity_t<Value>& value) const
    {
        check(m_table->publish(m_table, detail::text(topic.name), detail::text(toJson(value)), false));
    }

    /// Also keeps the value as the topic's state, for those who subscribe later.
    template <class Value>
    void publishRetained(Topic<Value> topic, const std::type_identity_t<Value>& value) const
    {
        check(m_table->publish(m_table, detail::text(topic.name), detail::text(toJson(value)), true));
    }

    /// An event that does not fit `Value` is logged and skipped. A handler that throws is logged, and stays.
    template <class Value, std::invocable<Value> Function>
    Subscription subscribe(Topic<Value> topic, Function function)
    {
        Subscription subscription;
        subscription.m_topic = topic.name;
        subscription.m_name = "subscription " + std::to_string(++m_subscriptions);
        const mortise_handler handler = detail::handler(
            m_table, subscription.m_name,
            [function = std::move(function)](std::string_view json) mutable { function(fromJson<Value>(json)); });
        check(m_table->subscribe(m_table, detail::text(topic.name), &handler));
        subscription.m_table = m_table;
        return subscription;
    }

    /// What `function` throws goes to the caller. Providing a name again replaces it.
    template <class Arguments, class Result, std::invocable<Arguments> Function>
    void provide(Service<Arguments, Result> service, Function function) const
    {
        const auto* table = m_table;
        auto serve = [=, function = std::move(function)](std::string_view json) mutable {
            auto arguments = fromJson<Arguments>(json, "arguments");
            if constexpr (std::same_as<Result, Nothing>)
                function(std::move(arguments));
            else
                table->reply(table, detail::text(toJson<Result>(function(std::move(arguments)))));
        };
        const mortise_handler handler = detail::handler(m_table, service.name, std::move(serve));
        check(m_table->provide(m_table, detail::text(service.name), &handler));
    }

    template <class Arguments, class Result>
    Result call(Service<Arguments, Result> service, const std::type_identity_t<Arguments>& arguments = {}) const
    {
        check(m_table->call(m_table, detail::text(service.name), detail::text(toJson(arguments))));
        return fromJson<Result>(detail::view(m_table->last_text(m_table)), "result");
    }

private:
    void check(bool succeeded) const
    {
        if (!succeeded)
            throw Error(std::string(detail::view(m_table->last_text(m_table))));
    }

    const mortise_host* m_table;
    uint64_t m_subscriptions = 0;
};

namespace detail {

template <class Class>
class Instance {
public:
    static constexpr mortise_mod callbacks()
    {
        mortise_mod mod{};
        mod.abi_version = MORTISE_ABI_VERSION;
        mod.init = [](const mortise_host* table) -> void* {
            Instance* instance = nullptr;
            guarded(table, [&] { instance = new Instance(table); });
            return instance;
        };
        mod.destroy = [](void* state) { delete static_cast<Instance*>(state); };
        if constexpr (requires { &Class::loaded; })
            mod.loaded = [](void* state) { run(state, [](Class& self) { self.loaded(); }); };
        if constexpr (requires { &Class::frame; })
            mod.frame = [](void* state, double t, double dt) { run(state, [=](Class& self) { self.frame(t, dt); }); };
        if constexpr (requires { &Class::unload; })
            mod.unload = [](void* state) { run(state, [](Class& self) { self.unload(); }); };
        return mod;
    }

private:
    explicit Instance(const mortise_host* table) : m_table(table), m_host(table), m_mod(m_host) {}

    template <class Work>
    static void run(void* state, Work work)
    {
        auto* instance = static_cast<Instance*>(state);
        guarded(instance->m_table, [&] { work(instance->m_mod); });
    }

    const mortise_host* m_table;
    Host m_host;
    Class m_mod;
};

} // namespace detail
} // namespace mortise::sdk
