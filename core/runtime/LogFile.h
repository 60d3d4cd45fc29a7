#pragma once

#include "bus/Record.h"

/// A log on disk: JSON lines, after one that gives the version.
namespace mortise {

/// Records alone.
constexpr int plainLogVersion = 1;
/// Records, and between them what it takes to repeat the run.
constexpr int recordingVersion = 2;

std::string logFileHeader(int version);
/// Fails for a log of a newer version.
Result<> mayReplaceLogFile(const QString& path);

/// Gets a line as it stands in the file, its JSON, and the record that it describes, if any.
using LogLineReader = std::function<void(std::string_view text, ValueView json, const Record* record)>;
/// Also reads the output of `run --format json`, which has no first line with a version.
Result<> readLogFile(const QString& path, const LogLineReader& take);

} // namespace mortise
