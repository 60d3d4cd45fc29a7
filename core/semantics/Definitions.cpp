#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/ModFacts.h"
#include "semantics/Query.h"
#include "semantics/lua/DocComment.h"

namespace mortise::semantics {

using Kind = Symbol::Kind;
using Role = Reference::Role;

namespace {

bool isFunction(const Occurrence& occurrence)
{
    return occurrence.value && valueOf(*occurrence.value).kind == syntax::Kind::Function;
}

std::vector<Location> inContracts(const Index& index, const Symbol& symbol)
{
    const bool isTopic = symbol.kind == Kind::Topic;
    std::vector<Location> found;
    for (const auto& [mod, contract] : index.contractsOf(isTopic ? rootOf(symbol.name).toString() : symbol.name)) {
        if (const ContractEvent* event = isTopic ? contract->event(symbol.name.section(u'.', 1)) : nullptr)
            found.push_back({contract->file, event->range});
        else if (const ContractFunction* function = contract->function(symbol.member))
            found.push_back({contract->file, function->range});
        else if (symbol.kind == Kind::Service)
            found.push_back({contract->file, contract->idRange});
    }
    return found;
}

ApiEntry entryOf(const ParsedFile& file, const SourceText& source, const Occurrence& name, const QString& path)
{
    ApiEntry entry =
        readDeclaration(source, file.tree(), file.spanOf(name), name.value ? &valueOf(*name.value) : nullptr);
    entry.path = path;
    return entry;
}

} // namespace

Query::Defined Query::declarationOf(const Symbol& local)
{
    const ParsedFile* holder = file(local.declaration.file);
    const Occurrence* name = holder ? holder->occurrenceAt(local.declaration.range.span.begin) : nullptr;
    return name && name->node->local && name->node->span == local.declaration.range.span ? Defined{holder, name}
                                                                                         : Defined();
}

std::vector<InFile<Definition>> Query::settersOf(const Symbol& global, bool ofFields)
{
    std::vector<InFile<Definition>> found;
    const auto [mods, isNew] = m_modsSetting.try_emplace(rootOf(global.name).toString());
    for (ModIndex mod = 0; isNew && mod < m_index.modCount(); ++mod) {
        const ModFacts& facts = m_index.facts(mod);
        if (!facts.definitionsOf(mods->first).empty() || !facts.definitionsBelow(mods->first).empty())
            mods->second.push_back(mod);
    }
    for (const ModIndex mod : mods->second) {
        if (global.mod < 0 ? !counts(mod) : mod != global.mod)
            continue;
        const ModFacts& facts = m_index.facts(mod);
        for (const auto& one : ofFields ? facts.definitionsBelow(global.name) : facts.definitionsOf(global.name)) {
            m_mods.insert(one.file->path, mod);
            if (ownerOfGlobal(one.file->path, rootOf(one->path).toString()) == global.mod)
                found.push_back(one);
        }
    }
    return found;
}

std::vector<const ParsedFile*> Query::filesSetting(const std::vector<Symbol>& symbols, bool ofFields)
{
    QStringList paths;
    for (const Symbol& symbol : symbols) {
        paths << symbol.declaration.file;
        if (symbol.kind != Kind::Global)
            continue;
        for (const InFile<Definition>& setter : settersOf(symbol, ofFields))
            paths << setter.file->path;
        paths << m_index.workspace().gameStubs;
    }
    return filesAt(paths << m_edited.path());
}

std::vector<Query::Defined> Query::assignmentsOf(const Symbol& symbol)
{
    const std::string name = symbol.name.section(u'.', -1).toStdString();
    std::vector<Defined> found;
    for (const ParsedFile* holder : filesSetting({symbol}, false)) {
        const bool holdsTable = holder->path() == symbol.declaration.file;
        for (const Occurrence* one : holder->definitionsNamed(name)) {
            // A file of data has thousands of tables with the same keys, which this tells apart cheaply.
            const std::optional<ValuePath> path = holder->pathOf(*one);
            if (path && path->root && !path->root->isCall() &&
                !(holdsTable && path->root->span.begin == symbol.declaration.range.span.begin))
                continue;
            if (symbolOf(*holder, *one) == symbol)
                found.push_back({holder, one});
        }
    }
    return found;
}

const ApiEntry* Query::builtIn(const Symbol& symbol)
{
    if (symbol.kind != Kind::Global || symbol.mod >= 0)
        return nullptr;
    const QString& from = symbol.location.file.isEmpty() ? m_edited.path() : symbol.location.file;
    return from.isEmpty() ? nullptr : environmentOf(from).find(symbol.name);
}

std::vector<Location> Query::definitions(const Symbol& symbol)
{
    std::vector<Location> found;
    switch (symbol.kind) {
    case Kind::Service:
    case Kind::Function:
        return inContracts(m_index, symbol);
    case Kind::Topic:
        found = inContracts(m_index, symbol);
        break;
    case Kind::Global:
    case Kind::Field: {
        if (const ApiEntry* entry = builtIn(symbol))
            return {entry->location};
        std::vector<Defined> all = assignmentsOf(symbol);
        // A function may also be cleared, or replaced by one that wraps it.
        if (std::ranges::any_of(all, [](const Defined& one) { return isFunction(*one.name); }))
            std::erase_if(all, [](const Defined& one) { return !isFunction(*one.name); });
        for (const auto& [holder, name] : all)
            found.push_back(holder->locate(holder->spanOf(*name)));
        break;
    }
    case Kind::Mod:
        if (const ModIndex mod = m_index.resolution().find(symbol.name); mod >= 0)
            found.push_back(m_index.mod(mod).location());
        return found;
    case Kind::File:
        return {{symbol.name}};
    case Kind::Local:
    case Kind::Record:
        return {symbol.declaration};
    case Kind::NamedService:
    case Kind::ManifestKey:
    case Kind::None:
        break;
    }
    for (const Reference& reference : found.empty() ? references(symbol) : std::vector<Reference>()) {
        if (reference.role == Role::Defined)
            found.push_back(reference.location);
    }
    return found;
}

std::optional<ApiEntry> Query::describe(const Symbol& symbol)
{
    std::optional<ApiEntry> first;
    // An alias has the parameters and the comment of what it stands for.
    for (const Symbol& step : aliasChain(symbol)) {
        if (const ApiEntry* entry = builtIn(step))
            return *entry;
        const std::vector<Location> places = step.kind == Kind::File ? std::vector<Location>() : definitions(step);
        const ParsedFile* holder = !places.empty() && isLuaFile(places[0].file) ? file(places[0].file) : nullptr;
        const Occurrence* name = holder ? holder->occurrenceAt(places[0].range.span.begin) : nullptr;
        if (!name)
            continue;
        ApiEntry entry = entryOf(*holder, holder->source(), *name, step.text());
        if (entry.isFunction)
            return entry;
        if (!first)
            first = std::move(entry);
    }
    return first;
}

std::vector<ApiEntry> Query::globalsSeenFrom(const QString& path)
{
    std::vector<ApiEntry> found;
    const auto add = [&found](const FileFacts& file, const Definition& one) {
        if (one.value != Definition::Value::ComputedFields && !one.path.contains(u'.'))
            found.push_back({.path = one.path,
                             .isFunction = one.value == Definition::Value::Function,
                             .location = {file.path, one.site.range}});
    };
    const ModIndex own = modAt(path);
    const bool isAlone = own < 0 || hasOwnGlobals(own, factsOf(path));
    for (ModIndex mod = 0; mod < m_index.modCount(); ++mod) {
        if (mod != own && (isAlone || !counts(mod)))
            continue;
        for (const FileFactsPtr& file : m_index.facts(mod).files()) {
            for (const Definition& one : file->definitions) {
                // What another mod sets inside a function is most often a forgotten `local`.
                if (mod == own || (one.site.atLoad && !hasOwnGlobals(mod, file.get())))
                    add(*file, one);
            }
        }
    }
    if (const FileFactsPtr& stubs = m_index.gameStubs()) {
        for (const Definition& one : stubs->definitions)
            add(*stubs, one);
    }
    return found;
}

std::vector<ApiEntry> Query::members(const Symbol& table, const QString& from)
{
    const std::vector<Symbol> chain = aliasChain(table);
    const Symbol& holder = chain.back();
    std::vector<ApiEntry> found;
    if (holder.kind == Kind::Global && holder.mod < 0) {
        for (const ApiEntry* entry : environmentOf(from).membersOf(holder.name))
            found.push_back(*entry);
    }
    if (holder.kind == Kind::Global && holder.name.isEmpty()) {
        std::ranges::move(globalsSeenFrom(from), std::back_inserter(found));
        return found;
    }
    std::vector<std::string> names;
    for (const Symbol& step : chain)
        names.push_back(step.name.section(u'.', -1).toStdString());
    for (const ParsedFile* setter : filesSetting(chain, true)) {
        const SourceText source = setter->source();
        for (const Occurrence& one : setter->occurrences()) {
            const bool isField = one.role == Role::Defined && one.table && one.meaning == StringMeaning::None;
            const std::optional<ValuePath> path = isField ? setter->pathOf(*one.table) : std::nullopt;
            if (!path || (path->size > 0 && !std::ranges::count(names, path->last())) ||
                target(symbolOf(*setter, *path)) != holder)
                continue;
            const QString name = table.text() + u'.' + toQString(one.name);
            ApiEntry entry = entryOf(*setter, source, one, name);
            if (!entry.isFunction && one.value && setter->aliases().pathOf(*one.value)) {
                entry = describe(symbolOf(*setter, one)).value_or(entry);
                entry.path = name;
            }
            found.push_back(std::move(entry));
        }
    }
    return found;
}

std::vector<ApiEntry> Query::apiOf(ModIndex mod)
{
    const Mod& owner = m_index.mod(mod);
    const bool sharesFiles = m_index.facts(mod).host().hostTraits().sharesGlobals;
    QMap<QString, ApiEntry> byPath;
    QSet<std::pair<QString, uint32_t>> named;
    const auto add = [&](ApiEntry entry) {
        if (!entry.isFunction || byPath.contains(entry.path) || modAt(entry.location.file) != mod)
            return;
        named.insert({entry.location.file, entry.location.range.span.begin});
        byPath.insert(entry.path, entry);
    };
    const std::vector<const ParsedFile*> files = filesAt(owner.sources);
    for (const ParsedFile* holder : files) {
        const SourceText source = holder->source();
        for (const Occurrence& one : holder->occurrences()) {
            // Most of what mods set is plain data, which is not worth a symbol.
            if (!one.value || one.node->local || (!isFunction(one) && !holder->aliases().pathOf(*one.value)))
                continue;
            const std::optional<ValuePath> path = holder->pathOf(one);
            const bool mayBeOffered =
                path && (isFunction(one) || (!path->root && !(path->isBuiltIn && path->size > 2)));
            const Symbol symbol = mayBeOffered ? symbolOf(*holder, one) : Symbol();
            if (symbol.kind != Kind::Function && (symbol.kind != Kind::Global || symbol.mod >= 0))
                continue;
            if (isFunction(one)) {
                add(entryOf(*holder, source, one, symbol.text()));
                continue;
            }
            const Symbol held = target(symbol);
            const std::vector<Defined> values = held != symbol ? assignmentsOf(held) : std::vector<Defined>();
            if (!values.empty() && isFunction(*values[0].name)) {
                ApiEntry alias = entryOf(*values[0].file, values[0].file->source(), *values[0].name, symbol.text());
                alias.location = holder->locate(holder->spanOf(one));
                add(std::move(alias));
            } else if (held.kind == Kind::Local || held.kind == Kind::Field) {
                // As after `wool = dofile(...)`.
                std::ranges::for_each(members(symbol, holder->path()), add);
            }
        }
    }
    for (const ParsedFile* holder : sharesFiles ? files : std::vector<const ParsedFile*>()) {
        const Symbol module = target({Kind::File, holder->path()});
        if (module.declaration.file != holder->path())
            continue;
        for (ApiEntry& entry : members(module, holder->path())) {
            entry.path = holder->path().sliced(owner.folder.size() + 1).chopped(4) + u'.' + entry.name();
            if (!named.contains({entry.location.file, entry.location.range.span.begin}))
                add(std::move(entry));
        }
    }
    return {byPath.begin(), byPath.end()};
}

} // namespace mortise::semantics
