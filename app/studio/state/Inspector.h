#pragma once

#include "state/RunController.h"

class QWidget;

namespace mortise::studio {

/// The run's answer to `inspect`, kept fresh for as long as a panel that shows it can be seen.
class Inspector : public QObject {
    Q_OBJECT

public:
    explicit Inspector(RunController& run);

    void keepFreshFor(QWidget* panel);
    /// Null while there is no run.
    const std::shared_ptr<const Value>& current() const { return m_current; }

signals:
    void updated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void askIfDue();

    RunController& m_run;
    std::shared_ptr<const Value> m_current;
    QSet<const QObject*> m_shownPanels;
    bool m_stale = true;
    bool m_asking = false;
    QTimer m_rest;
};

} // namespace mortise::studio
