#pragma once

#include "refactor/rename/Rename.h"
#include "semantics/Query.h"

/// One function for each kind of thing that has a name. `rename` and `renameAt` choose among them.
namespace mortise::refactor {

/// The services, functions or topics that contracts declare and that code offers on the bus, sorted.
QStringList namesOnBus(const semantics::Index& index, RenameRequest::Kind kind, bool withReadOnly);
/// Renames one of those.
Result<Refactoring> renameOnBus(const semantics::Index& index, RenameRequest request);

struct RecordField {
    /// Such as "tides.Warning.height".
    QString name;
    Range range;
};

std::vector<RecordField> recordFields(const Contract& contract);
/// Where a contract names a type of that service, as `bank.Receipt`.
std::vector<Range> typesTakenFrom(const Contract& contract, const QString& service);
/// The name of the record's field that a key plainly is, or an empty string.
QString recordFieldAt(semantics::Query& query, const semantics::ParsedFile& file, const syntax::Node& key);
/// Renames a record's field in its contracts, and in code that plainly handles such a record.
Result<Refactoring> renameField(const semantics::Index& index, const RenameRequest& request);

/// Gives a mod a new id: its folder and manifest, the mods that name it, the profiles and the game's list.
Result<Refactoring> renameMod(const semantics::Index& index, const RenameRequest& request);

/// Renames what only code defines: a global, a table's field, or an interface made in code and its functions.
Result<Refactoring> renameSymbol(const semantics::Index& index, const semantics::Symbol& symbol, const QString& to);

/// Renames the local that `declaration` declares. Fails when any name of the file would then mean another variable,
/// or when its scope already has one called `to`.
Result<Refactoring> renameLocal(const semantics::Index& index, const Location& declaration, const QString& to);

Failure noSuchName(const QString& name, const QStringList& known);
Failure nameInUse(const QString& name);
Result<> checkLuaName(const QString& name);

} // namespace mortise::refactor
