#pragma once

#include "refactor/Refactoring.h"
#include "refactor/extract/LuaFile.h"
#include "refactor/extract/SharedFunction.h"

namespace mortise::refactor {

/// What is being extracted.
struct Extraction {
    QString global;
    QString service;
    /// The provider's id.
    QString mod;
    SharedTable table;
    /// Some code of the workspace names `coroutine.yield`.
    bool hasCoroutines = false;
    /// The ids of the mods that the provider waits for.
    QSet<QString> earlierMods;
};

/// One call, or a function that is kept in a local.
struct FunctionUse {
    const SharedFunction* function = nullptr;
    /// Where the callee starts. Nothing when the function is only kept.
    std::optional<uint32_t> calleeStart;
    GivenArguments arguments;
};

/// Rewrites one file's calls, aliases and tests of the shared table into `edits`, and leaves what is not safe.
std::vector<FunctionUse> rewriteCallerFile(const LuaFile& file, const Extraction& extraction, FileEdits& edits);

/// Such as `Services.has("tides")`.
QString serviceTest(const QString& service);

} // namespace mortise::refactor
