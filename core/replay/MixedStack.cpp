#include "replay/MixedStack.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::replay {

MixedStack::MixedStack(Runtime& runtime) : m_runtime(runtime)
{
    for (ScriptDebugger* script : runtime.scriptDebuggers()) {
        int index = 0;
        for (ScriptFrame& frame : script->frames())
            m_frames.push_back({std::move(frame), script, index++});
    }
    std::ranges::stable_sort(m_frames, std::greater(), &Frame::entryDepth);
}

Result<MixedStack::Place> MixedStack::locate(VariablePath path) const
{
    if (path.frame < 0) {
        if (ScriptDebugger* script = path.mod.empty() ? nullptr : m_runtime.scriptDebugger(toQString(path.mod)))
            return Place{script, std::move(path)};
        return Failure{Tr::tr("Mod '%1' has no script that is loaded.").arg(toQString(path.mod))};
    }
    if (path.frame >= std::ssize(m_frames))
        return Failure{Tr::tr("There is no such frame.")};
    const Frame& frame = m_frames[size_t(path.frame)];
    if (frame.scopes.empty())
        return Failure{Tr::tr("The variables of this frame cannot be seen.")};
    path.frame = frame.index;
    return Place{frame.script, std::move(path)};
}

} // namespace mortise::replay
