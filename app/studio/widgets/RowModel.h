#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace mortise::studio {

/// A flat model whose rows are replaced all at once. A row that keeps its key stays selected.
template <class Row>
class RowModel : public QAbstractTableModel {
public:
    RowModel(QStringList headers, QObject* parent) : QAbstractTableModel(parent), m_headers(std::move(headers)) {}

    const std::vector<Row>& rows() const { return m_rows; }
    /// Null for an invalid index.
    const Row* rowAt(const QModelIndex& index) const
    {
        return index.isValid() ? &m_rows[size_t(index.row())] : nullptr;
    }

    /// However much differs, views hear of three changes at most: growth, a new order, and shrinking.
    void setRows(std::vector<Row> rows)
    {
        const int before = rowCount();
        const int after = int(rows.size());
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            m_rows.insert(m_rows.end(), rows.begin() + before, rows.end());
            endInsertRows();
        }
        emit layoutAboutToBeChanged();
        followKeys(rows);
        std::ranges::move(rows, m_rows.begin());
        emit layoutChanged();
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
            m_rows.erase(m_rows.begin() + after, m_rows.end());
            endRemoveRows();
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_headers.size());
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return index.isValid() ? cell(*rowAt(index), index.column(), role) : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
    }

protected:
    virtual QString key(const Row& row) const = 0;
    virtual QVariant cell(const Row& row, int column, int role) const = 0;

private:
    void followKeys(const std::vector<Row>& rows)
    {
        const QModelIndexList held = persistentIndexList();
        QHash<QString, int> places;
        QModelIndexList moved;
        for (const QModelIndex& old : held) {
            const QString wanted = key(*rowAt(old));
            const bool stays = old.row() < int(rows.size()) && key(rows[size_t(old.row())]) == wanted;
            for (int row = stays || !places.isEmpty() ? 0 : int(rows.size()); row-- > 0;)
                places.insert(key(rows[size_t(row)]), row);
            moved += stays ? old : index(places.value(wanted, -1), old.column());
        }
        changePersistentIndexList(held, moved);
    }

    QStringList m_headers;
    std::vector<Row> m_rows;
};

} // namespace mortise::studio
