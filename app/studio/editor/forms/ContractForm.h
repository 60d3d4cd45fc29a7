#pragma once

#include "editor/document/Documents.h"
#include "editor/forms/TextForm.h"

namespace mortise::studio {

/// The form of a `.ulservice` file: an outline of the contract, and the fields of the part chosen in it.
TextForm* makeContractForm(Shell& shell, Documents& documents, Document& document);

} // namespace mortise::studio
