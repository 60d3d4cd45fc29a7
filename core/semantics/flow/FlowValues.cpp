#include "semantics/flow/FlowValues.h"

namespace mortise::semantics {

using Source = Flow::Source;
using Ref = Flow::Ref;

FlowValues::FlowValues(Flow& flow) : m_flow(flow)
{
    constexpr size_t usualCount = 128;
    m_flow.values.reserve(usualCount);
    m_notes.reserve(usualCount);
    m_flow.texts.reserve(4 * usualCount);
    m_flow.globalWrites.reserve(usualCount / 4);
    m_fields.reserve(usualCount / 4);
    using enum Flow::Source;
    for (const Source source : {Unknown, Nil, Bool, Int, Number, String, Global})
        add({source});
    m_notes[globals.id].key = 0;
}

Flow::Text FlowValues::text(std::string_view text)
{
    m_flow.texts += text;
    return {uint32_t(m_flow.texts.size() - text.size()), uint32_t(text.size())};
}

Ref FlowValues::add(const Flow::Value& value)
{
    constexpr size_t mostValues = (1 << 24) - 1;
    if (m_flow.values.size() == mostValues)
        return {};
    const auto id = Flow::Id(m_flow.values.size());
    Notes notes{.key = id, .root = id};
    switch (value.source) {
    case Source::Parameter:
        notes.function = int(value.index);
        break;
    case Source::Field:
    case Source::Item:
    case Source::Key:
        notes.root = rootOf(value.first);
        [[fallthrough]];
    case Source::Either:
    case Source::Arithmetic:
        notes.function = commonFunction(value.first, value.second);
        break;
    case Source::Global:
    case Source::Result:
    case Source::ServiceResult:
    case Source::NamedResult:
    case Source::Payload:
        notes.function = -1;
        break;
    default:
        break;
    }
    m_flow.values.push_back(value);
    m_notes.push_back(notes);
    return {id};
}

int FlowValues::commonFunction(Ref one, Ref other) const
{
    const int first = m_notes[one.id].function, second = m_notes[other.id].function;
    return first == plain ? second : second == plain || second == first ? first : -1;
}

Ref FlowValues::literal(Source source, std::string_view spelling)
{
    constexpr size_t longest = 80;
    return add({.source = source, .text = spelling.size() <= longest ? text(spelling) : Flow::Text()});
}

Ref FlowValues::field(Ref table, std::string_view name)
{
    const Flow::Value& owner = m_flow.values[table.id];
    if (!canNarrow(table) && table.id != globals.id)
        return {};
    const size_t key = pathKey(m_notes[table.id].key, name);
    Flow::Id& known = m_fields[key];
    if (known == Flow::unknown) {
        const Source source = owner.source == Source::Global ? Source::Global : Source::Field;
        known = add({.source = source, .first = {table.id}, .text = text(name)}).id;
        m_notes[known].key = key;
    }
    return {known};
}

Ref FlowValues::part(Source source, Ref table)
{
    return canNarrow(table) ? add({.source = source, .first = {table.id}}) : Ref();
}

Ref FlowValues::either(Ref one, Ref other)
{
    if (one.id == other.id)
        return {one.id, Flow::Id(one.kinds | other.kinds)};
    return add({.source = Source::Either, .first = one, .second = other});
}

Ref FlowValues::keptInLocal(Ref value)
{
    // A nil of its own can be ruled out by a test.
    if (value.id == nil.id)
        value = add({Source::Nil});
    m_flow.values[value.id].isInLocal = true;
    return value;
}

void FlowValues::write(Ref table, std::string_view name, Ref value)
{
    const Ref target = field(table, name);
    if (m_flow.values[table.id].source == Source::Global)
        return writeGlobal(target, value, 0);
    handOn(value);
    m_flow.writes.push_back({table.id, text(name), value});
    m_flow.values[target.id].isRewritten = true;
    m_flow.values[table.id].hasWrites = true;
    // It may be any of the tables that it comes from.
    if (m_flow.values[table.id].source != Source::Table)
        handOnParts(table);
}

// A constructor sets the fields of a global too, also as in `Bank = Bank or { ... }`.
void FlowValues::writeGlobal(Ref global, Ref value, int depth)
{
    constexpr int deepest = 6;
    m_flow.globalWrites.push_back({m_notes[global.id].key, value});
    Flow::Value made = m_flow.values[value.id];
    if (made.source == Source::Either && made.first.id == global.id)
        made = m_flow.values[made.second.id];
    if (made.source != Source::Table || made.isInLocal)
        handOn(value);
    if (made.source != Source::Table || depth == deepest)
        return;
    for (const Flow::Entry& entry : m_flow.entriesOf(made)) {
        if (entry.name.size > 0 && m_flow.globalWrites.size() < 2 * m_flow.entries.size() + m_flow.values.size())
            writeGlobal(field(global, std::string(m_flow.text(entry.name))), entry.value, depth + 1);
    }
}

void FlowValues::rewrite(Ref table)
{
    m_flow.values[table.id].isRewritten = true;
    if (table.id == globals.id)
        m_flow.globalWrites.push_back({.changesFields = true});
    handOn(table);
}

void FlowValues::handOnParts(Ref value)
{
    const bool wasHandedOn = m_flow.values[value.id].isHandedOn;
    handOn(value);
    m_flow.values[value.id].isHandedOn = wasHandedOn;
}

void FlowValues::handOn(Ref value)
{
    const auto addEntries = [this](const Flow::Value& table) {
        for (const Flow::Entry& entry : m_flow.entriesOf(table))
            m_toHandOn.push_back(entry.value.id);
    };
    for (m_toHandOn.push_back(value.id); !m_toHandOn.empty();) {
        const Flow::Id id = m_toHandOn.back();
        m_toHandOn.pop_back();
        Flow::Value& held = m_flow.values[id];
        if (id < globals.id || held.isHandedOn)
            continue;
        held.isHandedOn = true;
        const Flow::Value& root = m_flow.values[m_notes[id].root];
        if (held.source == Source::Global) {
            m_flow.globalWrites.push_back({.key = m_notes[id].key, .changesFields = true});
        } else if (held.source == Source::Either) {
            m_toHandOn.insert(m_toHandOn.end(), {held.first.id, held.second.id});
        } else if (root.source == Source::Table) {
            // A part of a constructor may be any table in it.
            addEntries(root);
        } else if (&root != &held && (root.source == Source::Either || root.source == Source::Global)) {
            m_toHandOn.push_back(m_notes[id].root);
        }
    }
}

} // namespace mortise::semantics
