#include "ide/Navigation.h"

#include "base/Text.h"
#include "model/ModFiles.h"

namespace mortise::ide {
namespace {

using semantics::Index;
using semantics::Link;
using semantics::Query;
using semantics::Reference;
using Locations = std::vector<Location>;

Place placeIn(const SourceText& source, const Location& location, const Mod* mod)
{
    constexpr size_t longestLine = 400;
    const std::string_view line = trimmed(source.text(source.line(location.range.start.line)));
    return {location, mod ? mod->id : QString(), toQString(line.substr(0, longestLine))};
}

Locations locateUses(Query& query, const Symbol& symbol)
{
    const Index& index = query.index();
    const bool isVariable =
        symbol.kind == Symbol::Kind::Local || symbol.kind == Symbol::Kind::Global || symbol.kind == Symbol::Kind::Field;
    Locations found;
    for (const Reference& reference : query.references(symbol)) {
        if (isVariable || reference.role != Reference::Role::Defined)
            found.push_back(reference.location);
    }
    if (symbol.kind != Symbol::Kind::Mod)
        return found;
    for (const Link* link : index.linksTo(Link::Target::Mod, symbol.name))
        found.push_back(link->location);
    for (ModIndex mod = 0; mod < index.modCount(); ++mod) {
        if (const Dependency* need = index.mod(mod).dependency(Dependency::Target::Mod, symbol.name))
            found.push_back(need->location);
    }
    return found;
}

} // namespace

std::vector<Place> placesOf(const Index& index, const SourceText& edited, const Locations& locations)
{
    std::vector<Place> places;
    Result<SourceText> source = Failure{};
    for (const Location& location : locations) {
        if (!source || source->path() != location.file)
            source = location.file == edited.path() ? edited : index.workspace().files->readText(location.file);
        if (source)
            places.push_back(placeIn(*source, location, modOf(index, location.file)));
    }
    return places;
}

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

std::vector<Place> declarationsOf(const Index& index, const SourceText& source, const Symbol& symbol)
{
    return placesOf(index, source, Query(index, source).definitions(symbol));
}

std::vector<Place> definitionsOf(const Index& index, const SourceText& source, const Symbol& symbol)
{
    const Mod* own = modOf(index, source.path());
    const Contract* contract = symbol.kind == Symbol::Kind::Function && own ? own->contract(symbol.name) : nullptr;
    if (!contract)
        return declarationsOf(index, source, symbol);
    std::vector<Place> places =
        (contract->file == source.path() ? implementationsOf : declarationsOf)(index, source, symbol);
    std::erase_if(places, [&](const Place& place) { return place.mod != own->id; });
    return places;
}

std::vector<Place> implementationsOf(const Index& index, const SourceText& source, const Symbol& symbol)
{
    Query query(index, source);
    Locations found;
    if (symbol.kind == Symbol::Kind::Topic || symbol.kind == Symbol::Kind::NamedService) {
        for (const Reference& reference : query.references(symbol)) {
            if (reference.role == Reference::Role::Defined)
                found.push_back(reference.location);
        }
        return placesOf(index, source, found);
    }
    if (symbol.kind != Symbol::Kind::Service && symbol.kind != Symbol::Kind::Function)
        return placesOf(index, source, query.definitions(query.target(symbol)));
    for (const auto& [mod, contract] : index.contractsOf(symbol.name)) {
        if (symbol.kind == Symbol::Kind::Service) {
            const auto tables = index.facts(mod).definitionsOf(contract->impl);
            found.push_back(tables.empty() ? index.mod(mod).location() : tables.front().location());
        } else if (const std::optional<Location> code = index.implementation(mod, *contract, symbol.member)) {
            found.push_back(*code);
        }
    }
    return placesOf(index, source, found);
}

std::vector<Place> usesOf(const Index& index, const SourceText& source, const Symbol& symbol)
{
    Query query(index, source);
    return placesOf(index, source, locateUses(query, symbol));
}

Locations referencesTo(const Index& index, const SourceText& source, const Symbol& symbol, bool withDeclarations)
{
    Query query(index, source);
    Locations found = locateUses(query, symbol);
    Locations declared = query.definitions(symbol);
    if (symbol.kind == Symbol::Kind::Function || symbol.kind == Symbol::Kind::Topic ||
        symbol.kind == Symbol::Kind::NamedService) {
        for (const Place& place : implementationsOf(index, source, symbol))
            declared.push_back(place.location);
    }
    for (const Location& declaration : declared) {
        // A declaration may span `a.b` where a use spans only `b`.
        const auto isSame = [&](const Location& use) {
            const Span one = use.range.span, other = declaration.range.span;
            return one.end == other.end && one.begin >= other.begin && use.file == declaration.file;
        };
        if (!withDeclarations)
            std::erase_if(found, isSame);
        else if (std::ranges::none_of(found, isSame))
            found.push_back(declaration);
    }
    return found;
}

NameUses usesOfName(const Index& index, const QString& name)
{
    Query query(index);
    Locations definitions, uses;
    for (const Symbol& symbol : query.symbolsNamed(name)) {
        const Locations declared = query.definitions(symbol);
        // A contract declares a function, and a provider's code defines it too.
        const bool isVariable = symbol.kind == Symbol::Kind::Global || symbol.kind == Symbol::Kind::Field;
        std::ranges::copy(declared, std::back_inserter(definitions));
        for (const Reference& reference : query.references(symbol)) {
            const auto holdsIt = [&](const Location& place) {
                return place.file == reference.location.file &&
                       semantics::touches(place.range.span, reference.location.range.span.begin);
            };
            if (!std::ranges::any_of(declared, holdsIt))
                (reference.role == Reference::Role::Defined && !isVariable ? definitions : uses)
                    .push_back(reference.location);
        }
    }
    for (Locations* list : {&definitions, &uses}) {
        std::ranges::sort(*list, std::less(), [](const Location& one) { return std::tie(one.file, one.range.start); });
        list->erase(std::ranges::unique(*list).begin(), list->end());
    }
    return {placesOf(index, {}, definitions), placesOf(index, {}, uses)};
}

std::vector<NamedPlace> functionsInCode(const Index& index)
{
    std::vector<NamedPlace> found;
    for (const ModIndex mod : index.resolution().copyInUse) {
        if (index.mod(mod).origin == Mod::Origin::Bundled)
            continue;
        for (const semantics::FileFactsPtr& file : index.facts(mod).files()) {
            for (const semantics::Definition& one : file->definitions) {
                if (one.value == semantics::Definition::Value::Function)
                    found.push_back({one.path, index.mod(mod).id, {file->path, one.site.range}});
            }
        }
    }
    return found;
}

} // namespace mortise::ide
