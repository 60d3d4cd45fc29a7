#include "content/LoadReport.h"

namespace mortise::content {

const StackFrame* LoadError::place() const
{
    const auto found = std::ranges::find(stack, mod, &StackFrame::mod);
    return mod.isEmpty() || found == stack.end() ? nullptr : &*found;
}

bool LoadReport::starts() const
{
    return errors.empty() && std::ranges::none_of(unknownNames, &UnknownName::stopsGame);
}

} // namespace mortise::content
