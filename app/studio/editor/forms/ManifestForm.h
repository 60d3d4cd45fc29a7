#pragma once

#include "editor/forms/TextForm.h"

namespace mortise::studio {

/// The form of a `.ulmod` file.
TextForm* makeManifestForm(Shell& shell, Document& document);

} // namespace mortise::studio
