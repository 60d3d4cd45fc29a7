#pragma once

#include "base/Result.h"

#include <QMap>

namespace mortise {

/// Writes a zip file from `files`, which maps each name in it to a file on disk.
/// It holds no times or owners, so the same files always give the same bytes.
Result<> writeZip(const QString& path, const QMap<QString, QString>& files);

} // namespace mortise
