#pragma once

#include "model/Profile.h"
#include "replay/Moment.h"
#include "replay/RecordedFiles.h"
#include "runtime/RunOptions.h"
#include "runtime/ScriptDebugger.h"

namespace mortise::replay {

/// What a run starts from.
struct RunSetup {
    QString root;
    QStringList libraries;
    QString bundled;
    Profile profile;
    RunOptions options;
    /// The test that runs in place of frames, if any, and the mod in which it is looked for.
    QString test;
    QString testedMod;
};

/// What was done to a run between two frames.
struct RecordedCommand {
    enum class Kind : uint8_t { Obey, RefreshLater, Finish };

    Kind kind = Kind::Obey;
    /// How many frames had run.
    uint64_t frame = 0;
    /// The line of `run --stdin`, or the paths, one a line.
    std::string text;
};

/// What the debugger's user did to a run that stood still.
struct RecordedChange {
    Moment moment;
    /// Its frame counts in the stack across all languages. With no names, `code` is run and not assigned.
    VariablePath path;
    std::string code;
};

/// Enough of a record to tell whether a replay repeats it, and to stop just before it is made.
struct RecordMark {
    /// `json` is the record's line.
    RecordMark(const Record& record, std::string_view json);
    static uint32_t keyOfCall(uint64_t id) { return uint32_t(id) & keyMask; }
    static uint32_t keyOfMessage(std::string_view message);
    Record::Kind recordKind() const { return Record::Kind(kind); }

    static constexpr uint32_t keyMask = (1U << 28) - 1;
    uint32_t hash = 0;
    /// Of a call or a fault.
    uint32_t key : 28 = 0;
    uint32_t kind : 4 = 0;
};

/// How far a run has come.
struct Progress {
    uint64_t frames = 0;
    uint64_t records = 0;
    size_t commands = 0;
    size_t changes = 0;
};

/// All that it takes to repeat a run.
struct Recording {
    /// Records past this many are not checked.
    static constexpr size_t mostMarks = size_t(1) << 24;

    void add(const Record& record, std::string_view json);
    /// Counting from 1; null when it is not known.
    const RecordMark* mark(uint64_t record) const { return record - 1 < marks.size() ? &marks[record - 1] : nullptr; }
    bool goesBeyond(const Progress& progress) const;
    void cutAt(const Progress& progress);

    RunSetup setup;
    std::shared_ptr<RecordedFiles> files;
    std::vector<RecordedCommand> commands;
    std::vector<RecordedChange> changes;
    std::deque<RecordMark> marks;
    uint64_t frames = 0;
    uint64_t records = 0;
};

} // namespace mortise::replay
