#include "refactor/extract/LuaFile.h"

#include "semantics/CodeHost.h"
#include "semantics/lua/Walker.h"

namespace mortise::refactor {
namespace {

using Enter = std::function<bool(const syntax::Node&, LuaFile::Parents)>;

void visitNode(const syntax::Node& node, std::vector<const syntax::Node*>& parents, const Enter& enter)
{
    if (!enter(node, parents) || !node.first)
        return;
    parents.push_back(&node);
    for (const syntax::Node& child : node)
        visitNode(child, parents, enter);
    parents.pop_back();
}

} // namespace

class LuaFile::Paths final : public semantics::Walker {
public:
    using Walker::pathOf;
    using Walker::tree;
    using Walker::Walker;

    std::vector<const Node*> modTests;

private:
    std::optional<semantics::Guard> onBuiltInUse(const semantics::GlobalPath&, const Node&, Role) override
    {
        return {};
    }

    std::optional<semantics::Guard> onBuiltInCall(const semantics::GlobalPath& callee, const Node& call) override
    {
        if (!callee.is({"Game", "isModEnabled"}) || !semantics::argumentOf(call, 0))
            return {};
        modTests.push_back(&call);
        return semantics::Guard{.kind = semantics::Guard::Kind::Mod, .name = testName(call)};
    }
};

LuaFile::LuaFile(SourceText source)
    : m_source(std::move(source)), m_paths(std::make_unique<Paths>(m_source, semantics::runtimeEnvironment()))
{
    // Reading gives away the facts alone; the tree and what its locals stand for stay.
    auto facts = std::make_shared<semantics::FileFacts>(std::move(*m_paths).read());
    facts->path = m_source.path();
    m_facts = std::move(facts);
}

LuaFile::~LuaFile() = default;

const std::vector<const syntax::Node*>& LuaFile::modTests() const
{
    return m_paths->modTests;
}

std::string LuaFile::pathOf(const Node& node) const
{
    const std::optional<semantics::GlobalPath> path = m_paths->pathOf(node);
    return path ? path->text() : std::string();
}

const syntax::Tree& LuaFile::tree() const
{
    return m_paths->tree();
}

void LuaFile::visit(const Enter& enter) const
{
    std::vector<const Node*> parents;
    visitNode(*tree().root, parents, enter);
}

} // namespace mortise::refactor
