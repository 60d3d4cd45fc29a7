#include "Analysis.h"

#include "Media.h"
#include "base/Text.h"
#include "semantics/LinkFinder.h"
#include "semantics/LoadGraph.h"
#include "semantics/lua/Walker.h"

#include <set>

namespace mortise::luanti {
namespace {

using namespace semantics;
using syntax::Kind;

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
        // Only .lua files are read, so a script such as settings.txt may set any global.
        if (callee.is({"dofile"}) && hasOtherEnding(stringPattern(*first)))
            facts().definitions.push_back({{}, Definition::Value::ComputedFields, siteOf(call.span)});
        if (callee.is({"dofile"}))
            addScript(*first);
        else if (callee.is({"io", "open"}) || callee.is({"loadfile"}))
            m_triedPaths.insert(stringPattern(*first));
        else if (callee.is({"loadstring"}) || callee.is({"load"}))
            m_compilesText = true;
        // What the file reads and compiles counts as a call of nameless code.
        if (!m_triedPaths.empty() && std::exchange(m_compilesText, false))
            facts().globals.push_back({{}, Role::Called, siteOf(call.span)});
        if (!isEngineTable(callee) || callee.size != 2)
            return {};
        if (callee.last() == "sound_play")
            addSound(*first);
        else if (callee.last() == "dynamic_add_media")
            stopNotingMedia();
        if (callee.last() == "get_modpath") {
            const QString mod = toQString(constantString(*first).value_or(""));
            if (!mod.isEmpty())
                facts().modTests.push_back({.mod = mod, .site = siteOf(first->span)});
            return Guard{.kind = Guard::Kind::Mod, .name = mod};
        }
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
        const QString mod = toQString(path.parts[2].substr(0, colon));
        m_modsOfTestedItems.insert(mod);
        return Guard{.kind = Guard::Kind::Mod, .name = mod};
    }

    // A test for a mod's item may ask for another edition of that mod, which has other media too.
    bool followsTestForItem(const QString& media, const Site& site)
    {
        constexpr int nearestGuards = 16;
        GuardId id = m_modsOfTestedItems.empty() ? unguarded : site.guard;
        for (int step = 0; id >= 0 && step < nearestGuards; ++step) {
            const Guard& guard = facts().guards[size_t(id)];
            if (guard.kind == Guard::Kind::Mod && m_modsOfTestedItems.contains(guard.name) &&
                media.startsWith(guard.name + u'_'))
                return true;
            id = guard.outer;
        }
        return false;
    }

    // By custom, a definition's table under a mod's name, such as `mesecons = { ... }`, holds callbacks for that mod.
    std::string_view callerOfField(std::string_view key, const Node& value) const override
    {
        if (key == "on_rotate")
            return "screwdriver";
        return valueOf(value).kind == Kind::Table ? key : std::string_view();
    }

    // As in `node.name == "wool:red"`, or `hunger_mod == "stamina"`.
    std::string_view modHintedBy(std::string_view text) const override { return text.substr(0, text.find(':')); }

    void onOtherCall(std::string_view name, const Node& call) override
    {
        addLoadByHelper(name, call);
        const Node* first = argumentOf(call, 0);
        if (first && name.find("exist") != std::string_view::npos)
            m_triedPaths.insert(stringPattern(*first));
        if (name.find("include") == name.npos && name.find("dofile") == name.npos)
            return;
        for (const Node& argument : *call.lastChild()) {
            if (argument.kind == Kind::String && argument.text.ends_with(".lua"))
                facts().files.push_back({FileUse::Kind::PathEnd, {}, toQString(argument.text), siteOf(argument.span)});
        }
    }

    void onText(const Node& node) override
    {
        const std::optional<std::string_view> whole = constantString(node);
        const std::string pattern = whole ? std::string() : stringPattern(node);
        for (const std::string_view name : mediaNamedIn(whole.value_or(pattern))) {
            FileUse use{FileUse::Kind::Media, {}, toQString(name), siteOf(node.span)};
            if (!m_makesMedia && !followsTestForItem(use.name, use.site))
                facts().files.push_back(std::move(use));
        }
    }

