#include "base/Installation.h"
#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/flow/ReadFlow.h"
#include "semantics/lua/Walker.h"
#include "syntax/Literals.h"

#include <cmath>
#include <unordered_set>

namespace mortise::semantics {

using syntax::Kind;

namespace {

using Meanings = std::span<const StringMeaning>;

constexpr int deepestLiteral = 6;

bool takesHandler(Meanings meanings)
{
    return meanings.size() > 1 && meanings[1] == StringMeaning::Handler;
}

/// Notes each local that is put to any use but being called, or being a handler.
void findEscapes(const Aliases& aliases, const syntax::Node& node, std::unordered_set<const syntax::Local*>& escaping)
{
    if (node.local && node.local->declaration != &node)
        escaping.insert(node.local);
    if (node.kind != Kind::Call) {
        for (const syntax::Node& child : node)
            findEscapes(aliases, child, escaping);
        return;
    }
    const syntax::Node& callee = *node.first;
    const syntax::Node* handler = takesHandler(aliases.meaningsOf(callee)) ? argumentOf(node, 1) : nullptr;
    if (callee.kind != Kind::Name)
        findEscapes(aliases, callee, escaping);
    for (const syntax::Node& argument : *node.lastChild()) {
        if (&argument != handler || argument.kind != Kind::Name)
            findEscapes(aliases, argument, escaping);
    }
}

std::optional<BusUse::Kind> busKind(Meanings meanings)
{
    switch (meanings.empty() ? StringMeaning::None : meanings.front()) {
    case StringMeaning::Published:
        return BusUse::Kind::Publish;
    case StringMeaning::Subscribed:
        return BusUse::Kind::Subscribe;
    case StringMeaning::Provided:
        return BusUse::Kind::Provide;
    case StringMeaning::Called:
        return BusUse::Kind::Call;
    default:
        return {};
    }
}

Environment::Setup runtimeSetup(bool forTests)
{
    Environment::Setup setup{.files = Environment::filesIn(installation::dataPath(u"annotations"_s)),
                             .standardParts = {u"common"_s, u"lua54"_s},
                             .serviceTables = {u"Services"_s, u"Test.fakes"_s}};
    if (!forTests)
        setup.files.removeIf([](const QString& file) { return file.endsWith(u"/testing.lua"); });
    return setup;
}

const Environment& modEnvironment()
{
    static const Environment environment(runtimeSetup(false));
    return environment;
}

/// Knows the API that Mortise's runtime gives to Lua mods.
class RuntimeWalker final : public Walker {
public:
    using Walker::Walker;

    FileFacts readWithFlow() &&
    {
        FileFacts all = std::move(*this).read();
        all.flow = readFlow(source(), tree(), aliases(), all); // NOLINT(bugprone-use-after-move): only the facts moved
        return all;
    }

private:
    std::optional<Guard> onBuiltInCall(const GlobalPath& callee, const Node& call) override
    {
        const Node* first = argumentOf(call, 0);
        if (callee.is({"Services", "has"}) || callee.is({"Services", "provider"}))
            return first ? std::optional(readServiceTest(*first)) : std::nullopt;
        if (callee.is({"Game", "isModEnabled"}) && first)
            return readModTest(*call.lastChild()->lastChild(), call);
        if (callee.size == 3 && callee.parts[0] == "Services")
            readServiceCall(callee, *call.first, call, first);
        else if (callee.is({"pcall"}) || callee.is({"xpcall"}))
            readProtectedCall(call);
        else if (callee.is({"require"}) && first)
            addModule({}, stringPattern(*first), *first);
        else if (callee.is({"load"}))
            use(GlobalPath(), call, Role::Passed); // The text may define anything.
        else if (const Meanings meanings = modEnvironment().meanings(callee); busKind(meanings) && first)
            readBusCall(meanings, *first);
        return {};
    }

    std::optional<Guard> onBuiltInUse(const GlobalPath& path, const Node& node, Role role) override
    {
        // Once one of the bus's functions is handed on, it may be called with any name.
        if (const std::optional<BusUse::Kind> kind = busKind(modEnvironment().meanings(path));
            kind && role != Role::Probed && &node != m_protectedCallee)
            facts().bus.push_back({.kind = *kind, .site = siteOf(node.span), .isComputed = true});
        if (path.is({"Services"}) && role != Role::Probed)
            facts().services.push_back(serviceUse(ServiceUse::Kind::Mention, {}, node.span));
        if (path.size >= 2 && path.parts[0] == "Services" && path.parts[1] != "has" && path.parts[1] != "provider")
            facts().services.push_back(serviceUse(ServiceUse::Kind::Mention, path.parts[1], node.span));
        return {};
    }

