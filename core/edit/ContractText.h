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

/// The type in a LuaLS annotation. A contract's types are named as `mortise annotations` names them.
QString annotationType(const Type& type);
/// A Lua value that passes as `type`.
QString sampleValue(const TypeScope& scope, const Type& type);

/// An annotated function of the `impl` table, whose result passes the contract.
QString implementationStub(const Contract& contract, const ContractFunction& function, const TypeScope& scope);

/// Such as "local result = Services.tides.level(port)".
QString callSnippet(const QString& service, const ContractFunction& function);
/// Such as `remote.call("tides", "level", port)`, for an interface that code makes.
QString remoteCallSnippet(const QString& interface, const ContractFunction& function);
/// An entry for a scene's `effects`.
QString effectSnippet(const Contract& contract, const ContractFunction& function, const TypeScope& scope);
/// A handler for the topic, and its subscription.
QString subscribeSnippet(const QString& topic, const std::optional<Type>& payload = {});

} // namespace mortise
