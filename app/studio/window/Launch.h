#pragma once

namespace mortise::studio {

/// The whole desktop program. Returns its exit code.
int launch(int argc, char** argv);

} // namespace mortise::studio