    std::optional<Kind> refusalOf(const GlobalPath& test) const override
    {
        if (test.is({"Services", "has"}))
            return Kind::False;
        return test.is({"Services", "provider"}) ? std::optional(Kind::Nil) : std::nullopt;
    }

    void onTable(const Node& table) override
    {
        const Node* service = table.field("service");
        const Node* function = service ? table.field("call") : nullptr;
        if (!function || !constantString(*service) || !constantString(*function))
            return;
        ServiceUse effect =
            serviceUse(ServiceUse::Kind::Effect, *constantString(*service), {table.span.begin, table.span.begin + 1});
        effect.function = toQString(*constantString(*function));
        effect.serviceRange = spelling(*service);
        effect.functionRange = spelling(*function);
        effect.fieldsEnd = table.lastChild()->span.end;
        if (const Node* optional = table.field("optional")) {
            effect.optional = argument(*optional);
            const Kind value = valueOf(*optional).kind;
            effect.isOptional = value != Kind::False && value != Kind::Nil;
        }
        if (const Node* args = table.field("args")) {
            Argument all = argument(*args);
            effect.isOpen = all.isOpen || all.literal != Argument::Literal::Table;
            effect.arguments = std::move(all.fields);
        }
        for (const Node& field : table) {
            if (const Node* key = field.fieldKey(); key && key->kind == Kind::String)
                effect.roles << toQString(key->text);
        }
        facts().services.push_back(std::move(effect));
    }

    ServiceUse serviceUse(ServiceUse::Kind kind, std::string_view service, Span span) const
    {
        return {.kind = kind, .service = toQString(service), .site = siteOf(span)};
    }

    Guard readServiceTest(const Node& id)
    {
        facts().services.push_back(serviceUse(ServiceUse::Kind::Mention, constantString(id).value_or(""), id.span));
        return {.kind = Guard::Kind::Service, .name = facts().services.back().service};
    }

    std::optional<Guard> readModTest(const Node& id, const Node& call)
    {
        if (!constantString(id))
            return {};
        const QString mod = toQString(*constantString(id));
        facts().mods.push_back({.mod = mod, .text = mod, .site = siteOf(call.span)});
        return Guard{.kind = Guard::Kind::Mod, .name = mod};
    }

    void readServiceCall(const GlobalPath& path, const Node& callee, const Node& call, const Node* firstArgument)
    {
        const bool isMethod = call.kind == Kind::MethodCall;
        const Node* service = isMethod ? &callee : callee.kind == Kind::Index ? callee.first : nullptr;
        ServiceUse use = serviceUse(ServiceUse::Kind::Call, path.parts[1],
                                    {callee.span.begin, isMethod ? callee.next->span.end : callee.span.end});
        use.function = toQString(path.parts[2]);
        if (service && service->kind == Kind::Index)
            use.serviceRange = spelling(*service->child(1));
        if (service)
            use.functionRange = spelling(*service->next);
        if (isMethod)
            use.arguments.push_back({.literal = Argument::Literal::Table, .range = use.site.range, .isOpen = true});
        for (const Node* node = firstArgument; node; node = node->next) {
            use.isOpen = !node->next && givesManyValues(*node);
            if (!use.isOpen)
                use.arguments.push_back(argument(*node));
        }
        facts().services.push_back(std::move(use));
    }

    // `pcall(Services.tides.level, port)` and `pcall(subscribe, topic, handler)` are calls too.
    void readProtectedCall(const Node& call)
    {
        const auto [function, first] = aliases().effectiveCall(call);
        const std::optional<ValuePath> path = aliases().pathOf(*function);
        if (!path || !path->isBuiltIn || path->certainty == ValuePath::Certainty::Likely)
            return;
        Site* site = nullptr;
        if (path->size == 3 && path->parts[0] == "Services") {
            readServiceCall(*path, *function, call, first);
            site = &facts().services.back().site;
        } else if (const Meanings meanings = modEnvironment().meanings(*path); busKind(meanings) && first) {
            readBusCall(meanings, *first);
            site = &facts().bus.back().site;
            m_protectedCallee = function;
        }
        if (site)
            site->guard = facts().addGuard({.kind = Guard::Kind::Protected, .outer = site->guard});
    }

