#pragma once

#include "run/Traffic.h"

#include <QObject>

namespace mortise::studio {

class Project;

/// Runs the open project's mods in a child process.
class RunController : public QObject {
    Q_OBJECT

public:
    enum class State : uint8_t { Stopped, Starting, Running, Paused };

    explicit RunController(Project& project) : m_project(project) {}

    State state() const { return m_state; }
    void start() {}

signals:
    void stateChanged();
    /// At most ten times a second, and only when there was some.
    void traffic(const std::vector<mortise::studio::Traffic>& traffic);

private:
    Project& m_project;
    State m_state = State::Stopped;
};

} // namespace mortise::studio
