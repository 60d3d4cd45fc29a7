#pragma once

#include "log/LogModel.h"

#include <QTableView>

namespace mortise::studio {

/// The rows of the log. It follows the newest until the user scrolls up or picks a record.
class LogView : public QTableView {
    Q_OBJECT

public:
    LogView(const Theme& theme, LogModel& model);

    bool isFollowing() const { return m_following; }
    void setFollowing(bool following);

    /// It stays chosen across filters, and need not pass the one in force.
    const std::optional<EventStore::Ref>& chosen() const { return m_chosen; }
    void choose(std::optional<EventStore::Ref> ref);

signals:
    void followingChanged(bool following);
    void chosenChanged();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void advance();
    void markChosen();

    LogModel& m_model;
    std::optional<EventStore::Ref> m_chosen;
    bool m_following = true;
    /// The selection is changing for another reason than the user.
    bool m_adjusting = false;
    bool m_markIsStale = false;
};

} // namespace mortise::studio
