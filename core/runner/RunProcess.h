#pragma once

#include "bus/Record.h"

#include <QJsonObject>
#include <QObject>

#include <functional>
#include <memory>
#include <vector>

namespace mortise {

/// Drives `mortise run --stdin` as a child process, which dies with the thread that started it.
class RunProcess : public QObject {
    Q_OBJECT

public:
    /// The record is valid only during the call.
    using OnReply = std::function<void(const Record& reply)>;

    explicit RunProcess(QObject* parent = nullptr);
    /// Kills the child.
    ~RunProcess() override;

    /// `arguments` follow `run`: the workspace and options. A child that still runs is killed first, with no signal.
    void start(const QStringList& arguments);
    bool isRunning() const;
    qint64 processId() const;

    /// Each command gets an id, by which its reply finds `onReply`. If the child ends first, `onReply` gets a reply
    /// that failed.
    void send(const QJsonObject& command, OnReply onReply = {});
    /// The same for JSON text, in which 2.0 stays a float.
    void sendJson(QByteArray command, OnReply onReply = {});

    /// Lets the mods unload, and kills the child if that takes over a second.
    void stop();

signals:
    /// Every record but replies and notices. They are valid only during the signal, so connect directly.
    void received(const std::vector<mortise::Record>& records);
    /// A notice of the debugger, in order with `received`. replay/debugger/DebugCommands.h lists them.
    void noticed(const QJsonObject& notice);
    /// `message` says why, and is empty after `stop`.
    void ended(const QString& message);

private:
    struct Child;
    void read();
    void end(const QString& message);

    std::shared_ptr<Child> m_child;
};

} // namespace mortise
