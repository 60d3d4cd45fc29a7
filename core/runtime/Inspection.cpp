#include "runtime/Inspection.h"

namespace mortise {
namespace {

using Kind = ValueView::Kind;

void addContainer(ValueBuilder& out, Kind kind, auto addContent)
{
    const size_t opened = out.open(kind);
    addContent();
    out.close(opened);
}

template <class T>
std::vector<std::pair<std::string_view, const T*>> byName(const NameMap<T>& all)
{
    std::vector<std::pair<std::string_view, const T*>> sorted;
    sorted.reserve(all.size());
    for (const auto& [name, entry] : all)
        sorted.emplace_back(name, &entry);
    std::ranges::sort(sorted);
    return sorted;
}

void addMod(ValueBuilder& out, const Member& member)
{
    static constexpr std::string_view states[] = {"waiting", "waiting", "running", "stopped", "refused"};
    using Milliseconds = std::chrono::duration<double, std::milli>;
    addContainer(out, Kind::Object, [&] {
        out.key("id").addString(member.id);
        out.key("state").addString(states[size_t(member.state)]);
        if (!member.reason.isEmpty())
            out.key("message").addText(member.reason);
        addContainer(out.key("cost"), Kind::Object, [&] {
            const Cost& cost = member.cost;
            out.key("frames").addInt(cost.frames);
            out.key("meanMs").addFloat(cost.frames ? Milliseconds(cost.total).count() / double(cost.frames) : 0);
            out.key("worstMs").addFloat(Milliseconds(cost.worst).count());
        });
    });
}

void addTopic(ValueBuilder& out, const Events::Topic& topic)
{
    if (topic.subscriptions.empty() && !topic.published)
        return;
    addContainer(out, Kind::Object, [&] {
        out.key("name").addString(topic.name);
        out.key("published").addInt(int64_t(topic.published));
        out.key("subscribers").addInt(std::ssize(topic.subscriptions));
        addContainer(out.key("subscriberMods"), Kind::Array, [&] {
            std::set<const Member*> listed;
            for (const Events::Subscription& subscription : topic.subscriptions) {
                if (listed.insert(&subscription.party->member).second)
                    out.addString(subscription.party->member.id);
            }
        });
        if (topic.retained)
            out.key("retained").add(topic.retained->value);
    });
}

/// Every mod's list as one, with the mod's id added to each object.
void addFromCode(ValueBuilder& out, const RunningMods& running, Value (ModCode::*ask)())
{
    for (const LoadedMod* loaded : running.order()) {
        for (const auto& host : loaded->codes()) {
            const Value list = (host->code().*ask)();
            for (const ValueView::Entry item : list.view()) {
                addContainer(out, Kind::Object, [&] {
                    out.key("mod").addString(loaded->member().id);
                    for (const auto [key, value] : item.value)
                        out.key(key).add(value);
                });
            }
        }
    }
}

} // namespace

Value inspectRun(RunContext& run, const RunningMods& running)
{
    Bus& bus = run.bus;
    ValueBuilder out;
    addContainer(out, Kind::Object, [&] {
        out.key("frame").addInt(int64_t(run.clock.frame));
        out.key("t").addFloat(run.clock.t);
        addContainer(out.key("mods"), Kind::Array, [&] {
            for (const LoadedMod* loaded : running.order())
                addMod(out, loaded->member());
            for (const ModIndex index : run.resolution->refused())
                addMod(out, bus.member(run.resolution->mod(index).id.toStdString()));
        });
        addContainer(out.key("topics"), Kind::Array, [&] {
            for (const auto& named : byName(bus.events().topics()))
                addTopic(out, *named.second);
        });
        addContainer(out.key("services"), Kind::Array, [&] {
            for (const auto& named : byName(bus.services().endpoints())) {
                addContainer(out, Kind::Object, [&] {
                    out.key("name").addString(named.first);
                    out.key("provider").addString(named.second->party->member.id);
                    out.key("contract").addBool(bus.services().signature(named.first) != nullptr);
                    out.key("calls").addInt(int64_t(named.second->calls));
                });
            }
        });
        addContainer(out.key("systems"), Kind::Array, [&] { addFromCode(out, running, &ModCode::systems); });
        addContainer(out.key("scenes"), Kind::Array, [&] { addFromCode(out, running, &ModCode::scenes); });
    });
    return out.value();
}

} // namespace mortise
