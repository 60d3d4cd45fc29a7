#pragma once

#include <QString>

#include <vector>

namespace mortise::studio {

/// How often one mod did one thing on the bus, since the last report.
struct Traffic {
    enum class Kind : uint8_t { Publish, Deliver, Call };

    Kind kind = Kind::Publish;
    /// The publisher, the subscriber or the caller.
    QString mod;
    /// The topic, or the called name, such as "tides.level".
    QString name;
    /// Of a call.
    QString provider;
    int count = 0;
};

} // namespace mortise::studio
