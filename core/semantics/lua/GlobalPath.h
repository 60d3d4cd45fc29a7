#pragma once

#include "syntax/Tree.h"

#include <algorithm>
#include <array>
#include <string>

namespace mortise::semantics {

/// A global and the constant fields after it, such as `Health.service`. With no parts it is `_G` itself.
struct GlobalPath {
    static constexpr size_t capacity = 8;

    std::array<std::string_view, capacity> parts;
    size_t size = 0;
    /// Its first part is supplied by Lua or the engine.
    bool isBuiltIn = false;
    bool throughLocal = false;
    /// The local that it is reached through, when that is a parameter or may also be nil.
    const syntax::Local* looseAlias = nullptr;

    std::string_view last() const { return size ? parts[size - 1] : std::string_view(); }
    /// Such as "Health.service".
    std::string text() const;
    bool startsWith(std::initializer_list<std::string_view> start) const
    {
        return start.size() <= size && std::equal(start.begin(), start.end(), parts.begin());
    }
    bool is(std::initializer_list<std::string_view> whole) const { return whole.size() == size && startsWith(whole); }
    bool operator==(const GlobalPath& other) const
    {
        return std::equal(parts.begin(), parts.begin() + size, other.parts.begin(), other.parts.begin() + other.size);
    }
};

/// The expression that a node stands for: what parentheses hold, or the value of a local that is never reassigned.
const syntax::Node& valueOf(const syntax::Node& node);

std::optional<std::string_view> constantString(const syntax::Node& node);

/// A string as far as `..` of constants shows it, with `*` for each computed stretch.
std::string stringPattern(const syntax::Node& node);

/// Whether an expression at the end of a list gives any number of values.
inline bool givesManyValues(const syntax::Node& expression)
{
    return expression.isCall() || expression.kind == syntax::Kind::Vararg;
}

/// A call's argument by position, or null.
const syntax::Node* argumentOf(const syntax::Node& call, int position);

} // namespace mortise::semantics
