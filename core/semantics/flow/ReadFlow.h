#pragma once

#include "base/Files.h"
#include "model/Mod.h"
#include "semantics/lua/Aliases.h"

namespace mortise::semantics {

/// The flow of a file with these facts. Most code never meets a contract, so in a file that uses nothing of the runtime
/// the functions' bodies are left out.
std::shared_ptr<const Flow> readFlow(const SourceText& source, const syntax::Tree& tree, const Aliases& aliases,
                                     const FileFacts& facts);

/// Gives the bodies to such a file while it defines one of the mod's providers or handlers, which takes a second parse.
void completeFlows(const Files& files, const Mod& mod, std::span<FileFactsPtr> all);

} // namespace mortise::semantics
