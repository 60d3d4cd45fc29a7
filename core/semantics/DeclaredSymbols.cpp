#include "base/Text.h"
#include "semantics/Query.h"
#include "ulmod/ContractReader.h"
#include "ulmod/ManifestText.h"

namespace mortise::semantics {
namespace {

using Kind = Symbol::Kind;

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

} // namespace

Symbol declaredSymbolAt(const SourceText& source, uint32_t offset)
{
    if (source.path().endsWith(u".ulmod", Qt::CaseInsensitive))
        return inManifest(source, offset);
    return source.path().endsWith(u".ulservice", Qt::CaseInsensitive) ? inContract(source, offset) : Symbol();
}

} // namespace mortise::semantics
