#pragma once

#include <QString>

#include <string_view>

namespace mortise {

/// The hunks of a unified diff between two UTF-8 texts, without the file names. Empty when they are equal.
QString diffHunks(std::string_view before, std::string_view after);

} // namespace mortise
