#include "base/Diagnostic.h"

namespace mortise {

QString severityId(Severity severity)
{
    constexpr std::array ids{"error", "warning", "note"};
    return QString::fromLatin1(ids.at(size_t(severity)));
}

} // namespace mortise
