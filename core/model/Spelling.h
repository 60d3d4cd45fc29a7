#pragma once

#include "model/ModFormat.h"

/// Warnings for keys and file names that are nearly right.
namespace mortise::spelling {

/// The one of `known` that a key which is none of them was surely meant to be, or an empty string.
QString meantKey(const QString& written, const QStringList& known);
/// Adds an `unknown-key` warning where there is such a key.
void checkKey(const SourceText& source, const QString& written, Span where, const QStringList& known,
              std::vector<Diagnostic>& diagnostics);

/// `folder.filePath(name)`, with a warning if only Windows would find it under that name.
QString gameFile(const ModFolder& folder, QStringView name, Mod& mod);

} // namespace mortise::spelling
