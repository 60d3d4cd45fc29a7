#include "bus/Record.h"

namespace mortise {

std::string_view recordKindId(Record::Kind kind)
{
    static constexpr std::string_view ids[Record::kindCount] = {"start", "reload",  "refused", "stop", "error",
                                                                "print", "publish", "deliver", "call", "reply"};
    return ids[size_t(kind)];
}

} // namespace mortise
