#pragma once

#include "base/Location.h"

#include <span>
#include <string>
#include <vector>

namespace mortise::semantics {

/// A set of Lua's kinds of value, a bit for each.
using Kinds = uint8_t;

namespace kinds {
constexpr Kinds nil = 1, no = 2, yes = 4, number = 8, string = 16, table = 32, function = 64;
/// No kind of value: it stays set for as long as no test may have ruled nil out.
constexpr Kinds untested = 128;
constexpr Kinds all = 255, falsy = nil | no, truthy = yes | number | string | table | function;
} // namespace kinds

/// Where the values of one Lua file come from, and where they go. It is made while the file's tree exists and knows no
/// contract, so it lasts until the file changes. `ModTypes` gives it types.
struct Flow {
    /// A place in `values`.
    using Id = uint32_t;

    /// A value, with the kinds that it can still have after the tests around its use.
    struct Ref {
        Id id : 24 = unknown;
        Id kinds : 8 = kinds::all;

        Ref within(Kinds allowed) const { return {id, Id(kinds & allowed)}; }
        explicit operator bool() const { return id != unknown; }
        bool operator==(const Ref&) const = default;
    };

    /// A stretch of `texts`.
    struct Text {
        uint32_t begin = 0;
        uint32_t size = 0;
    };

    enum class Source : uint8_t {
        Unknown,
        Nil,
        /// These four are literals if they have a `text`.
        Bool,
        Int,
        Number,
        String,
        /// The global `text`, or with `first` the field of one.
        Global,
        /// `functions[index]`.
        Function,
        /// Parameter `position` of `functions[index]`.
        Parameter,
        /// A constructor, with `position` entries from `entries[index]`.
        Table,
        /// The field `text` of `first`.
        Field,
        /// Any value in the table `first`; with a `position`, only one of its list.
        Item,
        /// Any of its keys.
        Key,
        /// `first` or `second`.
        Either,
        /// A sum or the like of `first` and `second`; with a `position`, one that may give a fraction.
        Arithmetic,
        /// Result `position` of the `index` that are taken from a call: of `first`, of the contract's function `text`,
        /// or of the named service `text`.
        Result,
        ServiceResult,
        NamedResult,
        /// Of the topic `text`.
        Payload,
    };

    struct Value {
        Source source = Source::Unknown;
        /// Other code may have got hold of it, and changed it.
        bool isHandedOn : 1 = false;
        /// It is given fields that are not known, or is itself a field that is assigned.
        bool isRewritten : 1 = false;
        /// It is given a field by name.
        bool hasWrites : 1 = false;
        /// A field that is read after its table was handed on.
        bool isReadLate : 1 = false;
        bool isInLocal : 1 = false;
        uint16_t position = 0;
        uint32_t index = 0;
        Ref first;
        Ref second;
        Text text;
    };

    /// A value at a place in the text: a constructor's field or item, a parameter, an argument or a name.
    struct Entry {
        Ref value;
        Span span;
        Text name;
    };

    struct Argument : Entry {
        /// Where it starts. For a call in the last place, which may give several values: where the callee ends.
        uint32_t offset = 0;
    };

    struct Function {
        Span name;
        /// In `entries`.
        uint32_t firstParameter = 0;
        uint16_t parameterCount = 0;
        bool isMethod = false;
        /// Some way through it has no `return`; perhaps, if that way ends in a call or in an endless loop.
        bool reachesEnd = false;
        bool perhapsReachesEnd = false;
        /// The latest of its `returns`, or -1.
        int lastReturn = -1;
    };

    struct Return {
        Span span;
        /// In `entries`.
        uint32_t firstValue = 0;
        uint16_t valueCount = 0;
        /// More values may follow.
        bool isOpen = false;
        /// The function's one before it, or -1.
        int previous = -1;
    };

    /// Something done with a value, which fails for some kinds.
    struct Use {
        enum class Kind : uint8_t { Index, Call, Arithmetic, Concat, Length, Compare, Iterate };

        Ref value;
        Span span;
        /// If the value comes from a parameter alone: its function. Otherwise -1.
        int function = -1;
        Kind kind = Kind::Index;
    };

    /// The first place at which a Field or a Global's field is read.
    struct Read {
        Id field = unknown;
        /// Of its name.
        Span span;
        /// As in `Use`.
        int function = -1;
        /// The field may be meant as one beyond the table's type: it is only tested, or other code had the table.
        bool mayBeExtra = false;
    };

    /// `table.name = value`.
    struct Write {
        Id table = unknown;
        Text name;
        Ref value;
    };

    struct GlobalWrite {
        /// The `pathKey` of its path.
        size_t key = 0;
        Ref value;
        /// Not the value, but its fields, may change here.
        bool changesFields = false;
    };

    /// A call of something that the runtime gives.
    struct Call {
        enum class Kind : uint8_t { Publish, Subscribe, Provide, PlayScene, Hook };

        Kind kind = Kind::Publish;
        /// The topic, service, scene or hook; empty when it is computed.
        Text name;
        Span span;
        /// The payload, or the handler.
        Entry argument;
        /// The one that it is in, or -1.
        int function = -1;
        /// For a hook: no branch or `return` of that function comes before it.
        bool isUnconditional = false;
    };

    /// A call of the mod's own code from a function, or from -1 at the top level.
    struct OwnCall {
        Ref callee;
        Span span;
        int function = -1;
    };

    enum class Extent : uint8_t {
        /// Without the bodies of functions.
        TopLevel,
        /// With them, because another file or a contract gives one of the functions a role.
        Completed,
        Whole,
        /// For the editor.
        WithNames,
    };

    static constexpr Id unknown = 0;

    Extent extent = Extent::Whole;
    std::string texts;
    std::vector<Value> values;
    std::vector<Entry> entries;
    std::vector<Function> functions;
    std::vector<Return> returns;
    std::vector<Use> uses;
    std::vector<Read> reads;
    /// Sorted by table.
    std::vector<Write> writes;
    std::vector<GlobalWrite> globalWrites;
    std::vector<Call> calls;
    std::vector<OwnCall> ownCalls;
    /// Of the calls of services and of effects, but for literals. Sorted by offset.
    std::vector<Argument> arguments;
    /// Only `WithNames`: each variable and field, by the span of its name.
    std::vector<Entry> names;
    /// The constant `id` of the table that the file returns, as a scene does.
    Text returnedId;

    std::string_view text(Text piece) const { return std::string_view(texts).substr(piece.begin, piece.size); }
    std::span<const Entry> entriesOf(const Value& table) const
    {
        return {entries.data() + table.index, table.position};
    }
};

/// Stands for a field of the path with the key `table`, or for a global if that is 0.
inline size_t pathKey(size_t table, std::string_view name)
{
    return (table ^ (table >> 29)) * 0x9E3779B97F4A7C15 + std::hash<std::string_view>()(name);
}

/// The same for a dotted path.
size_t pathKey(QStringView path);

} // namespace mortise::semantics
