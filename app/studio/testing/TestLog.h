#pragma once

#include "log/LogView.h"
#include "runner/ChildProcess.h"
#include "shell/Shell.h"

namespace mortise::studio {

class EmptyState;

/// The event log of one test, which it gets by running that test again. A double click on a record leads to the Event
/// Log, which has its details and Debug This Moment.
class TestLog : public QWidget {
public:
    explicit TestLog(Shell& shell);

    void showTest(const QString& mod, const QString& name);
    /// Also hides it.
    void forget();

private:
    void open(const debug::RecordingPtr& recording, const QString& errors);

    Shell& m_shell;
    QString m_name;
    LogModel* m_model;
    LogView* m_view;
    EmptyState* m_content;
    std::unique_ptr<ChildProcess> m_child;
    Job m_opening;
};

} // namespace mortise::studio
