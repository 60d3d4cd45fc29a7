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

class FactorioWalker final : public Walker {
public:
    using Walker::Walker;

private:
    std::optional<Guard> onBuiltInCall(const GlobalPath& callee, const Node& call) override
    {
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

    std::optional<Guard> onBuiltInUse(const GlobalPath& path, const Node& node, Role) override
    {
        if (path.size >= 3 && path.startsWith({"remote", "interfaces"})) {
            facts().services.push_back({.kind = ServiceUse::Kind::Mention,
                                        .service = toQString(path.parts[2]),
                                        .function = toQString(path.size > 3 ? path.parts[3] : ""),
                                        .site = siteOf(node.span)});
            return Guard{.kind = Guard::Kind::Service, .name = toQString(path.parts[2])};
        }
        const bool namesMod =
            (path.size == 2 && path.parts[0] == "mods") || (path.size == 3 && path.parts[1] == "active_mods");
        if (namesMod)
            return Guard{.kind = Guard::Kind::Mod, .name = toQString(path.last())};
        // A test for a prototype, a setting or a feature asks for whichever mod makes it.
        const bool asksForContent = (path.size == 4 && path.startsWith({"data", "raw"})) ||
                                    (path.size == 3 && (path.parts[0] == "settings" || path.parts[0] == "prototypes" ||
                                                        path.parts[1].ends_with("_prototypes"))) ||
                                    (path.size == 2 && path.parts[0] == "feature_flags");
        return asksForContent ? std::optional(Guard{.kind = Guard::Kind::Mod}) : std::nullopt;
    }

    void onOtherCall(std::string_view name, const Node& call) override { addLoadByHelper(name, call); }

    void onString(std::string_view text, Span span) override { addMention(modOfPath(text, "/"), text, span); }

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
        addLoad(splitPath(pattern).path, call);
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
