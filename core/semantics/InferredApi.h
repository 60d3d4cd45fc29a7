#pragma once

#include "semantics/ApiEntry.h"
#include "semantics/Index.h"
#include "semantics/Symbol.h"

namespace mortise::semantics {

class Query;

/// A function that a game's mod offers without a contract.
struct InferredFunction {
    ApiEntry entry;
    Symbol symbol;
    /// For a function of a module: its file within the mod, such as "lib/math.lua". Otherwise empty.
    QString module;

    /// It belongs to a service that is made in code, such as a remote interface.
    bool isRemote() const { return symbol.kind == Symbol::Kind::Function; }
};

/// Whether other mods reach it through its globals and modules, rather than through contracts.
bool hasInferredApi(const Mod& mod);
/// Such mods, without the copies that another copy hides.
std::vector<ModIndex> modsWithInferredApis(const Index& index);

/// What `mods` offer, by path, worked out on all cores. It has an entry for each mod of the index, empty for the
/// others. A function of the game that a mod replaces is left out.
std::vector<std::vector<InferredFunction>> inferApis(const Index& index, std::span<const ModIndex> mods);

/// What code in another workspace would mean by a function that `mod` offers here. None when it lacks the module.
Symbol counterpartOf(const InferredFunction& function, const QString& mod, Query& other);

} // namespace mortise::semantics
