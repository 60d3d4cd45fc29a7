#pragma once

#include "bus/Interface.h"

namespace mortise {

class Bus;

/// Topics, their subscribers and retained values, and the events that wait for the next frame.
class Events {
public:
    struct Subscription {
        Party* party = nullptr;
        /// Null once it has ended, until the delivery that is under way is over.
        HandlerPtr handler;
        uint64_t serial = 0;
        /// Only events with a higher id reach it.
        uint64_t after = 0;
        bool endsAfterDelivery = false;
    };
    struct Retained {
        Value value;
        uint64_t id = 0;
        const Member* publisher = nullptr;
    };
    struct Topic {
        std::string_view name;
        std::vector<Subscription> subscriptions;
        std::shared_ptr<const Retained> retained;
        uint64_t published = 0;
        /// Who was last found to own it, and when.
        const Member* owner = nullptr;
        uint64_t epoch = 0;
        const Shape* payload = nullptr;
    };

    explicit Events(Bus& bus) : m_bus(bus) {}

    Result<> publish(const Member& publisher, std::string_view name, ValueView value, bool retained);
    static Failure publishFailure(const Member& publisher, std::string_view name, const QString& reason);
    void subscribe(Party& party, std::string_view name, HandlerPtr handler);
    void unsubscribe(const Party& party, std::string_view name, std::string_view handlerName);

    /// Delivers what was published before now.
    void deliverQueued();
    bool owesRetained() const { return !m_owed.empty(); }
    /// Gives new subscribers their retained values. No code may be running.
    void deliverRetained();
    /// The same, also for those that were starting or stopped when their turn came.
    void releaseHeld();

    void forget(const Party& party);
    /// Those that `publisher` set, on topics that start with `prefix`.
    void forgetRetained(const Member& publisher, std::string_view prefix = {});
    void clear();

    const NameMap<Topic>& topics() const { return m_topics; }

private:
    struct Queue {
        struct Event {
            Topic* topic;
            uint64_t id;
            size_t offset;
            /// The serial of the one subscription that it is for, or 0 for all.
            uint64_t only;
        };
        void add(Topic& topic, uint64_t id, ValueView value, uint64_t only);

        std::vector<Event> events;
        std::string values;
    };
    struct Owed {
        Topic* topic;
        uint64_t subscription;
        std::shared_ptr<const Retained> retained;
    };

    Topic& topic(std::string_view name);
    Result<> checkRoom(const Topic& topic, size_t bytes) const;
    void setRetained(Topic& topic, std::shared_ptr<const Retained> retained);
    void deliver(const Topic& topic, const Subscription& subscription, uint64_t event, ValueView value);
    void checkGameQueue(const Member& publisher);
    void end(Topic& topic, Subscription& subscription);
    void tidy();
    void dropIdleTopics();

    Bus& m_bus;
    NameMap<Topic> m_topics;
    Queue m_waiting;
    Queue m_delivering;
    std::vector<Owed> m_owed;
    std::vector<Owed> m_held;
    /// Topics with subscriptions that have ended, or are about to.
    std::vector<Topic*> m_untidy;
    uint64_t m_subscriptions = 0;
    size_t m_retainedBytes = 0;
    size_t m_mostTopics = 4096;
    bool m_isDelivering = false;
    bool m_isPayingOwed = false;
    bool m_warnedOfGameQueue = false;
};

} // namespace mortise
