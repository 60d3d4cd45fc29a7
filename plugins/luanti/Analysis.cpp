#include "Analysis.h"

#include "base/Text.h"
#include "semantics/LinkFinder.h"
#include "semantics/LoadGraph.h"
#include "semantics/lua/Walker.h"

namespace mortise::luanti {
namespace {

using namespace semantics;

bool isEngineTable(const GlobalPath& path)
{
    return path.size >= 2 && (path.parts[0] == "core" || path.parts[0] == "minetest");
}

class LuantiWalker final : public Walker {
public:
    using Walker::Walker;

private:
    std::optional<Guard> onBuiltInCall(const GlobalPath& callee, const Node& call) override
    {
        const Node* first = argumentOf(call, 0);
        if (!first)
            return {};
        if (callee.is({"dofile"}) || callee.is({"loadfile"}) || callee.is({"require"}))
            addLoad(stringPattern(*first), call);
        else if (callee.is({"pcall"}) && first->isGlobal("dofile") && first->next)
            addLoad(stringPattern(*first->next), call);
        if (!isEngineTable(callee) || callee.size != 2)
            return {};
        if (callee.last() == "get_modpath")
            return Guard{.kind = Guard::Kind::Mod, .name = toQString(constantString(*first).value_or(""))};
        if (callee.last() != "global_exists")
            return {};
        if (const std::optional<std::string_view> global = constantString(*first))
            return Guard{.kind = Guard::Kind::Global, .name = toQString(*global)};
        return Guard{.kind = Guard::Kind::Mod};
    }

    // An item's name starts with its mod's, so `core.registered_nodes["wool:red"]` asks for that mod.
    std::optional<Guard> onBuiltInUse(const GlobalPath& path, const Node&, Role) override
    {
        if (!isEngineTable(path) || path.size < 3 || !path.parts[1].starts_with("registered_"))
            return {};
        const size_t colon = path.parts[2].find(':');
        if (colon == std::string_view::npos)
            return {};
        return Guard{.kind = Guard::Kind::Mod, .name = toQString(path.parts[2].substr(0, colon))};
    }

    // By custom, a definition's table under a mod's name, such as `mesecons = { ... }`, holds callbacks for that mod.
    std::string_view callerOfField(std::string_view key, const Node& value) const override
    {
        if (key == "on_rotate")
            return "screwdriver";
        return value.kind == syntax::Kind::Table ? key : std::string_view();
    }

    // As in `node.name == "wool:red"`, or `hunger_mod == "stamina"`.
    std::string_view modHintedBy(std::string_view text) const override { return text.substr(0, text.find(':')); }

    void onOtherCall(std::string_view name, const Node& call) override { addLoadByHelper(name, call); }
};

const Environment& gameEnvironment()
{
    static const Environment environment({.dialect = syntax::Dialect::LuaJit,
                                          .files = Environment::filesOfPlugin(u"luanti"_s),
                                          .standardParts = {u"common"_s, u"luajit"_s}});
    return environment;
}

} // namespace

const Environment& Analysis::environment(const Mod&, const QString&) const
{
    return gameEnvironment();
}

FileFacts Analysis::readFacts(const SourceText& source, const ServiceAliases&) const
{
    return LuantiWalker(source, gameEnvironment()).read();
}

std::vector<std::vector<Link>> Analysis::findLinks(const Index& index, const std::vector<ModIndex>& mods) const
{
    std::vector<std::vector<const FileFacts*>> running(mods.size());
    SharedGlobals globals;
    for (size_t at = 0; at < mods.size(); ++at) {
        running[at] = index.facts(mods[at]).loadGraph().reachedFrom(index.mod(mods[at]).scripts);
        if (index.resolution().state(mods[at]) == ModStatus::State::Shadowed)
            continue;
        for (const FileFacts* file : running[at])
            globals.add(mods[at], *file);
    }
    std::vector<std::vector<Link>> links(mods.size());
    parallelFor(mods.size(), [&](size_t at) {
        LinkFinder finder(index, mods[at], globals);
        for (const FileFacts* file : running[at])
            std::ranges::move(finder.globalUses(*file), std::back_inserter(links[at]));
    });
    return links;
}

} // namespace mortise::luanti
