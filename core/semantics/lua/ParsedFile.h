#pragma once

#include "semantics/Symbol.h"
#include "semantics/lua/Aliases.h"

#include <deque>
#include <mutex>
#include <unordered_map>

namespace mortise::semantics {

/// A place in a Lua file that names something: a variable, a constant key, or a string that the game looks up.
struct Occurrence {
    /// A Name, or a key or an argument that is a constant string.
    const syntax::Node* node = nullptr;
    /// The last name of the path that it stands for, or the string.
    std::string_view name;
    /// The table that it is a key of. For the name of a service's function, the string that names the service.
    const syntax::Node* table = nullptr;
    /// What it is given, when it is Defined.
    const syntax::Node* value = nullptr;
    Reference::Role role = Reference::Role::Read;
    /// None for a variable or a key.
    StringMeaning meaning = StringMeaning::None;
};

/// A Lua file with its tree, and every name in it. It is immutable, and safe to ask from several threads.
class ParsedFile {
public:
    ParsedFile(SourceText source, const Environment& environment);
    ParsedFile(const ParsedFile&) = delete;

    const QString& path() const { return m_source.path(); }
    /// A copy, since a SourceText is for one thread.
    SourceText source() const { return m_source; }
    Location locate(Span span) const;
    const Environment& environment() const { return m_environment; }
    const syntax::Tree& tree() const { return m_tree; }
    const Aliases& aliases() const { return m_aliases; }

    /// In text order.
    const std::vector<Occurrence>& occurrences() const { return m_occurrences; }
    const Occurrence* occurrenceAt(uint32_t offset) const;
    /// Those that are Defined and have this name, in text order.
    std::span<const Occurrence* const> definitionsNamed(std::string_view name) const;
    /// What a variable or a key stands for; nothing for the key of a table that has no name.
    std::optional<ValuePath> pathOf(const Occurrence& occurrence) const;
    /// The same for any expression, also a constructor that is stored somewhere.
    std::optional<ValuePath> pathOf(const syntax::Node& node) const;
    /// Of the name alone, without quotes.
    Span spanOf(const Occurrence& occurrence) const;
    /// What the file returns, or null.
    const syntax::Node* result() const;
    /// The locals in scope, the innermost last.
    std::vector<const syntax::Local*> localsAt(uint32_t offset) const;

private:
    using Node = syntax::Node;
    using Role = Reference::Role;

    void collect(const Node& node, Role role);
    void collectName(const Node& name, Role role, const Node* value = nullptr);
    void collectAssignment(const Node& target, const Node* value);
    void collectKey(const Node& table, const Node& key, Role role, const Node* value = nullptr);
    void collectCall(const Node& call, Role role);
    void collectTable(const Node& table);
    void addString(const Node& node, StringMeaning meaning, const Node* service = nullptr);

    SourceText m_source;
    const Environment& m_environment;
    syntax::Tree m_tree;
    Aliases m_aliases;
    std::vector<Occurrence> m_occurrences;
    /// Sorted by name.
    std::vector<const Occurrence*> m_definitions;
    /// The names that strings give, which may be joined from several.
    std::deque<std::string> m_strings;
    /// For a constructor, the path that it is stored at.
    std::unordered_map<const Node*, ValuePath> m_homes;
    mutable std::mutex m_positionsLock;
    SourceText m_positions;
};

} // namespace mortise::semantics
