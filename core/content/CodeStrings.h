#pragma once

#include "syntax/Tree.h"

namespace mortise::content {

/// Strings that stand in the same kind of place have the same slot: say, the second argument of any call of `give`,
/// or the field `output` of a table that is handed to `register_craft`.
using Slot = size_t;

/// A string in Lua code that has the shape of an entry's name.
struct CodeString {
    enum class Role : uint8_t {
        Value,
        /// Other names are held against it: it is compared, or a key in a table. A wrong one just never matches.
        Case,
        /// It is looked up, as in `items["stone"]`, which may only ask whether there is such an entry.
        Test,
    };

    /// Of the name alone: without quotes, a colon before it, or a count after it.
    Span name;
    /// The innermost statement around it.
    Span statement;
    Slot slot = 0;
    Role role = Role::Value;

    bool isTest() const { return role == Role::Test; }
};

/// In text order.
std::vector<CodeString> namesInCode(const syntax::Tree& tree, std::string_view text);

/// The slot of the string around `offset`, whatever it holds.
std::optional<Slot> slotAt(const syntax::Tree& tree, uint32_t offset);

/// Whether it could be written in a string as it is, and be found there by `namesInCode`.
bool hasNameShape(std::string_view text);

/// For a name such as "farm:hoe", which starts with the id of a mod: "farm". Otherwise empty.
QString modInName(const QString& name);

} // namespace mortise::content
