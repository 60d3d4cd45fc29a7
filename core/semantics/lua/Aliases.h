#pragma once

#include "semantics/Facts.h"
#include "semantics/lua/Environment.h"

namespace mortise::semantics {

/// A global, a local or a loaded module, and the constant fields after it.
struct ValuePath : GlobalPath {
    /// How sure it is that an expression holds what its path names. Later values are weaker.
    enum class Certainty : uint8_t {
        Always,
        /// It may also be nil or false, as after `local t = ready and Health`.
        WhenSet,
        /// It may also be a stand-in or an instance, as after `local t = Health or {}`, or for `self`.
        Likely,
    };

    /// Null for a global. Otherwise the Name that declares a local, or a call of `require` or `dofile`.
    const syntax::Node* root = nullptr;
    Certainty certainty = Certainty::Always;

    bool operator==(const ValuePath& other) const { return root == other.root && GlobalPath::operator==(other); }
};

/// A call as it takes effect: `pcall(f, a)` calls `f` with `a`.
struct EffectiveCall {
    const syntax::Node* callee = nullptr;
    const syntax::Node* firstArgument = nullptr;
};

/// Says what the expressions of one Lua file stand for, by following locals to what they hold.
/// All of Mortise's reading of Lua rests on it.
class Aliases {
public:
    /// With `services`, those globals of the mod are followed too. They must outlive the paths.
    Aliases(const syntax::Tree& tree, const Environment& environment, const ServiceAliases* services = nullptr);
    const Environment& environment() const { return m_environment; }
    /// Follows every local now. After that it is safe to ask from several threads.
    void followAll();

    /// Nothing for an expression that is computed.
    std::optional<ValuePath> pathOf(const syntax::Node& node) const;
    std::optional<ValuePath> pathOf(const syntax::Local& local) const;
    /// What a local is a second name for; null when it has a value of its own. It lasts until the next question.
    const ValuePath* aliasOf(const syntax::Local& local) const;
    /// The local's table is stored in a global, as in `local M = {} ... Health = M`, which makes it an alias.
    bool isPublished(const syntax::Local& local) const { return m_locals[local.index].isPublished; }
    /// Adds a name to a path of globals. Fails when the path is too long.
    bool extend(GlobalPath& path, std::string_view name) const;
    bool extend(ValuePath& path, std::string_view name) const;

    /// The meanings of a call's arguments, from the environment.
    std::span<const StringMeaning> meaningsOf(const syntax::Node& callee, const syntax::Node* method = nullptr) const;
    /// For a call that is no method call.
    EffectiveCall effectiveCall(const syntax::Node& call) const;

private:
    static constexpr int notFollowed = -2;
    static constexpr int noAlias = -1;
    struct LocalState {
        /// In `m_paths`.
        int alias = notFollowed;
        bool isPublished = false;
    };
    class Candidates;

    void findPublishedLocals();
    std::optional<ValuePath> follow(const syntax::Local& local) const;
    std::optional<ValuePath> pathOfChoice(const syntax::Node& choice) const;

    const syntax::Tree& m_tree;
    const Environment& m_environment;
    const ServiceAliases* m_services;
    mutable std::vector<LocalState> m_locals;
    mutable std::vector<ValuePath> m_paths;
    mutable int m_depth = 0;
};

/// The argument that names the file, for `require(name)`, `dofile(name)` and `loadfile(name)()`. Otherwise null.
const syntax::Node* loadedName(const syntax::Node& call);

/// The table argument of `rawget(table, key)`, or the table of an Index. The key is its `next`. Otherwise null.
const syntax::Node* indexedTable(const syntax::Node& node);

} // namespace mortise::semantics
