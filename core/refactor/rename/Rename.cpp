#include "refactor/rename/Rename.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "check/Baseline.h"
#include "refactor/rename/Renamings.h"
#include "semantics/FactReader.h"
#include "syntax/Literals.h"

namespace mortise::refactor {
namespace {

using semantics::Symbol;

/// A name that neither a contract nor the bus has.
Result<Refactoring> renameNamedInCode(const semantics::Index& index, const RenameRequest& request)
{
    semantics::Query query(index);
    std::vector<Symbol> symbols = query.symbolsNamed(request.from);
    std::erase_if(symbols, [&](const Symbol& symbol) {
        const bool isOfKind = request.kind == RenameRequest::Kind::Service ? symbol.kind == Symbol::Kind::Service
                              : symbol.kind == Symbol::Kind::Function ? request.kind == RenameRequest::Kind::Function
                                                                      : symbol.kind == Symbol::Kind::Global;
        return !isOfKind || query.definitions(symbol).empty();
    });
    if (symbols.empty())
        return noSuchName(request.from, renameableNames(index, request.kind));
    if (symbols.size() == 1)
        return renameSymbol(index, symbols.front(), request.to);
    QStringList places;
    for (const Symbol& symbol : symbols) {
        const Location place = query.definitions(symbol).front();
        places += u"%1:%2:%3"_s.arg(index.workspace().relativePath(place.file), QString::number(place.range.start.line),
                                    QString::number(place.range.start.column));
    }
    return Failure{
        Tr::tr("Several things are called '%1'. Give the position of one: %2.").arg(request.from, listOfNames(places))};
}

/// What is at the caret: a request by name, a local's declaration, or a symbol that only code defines.
struct Target {
    NameAtCaret shown;
    std::variant<RenameRequest, Location, Symbol> what;
};

Target fieldTarget(const QString& name, const Location& location)
{
    return {{name.section(u'.', 2), Tr::tr("the field '%1'").arg(name), location},
            RenameRequest{RenameRequest::Kind::Field, name}};
}

std::optional<Target> fieldDeclaredAt(const Mod& mod, const QString& path, uint32_t offset)
{
    for (const Contract& contract : mod.contracts) {
        for (const RecordField& field : recordFields(contract)) {
            if (contract.file == path && offset >= field.range.span.begin && offset <= field.range.span.end)
                return fieldTarget(field.name, {path, field.range});
        }
    }
    return {};
}

Result<Target> targetOf(const semantics::Index& index, const Symbol& symbol)
{
    const QString name = symbol.text();
    const auto onBus = [&](RenameRequest::Kind kind, const QString& description) {
        Target target{{kind == RenameRequest::Kind::Service ? name : name.section(u'.', 1), description.arg(name),
                       symbol.location},
                      symbol};
        if (kind == RenameRequest::Kind::Topic || symbol.kind == Symbol::Kind::NamedService ||
            index.codeServicesNamed(symbol.name).isEmpty())
            target.what = RenameRequest{kind, name};
        return target;
    };
    switch (symbol.kind) {
    case Symbol::Kind::Service:
        return onBus(RenameRequest::Kind::Service, Tr::tr("the service '%1'"));
    case Symbol::Kind::Function:
    case Symbol::Kind::NamedService:
        return onBus(RenameRequest::Kind::Function, Tr::tr("the function '%1'"));
    case Symbol::Kind::Topic:
        return onBus(RenameRequest::Kind::Topic, Tr::tr("the topic '%1'"));
    case Symbol::Kind::Mod:
        return Target{{name, Tr::tr("the mod '%1'").arg(name), symbol.location},
                      RenameRequest{RenameRequest::Kind::Mod, name}};
    case Symbol::Kind::Global:
        return Target{{name.section(u'.', -1), Tr::tr("the global '%1'").arg(name), symbol.location}, symbol};
    case Symbol::Kind::Field:
        return Target{{name.section(u'.', -1), Tr::tr("the field '%1'").arg(name), symbol.location}, symbol};
    default:
        return Failure{Tr::tr("There is no name here that can be renamed.")};
    }
}

Result<Target> targetAt(const semantics::Index& index, const QString& path, Position position)
{
    const Result<SourceText> source = index.workspace().files->readText(path);
    if (!source)
        return source.failure();
    if (position.line < 1 || position.line > source->lineCount() || position.column < 1 ||
        position.column > source->position(source->line(position.line).end).column)
        return Failure{Tr::tr("%1 has no such line and column.").arg(index.workspace().relativePath(path))};
    const uint32_t offset = source->offset(position);
    const ModIndex mod = index.workspace().modAt(path);
    if (std::optional<Target> field = mod < 0 ? std::nullopt : fieldDeclaredAt(index.mod(mod), path, offset))
        return *field;

    semantics::Query query(index);
    const semantics::ParsedFile* file = semantics::isLuaFile(path) ? query.file(path) : nullptr;
    const semantics::Occurrence* occurrence = file ? file->occurrenceAt(offset) : nullptr;
    // A local is renamed itself, also where it is another name for something.
    if (const syntax::Local* local = occurrence ? occurrence->node->local : nullptr) {
        const QString name = toQString(local->name);
        return Target{{name, Tr::tr("the local '%1'").arg(name), file->locate(occurrence->node->span)},
                      file->locate(local->declaration ? local->declaration->span : Span())};
    }
    if (const QString field = occurrence ? recordFieldAt(query, *file, *occurrence->node) : QString(); !field.isEmpty())
        return fieldTarget(field, file->locate(file->spanOf(*occurrence)));
    return targetOf(index, query.symbolAt(path, offset));
}

Result<Refactoring> renameByKind(const semantics::Index& index, RenameRequest request)
{
    if (request.kind == RenameRequest::Kind::Mod)
        return renameMod(index, request);
    if (request.kind == RenameRequest::Kind::Field)
        return renameField(index, request);
    if (request.kind == RenameRequest::Kind::Topic ||
        (request.kind != RenameRequest::Kind::Global && namesOnBus(index, request.kind, true).contains(request.from)))
        return renameOnBus(index, std::move(request));
    return renameNamedInCode(index, request);
}

Result<Refactoring> withBaseline(const semantics::Index& index, Result<Refactoring> renamed)
{
    const Result<> kept = renamed ? check::keepBaselined(index.workspace(), renamed->change) : Result<>();
    if (!kept)
        return kept.failure();
    return renamed;
}

} // namespace

Result<Refactoring> rename(const semantics::Index& index, RenameRequest request)
{
    return withBaseline(index, renameByKind(index, std::move(request)));
}

QStringList renameableNames(const semantics::Index& index, RenameRequest::Kind kind)
{
    QStringList names = kind <= RenameRequest::Kind::Topic ? namesOnBus(index, kind, false) : QStringList();
    for (const ModPtr& mod : index.workspace().mods) {
        if (mod->origin == Mod::Origin::Workspace && kind == RenameRequest::Kind::Mod)
            names += mod->id;
        if (mod->origin != Mod::Origin::Workspace || kind != RenameRequest::Kind::Field)
            continue;
        for (const Contract& contract : mod->contracts) {
            for (const RecordField& field : recordFields(contract))
                names += field.name;
        }
    }
    names.removeDuplicates();
    names.sort();
    return names;
}

Result<NameAtCaret> nameAt(const semantics::Index& index, const QString& path, Position position)
{
    const Result<Target> target = targetAt(index, path, position);
    return target ? Result<NameAtCaret>(target->shown) : target.failure();
}

Result<Refactoring> renameAt(const semantics::Index& index, const QString& path, Position position, const QString& to)
{
    const Result<Target> target = targetAt(index, path, position);
    if (!target)
        return target.failure();
    if (const auto* request = std::get_if<RenameRequest>(&target->what))
        return rename(index, {request->kind, request->from, to});
    if (const auto* declaration = std::get_if<Location>(&target->what))
        return withBaseline(index, renameLocal(index, *declaration, to));
    return withBaseline(index, renameSymbol(index, std::get<Symbol>(target->what), to));
}

Failure noSuchName(const QString& name, const QStringList& known)
{
    return {Tr::tr("There is no '%1' to rename.").arg(name) + didYouMean(nearMatch(name, known))};
}

Failure nameInUse(const QString& name)
{
    return {Tr::tr("The name '%1' is already in use.").arg(name)};
}

Result<> checkLuaName(const QString& name)
{
    if (!syntax::isName(name.toStdString()))
        return Failure{
            Tr::tr("'%1' cannot name anything in Lua. Use letters, digits and '_', and no keyword.").arg(name)};
    return {};
}

} // namespace mortise::refactor
