#pragma once

#include "debug/DebugSession.h"
#include "widgets/ValueTree.h"

namespace mortise::studio {

/// A stopped run's values. It asks for a table's fields when its row opens, and updates rows in place, so that what is
/// open stays open from step to step.
class VariableTree : public ValueTree {
    Q_OBJECT

public:
    VariableTree(const Theme& theme, debug::DebugSession& debugger);

    /// Gives a row a new value, and asks again for the fields that are shown.
    void showValue(QTreeWidgetItem* row, const debug::Variable& variable);
    /// Whether a value that differs from its row's last one stands out.
    void setMarksChanges(bool marksChanges) { m_marksChanges = marksChanges; }
    bool canSet(const QTreeWidgetItem* row) const;
    /// Lets the user type an expression in place of the value.
    void startSetting(QTreeWidgetItem* row);

signals:
    void settingFailed(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void commitData(QWidget* editor) override;

private:
    void fetch(QTreeWidgetItem* row, int start);
    void showFields(QTreeWidgetItem* row, int start, const QList<debug::Variable>& fields);

    const Theme& m_colours;
    debug::DebugSession& m_debugger;
    bool m_marksChanges = false;
};

} // namespace mortise::studio
