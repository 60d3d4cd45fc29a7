#include "state/Inspector.h"

#include <QWidget>

namespace mortise::studio {

Inspector::Inspector(RunController& run) : m_run(run)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(400);
    connect(&m_rest, &QTimer::timeout, this, &Inspector::askIfDue);
    connect(&run, &RunController::progressed, this, [this] {
        m_stale = true;
        askIfDue();
    });
    connect(&run, &RunController::stateChanged, this, [this] {
        if (m_run.isLive())
            return;
        m_asking = false; // a restart leaves the question unanswered
        m_current.reset();
        emit updated();
    });
}

void Inspector::keepFreshFor(QWidget* panel)
{
    panel->installEventFilter(this);
}

bool Inspector::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Hide) {
        m_shownPanels.remove(watched);
    } else if (event->type() == QEvent::Show) {
        m_shownPanels.insert(watched);
        askIfDue();
    }
    return false;
}

void Inspector::askIfDue()
{
    if (!m_stale || m_asking || m_rest.isActive() || m_shownPanels.isEmpty() || !m_run.isLive())
        return;
    m_stale = false;
    m_asking = true;
    m_run.inspect(this, [this](const Record& reply) {
        m_asking = false;
        m_rest.start();
        if (!reply.ok || !m_run.isLive())
            return;
        m_current = std::make_shared<const Value>(reply.value);
        emit updated();
    });
}

} // namespace mortise::studio
