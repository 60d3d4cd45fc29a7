#pragma once

#include "platform/Disk.h"

/// What was fetched, in the user's cache folder. Anything in it may be deleted at any time.
namespace mortise::catalogue::cache {

/// The file for what `keys` stand for. Their text never becomes part of the path.
QString file(const QStringList& keys, const QString& ending);

/// The file appears only when all of it is written.
Result<> store(const QString& path, const std::function<Result<>(const disk::Sink&)>& fill);
Result<> store(const QString& path, const QByteArray& bytes);
/// Keeps `prune` from taking it soon.
void markUsed(const QString& path);
/// Deletes what a killed program left, and the files that were used longest ago, until the rest is within the limit.
/// Those of the last hour stay.
void prune(qint64 mostBytes = qint64(1) << 30);

} // namespace mortise::catalogue::cache
