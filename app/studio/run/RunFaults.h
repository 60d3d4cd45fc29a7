#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The errors of a run in a game, as findings. One stays until its mod starts again or its file changes.
/// It also tells the user when an error has ended the game.
class RunFaults : public QObject {
    Q_OBJECT

public:
    using Findings = std::shared_ptr<const std::vector<Diagnostic>>;

    explicit RunFaults(Shell& shell);

    /// Never null.
    const Findings& findings() const { return m_findings; }

signals:
    void changed();

private:
    void take(const std::vector<Record>& records);
    void add(const Record& fault);
    void tellOfEnd(const Record& stop);
    void drop(const std::function<bool(const Diagnostic&)>& isStale);

    Shell& m_shell;
    Findings m_findings = std::make_shared<std::vector<Diagnostic>>();
};

} // namespace mortise::studio
