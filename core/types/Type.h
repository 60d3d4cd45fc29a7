#pragma once

#include "base/Location.h"

#include <QStringList>
#include <QVarLengthArray>

#include <functional>
#include <span>
#include <vector>

namespace mortise {

struct Type;
struct TypedName;

/// Gives the definition of a Named type. A name that it gives null for accepts every value.
using TypeScope = std::function<const TypedName*(const Type& named)>;

/// A type, spelt as LuaLS spells it: in a contract, in an annotation, or as code shows it.
struct Type {
    enum class Kind : uint8_t {
        /// Also what is not known.
        Any,
        Nil,
        Bool,
        Int,
        Number,
        String,
        /// Any table.
        Table,
        /// With `hasSignature`, `fields` are its parameters and `parts` its results.
        Function,
        /// Of `parts[0]`.
        List,
        /// From `parts[0]` to `parts[1]`.
        Map,
        /// A table with `fields`. For a constructor in code, `parts` are its items.
        Record,
        /// Any of `parts`. `T?` is a union with Nil.
        Union,
        /// All of `parts`, as a function returns them.
        Results,
        Named,
    };
    /// Turns each piece of a type's text into what is shown. `word` is null for punctuation and the names of fields.
    using Spelling = std::function<QString(const QString& text, const Type* word)>;

    static constexpr int mostDepth = 32;

    Kind kind = Kind::Any;
    /// A Named type's name without its service, or a literal's value without quotes.
    QString name;
    std::vector<Type> parts;
    std::vector<TypedName> fields;
    /// A Bool, Int, Number or String that stands for the one value in `name`.
    bool isLiteral = false;
    bool hasSignature = false;
    /// A Record that is known to have no other fields.
    bool isClosed = false;
    /// A Named type that is written with its service, as `bank.Receipt`.
    bool isQualified = false;
    /// The service whose contract defines a Named type.
    QString service;
    /// The definition of a Named type that comes with the game, which needs no scope.
    const TypedName* gameType = nullptr;
    /// Where it is written. After `parse`, only each Named type has one: a span of characters in the parsed text.
    Range range;

    /// Text that is no type gives a Named type that nothing defines, and `fault` says why. `gameTypes` must last.
    static Type parse(QStringView text, std::span<const TypedName> gameTypes = {}, QString* fault = nullptr);
    /// Reads the type that `text` starts with, as in an annotation, and leaves the rest. Any, if there is none.
    static Type take(QStringView& text, std::span<const TypedName> gameTypes = {});
    /// In their standard spelling.
    static QStringList builtInNames();

    static Type literal(Kind kind, QString value);
    /// Without nested unions or repeats. One type alone is given back as it is.
    static Type unionOf(std::vector<Type> types);
    Type orNil() const;

    /// The kinds of value that it allows, with names looked up: no Union, no Named, and only the first of Results.
    QVarLengthArray<const Type*, 4> alternatives(const TypeScope& scope) const;
    bool acceptsNil(const TypeScope& scope) const;
    /// Null unless it is a Named type that is known.
    const TypedName* definition(const TypeScope& scope) const;
    /// Its one alternative besides nil, or null.
    const Type* soleAlternative(const TypeScope& scope) const;
    /// The parts of Results, or else this type alone.
    std::span<const Type> results() const;
    const TypedName* field(QStringView name) const;
    /// Visits the Named types in it, without following them.
    void forEachName(const std::function<void(Type&)>& visit);
    void forEachName(const std::function<void(const Type&)>& visit) const;

    /// In the standard spelling, so that `integer[]` and `int[]` read the same.
    QString text(const Spelling& spelling = {}) const;
    /// For a message: with what an alias stands for, as in "Kind ('cash'|'card')".
    QString explainedText(const TypeScope& scope) const;

    bool operator==(const Type&) const;
};

/// A function's argument, a record's field, or the definition of a named type.
struct TypedName {
    QString name;
    Type type;
    QString doc;
    /// Of the name.
    Range range;

    bool operator==(const TypedName&) const = default;
};

} // namespace mortise
