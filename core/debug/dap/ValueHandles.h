#pragma once

#include "debug/Stop.h"

#include <QCache>

namespace mortise::dap {

/// Lets a client open the JSON values of records, such as a printed table, as it opens the run's variables.
/// The oldest are forgotten when they take too much memory.
class ValueHandles {
public:
    /// Tells these references from the run's own.
    static bool owns(int reference) { return reference >= firstReference; }

    debug::Variable describe(const QString& name, ValueView value);
    Result<QList<debug::Variable>> children(int reference, int start, int count);

private:
    static constexpr int firstReference = 1 << 30;
    static constexpr qsizetype mostBytes = qsizetype(256) << 20;

    QCache<int, Value> m_values{mostBytes};
    uint m_made = 0;
};

} // namespace mortise::dap
