#include "replay/debugger/Causes.h"

namespace mortise::replay {

void Causes::add(const Record& record)
{
    constexpr size_t keptBytes = size_t(64) << 20;
    m_log.write(record);
    m_addedBytes += sizeof record + record.value.bytes().size();
    if (m_addedBytes < keptBytes / 8)
        return;
    m_addedBytes = 0;
    while (m_log.bytes() > keptBytes && m_log.size() > 1)
        m_log.dropOldest(m_log.size() / 8 + 1);
}

std::optional<Record> Causes::find(uint64_t id) const
{
    size_t first = 0;
    for (size_t end = m_log.size(); first < end;) {
        if (const size_t middle = (first + end) / 2; m_log.at(middle).id < id)
            first = middle + 1;
        else
            end = middle;
    }
    return first < m_log.size() && m_log.at(first).id == id ? std::optional(m_log.at(first)) : std::nullopt;
}

void Causes::addChain(uint64_t id, ValueBuilder& out) const
{
    // A handler that publishes its own topic makes a chain as long as the run.
    constexpr int mostLinks = 100;
    const size_t chain = out.open(ValueView::Kind::Array);
    std::optional<Record> link = find(id);
    for (int count = 0; link && count < mostLinks; ++count) {
        const std::optional<Record> cause = find(link->cause);
        const size_t object = out.open(ValueView::Kind::Object);
        out.key("kind").addString(recordKindId(link->kind));
        out.key("id").addInt(int64_t(link->id));
        out.key("frame").addInt(int64_t(link->frame));
        out.key("mod").addString(link->mod);
        out.key("name").addString(link->name);
        out.key("file").addString(link->source.file);
        out.key("line").addInt(link->source.line);
        out.key("value").add(link->kind == Record::Kind::Deliver && cause ? cause->value : link->value);
        out.close(object);
        link = cause;
    }
    out.close(chain);
}

} // namespace mortise::replay
