#include "bus/Record.h"

namespace mortise {

std::string_view recordKindId(Record::Kind kind)
{
    static constexpr std::string_view ids[] = {"start",   "reload",  "refused", "stop",  "error", "print",
                                               "publish", "deliver", "call",    "reply", "debug"};
    return ids[size_t(kind)];
}

} // namespace mortise
