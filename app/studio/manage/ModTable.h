#pragma once

#include "manage/profiles/Setup.h"
#include "theme/Theme.h"
#include "widgets/RowModel.h"

namespace mortise::studio {

struct ManagedRow {
    ModPtr mod;
    ModIndex index = -1;
};

/// Every copy of every mod, with a box that asks for it to be enabled or disabled.
class ModTable : public RowModel<ManagedRow> {
public:
    enum Column : uint8_t { Name, Id, Version, Author, State, About };
    enum class Filter : uint8_t { All, Enabled, Disabled, Refused, Dependencies, Providers };
    using Toggle = std::function<void(const ManagedRow&, bool enabled)>;

    ModTable(const Theme& theme, Toggle toggle, QObject* parent);

    void show(Setup setup, Filter filter, const QString& search);
    const Setup& setup() const { return m_setup; }
    bool isEnabled(const ManagedRow& row) const;

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Only asks. The box follows when the profile has changed.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

protected:
    QString key(const ManagedRow& row) const override { return row.mod->folder; }
    QVariant cell(const ManagedRow& row, int column, int role) const override;

private:
    bool passes(ModIndex index, Filter filter, const QStringList& words) const;
    void arrange(std::vector<ManagedRow> rows);
    QString text(const ManagedRow& row, int column) const;
    Tone tone(const ManagedRow& row, int column) const;

    const Theme& m_theme;
    Toggle m_toggle;
    Setup m_setup;
    int m_sortColumn = Name;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace mortise::studio
