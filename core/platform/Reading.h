#pragma once

#include "base/Files.h"

/// Reading by system call. A workspace is thousands of small files, where QFile and QDir cost more than the reads.
/// A failure is a clause, such as "Permission denied", for the caller's sentence.
namespace mortise::platform {

Result<QByteArray> readFile(const QString& path, int64_t mostBytes);
Result<std::vector<FolderEntry>> listFolder(const QString& folder);

/// The clause for one of the system's error numbers.
QString errorText(int error);
/// The same, for a path. A name that is not UTF-8 is listed with U+FFFD, under which it is then not found.
QString whyNotOpened(const QString& path, int error);
/// The clause for a file past a limit.
Failure tooLarge(int64_t bytes, int64_t mostBytes);

} // namespace mortise::platform
