#include "ide/Outline.h"

#include "base/Match.h"
#include "base/Text.h"
#include "ide/Navigation.h"
#include "ulmod/ContractReader.h"

namespace mortise::ide {
namespace {

using semantics::Index;
using syntax::Node;
using Declarations = std::vector<Declaration>;

Declaration declared(Declaration::Kind kind, const QString& name, const Location& location)
{
    return {kind, name, location, location.range.span};
}

void addContract(const Contract& contract, Declarations& found)
{
    const auto add = [&](Declaration::Kind kind, const auto& entries) {
        for (const auto& entry : entries)
            found.push_back(declared(kind, contract.id + u'.' + entry.name, {contract.file, entry.range}));
    };
    found.push_back(declared(Declaration::Kind::Service, contract.id, {contract.file, contract.idRange}));
    add(Declaration::Kind::Function, contract.functions);
    add(Declaration::Kind::Type, contract.types);
    add(Declaration::Kind::Topic, contract.events);
}

void addCode(const SourceText& source, const Node& node, bool isTopLevel, Declarations& found)
{
    constexpr size_t longestName = 200;
    const auto add = [&](const Node& name, const Node* value) {
        const bool isFunction = value && value->kind == syntax::Kind::Function;
        if (name.span.size() > 0 && (isFunction || (isTopLevel && name.kind == syntax::Kind::Name))) {
            found.push_back({isFunction ? Declaration::Kind::Function : Declaration::Kind::Variable,
                             toQString(source.text(name.span).substr(0, longestName)).simplified(),
                             source.locate(name.span),
                             {name.span.begin, std::max(name.span.end, value ? value->span.end : 0)}});
        }
    };
    if (node.kind == syntax::Kind::FunctionStatement || node.kind == syntax::Kind::LocalFunction) {
        add(*node.first, node.first->next);
    } else if (node.kind == syntax::Kind::Field && node.fieldKey()) {
        add(*node.fieldKey(), &node.fieldValue());
    } else if (node.kind == syntax::Kind::Local || node.kind == syntax::Kind::Assign) {
        const Node* value = node.first->next ? node.first->next->first : nullptr;
        for (const Node& name : *node.first) {
            add(name, value);
            value = value ? value->next : nullptr;
        }
    }
    for (const Node& child : node)
        addCode(source, child, isTopLevel && node.kind == syntax::Kind::Block, found);
}

void addManifest(const Mod& mod, const QString& path, Declarations& found)
{
    for (const ProvidedService& service : mod.provides)
        found.push_back(declared(Declaration::Kind::Service, service.name, service.location));
    for (const Dependency& need : mod.dependencies)
        found.push_back(
            declared(need.target == Dependency::Target::Mod ? Declaration::Kind::Mod : Declaration::Kind::Service,
                     need.name, need.location));
    std::erase_if(found, [&](const Declaration& one) { return one.location.file != path; });
}

} // namespace

Declarations outlineOf(const Index& index, const SourceText& source)
{
    Declarations found;
    const QString& path = source.path();
    if (fileKind(path) == FileKind::Lua) {
        addCode(source, *semantics::Query(index, source).file(path)->tree().root, true, found);
    } else if (fileKind(path) == FileKind::Contract) {
        std::vector<Diagnostic> faults;
        addContract(ulmod::readContract(source, faults), found);
    } else if (const semantics::FileFacts* facts = index.fileFacts(path)) {
        for (const semantics::Definition& function : facts->definitions)
            found.push_back(declared(Declaration::Kind::Function, function.path, {path, function.site.range}));
    } else if (const Mod* mod = modOf(index, path)) {
        addManifest(*mod, path, found);
    }
    std::erase_if(found, [](const Declaration& one) { return one.name.isEmpty(); });
    std::ranges::stable_sort(found, std::less(), [](const Declaration& one) { return one.extent.begin; });
    return found;
}

Declarations findDeclarations(const Index& index, const QString& words, size_t most)
{
    const QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<qsizetype, Declaration>> ranked;
    const auto offer = [&](Declaration one, const QString& mod) {
        qsizetype rank = one.name.size();
        for (const QString& word : wanted) {
            const Match match = matchName(one.name, word);
            if (match == Match::None)
                return;
            rank += 1000 * qsizetype(match);
        }
        one.mod = mod;
        ranked.emplace_back(rank, std::move(one));
    };
    for (const ModIndex copy : index.resolution().copyInUse) {
        if (index.resolution().state(copy) == ModStatus::State::Unused)
            continue;
        const Mod& mod = index.mod(copy);
        Declarations own{declared(Declaration::Kind::Mod, mod.id, mod.location())};
        for (const Contract& contract : mod.contracts)
            addContract(contract, own);
        for (Declaration& one : own)
            offer(std::move(one), mod.id);
    }
    for (const NamedPlace& function : functionsInCode(index))
        offer(declared(Declaration::Kind::Function, function.name, function.location), function.mod);

    std::ranges::stable_sort(ranked, std::less(), [](const auto& one) { return one.first; });
    Declarations best;
    for (size_t at = 0; at < std::min(most, ranked.size()); ++at)
        best.push_back(std::move(ranked[at].second));
    return best;
}

} // namespace mortise::ide
