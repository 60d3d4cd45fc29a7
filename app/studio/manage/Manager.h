#pragma once

#include "change/History.h"
#include "manage/proposals/Proposal.h"
#include "session/ProfileInForce.h"
#include "shell/Shell.h"

#include <deque>

namespace mortise::studio {

/// Does what the player asks, one thing after another and off the UI thread, so that no quick click is lost.
class Manager : public QObject {
    Q_OBJECT

public:
    /// What a task has the UI thread do when it is done.
    using Then = std::function<void()>;
    /// Runs on another thread, with the profile as it is stored at that moment.
    using Task = std::function<Result<Then>(const Setup&, Progress&)>;
    using MakeIntent = std::function<Result<Intent>(const Setup&, Progress&)>;
    enum class Preview : uint8_t { Always, UnlessJustAsAsked };

    explicit Manager(Shell& shell);

    Shell& shell() const { return m_shell; }
    Session& session() const { return m_session; }
    /// For showing. Its resolution is null until the folder is read, and may trail its profile by a moment.
    Setup setup() const { return {m_session.profile().stored, m_session.resolution()}; }

    /// A failure is shown to the player. A task with a title can be cancelled from the status bar.
    void run(const QString& title, Task task);
    /// Cancels the running task, and forgets those that wait.
    void abandon();
    void plan(const QString& title, MakeIntent make, Preview preview);
    /// Applies a change, says so with a way to undo it, and then calls `after`.
    void commit(std::function<Result<Change>(const Setup&)> make, History::Undo undo = History::Undo::Keep,
                Then after = {});
    void commit(const Change& change, Then after = {});

    void setEnabled(const QStringList& ids, bool enabled);
    /// Turns on as many of its mods as can load.
    void enablePack(const QString& folder, const QString& title);
    void useCopy(const QString& folder);
    void remove(const QStringList& folders);
    void install(const QStringList& paths);
    void fix();
    void chooseProvider(const QString& service);

signals:
    /// The running task was cancelled from the status bar.
    void abandoned();

private:
    void startNext();
    void repairProfile();
    Result<Then> write(const Workspace& workspace, const Change& change, History::Undo undo, const Then& after);

    Shell& m_shell;
    Session& m_session;
    std::deque<std::pair<QString, Task>> m_waiting;
    Job m_job;
};

} // namespace mortise::studio
