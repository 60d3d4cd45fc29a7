#include "semantics/Query.h"

#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/LoadGraph.h"
#include "semantics/ParsedFiles.h"
#include "semantics/ServiceCalls.h"

namespace mortise::semantics {

using Kind = Symbol::Kind;
using syntax::Node;

namespace {

QString joined(const QString& table, const QString& name)
{
    return table.isEmpty() ? name : table + u'.' + name;
}

Symbol namedService(const Index& index, const QString& name)
{
    if (const ContractFunction* function = contractFunctionNamed(index, name))
        return {Kind::Function, rootOf(name).toString(), function->name};
    return {Kind::NamedService, name};
}

/// The remote interface, or the function of one, that is declared at a place.
Symbol madeInCode(const FileFacts* file, const Span& place)
{
    for (const CodeService& service : file ? std::span(file->codeServices) : std::span<const CodeService>()) {
        for (const ContractFunction& function : service.contract.functions) {
            if (function.range.span == place)
                return {Kind::Function, service.contract.id, function.name};
        }
    }
    return {};
}

/// The mod that a path starts in, as in `get_modpath("wool") .. "/api.lua"`. Otherwise empty.
QString modAtStart(const ParsedFile& file, const Node& path)
{
    const Node* start = &valueOf(path);
    for (int piece = 0; piece < 16 && start->op == syntax::Op::Concat; ++piece)
        start = &valueOf(*start->first);
    if (start->kind != syntax::Kind::Call || !argumentOf(*start, 0))
        return {};
    const std::span<const StringMeaning> meanings = file.aliases().meaningsOf(*start->first);
    const bool namesMod = !meanings.empty() && meanings.front() == StringMeaning::Mod;
    return namesMod ? toQString(constantString(*argumentOf(*start, 0)).value_or("")) : QString();
}

} // namespace

Query::Query(const Index& index, const SourceText& edited) : m_index(index), m_edited(edited) {}

ModIndex Query::modAt(const QString& path)
{
    const auto known = m_mods.constFind(path);
    return known != m_mods.cend() ? *known : *m_mods.insert(path, m_index.workspace().modAt(path));
}

const Environment& Query::environmentOf(const QString& path)
{
    const ModIndex mod = modAt(path);
    return mod < 0 ? runtimeEnvironment() : m_index.facts(mod).host().environment(m_index.mod(mod), path);
}

const FileFacts* Query::factsOf(const QString& path)
{
    const ModIndex mod = modAt(path);
    return mod < 0 ? nullptr : m_index.facts(mod).file(path).get();
}

const ParsedFile* Query::file(const QString& path)
{
    if (const auto known = m_files.constFind(path); known != m_files.cend())
        return known->get();
    const Files& files = *m_index.workspace().files;
    std::shared_ptr<const ParsedFile> parsed;
    const FileFacts* facts = factsOf(path);
    const bool isEdited = path == m_edited.path();
    if (facts && (!isEdited || facts->contentHash == std::hash<std::string_view>()(m_edited.text())))
        parsed = m_index.facts(modAt(path)).parsedFiles().file(files, path);
    else if (const Result<SourceText> source = isEdited ? Failure{} : files.readText(path))
        parsed = std::make_shared<const ParsedFile>(*source, environmentOf(path));
    // The index reads its texts late, so what it has parsed may be newer than its facts.
    if (isEdited && (!parsed || parsed->source().text() != m_edited.text()))
        parsed = std::make_shared<const ParsedFile>(m_edited, environmentOf(path));
    return m_files.insert(path, parsed)->get();
}

Symbol Query::symbolAt(const QString& path, uint32_t offset)
{
    if (isLuaFile(path)) {
        const ParsedFile* parsed = file(path);
        const Occurrence* occurrence = parsed ? parsed->occurrenceAt(offset) : nullptr;
        Symbol symbol = occurrence ? symbolOf(*parsed, *occurrence) : Symbol();
        if (symbol)
            symbol.location = parsed->locate(parsed->spanOf(*occurrence));
        return symbol;
    }
    if (const FileFacts* facts = factsOf(path)) {
        for (const auto& [symbol, role] : symbolsInFacts(*facts)) {
            if (touches(symbol.location.range.span, offset))
                return symbol;
        }
        return {};
    }
    const Result<SourceText> source = path == m_edited.path() ? m_edited : m_index.workspace().files->readText(path);
    Symbol symbol = source ? declaredSymbolAt(*source, offset) : Symbol();
    if (symbol.kind == Kind::Global)
        symbol.mod = modAt(path);
    return symbol;
}

std::vector<std::pair<Symbol, Reference::Role>> Query::symbolsInFacts(const FileFacts& file)
{
    using Role = Reference::Role;
    std::vector<std::pair<Symbol, Role>> found;
    const auto add = [&](Symbol symbol, const Range& range, Role role) {
        symbol.location = {file.path, range};
        found.emplace_back(std::move(symbol), role);
    };
    for (const Definition& definition : file.definitions)
        add(globalNamed(file.path, definition.path), definition.site.range, Role::Defined);
    for (const BusUse& use : file.bus) {
        const bool isTopic = use.kind == BusUse::Kind::Publish || use.kind == BusUse::Kind::Subscribe;
        if (!use.isComputed)
            add(isTopic ? Symbol{Kind::Topic, use.name} : namedService(m_index, use.name), use.site.range,
                use.isOffer() ? Role::Defined
                : isTopic     ? Role::Read
                              : Role::Called);
        if (!use.handler.isEmpty())
            add(globalNamed(file.path, use.handler), use.handlerRange, Role::Read);
    }
    return found;
}

Symbol Query::symbolOf(const ParsedFile& file, const Occurrence& occurrence)
{
    if (occurrence.meaning != StringMeaning::None)
        return symbolOfString(file, occurrence);
    if (const syntax::Local* local = occurrence.node->local; local && local->declaration && !occurrence.table)
        return root(file, *local->declaration);
    if (occurrence.table && occurrence.role == Reference::Role::Defined) {
        if (Symbol function = madeInCode(factsOf(file.path()), occurrence.node->span))
            return function;
    }
    const std::optional<ValuePath> path = file.pathOf(occurrence);
    if (!path || !path->root || path->root->kind != syntax::Kind::Table)
        return path ? symbolOf(file, *path) : Symbol();
    // Only constructors lead to this key, so no table on the way is an alias.
    Symbol key = root(file, *path->root);
    key.name = toQString(path->text());
    return key;
}

Symbol Query::symbolOf(const ParsedFile& file, const ValuePath& path)
{
    if (!path.root && path.size == 0)
        return {};
    Symbol symbol = path.root ? root(file, *path.root) : global(file.path(), toQString(path.parts[0]));
    for (size_t part = path.root ? 0 : 1; symbol && part < path.size; ++part)
        symbol = field(file.environment(), symbol, toQString(path.parts[part]));
    return symbol;
}

Symbol Query::symbolOfString(const ParsedFile& file, const Occurrence& string)
{
    const QString text = toQString(string.name);
    switch (string.meaning) {
    case StringMeaning::Service:
        return {Kind::Service, text};
    case StringMeaning::Function:
        return {Kind::Function, toQString(stringPattern(*string.table)), text};
    case StringMeaning::Topic:
    case StringMeaning::Subscribed:
    case StringMeaning::Published:
        return {Kind::Topic, text};
    case StringMeaning::NamedService:
    case StringMeaning::Called:
    case StringMeaning::Provided:
        return namedService(m_index, text);
    case StringMeaning::Handler:
    case StringMeaning::Global:
        return globalNamed(file.path(), text);
    case StringMeaning::Mod:
        return {Kind::Mod, text};
    case StringMeaning::Module:
        return loadedFile(file, *string.node);
    case StringMeaning::Callee:
    case StringMeaning::None:
        break;
    }
    return {};
}

Symbol Query::root(const ParsedFile& file, const Node& node)
{
    if (const Node* name = loadedName(node))
        return loadedFile(file, *name);
    return {.kind = node.local ? Kind::Local : Kind::Field,
            .name = toQString(node.text),
            .declaration = file.locate(node.local ? node.span : Span{node.span.begin, node.span.begin + 1})};
}

Symbol Query::loadedFile(const ParsedFile& from, const Node& name)
{
    ModIndex mod = modAt(from.path());
    if (mod < 0)
        return {};
    ModulePath module = m_index.facts(mod).host().splitModulePath(stringPattern(name));
    if (const QString other = module.mod.isEmpty() ? modAtStart(from, name) : module.mod;
        !other.isEmpty() && other != m_index.mod(mod).id)
        mod = m_index.resolution().find(other);
    const std::vector<const FileFacts*> files =
        mod < 0 ? std::vector<const FileFacts*>()
                : m_index.facts(mod).loadGraph().filesNamed(from.path(), loadPattern(std::move(module.path)));
    return files.size() == 1 ? Symbol{Kind::File, files.front()->path} : Symbol();
}

bool Query::hasOwnGlobals(ModIndex mod, const FileFacts* file)
{
    const CodeHost& host = m_index.facts(mod).host();
    if (!host.hostTraits().sharesGlobals)
        return true;
    if (!m_filesWithOwnGlobals.contains(mod)) {
        const std::vector<const FileFacts*> files = host.filesWithOwnGlobals(m_index, mod);
        m_filesWithOwnGlobals.insert(mod, {files.begin(), files.end()});
    }
    return m_filesWithOwnGlobals[mod].contains(file);
}

ModIndex Query::ownerOfGlobal(const QString& path, const QString& name)
{
    const ModIndex mod = modAt(path);
    if (mod < 0 || !hasOwnGlobals(mod, factsOf(path)))
        return -1;
    const ModFacts& facts = m_index.facts(mod);
    const auto setsIt = [&](const InFile<Definition>& definition) {
        return definition->value != Definition::Value::ComputedFields && hasOwnGlobals(mod, definition.file);
    };
    if (std::ranges::any_of(facts.definitionsOf(name), setsIt))
        return mod;
    if (facts.host().hostTraits().sharesGlobals || m_index.isGameGlobal(name) ||
        environmentOf(path).isBuiltIn(name.toStdString()))
        return -1;
    // It fails in a run, but its author means the other mod's global.
    const std::vector<ModIndex> others = m_index.modsDefining(name);
    return others.empty() ? mod : others.front();
}

Symbol Query::global(const QString& path, const QString& name)
{
    const ApiEntry* builtIn = environmentOf(path).find(name);
    return {.kind = Kind::Global,
            .name = builtIn && !builtIn->aliasOf.isEmpty() ? builtIn->aliasOf : name,
            .mod = ownerOfGlobal(path, name)};
}

Symbol Query::globalNamed(const QString& path, const QString& dotted)
{
    const QStringList parts = dotted.split(u'.');
    Symbol symbol = global(path, parts.front());
    for (const QString& part : parts.sliced(1))
        symbol = field(environmentOf(path), symbol, part);
    return symbol;
}

Symbol Query::field(const Environment& environment, const Symbol& of, const QString& name)
{
    const Symbol table = target(of);
    const QString path = joined(table.name, name);
    if (table.kind == Kind::Service)
        return {Kind::Function, table.name, name};
    if (table.kind == Kind::Local || table.kind == Kind::Field)
        return {.kind = Kind::Field, .name = path, .declaration = table.declaration};
    if (table.kind != Kind::Global)
        return {};
    if (table.mod < 0 && environment.setup().serviceTables.contains(table.name) && !environment.find(path))
        return {Kind::Service, name};
    // A function of an `impl` table stands for the contract's function.
    for (const Contract& contract : table.mod < 0 ? std::span<const Contract>() : m_index.mod(table.mod).contracts) {
        if (contract.impl == table.name && contract.function(name))
            return {Kind::Function, contract.id, name};
    }
    return {.kind = Kind::Global, .name = path, .mod = table.mod};
}

std::vector<Symbol> Query::aliasChain(const Symbol& symbol)
{
    constexpr size_t longestChain = 16;
    std::vector<Symbol> chain{symbol};
    while (chain.size() < longestChain) {
        Symbol next = aliased(chain.back());
        if (!next || std::ranges::count(chain, next))
            break;
        chain.push_back(std::move(next));
    }
    return chain;
}

Symbol Query::target(const Symbol& symbol)
{
    return aliasChain(symbol).back();
}

Symbol Query::aliased(const Symbol& symbol)
{
    constexpr int deepestQuestion = 32;
    const AliasKey key{symbol.kind, symbol.mod, symbol.declaration.range.span.begin, symbol.name,
                       symbol.declaration.file};
    // While it is being worked out it counts as no alias, which ends every loop.
    const auto [known, isNew] = m_aliased.try_emplace(key);
    if (isNew && m_depth < deepestQuestion) {
        ++m_depth;
        known->second = findAliased(symbol);
        --m_depth;
    }
    return known->second;
}

Symbol Query::symbolOfValue(const ParsedFile& file, const Node* value)
{
    const std::optional<ValuePath> path = value ? file.pathOf(*value) : std::nullopt;
    // A parameter or a loop's variable holds something else each time.
    const syntax::Local* local = path && path->root ? path->root->local : nullptr;
    return path && !(local && !local->value && !local->startsNil) ? symbolOf(file, *path) : Symbol();
}

Symbol Query::findAliased(const Symbol& symbol)
{
    if (symbol.kind == Kind::File) {
        const ParsedFile* module = file(symbol.name);
        return module ? symbolOfValue(*module, module->result()) : Symbol();
    }
    if (symbol.kind == Kind::Local) {
        const Defined declared = declarationOf(symbol);
        const ValuePath* path = declared.file ? declared.file->aliases().aliasOf(*declared.name->node->local) : nullptr;
        return path ? symbolOf(*declared.file, *path) : Symbol();
    }
    if ((symbol.kind != Kind::Global && symbol.kind != Kind::Field) || symbol.name.isEmpty())
        return {};
    const auto hasOwnValue = [](const InFile<Definition>& definition) {
        return definition->value == Definition::Value::Function || definition->value == Definition::Value::Table;
    };
    if (symbol.kind == Kind::Global && std::ranges::any_of(settersOf(symbol, false), hasOwnValue))
        return {};
    Symbol only;
    for (const auto& [holder, name] : assignmentsOf(symbol)) {
        if (name->value && (name->value->kind == syntax::Kind::Nil || name->value->kind == syntax::Kind::False))
            continue;
        Symbol value = symbolOfValue(*holder, name->value);
        if (!value || (only && only != value))
            return {};
        only = std::move(value);
    }
    return only;
}

std::vector<Symbol> Query::symbolsNamed(const QString& name)
{
    std::vector<Symbol> found;
    const auto consider = [&](const Symbol& symbol) {
        if (symbol && !std::ranges::count(found, symbol))
            found.push_back(symbol);
    };
    // A remote interface's name may have dots in it.
    for (qsizetype end = name.size(); end > 0; end = name.lastIndexOf(u'.', end - 1)) {
        const QString service = name.first(end);
        if (!m_index.contractsOf(service).empty() || !m_index.linksTo(Link::Target::Service, service).empty())
            consider({end == name.size() ? Kind::Service : Kind::Function, service, name.mid(end + 1)});
    }
    consider({Kind::Topic, name});
    consider(namedService(m_index, name));

    const QString path = QString(name).replace(u':', u'.');
    const QString first = rootOf(path).toString();
    QSet<const CodeHost*> hosts;
    for (const ModFactsPtr& facts : m_index.allFacts()) {
        for (const InFile<Definition>& definition : facts->definitionsOf(first))
            consider(globalNamed(definition.file->path, path));
        // The game or an absent mod may define it.
        if (!facts->files().empty() && !hosts.contains(&facts->host())) {
            hosts.insert(&facts->host());
            consider(globalNamed(facts->files().front()->path, path));
        }
    }
    return found;
}

} // namespace mortise::semantics