    void readBusCall(Meanings meanings, const Node& name)
    {
        const BusUse::Kind kind = *busKind(meanings);
        BusUse use{.kind = kind};
        const std::string pattern = stringPattern(name);
        use.name = toQString(std::string_view(pattern).substr(0, pattern.find('*')));
        use.isComputed = pattern.find('*') != std::string::npos;
        use.site = siteOf(name.span);
        if (takesHandler(meanings) && name.next)
            readHandler(*name.next, use);
        const bool takesValue = kind == BusUse::Kind::Call || kind == BusUse::Kind::Publish;
        if (takesValue && name.next)
            use.value = argument(*name.next);
        else if (takesValue && !givesManyValues(name))
            use.value = {.literal = Argument::Literal::Nil, .range = use.site.range};
        facts().bus.push_back(std::move(use));
    }

    void readHandler(const Node& handler, BusUse& use)
    {
        use.handlerRange = source().range(handler.span);
        if (const std::optional<std::string_view> name = constantString(handler)) {
            if (!isLuaGlobal(name->substr(0, name->find('.'))))
                use.handler = toQString(*name);
        } else if (const std::optional<GlobalPath> path = pathOf(handler); path && !path->isBuiltIn) {
            use.handler = textOf(*path);
        } else {
            use.hasNamelessHandler = isNameless(handler);
        }
    }

    bool isNameless(const Node& handler)
    {
        const syntax::Local* local = handler.local;
        if (!local || local->reassigned || !local->value || local->value->kind != Kind::Function)
            return handler.kind == Kind::Function;
        if (!m_escaping)
            findEscapes(aliases(), root(), m_escaping.emplace());
        return !m_escaping->contains(local);
    }

    Argument argument(const Node& node, int depth = 0) const
    {
        Argument result{.literal = literalOf(node), .range = source().range(node.span)};
        if (result.literal >= Argument::Literal::Bool && result.literal <= Argument::Literal::String)
            result.text = toQString(node.kind == Kind::String ? node.text : source().text(node.span));
        if (node.kind != Kind::Table)
            return result;
        result.isOpen = depth == deepestLiteral;
        for (const Node* field = node.first; field && depth < deepestLiteral; field = field->next) {
            const Node* key = field->fieldKey();
            if (key ? key->kind != Kind::String : !field->next && givesManyValues(*field->first)) {
                result.isOpen = true;
                continue;
            }
            result.fields.push_back(argument(field->fieldValue(), depth + 1));
            if (key)
                result.fields.back().name = toQString(key->text);
        }
        return result;
    }

    Argument::Literal literalOf(const Node& node) const
    {
        using enum Argument::Literal;
        switch (node.kind) {
        case Kind::Nil:
            return Nil;
        case Kind::True:
        case Kind::False:
            return Bool;
        case Kind::Number:
            return std::fmod(syntax::numberValue(node.text), 1) == 0 ? Int : Float;
        case Kind::String:
            return String;
        case Kind::Table:
            return Table;
        case Kind::Function:
            return Function;
        case Kind::Index: {
            const std::optional<GlobalPath> path = pathOf(node);
            return path && path->is({"Json", "null"}) ? Nil : Unknown;
        }
        default:
            return node.op == syntax::Op::Negate && node.first->kind == Kind::Number ? literalOf(*node.first) : Unknown;
        }
    }

    /// The bus function that the latest `pcall` calls with a known name.
    const Node* m_protectedCallee = nullptr;
    /// The locals whose values might get into a global. Few files need them.
    std::optional<std::unordered_set<const syntax::Local*>> m_escaping;
};

class RuntimeHost final : public CodeHost {
public:
    HostTraits hostTraits() const override
    {
        return {.sharesGlobals = false, .hasContracts = true, .runsOnlyLoadedFiles = false};
    }
    const Environment& environment(const Mod& mod, const QString& file) const override
    {
        return mod.tests.contains(file) ? runtimeEnvironment() : modEnvironment();
    }
    FileFacts readFacts(const SourceText& source, const ServiceAliases& aliases) const override
    {
        return RuntimeWalker(source, modEnvironment(), &aliases).readWithFlow();
    }
};

} // namespace

const CodeHost& hostOf(const Mod& mod)
{
    static const RuntimeHost runtime;
    const auto* game = dynamic_cast<const CodeHost*>(mod.format);
    return game ? *game : runtime;
}

const Environment& runtimeEnvironment()
{
    static const Environment environment(runtimeSetup(true));
    return environment;
}

FileFacts readLuaFacts(const SourceText& source)
{
    return RuntimeWalker(source, modEnvironment()).read();
}

} // namespace mortise::semantics
