#pragma once

#include "log/EventStore.h"
#include "log/LogFilter.h"
#include "theme/Theme.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace mortise::studio {

QString kindName(Record::Kind kind);
Tone kindTone(const Record& record);
/// One line on what happened.
QString describeRecord(const Record& record);

/// The records of a store that pass a filter. It catches up with the store in short slices, so that neither a flood
/// nor a new filter over a million records stalls the window.
class LogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : uint8_t { Frame, Kind, Mod, What, ColumnCount };
    /// The name that a row's text begins with, before its values; empty if it has none.
    static constexpr int LeadRole = Qt::UserRole;
    using Ref = EventStore::Ref;

    LogModel(const Theme& theme, QObject* parent);

    const std::shared_ptr<EventStore>& store() const { return m_store; }
    void setStore(std::shared_ptr<EventStore> store);
    void setFilter(LogFilter filter);
    const LogFilter& filter() const { return m_filter; }
    /// Call it after adding to the store. It also keeps the store within its cap.
    void storeGrew();
    bool isCaughtUp() const { return !m_slice.isActive(); }

    /// Fades the records after the run's first `count`, which lie ahead of where the debugger stands.
    void setRecordsSoFar(std::optional<uint64_t> count);

    Ref refAt(int row) const { return m_rows[size_t(row)]; }
    /// -1 when it is not shown.
    int rowOf(Ref ref) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// A slice has ended. Rows may have come, and the oldest may have gone.
    void advanced();
    /// Rows at the top have gone, and those that stayed among them have moved.
    void trimmed(int removedRows);

private:
    void startOver();
    void runSlice();
    void trim();

    const Theme& m_theme;
    std::shared_ptr<EventStore> m_store = std::make_shared<EventStore>();
    LogFilter m_filter;
    std::optional<uint64_t> m_recordsSoFar;
    EventStore::Cursor m_cursor{};
    std::deque<Ref> m_rows;
    QTimer m_slice;
};

} // namespace mortise::studio
