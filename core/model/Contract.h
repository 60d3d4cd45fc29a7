#pragma once

#include "base/Location.h"
#include "model/Version.h"

#include <optional>
#include <vector>

namespace mortise {

/// A type as a contract writes it. `Item?[]` is a list (`T[]`) of optional (`T?`) records.
struct Type {
    enum class Base : uint8_t { Any, Int, Number, Bool, String, Table, Function, Person, Record, Unknown };
    enum class Wrapper : uint8_t { List, Optional };

    Base base = Base::Any;
    /// The base as written. For a Record it names one of `Contract::types`.
    QString name;
    /// Outermost first.
    std::vector<Wrapper> wrappers;
    /// The string that it is written in, with its quotes.
    Range range;

    /// Every name that is not built in gives Unknown; the contract reader turns those it knows into Record.
    static Type parse(QStringView text);
    static QStringList builtInNames();

    bool acceptsNil() const;
    /// With the standard spelling of its base, so that `integer[]` and `int[]` read the same.
    QString text() const;
    bool operator==(const Type&) const = default;
};

/// A function's argument, or a record's field.
struct TypedName {
    QString name;
    Type type;
    QString doc;
    Range range;

    bool operator==(const TypedName&) const = default;
};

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

struct RecordType {
    QString name;
    std::vector<TypedName> fields;
    Range range;

    bool operator==(const RecordType&) const = default;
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
    std::vector<RecordType> types;
    std::vector<ContractEvent> events;

    QString file;
    Range idRange;
    Range implRange;
    /// False after a `bad-contract`; then only `id` and `file` mean anything.
    bool usable = true;

    const ContractFunction* function(QStringView name) const;
    const RecordType* type(QStringView name) const;
    const ContractEvent* event(QStringView name) const;
    bool operator==(const Contract&) const = default;
};

} // namespace mortise
