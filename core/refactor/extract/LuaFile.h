#pragma once

#include "base/SourceText.h"
#include "semantics/Facts.h"
#include "syntax/Tree.h"

#include <functional>
#include <span>

namespace mortise::refactor {

/// A Lua file as the checks read it, but with its tree, and with a guard of its own for each test for a mod.
class LuaFile {
public:
    using Node = syntax::Node;
    /// The nodes around one, outermost first.
    using Parents = std::span<const Node* const>;

    explicit LuaFile(SourceText source);
    ~LuaFile();

    const SourceText& source() const { return m_source; }
    const syntax::Tree& tree() const;
    /// Its globals, definitions and guards. Each guard of the kind Mod is named by `testName`, not by its mod.
    const semantics::FileFactsPtr& facts() const { return m_facts; }
    /// The `Game:isModEnabled` calls.
    const std::vector<const Node*>& modTests() const;
    static QString testName(const Node& test) { return QString::number(test.span.begin); }

    /// Such as "Health.hurt", also through locals and `_G`. Empty for any other expression.
    std::string pathOf(const Node& node) const;
    /// Meets the nodes in text order, and goes below those for which `enter` returns true.
    void visit(const std::function<bool(const Node&, Parents)>& enter) const;

private:
    class Paths;

    SourceText m_source;
    std::unique_ptr<Paths> m_paths;
    semantics::FileFactsPtr m_facts;
};

/// Whether a Name is the one that declares its local.
inline bool isDeclaration(const syntax::Node& node)
{
    return node.local && node.local->declaration == &node;
}

/// Whether `path` is `table` or a field below it.
inline bool isAtOrBelow(std::string_view path, std::string_view table)
{
    return path.starts_with(table) && (path.size() == table.size() || path[table.size()] == '.');
}

} // namespace mortise::refactor
