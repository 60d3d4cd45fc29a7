#include "ide/Navigation.h"

#include "base/Text.h"
#include "ide/LuaReading.h"
#include "model/ModFiles.h"
#include "semantics/CodeHost.h"

namespace mortise::ide {
namespace {

using semantics::Index;
using semantics::Link;
using Kind = Symbol::Kind;
using Locations = std::vector<Location>;

Place placeIn(const SourceText& source, const Location& location, const Mod* mod)
{
    constexpr size_t longestLine = 400;
    const std::string_view line = trimmed(source.text(source.line(location.range.start.line)));
    return {location, mod ? mod->id : QString(), toQString(line.substr(0, longestLine))};
}

std::vector<Place> placesOf(const Index& index, const Locations& locations)
{
    std::vector<Place> places;
    Result<SourceText> source = Failure{};
    for (const Location& location : locations) {
        if (!source || source->path() != location.file)
            source = index.workspace().files->readText(location.file);
        if (source)
            places.push_back(placeIn(*source, location, modOf(index, location.file)));
    }
    return places;
}

Locations linked(const Index& index, const Symbol& symbol, bool offers)
{
    const Link::Target target = symbol.kind == Kind::Topic          ? Link::Target::Topic
                                : symbol.kind == Kind::NamedService ? Link::Target::NamedService
                                : symbol.kind == Kind::Mod          ? Link::Target::Mod
                                                                    : Link::Target::Service;
    Locations found;
    for (const Link* link : index.linksTo(target, symbol.name, symbol.member)) {
        if (offers == (link->kind == Link::Kind::Provides || link->kind == Link::Kind::Publishes))
            found.push_back(link->location);
    }
    return found;
}

Locations definitionsOfGlobal(const Index& index, const Mod* mod, const QString& path)
{
    Locations found;
    for (const auto& [file, definition] : definitionsIn(index, mod)) {
        if (definition->path == path)
            found.push_back({file->path, definition->site.range});
    }
    return found;
}

Locations inContracts(const Index& index, const Symbol& symbol)
{
    const bool isTopic = symbol.kind == Kind::Topic;
    Locations found;
    for (const auto& [mod, contract] : contractsOf(index, isTopic ? symbol.name.section(u'.', 0, 0) : symbol.name)) {
        if (const ContractEvent* event = isTopic ? eventOf(*contract, symbol.name) : nullptr)
            found.push_back({contract->file, event->range});
        else if (const ContractFunction* function = contract->function(symbol.member))
            found.push_back({contract->file, function->range});
        else if (symbol.kind == Kind::Service)
            found.push_back({contract->file, contract->idRange});
    }
    return found;
}

Locations declarations(const Index& index, const Symbol& symbol)
{
    switch (symbol.kind) {
    case Kind::Service:
    case Kind::Function:
        return inContracts(index, symbol);
    case Kind::Topic:
    case Kind::NamedService:
        if (Locations declared = inContracts(index, symbol); !declared.empty())
            return declared;
        return linked(index, symbol, true);
    case Kind::Mod:
        if (const ModIndex mod = index.resolution().find(symbol.name); mod >= 0)
            return {index.mod(mod).location()};
        return {};
    case Kind::File:
        return {{symbol.name}};
    case Kind::Api:
        return {semantics::runtimeEnvironment().find(symbol.name)->location};
    case Kind::Global:
        return definitionsOfGlobal(index, modOf(index, symbol.location.file), symbol.name);
    case Kind::Local:
    case Kind::Record:
        return {symbol.declaration};
    case Kind::ManifestKey:
    case Kind::None:
        break;
    }
    return {};
}

Locations usesOfName(const Index& index, const SourceText& shown, const Symbol& symbol)
{
    const Mod* mod = modOf(index, shown.path());
    const QByteArray name = symbol.name.section(u'.', -1).toUtf8();
    Locations found;
    for (const QString& path : mod&& symbol.kind != Kind::Local ? mod->sources : QStringList{shown.path()}) {
        const Result<SourceText> source = path == shown.path() ? shown : index.workspace().files->readText(path);
        if (!source)
            continue;
        const LuaReading reading(*source, mod ? mod->format->traits().luaDialect : syntax::Dialect::Lua54);
        for (int word = 0; word < std::ssize(reading.words()); ++word) {
            const LuaReading::Word& written = reading.at(word);
            bool matches = false;
            if (written.token == syntax::Token::String) {
                matches = symbol.kind == Kind::Global && written.text.ends_with(toView(name)) &&
                          toQString(written.text) == symbol.name && reading.roleOf(word) == LuaReading::Role::Handler;
            } else if (written.text == toView(name) && symbol.kind == Kind::Local) {
                const syntax::Local* local = reading.localFor(word);
                const syntax::Token before = reading.at(word - 1).token;
                matches = before != syntax::Token::Dot && before != syntax::Token::Colon && local &&
                          local->declaration && local->declaration->span == symbol.declaration.range.span;
            } else if (written.text == toView(name)) {
                bool isLocal = false;
                matches = reading.pathEndingAt(word, &isLocal).join(u'.') == symbol.name && !isLocal;
            }
            if (matches)
                found.push_back(source->locate(written.span));
        }
    }
    return found;
}

} // namespace

const ContractEvent* eventOf(const Contract& contract, const QString& topic)
{
    return topic.startsWith(contract.id + u'.') ? contract.event(topic.sliced(contract.id.size() + 1)) : nullptr;
}

std::vector<Place> findText(const Workspace& workspace, const QString& text, size_t most,
                            const Cancellation& cancellation)
{
    const QByteArray wanted = text.toUtf8().toLower();
    std::vector<Place> places;
    for (const ModPtr& mod : workspace.mods) {
        if (wanted.isEmpty() || mod->origin != Mod::Origin::Workspace || cancellation.requested())
            continue;
        for (const QString& path : filesOf(*mod)) {
            const Result<SourceText> source = places.size() < most ? workspace.files->readText(path) : Failure{};
            const std::string_view content = source ? source->text() : std::string_view();
            const QByteArray lower = QByteArray(content.data(), qsizetype(content.size())).toLower();
            for (qsizetype at = 0; places.size() < most && (at = lower.indexOf(wanted, at)) >= 0; at += wanted.size())
                places.push_back(
                    placeIn(*source, source->locate({uint32_t(at), uint32_t(at + wanted.size())}), mod.get()));
        }
    }
    return places;
}

std::vector<Place> declarationsOf(const Index& index, const Symbol& symbol)
{
    return placesOf(index, declarations(index, symbol));
}

std::vector<Place> implementationsOf(const Index& index, const Symbol& symbol)
{
    if (symbol.kind == Kind::Topic || symbol.kind == Kind::NamedService)
        return placesOf(index, linked(index, symbol, true));
    if (symbol.kind != Kind::Service && symbol.kind != Kind::Function)
        return declarationsOf(index, symbol);
    Locations found;
    for (const auto& [mod, contract] : contractsOf(index, symbol.name)) {
        if (symbol.kind == Kind::Service) {
            const Locations tables = definitionsOfGlobal(index, &index.mod(mod), contract->impl);
            found.push_back(tables.empty() ? index.mod(mod).location() : tables.front());
        } else if (const std::optional<Location> code = index.implementation(mod, *contract, symbol.member)) {
            found.push_back(*code);
        }
    }
    return placesOf(index, found);
}

std::vector<Place> usesOf(const Index& index, const SourceText& source, const Symbol& symbol)
{
    if (symbol.kind == Kind::Local || symbol.kind == Kind::Global || symbol.kind == Kind::Api)
        return placesOf(index, usesOfName(index, source, symbol));
    if (symbol.kind == Kind::Record || symbol.kind == Kind::File || symbol.kind == Kind::ManifestKey || !symbol)
        return {};
    Locations found = linked(index, symbol, false);
    for (ModIndex mod = 0; symbol.kind == Kind::Mod && mod < index.modCount(); ++mod) {
        if (const Dependency* need = index.mod(mod).dependency(Dependency::Target::Mod, symbol.name))
            found.push_back(need->location);
    }
    return placesOf(index, found);
}

} // namespace mortise::ide
