#pragma once

#include "base/Result.h"
#include "base/SourceText.h"
#include "model/Contract.h"

namespace mortise {

/// Something in a contract, by name.
struct ContractPart {
    enum class Kind : uint8_t { Service, Function, Argument, Record, Field, Event };

    Kind kind = Kind::Service;
    /// Of the function, type or event. A Record is any of the contract's `types`, also an alias.
    QString name;
    /// Of the argument or field.
    QString member;

    bool isMember() const { return kind == Kind::Argument || kind == Kind::Field; }
    bool operator==(const ContractPart&) const = default;
};

struct ContractEdit {
    enum class Action : uint8_t {
        /// At the end of its list. `value` is the type of an argument, a field or an alias.
        Add,
        Remove,
        /// Docs follow it, and so do the uses of a type.
        Rename,
        MoveUp,
        MoveDown,
        SetDoc,
        /// Of an argument, a field or an alias; a function's result; an event's payload. Empty takes the last two away.
        SetType,
        SetVersion,
        SetImpl,
        /// `value` is the reason, which may be empty.
        Deprecate,
        Undeprecate,
    };

    Action action = Action::SetDoc;
    ContractPart part;
    QString value;
};

/// The keys that the table at a path in a contract may have, in their usual order; none for a table of names.
QStringList contractKeys(const QStringList& table);

/// Whether one of a contract's types is written as a string, and not as a table of fields.
bool isAlias(const TypedName& definition);

/// The names in the list that `part` belongs to, in order.
QStringList siblingNames(const Contract& contract, const ContractPart& part);

/// The UTF-8 text of a contract after the edit, which changes only its own bytes.
Result<QByteArray> editContract(const SourceText& source, const ContractEdit& edit);

} // namespace mortise
