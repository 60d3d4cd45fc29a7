#pragma once

#include "state/Studio.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace mortise::studio {

/// The status bar's progress and cancel button, for work that takes long enough to notice.
class JobIndicator : public QWidget {
public:
    explicit JobIndicator(Studio& studio);

private:
    std::shared_ptr<Progress> longestRunning() const;
    void refresh();

    Jobs& m_jobs;
    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_tick;
};

} // namespace mortise::studio
