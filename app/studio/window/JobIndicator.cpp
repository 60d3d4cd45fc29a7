#include "window/JobIndicator.h"

#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace mortise::studio {

JobIndicator::JobIndicator(Studio& studio)
    : m_jobs(studio.jobs), m_title(plainLabel({}, "muted")), m_bar(new QProgressBar)
{
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(120);
    m_bar->setAccessibleName(Tr::tr("Progress"));
    QToolButton* cancel = iconButton(studio.theme.icon(u"close"_s), Tr::tr("Cancel the work"));
    cancel->setFixedSize(18, 18);
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (const auto progress = longestRunning())
            progress->cancellation.request();
        refresh();
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
    row->addStretch(1);
    row->addWidget(m_title);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    hide();

    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, &JobIndicator::refresh);
    connect(&m_jobs, &Jobs::changed, this, [this] {
        if (!longestRunning())
            refresh();
        else if (!m_tick.isActive())
            m_tick.start();
    });
}

std::shared_ptr<Progress> JobIndicator::longestRunning() const
{
    for (const auto& progress : m_jobs.running()) {
        if (!progress->title.isEmpty() && !progress->cancellation.requested())
            return progress;
    }
    return nullptr;
}

void JobIndicator::refresh()
{
    const auto progress = longestRunning();
    setVisible(progress != nullptr);
    if (!progress)
        return m_tick.stop();
    const double fraction = progress->fraction;
    m_title->setText(progress->title);
    m_bar->setRange(0, fraction < 0 ? 0 : 1000);
    m_bar->setValue(int(fraction * 1000));
}

} // namespace mortise::studio
