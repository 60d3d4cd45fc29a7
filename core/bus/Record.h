#pragma once

#include "base/Value.h"

namespace mortise {

/// A line of a mod's source. The file is relative to the workspace, and empty when unknown.
struct SourceLine {
    std::string_view file;
    int line = 0;
};

/// One thing that happened in a run. It only points at its text and values: a RecordLog keeps copies.
struct Record {
    enum class Kind : uint8_t { Start, Reload, Refused, Stop, Error, Print, Publish, Deliver, Call, Reply, Debug };
    /// Those that a log holds. `Debug` is the debugger's notice to its client, and no part of the run.
    static constexpr int kindCount = int(Kind::Reply) + 1;

    Kind kind = Kind::Print;
    /// False for a call or a reply that failed; `text` then says why.
    bool ok = true;
    bool retained = false;
    /// 0 while starting.
    uint64_t frame = 0;
    /// Of a publish, a deliver or a call; counts from 1. A call's record follows those that it caused.
    uint64_t id = 0;
    /// The id of the record that it happened inside, or 0. For a deliver, that of its publish.
    uint64_t cause = 0;

    /// Who printed, published, received, called or failed. Empty for a command's own call.
    std::string_view mod;
    /// The topic, or the function called.
    std::string_view name;
    /// The mod that answered a call.
    std::string_view provider;
    /// What was printed, or the message.
    std::string_view text;
    std::string_view traceback;
    /// Where it was printed, published or called, where the handler is defined, or where it failed.
    SourceLine source;
    /// An event's value, a call's arguments, a reply's value, or the arguments of a `print` that was given a table.
    ValueView value;
    ValueView result;
};

/// Such as "publish": fixed words, for JSON.
std::string_view recordKindId(Record::Kind kind);

/// Where a run's records go.
class RecordSink {
public:
    virtual ~RecordSink() = default;

    virtual void write(const Record& record) = 0;
    /// Asks for a `flush`, whose time then counts against no mod.
    virtual bool isFull() const { return false; }
    virtual void flush() {}
    /// The process is about to end, and this is called from a signal handler.
    virtual void writeLast(const Record& record)
    {
        write(record);
        flush();
    }
};

} // namespace mortise
