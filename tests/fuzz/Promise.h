#pragma once

#include "base/Result.h"

namespace mortise::test {

/// Throws `what` as a Failure unless it is kept.
inline void promise(bool isKept, const char* what)
{
    if (!isKept)
        throw Failure{QString::fromUtf8(what)};
}

} // namespace mortise::test
