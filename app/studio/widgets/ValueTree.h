#pragma once

#include "base/Value.h"
#include "theme/Theme.h"

#include <QTreeWidget>

namespace mortise::studio {

/// Names on the left and values on the right, under headings.
class ValueTree : public QTreeWidget {
public:
    ValueTree(const Theme& theme, const QString& accessibleName);

    QTreeWidgetItem* addHeading(const QString& title);
    /// `parent` may be null.
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& name, const QString& text, Tone tone = Tone::Text);
    /// Tables become branches. A very large one ends with a row that counts the rest.
    void addValue(QTreeWidgetItem* parent, const QString& name, ValueView value);
    /// Replaces the rows with those that `fill` adds. Scrolling, folding and the current row stay as they were.
    void rebuild(const std::function<void()>& fill);

private:
    void addBranch(QTreeWidgetItem* parent, const QString& name, ValueView value, int depth, int& budget);

    const Theme& m_theme;
};

} // namespace mortise::studio
