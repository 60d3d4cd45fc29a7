#include "Analysis.h"
#include "base/Text.h"
#include "semantics/lua/Walker.h"

namespace mortise::factorio {
namespace {

using namespace semantics;
using syntax::Kind;

/// The mod that a path such as "__flib__/table" starts in, with one of `separators` after it. Otherwise empty.
std::string_view modOfPath(std::string_view path, std::string_view separators)
{
    const size_t end = path.starts_with("__") ? path.find("__", 3) : std::string_view::npos;
    if (end == std::string_view::npos || end + 2 == path.size() || separators.find(path[end + 2]) == separators.npos)
        return {};
    const std::string_view name = path.substr(2, end - 2);
    return name.find_first_of("*%/") == std::string_view::npos ? name : std::string_view();
}

ModulePath splitPath(const std::string& written)
{
    const std::string_view mod = modOfPath(written, "/.");
    return {toQString(mod), mod.empty() ? written : written.substr(mod.size() + 5)};
}

bool isWholeMediaPath(std::string_view text)
{
    const size_t slash = text.starts_with('_') ? text.find('/') : text.npos;
    return slash != text.npos && text[slash - 1] == '_' && text.find_first_of("*%") == text.npos &&
           (text.ends_with(".png") || text.ends_with(".ogg") || text.ends_with(".wav") || text.ends_with(".jpg"));
}

/// Whether `require` finds the module in the `lualib` folder of `core`, in Factorio 1.1 or 2.
bool isCoreModule(std::string_view name)
{
    // Not translated: these are file names.
    static const std::vector<std::string_view> modules = splitTrimmed(
        "autoplace_utils bonus-gui-ordering builder camera circuit-connector-generated-definitions "
        "circuit-connector-sprites collision-mask-defaults collision-mask-util crash-site data-duplicate-checker "
        "dataloader defines event_handler flying_tags kill-score math2d math3d meld mod-gui noise production-score "
        "prototype-hierarchy prototype-info resource-autoplace silo-script sound-util space-finish-script story "
        "story-2 story-skeleton surface-render-parameter-effects util",
        " ");
    return std::ranges::find(modules, name.substr(0, name.find_first_of("./"))) != modules.end() &&
           (name.find_first_of("./") == name.npos || name.ends_with(".lua") || name.starts_with("noise"));
}

/// The game's globals that only some stages have.
const std::map<std::string, QString, std::less<>>& stagedGlobals(const Environment& game)
{
    static const auto globals = [&game] {
        std::map<std::string, QString, std::less<>> found;
        for (const ApiEntry* entry : game.membersOf({})) {
            if (!entry->stages.isEmpty())
                found.emplace(entry->path.toStdString(), entry->path);
        }
        return found;
    }();
    return globals;
}

class FactorioWalker final : public Walker {
public:
    using Walker::Walker;

private:
    std::optional<Guard> onBuiltInCall(const GlobalPath& callee, const Node& call) override
    {
        noteStaged(callee, *call.first, Role::Called);
        const Node* first = argumentOf(call, 0);
        if (!first)
            return {};
        if (callee.is({"require"}))
            readRequire(*first, call);
        else if (callee.is({"pcall"}) && first->isGlobal("require") && first->next)
            addLoad(stringPattern(*first->next), call);
        else if (callee.is({"remote", "call"}))
            readRemoteCall(*first, call);
        else if (callee.is({"remote", "add_interface"}) && first->next)
            readInterface(*first, *first->next);
        return {};
    }

    std::optional<Guard> onBuiltInUse(const GlobalPath& path, const Node& node, Role role) override
    {
        if (const QString staged = noteStaged(path, node, role); !staged.isEmpty() && path.size == 1)
            return Guard{.kind = Guard::Kind::Global, .name = staged};
        if (path.size >= 3 && path.startsWith({"remote", "interfaces"})) {
            facts().services.push_back({.kind = ServiceUse::Kind::Mention,
                                        .service = toQString(path.parts[2]),
                                        .function = toQString(path.size > 3 ? path.parts[3] : ""),
                                        .site = siteOf(node.span)});
            return Guard{.kind = Guard::Kind::Service, .name = toQString(path.parts[2])};
        }
        const bool namesMod =
            (path.size == 2 && path.parts[0] == "mods") || (path.size == 3 && path.parts[1] == "active_mods");
        if (namesMod) {
            const QString mod = toQString(path.last());
            if (!mod.isEmpty())
                facts().modTests.push_back({.mod = mod, .site = siteOf(node.span)});
            return Guard{.kind = Guard::Kind::Mod, .name = mod};
        }
        // A test for a prototype, a setting or a feature asks for whichever mod makes it.
        const bool asksForContent = (path.size == 4 && path.startsWith({"data", "raw"})) ||
                                    (path.size == 3 && (path.parts[0] == "settings" || path.parts[0] == "prototypes" ||
                                                        path.parts[1].ends_with("_prototypes"))) ||
                                    (path.size == 2 && path.parts[0] == "feature_flags");
        return asksForContent ? std::optional(Guard{.kind = Guard::Kind::Mod}) : std::nullopt;
    }

    void onOtherCall(std::string_view name, const Node& call) override { addLoadByHelper(name, call); }

