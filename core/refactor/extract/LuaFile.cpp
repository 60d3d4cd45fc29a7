#include "refactor/extract/LuaFile.h"

#include "base/Installation.h"
#include "base/Text.h"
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

const semantics::Environment& gameOnly()
{
    static const semantics::Environment environment({.files = {installation::dataPath(u"annotations/game.lua"_s)}});
    return environment;
}

} // namespace

class LuaFile::Paths final : public semantics::Walker {
public:
    using Walker::pathOf;
    using Walker::root;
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
    : m_source(std::move(source)), m_paths(std::make_unique<Paths>(m_source, gameOnly()))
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
    std::string text;
    if (const std::optional<semantics::GlobalPath> path = m_paths->pathOf(node)) {
        for (const std::string_view part : std::span(path->parts).first(path->size))
            text.append(text.empty() ? "" : ".").append(part);
    }
    return text;
}

void LuaFile::visit(const Enter& enter) const
{
    std::vector<const Node*> parents;
    visitNode(m_paths->root(), parents, enter);
}

} // namespace mortise::refactor
