#pragma once

#include "replay/RecordingFile.h"
#include "runner/RunBackend.h"
#include "testing/Trial.h"

namespace mortise::replay {

class Debugger;

/// A run that keeps a recording of itself, and so can begin again and repeat what it did.
///
/// Whatever is asked of it is first added to the recording, and then the recording is played to its end. One time
/// through is called a pass. A pass gives the sink only the records that are new.
class Playback final : public ActiveRun, private RecordSink, private RunObserver {
public:
    /// The recording of a run that has not begun.
    static Recording newRecording(const Resolution& resolution, const RunOptions& options);
    /// Reads the workspace through the recording's files. Of `source` only the formats count.
    static Result<ResolutionPtr> resolveRecording(const Recording& recording, WorkspaceSource source);

    /// The request's resolution is that of `resolveRecording`, and its options do not count.
    /// With `repeatsRecords`, the sink also gets those that the recording already has.
    Playback(Recording recording, const RunRequest& request, bool repeatsRecords);
    ~Playback() override;
    Q_DISABLE_COPY_MOVE(Playback)

    /// Runs no code but the top level of test files. The debugger may be null, and the path empty.
    Result<> prepare(Debugger* debugger, const QString& recordingPath);

    void start() override { playToEnd(); }
    void step() override;
    void obey(std::string_view command) override;
    void refreshLater(const QStringList& paths) override;
    bool finish() override;
    /// Whether no mod was refused or stopped, and no test failed.
    bool wentWell() const;
    /// Fails when a replay departed from its log, or the recording could not be written.
    Result<> outcome();

    // For the debugger.
    void playToEnd();
    /// Unwinds the running code. `playToEnd` goes on with a new pass, or after `end` with none.
    void beginAgain();
    void end();
    /// Runs the change now, in place of any future that the recording had.
    Result<Variable> change(const VariablePath& path, std::string_view code);
    /// To be called when the run is held, and after that whenever what the debugger watches has changed.
    void settle();
    void flush() override;

    Runtime& runtime() { return m_pass->trial ? m_pass->trial->runtime() : *m_pass->runtime; }
    RunObserver& observer() { return *this; }
    const Recording& recording() const { return m_recording; }
    const Progress& progress() const { return m_pass->progress; }
    const MomentCounter& moments() const { return m_pass->moments; }
    /// Of a file as a client or a record names it.
    QString absolutePath(std::string_view file) const;
    bool isPast() const;
    bool isAbandoned() const { return m_pass->isAbandoned; }
    bool hasEnded() const { return m_hasEnded; }
    const std::vector<const ModLanguage*>& languages() const { return m_languages; }

private:
    struct Pass {
        Progress progress;
        MomentCounter moments;
        MomentFinder nextChange;
        bool hasStarted = false;
        bool isChanging = false;
        bool isAbandoned = false;
        /// One of these.
        std::unique_ptr<Runtime> runtime;
        std::unique_ptr<testing::Trial> trial;
    };

    void write(const Record& record) override;
    bool isFull() const override;
    void writeLast(const Record& record) override;
    void reached(const RunPoint& point) override;
    bool hasBreakpointIn(std::string_view file, int firstLine, int lastLine) const override;
    void coroutineEnded(uint32_t coroutine) override;
    void attend() override;

    void endPass();
    void newPass();
    /// False at the end of the recording.
    bool playNext();
    void add(RecordedCommand::Kind kind, std::string text = {});
    void carryOut(const RecordedCommand& command);
    Result<Variable> carryOut(const RecordedChange& change);
    void expectNextChange();
    void updateWatch(bool isForced);
    /// Without a debugger the run ends. With one it is held, and then goes on to a new future.
    void depart(const QString& how);
    void dropFuture();

    Recording m_recording;
    ResolutionPtr m_resolution;
    std::vector<const ModLanguage*> m_languages;
    platform::PrivateStreams& m_streams;
    RecordSink& m_sink;
    bool m_repeatsRecords;
    Debugger* m_debugger = nullptr;
    std::optional<RecordingWriter> m_writer;
    std::optional<testing::StagedTest> m_test;
    std::unique_ptr<Pass> m_pass;

    uint64_t m_furthestTick = 0;
    /// The command that has not had its reply, counting from 1, and its id.
    size_t m_unanswered = 0;
    uint64_t m_unansweredId = 0;
    /// How far the `step` that is under way goes.
    uint64_t m_wantedFrames = 0;
    /// They changed in a future that was dropped, and are read again.
    QStringList m_stalePaths;
    std::string m_json;
    Result<> m_departure;
    bool m_hasEnded = false;
};

} // namespace mortise::replay
