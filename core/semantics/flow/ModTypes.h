#pragma once

#include "semantics/Index.h"
#include "semantics/flow/ModCode.h"

#include <deque>

namespace mortise::semantics {

/// The type of a value in code, and how far it can be relied on.
struct Typed {
    enum class Origin : uint8_t {
        Code,
        /// It is, or is part of, what a topic's owner publishes.
        Inferred,
        Contract,
    };

    /// Null when it is not known.
    const Type* type = nullptr;
    Origin origin = Origin::Code;
    /// A contract allows nil here, and nothing has tested for that.
    bool needsTest = false;
    /// The mod may have changed the value, so the type is good for the editor but for no finding.
    bool mayDiffer = false;
    /// The mod whose contract or code gave the type, or -1.
    ModIndex owner = -1;
    /// Roughly how many types it holds.
    int size = 1;

    bool isSure() const { return type && !mayDiffer; }
};

/// The types in one mod's code. They start at contracts and literals. Use it on one thread.
class ModTypes {
public:
    using File = ModCode::File;

    /// `edited` takes the place of the file with its path.
    ModTypes(const Index& index, ModIndex mod, const FileFacts* edited = nullptr);
    /// With nothing from other mods: their results and payloads are not known.
    explicit ModTypes(const ModFacts& facts);
    ModTypes(const ModTypes&) = delete;

    const ModCode& code() const { return m_code; }
    /// Knows the types of all contracts.
    const TypeScope& scope() const { return m_scope; }

    /// The types last as long as this and the index do.
    Typed typeOf(const File& file, Flow::Ref value);
    Typed fieldOf(const Typed& table, std::string_view name);
    /// Any Item or Key of the table; with `isOfList`, only of its list.
    Typed partOf(const Typed& table, Flow::Source part, bool isOfList = false);
    Typed typeOfGlobal(std::string_view name);
    /// The names of the fields that a type may have; nothing if it may have any.
    std::optional<QStringList> allFieldsOf(const Type& table) const;
    Kinds kindsOf(const Type& type) const;
    /// The first parameter of a provider's function that has the name of another place in the contract, or null.
    static const Flow::Entry* misplacedParameter(const File& file, int function);

private:
    using Held = ModCode::Held;

    // ModTypes.cpp: from a value to its type.
    Typed evaluate(Held value);
    Typed find(Held value);
    Typed ofGlobal(Held global);
    Typed ofParameter(Held parameter);
    Typed ofTable(Held table);
    Typed ofResult(Held result);
    Typed ofServiceResult(Held result);
    Typed ofPayloads(std::span<const std::string_view> topics);
    Typed ofArithmetic(Held operation);

    // TypeOperations.cpp: from types to types.
    const Type* keep(Type type) { return &m_types.emplace_back(std::move(type)); }
    Typed declared(const Type& type, ModIndex owner) const;
    /// Nothing when no value is left.
    std::optional<Typed> narrowed(Typed typed, Kinds allowed);
    Typed either(const Typed& one, const Typed& other);
    /// Without what constructors showed of their fields, for a table that other code may change.
    Typed opened(Typed typed);

    const Index* m_index = nullptr;
    const ModIndex m_self = -1;
    const Mod& m_mod;
    ModCode m_code;
    TypeScope m_scope;
    /// By file and value.
    std::vector<std::vector<std::optional<Typed>>> m_known;
    std::deque<Type> m_types;
    int m_depth = 0;
};

/// A type without a value of its own, such as `int` or `table`.
const Type& plainType(Type::Kind kind);

/// What a topic carries: its contract's payload, or else what its owner is seen to publish.
Typed typedPayloadOf(const Index& index, const QString& topic);
/// The same as a type, which is Any when it is not known.
Type payloadOf(const Index& index, const QString& topic);

} // namespace mortise::semantics
