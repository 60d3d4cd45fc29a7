#pragma once

#include <QCoreApplication>

namespace mortise {

/// The one translation context. Every visible string goes through `Tr::tr`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(mortise::Tr)
};

} // namespace mortise
