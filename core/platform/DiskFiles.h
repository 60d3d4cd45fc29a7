#pragma once

#include "base/Files.h"

namespace mortise {

/// The disk, on which a `.zip` file can also be listed and read like a folder.
FilesPtr diskFiles();

} // namespace mortise
