#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

class EditorTabs;

/// The folder's files, with the commands that make, rename and delete them.
void addFileTree(Shell& shell, EditorTabs& editor);

} // namespace mortise::studio
