#pragma once

#include "model/Version.h"
#include "types/Type.h"

#include <optional>
#include <vector>

namespace mortise {

struct Contract;

/// Gives the contract of a service, or null.
using ContractFinder = std::function<const Contract*(const QString& service)>;

/// Looks each named type up in the contract of its service.
TypeScope typeScope(ContractFinder contracts);

/// In a contract, each `range` is that of the thing's name in `Contract::file`, and lists keep the written order.
struct ContractFunction {
    QString name;
    std::vector<TypedName> args;
    std::optional<Type> returns;
    QString doc;
    /// The reason, which may be empty.
    std::optional<QString> deprecated;
    Range range;

    bool operator==(const ContractFunction&) const = default;
};

struct ContractEvent {
    QString name;
    std::optional<Type> payload;
    QString doc;
    Range range;

    bool operator==(const ContractEvent&) const = default;
};

struct Contract {
    QString id;
    Version version{QStringLiteral("1")};
    QString doc;
    /// A dotted path among the providing mod's globals; may be empty.
    QString impl;
    std::vector<ContractFunction> functions;
    /// Records and aliases. A record that is written as a table has no range of its own.
    std::vector<TypedName> types;
    std::vector<ContractEvent> events;

    QString file;
    Range idRange;
    Range implRange;
    /// False after a `bad-contract`; then only `id` and `file` mean anything.
    bool usable = true;

    const ContractFunction* function(QStringView name) const;
    const TypedName* type(QStringView name) const;
    const ContractEvent* event(QStringView name) const;
    /// Its own types, and those of `others`. It must not outlive the contract.
    TypeScope scope(ContractFinder others = {}) const;
    /// Visits the type of each argument, result, definition and payload.
    void forEachType(const std::function<void(const Type&)>& visit) const;
    bool operator==(const Contract&) const = default;
};

} // namespace mortise
