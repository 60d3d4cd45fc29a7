#pragma once

#include <QList>
#include <QString>

#include <string_view>

namespace mortise {

/// The hunks of a unified diff between two UTF-8 texts, without the file names. Empty when they are equal.
QString diffHunks(std::string_view before, std::string_view after);

/// Where each of `lines`, which count from 1, stands after the change. A line that is gone gives the one in its place.
QList<int> followLines(std::string_view before, std::string_view after, QList<int> lines);

} // namespace mortise
