#pragma once

#include "content/Survey.h"
#include "state/Studio.h"

#include <QTreeWidget>

namespace mortise::studio {

/// Who made one entry, and who changed which of its fields. Activating a row opens its place in the code.
class EntryHistory : public QTreeWidget {
public:
    explicit EntryHistory(Studio& studio);

    /// Null for none.
    void showEntry(const content::Entry* entry);

private:
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& text, const QString& detail = {});
    void addChange(const content::EntryChange& change);

    Studio& m_studio;
};

} // namespace mortise::studio
