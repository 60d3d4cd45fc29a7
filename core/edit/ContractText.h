#pragma once

#include "model/Contract.h"

/// Contracts, and the code around them, as text.
namespace mortise {

/// A whole `.ulservice` file.
QString contractText(const Contract& contract);

/// Such as "isHurt(who: person) → bool".
QString signature(const ContractFunction& function);
/// Such as "(who, severity)".
QString parameterList(const ContractFunction& function);
/// Such as "{ who: person, severity: int }".
QString recordText(const RecordType& record);

/// The type in a LuaLS annotation. A record's name gets `recordPrefix`; without one it is a plain table.
QString annotationType(const Type& type, const QString& recordPrefix = {});
/// A Lua value that passes as `type`.
QString sampleValue(const Contract& contract, const Type& type);

/// An annotated function of the `impl` table, whose result passes the contract.
QString implementationStub(const Contract& contract, const ContractFunction& function);

/// Such as "local result = Services.tides.level(port)".
QString callSnippet(const QString& service, const ContractFunction& function);
/// Such as `remote.call("tides", "level", port)`, for an interface that code makes.
QString remoteCallSnippet(const QString& interface, const ContractFunction& function);
/// An entry for a scene's `effects`.
QString effectSnippet(const Contract& contract, const ContractFunction& function);
/// A handler for the topic, and its subscription.
QString subscribeSnippet(const QString& topic);

} // namespace mortise
