#include "ide/Symbol.h"

#include "base/Text.h"
#include "ide/LuaReading.h"
#include "semantics/CodeHost.h"
#include "ulmod/ContractReader.h"
#include "ulmod/ManifestText.h"

namespace mortise::ide {
namespace {

using semantics::Index;
using semantics::Link;
using Kind = Symbol::Kind;
using Role = LuaReading::Role;
using syntax::Token;

bool touches(Span span, uint32_t offset)
{
    return span.size() > 0 && span.begin <= offset && offset <= span.end;
}

Symbol inManifest(const SourceText& source, uint32_t offset)
{
    using ulmod::Key;
    for (const ulmod::ManifestLine& line : ulmod::manifestLines(source)) {
        if (touches(line.keySpan, offset) && line.key != Key::Unknown)
            return {Kind::ManifestKey, keyName(line.key), {}, source.locate(line.keySpan)};
        if (line.key < Key::Provides || line.key > Key::Scripts)
            continue;
        for (const Span word : ulmod::listWords(source, line.value)) {
            if (!touches(word, offset))
                continue;
            const QString name = toQString(source.text(word));
            if (line.key == Key::Scripts)
                return {Kind::File, parentFolder(source.path()) + u'/' + name, {}, source.locate(word)};
            return {line.key <= Key::Uses ? Kind::Service : Kind::Mod, name, {}, source.locate(word)};
        }
    }
    return {};
}

Symbol inContract(const SourceText& source, uint32_t offset)
{
    std::vector<Diagnostic> faults;
    const Contract contract = ulmod::readContract(source, faults);
    Symbol found;
    const auto consider = [&](const Range& range, Kind kind, const QString& name, const QString& member = {}) {
        if (touches(range.span, offset))
            found = {kind, name, member, {source.path(), range}};
    };
    consider(contract.idRange, Kind::Service, contract.id);
    consider(contract.implRange, Kind::Global, contract.impl);
    for (const ContractFunction& function : contract.functions)
        consider(function.range, Kind::Function, contract.id, function.name);
    for (const TypedName& definition : contract.types)
        consider(definition.range, Kind::Record, contract.id, definition.name);
    for (const ContractEvent& event : contract.events)
        consider(event.range, Kind::Topic, contract.id + u'.' + event.name);
    contract.forEachType([&](const Type& type) {
        type.forEachName([&](const Type& named) {
            if (named.definition(contract.scope()) && !named.gameType)
                consider(named.range, Kind::Record, contract.id, named.name);
        });
    });
    if (found.kind == Kind::Record)
        found.declaration = {source.path(), contract.type(found.member)->range};
    return found;
}

/// A function of an `impl` table stands for the contract's function.
Symbol ownGlobal(const Mod* mod, const QString& path)
{
    for (const Contract& contract : mod ? std::span(mod->contracts) : std::span<const Contract>()) {
        if (const QString name = path.section(u'.', -1); path == contract.impl + u'.' + name && contract.function(name))
            return {Kind::Function, contract.id, name};
    }
    return {Kind::Global, path};
}

Symbol ofString(const Index& index, const Mod* mod, const LuaReading& reading, int word)
{
    const QString text = toQString(reading.at(word).text);
    switch (reading.roleOf(word)) {
    case Role::Service:
        return {Kind::Service, text};
    case Role::Function:
        return {Kind::Function, reading.siblingField(word, "service"), text};
    case Role::Subscribed:
    case Role::Published:
        return {Kind::Topic, text};
    case Role::Called:
    case Role::Provided:
        if (const Contract* contract = index.contract(text.section(u'.', 0, 0)).contract)
            if (const ContractFunction* function = contract->function(text.section(u'.', 1)))
                return {Kind::Function, contract->id, function->name};
        return {Kind::NamedService, text};
    case Role::Handler:
        return {Kind::Global, text};
    case Role::Mod:
        return {Kind::Mod, text};
    case Role::Module:
        return mod ? Symbol{Kind::File, mod->folder + u'/' + QString(text).replace(u'.', u'/') + u".lua"_s} : Symbol();
    case Role::None:
        break;
    }
    return {};
}

Symbol ofName(const Mod* mod, const SourceText& source, const LuaReading& reading, int word)
{
    const Token before = reading.at(word - 1).token;
    const syntax::Local* local = before == Token::Dot || before == Token::Colon ? nullptr : reading.localFor(word);
    bool isLocal = false;
    const QStringList path = reading.pathEndingAt(word, &isLocal);
    const bool hasApi = !mod || !mod->format->traits().needsGame;
    if (!isLocal && hasApi && semantics::runtimeEnvironment().find(path.join(u'.')))
        return {Kind::Api, path.join(u'.')};
    if (!isLocal && path.value(0) == u"Services" && (path.size() == 2 || path.size() == 3))
        return {path.size() == 2 ? Kind::Service : Kind::Function, path[1], path.value(2)};
    if (local && local->declaration)
        return {.kind = Kind::Local,
                .name = toQString(local->name),
                .declaration = source.locate(local->declaration->span)};
    return isLocal || path.isEmpty() ? Symbol() : ownGlobal(mod, path.join(u'.'));
}

/// What a game's own checks found there, such as a call of another mod's interface.
Symbol ofEngineLink(const Index& index, const SourceText& source, uint32_t offset)
{
    const ModIndex mod = index.workspace().modAt(source.path());
    for (const Link& link : mod < 0 ? std::span<const Link>() : std::span(index.hostLinks(mod))) {
        if (link.target == Link::Target::Service && link.location.file == source.path() &&
            touches(link.location.range.span, offset))
            return {link.member.isEmpty() ? Kind::Service : Kind::Function, link.name, link.member, link.location};
    }
    return {};
}

Symbol inCode(const Index& index, const SourceText& source, uint32_t offset)
{
    if (Symbol linked = ofEngineLink(index, source, offset))
        return linked;
    const Mod* mod = modOf(index, source.path());
    const LuaReading reading(source, mod ? mod->format->traits().luaDialect : syntax::Dialect::Lua54);
    for (const int word : {reading.wordBefore(offset + 1), reading.wordBefore(offset)}) {
        const LuaReading::Word& found = reading.at(word);
        if (!touches(found.span, offset) || (found.token != Token::Name && found.token != Token::String))
            continue;
        Symbol symbol =
            found.token == Token::Name ? ofName(mod, source, reading, word) : ofString(index, mod, reading, word);
        symbol.location = source.locate(found.span);
        return symbol;
    }
    return {};
}

} // namespace

FileKind fileKind(const QString& path)
{
    const QString ending = path.section(u'.', -1).toLower();
    return ending == u"lua"         ? FileKind::Lua
           : ending == u"ulservice" ? FileKind::Contract
           : ending == u"ulmod"     ? FileKind::Manifest
                                    : FileKind::Other;
}

Symbol symbolAt(const Index& index, const SourceText& source, uint32_t offset)
{
    const FileKind kind = fileKind(source.path());
    if (kind == FileKind::Manifest)
        return inManifest(source, offset);
    if (kind == FileKind::Contract)
        return inContract(source, offset);
    // The bus is spelt alike in every script language, so Lua's tokens serve for the others too.
    return kind == FileKind::Lua || index.fileFacts(source.path()) ? inCode(index, source, offset) : Symbol();
}

std::vector<semantics::HeldContract> contractsOf(const Index& index, const QString& service)
{
    const std::span<const semantics::HeldContract> declared = index.contracts(service);
    std::vector<semantics::HeldContract> all(declared.begin(), declared.end());
    const ModIndex first = index.contract(service).mod;
    std::ranges::stable_partition(all, [first](const semantics::HeldContract& held) { return held.mod == first; });
    for (const semantics::ProvidedInCode& made : index.codeServices()) {
        if (made.service->contract.id == service)
            all.push_back({made.mod, &made.service->contract});
    }
    return all;
}

const Mod* modOf(const Index& index, const QString& path)
{
    const ModIndex mod = index.workspace().modAt(path);
    return mod < 0 ? nullptr : &index.mod(mod);
}

std::vector<std::pair<const semantics::FileFacts*, const semantics::Definition*>> definitionsIn(const Index& index,
                                                                                                const Mod* mod)
{
    std::vector<std::pair<const semantics::FileFacts*, const semantics::Definition*>> all;
    for (const QString& path : mod ? mod->sources : QStringList()) {
        const semantics::FileFacts* file = index.fileFacts(path);
        for (const semantics::Definition& definition :
             file ? std::span(file->definitions) : std::span<const semantics::Definition>()) {
            if (definition.value != semantics::Definition::Value::ComputedFields)
                all.emplace_back(file, &definition);
        }
    }
    return all;
}

} // namespace mortise::ide
