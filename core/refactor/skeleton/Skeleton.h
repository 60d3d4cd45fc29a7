#pragma once

#include "change/Change.h"
#include "semantics/Index.h"

/// New mods, services and functions, which check cleanly and run as they are.
namespace mortise::refactor {

struct Skeleton {
    Change change;
    /// The files to start in, the most useful first.
    QStringList files;
    /// The service, when other mods provide it too.
    QString contested;
};

struct NewMod {
    QString id;
    /// For people; by default the id.
    QString name;
    /// A service to provide, as by `newService`; empty for none.
    QString service;
    /// One of `newModFormats`; by default the first.
    const ModFormat* format = nullptr;
};

/// The formats that a new mod can have. The workspace's own comes first, which in an empty folder is `.ulmod`.
std::vector<const ModFormat*> newModFormats(const Workspace& workspace);

/// A mod in a new folder, where its game looks for mods.
Result<Skeleton> newMod(const semantics::Index& index, const NewMod& mod);

/// A contract, its `impl` table and the manifest's line. If the workspace knows the service already, the contract is a
/// copy of the one in force, so that the mod becomes a rival provider.
Result<Skeleton> newService(const semantics::Index& index, ModIndex mod, const QString& id);

/// Adds a stub for one of a contract's functions to the file that makes its `impl` table.
Result<TextEdit> newImplementation(const semantics::Index& index, const Contract& contract,
                                   const ContractFunction& function);

/// Whether `newService` can add to it.
bool takesServices(const Mod& mod);
bool takesServices(const ModFormat& format);

} // namespace mortise::refactor
