#pragma once

#include "runtime/RecordLog.h"

namespace mortise::replay {

/// Remembers the latest events and calls, to tell what led to a moment.
class Causes {
public:
    /// A publish, a deliver, or a call as it opens. Their ids must rise.
    void add(const Record& record);
    /// The record with that id, the one that caused it, and so on, as objects.
    void addChain(uint64_t id, ValueBuilder& out) const;

private:
    std::optional<Record> find(uint64_t id) const;

    RecordLog m_log;
    size_t m_addedBytes = 0;
};

} // namespace mortise::replay
