#pragma once

#include "base/SourceText.h"
#include "semantics/Facts.h"

namespace mortise::semantics {

/// Gives the facts of one language's files without running them. It is called from several threads.
class FactReader {
public:
    virtual ~FactReader() = default;

    /// Whether the file is in this language, by its name.
    virtual bool readsFile(const QString& path) const = 0;
    virtual FileFacts readFacts(const SourceText& source) const = 0;
};

/// Whether the name ends in `.lua`, in any letter case.
bool isLuaFile(const QString& path);

/// The facts of a Lua file that is written for Mortise's own runtime.
FileFacts readLuaFacts(const SourceText& source);

/// For readers: sets the file's `syntax-error`.
void setSyntaxError(FileFacts& facts, const SourceText& source, Span span, const QString& message);

/// For readers: notes what a comment silences, if anything. The span includes the comment's opening mark.
void readIgnoreComment(FileFacts& facts, const SourceText& source, Span comment);

} // namespace mortise::semantics
