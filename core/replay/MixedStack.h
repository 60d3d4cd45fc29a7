#pragma once

#include "runtime/Runtime.h"
#include "runtime/ScriptDebugger.h"

namespace mortise::replay {

/// The frames of all languages as one stack, innermost first. It is valid while the run stands still.
class MixedStack {
public:
    struct Frame : ScriptFrame {
        ScriptDebugger* script = nullptr;
        /// Among the frames of its language.
        int index = 0;
    };
    /// A path as the language that holds it knows it.
    struct Place {
        ScriptDebugger* script = nullptr;
        VariablePath path;
    };

    explicit MixedStack(Runtime& runtime);

    const std::vector<Frame>& frames() const { return m_frames; }
    Result<Place> locate(VariablePath path) const;

private:
    Runtime& m_runtime;
    std::vector<Frame> m_frames;
};

} // namespace mortise::replay
