#pragma once

#include "CallTrace.h"
#include "TimeLimit.h"

namespace mortise::factorio {

/// What the settings stage and the data stage share.
class StageContext {
public:
    StageContext(ValueView firstLine, RecordSink& sink);

    /// Gives false, and writes nothing, once the mods have printed more than the limits allow.
    bool writePrint(const Record& print);
    void write(const Record& record);
    /// The time limit stands while the reader is slow.
    void flush();
    /// For each command.
    void restartLimits();

    const Setup setup;
    RecordSink& sink;
    Sources sources;
    CallTrace calls;
    TimeLimit time;
    /// Those of the last load, in order.
    std::vector<const StageMod*> mods;

private:
    void writeCall(const Record& call);

    uint64_t m_prints = 0;
    uint64_t m_printedBytes = 0;
    uint64_t m_calls = 0;
};

} // namespace mortise::factorio
