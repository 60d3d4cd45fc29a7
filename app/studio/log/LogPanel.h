#pragma once

#include "log/EventStore.h"
#include "shell/Shell.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace mortise::studio {

class EmptyState;
class FilterBar;
class LogModel;
class LogView;
class RecordPane;

/// The records of the run, or of a saved log.
class LogPanel : public QWidget {
public:
    explicit LogPanel(Shell& shell);

    void showOnly(const Subject& subject);
    void open(const QString& path);
    /// Shows a log other than the run's, with one of its records chosen.
    void showLog(std::shared_ptr<EventStore> store, const QString& title, std::optional<EventStore::Ref> chosen = {});
    /// Goes back to the run's publish, delivery or call with this id, if the log still has it.
    void debugMomentOf(uint64_t id);

private:
    void buildBar(QBoxLayout* bar);
    void connectViews();
    void connectDebugger();
    void take(const std::vector<Record>& records);
    void showGrowth();
    void showStore(std::shared_ptr<EventStore> store);
    void restart(EventStore store);
    void save();
    bool canDebugChosen() const;
    void debugChosen();
    void showChosen();
    void showPlaceInRun();
    void showStatus();

    Shell& m_shell;
    Studio& m_studio;
    std::shared_ptr<EventStore> m_live = std::make_shared<EventStore>();
    int m_errors = 0;
    QAction* m_moment;
    LogModel* m_model;
    FilterBar* m_filters;
    LogView* m_view;
    EmptyState* m_content;
    RecordPane* m_record;
    QToolButton* m_file;
    QLabel* m_status;
    Job m_opening{m_studio.jobs};
};

void addLogPanel(Shell& shell);

} // namespace mortise::studio