    // Nodes, tools and mobs list their sounds under such a key.
    void onTable(const Node& table) override
    {
        for (const Node& field : table) {
            const Node* key = field.fieldKey();
            if (!key || (key->text != "sounds" && key->text != "sound") || field.fieldValue().kind != Kind::Table)
                continue;
            for (const Node& sound : field.fieldValue()) {
                if (sound.fieldKey())
                    addSound(sound.fieldValue());
            }
        }
    }

    void addSound(const Node& sound)
    {
        const Node* name = sound.kind == Kind::Table ? sound.field("name") : &sound;
        const std::string_view text = name ? constantString(*name).value_or("") : "";
        if (!text.empty() && text != "__group" && !m_makesMedia)
            facts().files.push_back({FileUse::Kind::Sound, {}, toQString(text), siteOf(name->span)});
    }

    void stopNotingMedia()
    {
        if (!std::exchange(m_makesMedia, true))
            std::erase_if(facts().files, [](const FileUse& use) { return use.kind >= FileUse::Kind::Media; });
    }

    static bool hasOtherEnding(std::string_view pattern)
    {
        const size_t last = pattern.find_last_of("./*");
        return last != pattern.npos && pattern[last] == '.' && !pattern.ends_with(".lua");
    }

    /// Notes a path that is a mod's folder and a constant rest.
    void addScript(const Node& path)
    {
        const std::string pattern = stringPattern(path);
        if (!pattern.starts_with('*') || pattern.find('*', 1) != std::string::npos || m_triedPaths.contains(pattern))
            return;
        const Node* folder = &valueOf(path);
        int computed = 0;
        for (int hop = 0; folder->op == syntax::Op::Concat && hop < 16; ++hop, folder = &valueOf(*folder->first))
            computed += stringPattern(*folder->child(1)).starts_with('*');
        if (computed > 0)
            return;
        FileUse use{
            FileUse::Kind::Path, {}, toQString(pattern).sliced(pattern.starts_with("*/") ? 2 : 1), siteOf(path.span)};
        const std::optional<GlobalPath> named = pathOf(folder->kind == Kind::Call ? *folder->first : *folder);
        if (!named || use.name.isEmpty())
            return;
        if (const Node* mod = folder->kind == Kind::Call ? argumentOf(*folder, 0) : nullptr) {
            if (!isEngineTable(*named) || named->last() != "get_modpath")
                return;
            use.mod = toQString(constantString(*mod).value_or(""));
            const Node& id = valueOf(*mod);
            const std::optional<GlobalPath> asked = id.kind == Kind::Call ? pathOf(*id.first) : std::nullopt;
            if (use.mod.isEmpty() && !(asked && asked->last() == "get_current_modname"))
                use.kind = FileUse::Kind::PathEnd;
        } else if (named->last() == "modpath" || named->last() == "mod_path" || named->last() == "path") {
            use.kind = FileUse::Kind::PathEnd;
        } else {
            return;
        }
        facts().files.push_back(std::move(use));
    }

    /// The `stringPattern`s of files that the code looks for, and so can do without.
    std::set<std::string> m_triedPaths;
    std::set<QString> m_modsOfTestedItems;
    bool m_compilesText = false;
    /// The file adds media while the game runs.
    bool m_makesMedia = false;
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

std::vector<HostedMod> Analysis::placeMods(const Index& index, const std::vector<ModIndex>& mods) const
{
    std::vector<HostedMod> placed(mods.size());
    const auto globals = std::make_shared<SharedGlobals>();
    for (size_t at = 0; at < mods.size(); ++at) {
        const LuaState& state = placed[at].states.emplace_back(
            LuaState{{}, globals, index.facts(mods[at]).loadGraph().reachedFrom(index.mod(mods[at]).scripts)});
        if (index.resolution().state(mods[at]) == ModStatus::State::Shadowed)
            continue;
        for (const FileFacts* file : state.files)
            globals->add(mods[at], *file);
    }
    // The first job lists the media, and each of the others links one mod.
    std::shared_ptr<const MediaNames> media;
    parallelFor(mods.size() + 1, [&](size_t job) {
        if (job == 0) {
            media = findMedia(index, mods);
            return;
        }
        HostedMod& mod = placed[job - 1];
        LinkFinder finder(index, mods[job - 1], *globals);
        for (const FileFacts* file : mod.states.front().files)
            std::ranges::move(finder.globalUses(*file), std::back_inserter(mod.links));
    });
    for (HostedMod& mod : placed)
        mod.media = media;
    return placed;
}

} // namespace mortise::luanti
