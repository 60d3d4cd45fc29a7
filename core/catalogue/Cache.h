#pragma once

#include "base/Result.h"

#include <QStringList>

/// What was fetched, in the user's cache folder. Anything in it may be deleted at any time.
namespace mortise::catalogue::cache {

/// The file for what `keys` stand for. Their text never becomes part of the path.
QString file(const QStringList& keys, const QString& ending);

/// Writes all of it or nothing.
Result<> store(const QString& path, const QByteArray& bytes);
/// Keeps `prune` from taking it soon.
void markUsed(const QString& path);
/// Deletes the files that were used longest ago, until the rest is within the limit. Those of the last hour stay.
void prune(qint64 mostBytes = qint64(1) << 30);

} // namespace mortise::catalogue::cache
