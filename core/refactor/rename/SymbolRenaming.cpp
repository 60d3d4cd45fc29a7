#include "base/Text.h"
#include "base/Tr.h"
#include "edit/LuaText.h"
#include "refactor/rename/CodeRenaming.h"
#include "refactor/rename/Renamings.h"
#include "semantics/CodeHost.h"
#include "semantics/Query.h"

namespace mortise::refactor {
namespace {

using semantics::Symbol;

Symbol withLastName(Symbol symbol, const QString& name)
{
    QString& path = symbol.member.isEmpty() ? symbol.name : symbol.member;
    path = symbol.kind == Symbol::Kind::Service ? name : QString(path.first(path.lastIndexOf(u'.') + 1) + name);
    return symbol;
}

/// Whether the game that runs a file gives the global a meaning, as it does to `print` or `init`.
bool belongsToGame(semantics::Query& query, const Symbol& symbol, const QString& file)
{
    static const QStringList callbacks{u"init"_s, u"loaded"_s, u"frame"_s, u"reload"_s, u"unload"_s};
    const semantics::Environment& game = query.environmentOf(file);
    return symbol.kind == Symbol::Kind::Global &&
           (game.isBuiltIn(symbol.name.toStdString()) || game.find(symbol.name) ||
            (game.isBuiltIn("Services") && callbacks.contains(symbol.name)));
}

Result<> checkCanRename(semantics::Query& query, const Symbol& symbol, const Symbol& renamed)
{
    const semantics::Index& index = query.index();
    const std::vector<Location> definitions = query.definitions(symbol);
    if (belongsToGame(query, symbol, definitions.empty() ? symbol.location.file : definitions.front().file))
        return Failure{Tr::tr("'%1' is a name of the game's.").arg(symbol.text())};
    if (definitions.empty() || (symbol.kind == Symbol::Kind::Field && !tableMadeFor(query, symbol)))
        return Failure{Tr::tr("The workspace does not show where '%1' is defined.").arg(symbol.text())};
    for (const Location& place : definitions) {
        if (!isWritable(index.workspace(), place.file))
            return Failure{Tr::tr("'%1' is defined in %2, which is read-only.")
                               .arg(symbol.text(), index.workspace().relativePath(place.file))};
    }
    if (belongsToGame(query, renamed, definitions.front().file) || !query.references(renamed).empty())
        return nameInUse(renamed.text());
    return {};
}

/// A contract names the table that implements it.
void renameInImpls(const Mod& mod, const Symbol& global, const Symbol& renamed, WorkspaceEdits& edits)
{
    for (const Contract& contract : mod.contracts) {
        if (contract.impl != global.name && !contract.impl.startsWith(global.name + u'.'))
            continue;
        FileEdits& file = edits.of(contract.file);
        const QString impl = renamed.name + contract.impl.sliced(global.name.size());
        file.replace(contract.implRange.span, luaString(impl, toQString(file.source.text(contract.implRange.span))));
    }
}

} // namespace

Result<Refactoring> renameSymbol(const semantics::Index& index, const Symbol& symbol, const QString& to)
{
    const bool isService = symbol.kind == Symbol::Kind::Service;
    const QString from = isService ? symbol.name : symbol.text().section(u'.', -1);
    const QString start = symbol.text().chopped(from.size());
    const QString name = to.startsWith(start) ? to.sliced(start.size()) : to;
    const Symbol renamed = withLastName(symbol, name);
    semantics::Query query(index);
    Result<> done = isService ? checkServiceId(name) : checkLuaName(name);
    if (done = done ? checkCanRename(query, symbol, renamed) : done; !done)
        return done.failure();

    WorkspaceEdits edits(index.workspace());
    renameInCode(index, {.symbols = {symbol}, .from = from, .to = name, .holders = holdersOf(query, symbol)}, edits);
    if (symbol.kind == Symbol::Kind::Global && symbol.mod >= 0)
        renameInImpls(index.mod(symbol.mod), symbol, renamed, edits);
    if (const syntax::Node* table = tableMadeFor(query, symbol);
        table && !table->local && table != query.file(symbol.declaration.file)->result())
        edits.of(symbol.declaration.file)
            .leave(symbol.declaration.range.span, Tr::tr("Code that gets this table may use the old name."));
    return edits.renaming(symbol.text(), renamed.text());
}

} // namespace mortise::refactor