    void onText(const Node& node) override
    {
        const std::optional<std::string_view> whole = constantString(node);
        const std::string pattern = whole ? std::string() : stringPattern(node);
        const std::string_view text = whole.value_or(pattern);
        const std::string_view mod = modOfPath(text, "/");
        addMention(mod, text.substr(0, text.find('*')), node.span);
        if (!isWholeMediaPath(text))
            return;
        // With an underscore too few, the start names no mod, and the whole path leads nowhere.
        const std::string_view path = mod.empty() ? text : text.substr(mod.size() + 5);
        facts().files.push_back({FileUse::Kind::Path, mod.empty() ? QString() : facts().mods.back().mod,
                                 toQString(path), siteOf(node.span)});
    }

    /// Returns the global's name, if only some stages have it.
    QString noteStaged(const GlobalPath& path, const Node& node, Role role)
    {
        const auto& staged = stagedGlobals(aliases().environment());
        const auto global = staged.find(path.parts[0]);
        if (global == staged.end())
            return {};
        const GlobalUse use{global->second, path.size > 1 ? Role::Indexed : role, siteOf(node.span)};
        // One use speaks for the next few of its kind.
        const auto isAlike = [&use](const GlobalUse& other) {
            return other.path == use.path && other.role == use.role && other.site.atLoad == use.site.atLoad &&
                   (other.site.guard == use.site.guard || other.site.guard == unguarded);
        };
        std::vector<GlobalUse>& uses = facts().stagedGlobals;
        if (!path.throughLocal && std::ranges::none_of(std::span(uses).last(std::min<size_t>(uses.size(), 4)), isAlike))
            uses.push_back(use);
        return global->second;
    }

    void addMention(std::string_view mod, std::string_view text, Span span)
    {
        if (!mod.empty())
            facts().mods.push_back({.mod = toQString(mod), .text = toQString(text), .site = siteOf(span)});
    }

    void readRequire(const Node& name, const Node& call)
    {
        const std::string pattern = stringPattern(name);
        addMention(modOfPath(pattern, "."), pattern, name.span);
        // A mod may name its own files in the long form too.
        const ModulePath module = splitPath(pattern);
        addLoad(module.path, call);
        if (!module.mod.isEmpty() || !isCoreModule(module.path))
            addModule(module.mod, module.path, name);
    }

    void readRemoteCall(const Node& interface, const Node& call)
    {
        if (!constantString(interface))
            return;
        ServiceUse use{.service = toQString(*constantString(interface)), .site = siteOf(call.first->span)};
        if (const Node* function = interface.next) {
            use.function = toQString(constantString(*function).value_or(""));
            use.functionRange = spelling(*function);
        }
        facts().services.push_back(std::move(use));
    }

    void readInterface(const Node& name, const Node& functions)
    {
        if (!constantString(name))
            return;
        CodeService service{.isOpen = functions.kind != Kind::Table};
        Contract& contract = service.contract;
        contract.id = toQString(*constantString(name));
        contract.file = source().path();
        contract.idRange = source().range(name.span);
        if (const Node& table = valueOf(functions); table.kind == Kind::Table) {
            for (const Node& field : table) {
                const Node* key = field.fieldKey();
                if (key && key->kind == Kind::String)
                    addFunction(contract, *key, field.fieldValue());
                else
                    service.isOpen = true;
            }
        }
        if (functions.kind != Kind::Table && facts().codeServices.size() < mostScannedInterfaces)
            addAssignedFunctions(contract, functions);
        facts().codeServices.push_back(std::move(service));
    }

    /// Adds the fields that the file's top level gives to the table, as `function api.reset() end` does.
    void addAssignedFunctions(Contract& contract, const Node& table)
    {
        const std::optional<GlobalPath> path = pathOf(table);
        const auto isTheTable = [&](const Node& node) {
            return path ? pathOf(node) == path : table.local && node.local == table.local;
        };
        for (const Node& statement : root()) {
            const bool isAssignment = statement.kind == Kind::Assign;
            if (!isAssignment && statement.kind != Kind::FunctionStatement)
                continue;
            const Node& target = isAssignment ? *statement.first->first : *statement.first;
            const Node& value = isAssignment ? *statement.child(1)->first : *statement.child(1);
            if (target.kind == Kind::Index && target.child(1)->kind == Kind::String && isTheTable(*target.first))
                addFunction(contract, *target.child(1), value);
        }
    }

    void addFunction(Contract& contract, const Node& key, const Node& value)
    {
        ContractFunction function{.name = toQString(key.text), .range = source().range(key.span)};
        if (const Node& body = valueOf(value); body.kind == Kind::Function) {
            for (const Node& parameter : *body.first) {
                function.args.push_back({.name = toQString(source().text(parameter.span)),
                                         .type = Type::parse(u"any"),
                                         .range = source().range(parameter.span)});
            }
        }
        contract.functions.push_back(std::move(function));
    }

    /// Each of them costs a pass over the file.
    static constexpr size_t mostScannedInterfaces = 64;
};

const Environment& gameEnvironment()
{
    static const Environment environment({.dialect = syntax::Dialect::Lua52,
                                          .files = Environment::filesOfPlugin(u"factorio"_s),
                                          .standardParts = {u"common"_s, u"lua52"_s},
                                          .serviceTables = {u"remote.interfaces"_s}});
    return environment;
}

} // namespace

const Environment& Analysis::environment(const Mod&, const QString&) const
{
    return gameEnvironment();
}

ModulePath Analysis::splitModulePath(std::string written) const
{
    return splitPath(written);
}

FileFacts Analysis::readFacts(const SourceText& source, const ServiceAliases&) const
{
    return FactorioWalker(source, gameEnvironment()).read();
}

} // namespace mortise::factorio
