#include "bus/Events.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "bus/Bus.h"

namespace mortise {
namespace {

/// Handlers that subscribe again each time would otherwise never let the frame go on.
constexpr int mostRetainedRounds = 100;
/// A queue keeps this much memory between frames.
constexpr size_t keptQueueBytes = size_t(8) << 20;

auto findSubscription(Events::Topic& topic, const Party& party, std::string_view handlerName)
{
    return std::ranges::find_if(topic.subscriptions, [&](const Events::Subscription& subscription) {
        return subscription.party == &party && subscription.handler && subscription.handler->name() == handlerName;
    });
}

} // namespace

void Events::Queue::add(Topic& topic, uint64_t id, ValueView value, uint64_t only)
{
    events.push_back({&topic, id, values.size(), only});
    values += value.bytes();
}

Events::Topic& Events::topic(std::string_view name)
{
    auto found = m_topics.find(name);
    if (found == m_topics.end()) {
        found = m_topics.emplace(name, Topic()).first;
        found->second.name = found->first;
    }
    return found->second;
}

Result<> Events::publish(const Member& publisher, std::string_view name, ValueView value, bool retained)
{
    const auto known = m_topics.find(name);
    Topic* topic = known == m_topics.end() ? nullptr : &known->second;
    if (!topic || topic->owner != &publisher || topic->epoch != m_bus.epoch()) {
        const Result<bool> counts = m_bus.services().mayUseName(publisher, name);
        if (!counts)
            return counts.failure();
        if (!*counts)
            return {};
        topic = &this->topic(name);
        topic->owner = &publisher;
        topic->epoch = m_bus.epoch();
        topic->payload = m_bus.services().payload(name);
    }
    Result<> allowed = topic->payload ? checkShape(*topic->payload, value, "payload") : Result<>();
    if (allowed)
        allowed = checkRoom(*topic, value.bytes().size());
    if (!allowed)
        return publishFailure(publisher, name, allowed.error());

    const uint64_t id = m_bus.nextId();
    m_waiting.add(*topic, id, value, 0);
    ++topic->published;
    if (retained)
        setRetained(*topic, std::make_shared<Retained>(Retained{Value(value), id, &publisher}));
    if (m_bus.recordsTraffic()) {
        m_bus.write({.kind = Record::Kind::Publish,
                     .retained = retained,
                     .id = id,
                     .cause = m_bus.cause(),
                     .mod = publisher.id,
                     .name = topic->name,
                     .source = m_bus.currentLine(),
                     .value = value});
    }
    if (publisher.policy.gameQueueCapacity)
        checkGameQueue(publisher);
    return {};
}

Failure Events::publishFailure(const Member& publisher, std::string_view name, const QString& reason)
{
    return {Tr::tr("Mod '%1' cannot publish on '%2'. %3").arg(toQString(publisher.id), toQString(name), reason)};
}

Result<> Events::checkRoom(const Topic& topic, size_t bytes) const
{
    const BusLimits& limits = m_bus.limits();
    if (m_waiting.events.size() >= limits.waitingEvents)
        return Failure{Tr::tr("There are too many events waiting: the limit is %1.").arg(limits.waitingEvents)};
    if (m_waiting.values.size() + m_retainedBytes + bytes + topic.name.size() > limits.eventBytes)
        return Failure{Tr::tr("Waiting and retained events would take more than %1 bytes.").arg(limits.eventBytes)};
    return {};
}

void Events::setRetained(Topic& topic, std::shared_ptr<const Retained> retained)
{
    const auto size = [&] {
        return topic.retained ? sizeof topic + topic.name.size() + topic.retained->value.view().bytes().size() : 0;
    };
    m_retainedBytes -= size();
    topic.retained = std::move(retained);
    m_retainedBytes += size();
}

void Events::checkGameQueue(const Member& publisher)
{
    const int capacity = publisher.policy.gameQueueCapacity;
    if (m_warnedOfGameQueue || m_waiting.events.size() <= size_t(capacity))
        return;
    m_warnedOfGameQueue = true;
    m_bus.report(publisher,
                 {Tr::tr("More than %1 events wait in this frame. The game would drop the oldest.").arg(capacity)});
}

void Events::subscribe(Party& party, std::string_view name, HandlerPtr handler)
{
    Topic& topic = this->topic(name);
    if (const auto same = findSubscription(topic, party, handler->name()); same != topic.subscriptions.end()) {
        same->endsAfterDelivery = false;
        return;
    }
    Subscription& added = topic.subscriptions.emplace_back(Subscription{&party, std::move(handler), ++m_subscriptions});
    if (!topic.retained)
        return;
    if (party.member.policy.retainedWaitsForDelivery) {
        m_waiting.add(topic, topic.retained->id, topic.retained->value, added.serial);
    } else {
        added.after = topic.retained->id;
        m_owed.push_back({&topic, added.serial, topic.retained});
    }
}

void Events::unsubscribe(const Party& party, std::string_view name, std::string_view handlerName)
{
    const auto known = m_topics.find(name);
    if (known == m_topics.end())
        return;
    Topic& topic = known->second;
    const auto found = findSubscription(topic, party, handlerName);
    if (found == topic.subscriptions.end())
        return;
    if (m_isDelivering && party.isScript && party.member.policy.unsubscribeWaitsForDelivery) {
        found->endsAfterDelivery = true;
        m_untidy.push_back(&topic);
    } else {
        end(topic, *found);
        tidy();
    }
}

void Events::end(Topic& topic, Subscription& subscription)
{
    m_bus.retire(std::move(subscription.handler));
    if (m_untidy.empty() || m_untidy.back() != &topic)
        m_untidy.push_back(&topic);
}

void Events::tidy()
{
    if (m_isDelivering)
        return;
    for (Topic* topic : std::exchange(m_untidy, {}))
        std::erase_if(topic->subscriptions, [](const Subscription& s) { return !s.handler || s.endsAfterDelivery; });
}

void Events::deliver(const Topic& topic, const Subscription& subscription, uint64_t event, ValueView value)
{
    // The handler may subscribe, which moves `subscription`.
    Party& party = *subscription.party;
    Handler* handler = subscription.handler.get();
    if (!handler || party.member.state != Member::State::Running)
        return;
    const uint64_t id = m_bus.nextId();
    if (m_bus.recordsTraffic()) {
        m_bus.write({.kind = Record::Kind::Deliver,
                     .id = id,
                     .cause = event,
                     .mod = party.member.id,
                     .name = topic.name,
                     .source = handler->definition()});
    }
    m_bus.runCallback(party, [&] {
        m_bus.setCause(id);
        MaybeFault fault = handler->invoke(value, nullptr);
        if (fault && (!party.isScript || fault->effect == Fault::Effect::Report)) {
            fault->effect = Fault::Effect::Report;
            fault->message = Tr::tr("Mod '%1' could not handle an event on '%2': %3")
                                 .arg(toQString(party.member.id), toQString(topic.name), fault->message);
        }
        return fault;
    });
}

void Events::deliverQueued()
{
    std::swap(m_waiting, m_delivering);
    m_warnedOfGameQueue = false;
    m_isDelivering = true;
    deliverRetained();
    for (const Queue::Event& event : m_delivering.events) {
        const Topic& topic = *event.topic;
        for (size_t i = 0, count = topic.subscriptions.size(); i < count; ++i) {
            const Subscription& subscription = topic.subscriptions[i];
            if (event.only ? event.only == subscription.serial : event.id > subscription.after)
                deliver(topic, subscription, event.id, ValueView(&m_delivering.values[event.offset]));
        }
    }
    m_isDelivering = false;
    tidy();
    m_delivering.events.clear();
    m_delivering.values.clear();
    if (m_delivering.values.capacity() > keptQueueBytes)
        m_delivering.values.shrink_to_fit();

    if (m_topics.size() > m_mostTopics)
        dropIdleTopics();
}

/// Names that are made up at run time must not pile up.
void Events::dropIdleTopics()
{
    std::set<const Topic*> inUse;
    for (const Queue::Event& event : m_waiting.events)
        inUse.insert(event.topic);
    for (const std::vector<Owed>* list : {&m_owed, &m_held}) {
        for (const Owed& owed : *list)
            inUse.insert(owed.topic);
    }
    std::erase_if(m_topics, [&](const auto& entry) {
        return entry.second.subscriptions.empty() && !entry.second.retained && !inUse.contains(&entry.second);
    });
    m_mostTopics = std::max(m_mostTopics, 2 * m_topics.size());
}

void Events::deliverRetained()
{
    if (std::exchange(m_isPayingOwed, true))
        return;
    for (int round = 0; round < mostRetainedRounds && !m_owed.empty(); ++round) {
        for (Owed& owed : std::exchange(m_owed, {})) {
            const std::vector<Subscription>& all = owed.topic->subscriptions;
            const auto found = std::ranges::lower_bound(all, owed.subscription, {}, &Subscription::serial);
            if (found == all.end() || found->serial != owed.subscription)
                continue;
            // A mod that stopped before its turn is still owed the value when a reload mends it.
            if (found->party->member.holdsRetained || found->party->member.state != Member::State::Running)
                m_held.push_back(std::move(owed));
            else
                deliver(*owed.topic, *found, owed.retained->id, owed.retained->value);
        }
    }
    m_isPayingOwed = false;
}

void Events::releaseHeld()
{
    m_owed.insert(m_owed.begin(), m_held.begin(), m_held.end());
    m_held.clear();
    deliverRetained();
}

void Events::forget(const Party& party)
{
    for (auto& [name, topic] : m_topics) {
        for (Subscription& subscription : topic.subscriptions) {
            if (subscription.party == &party)
                end(topic, subscription);
        }
    }
    tidy();
}

void Events::forgetRetained(const Member& publisher, std::string_view prefix)
{
    for (auto& [name, topic] : m_topics) {
        if (topic.retained && topic.retained->publisher == &publisher && name.starts_with(prefix))
            setRetained(topic, nullptr);
    }
}

void Events::clear()
{
    m_owed.clear();
    m_held.clear();
    m_waiting = {};
    m_retainedBytes = 0;
    // A handler's destructor may unsubscribe.
    std::exchange(m_topics, {}).clear();
}

} // namespace mortise
