#pragma once

#include "refactor/rename/WorkspaceEdits.h"
#include "semantics/Query.h"

#include <QRegularExpression>

namespace mortise::refactor {

/// What a rename changes in code. Parts that do not apply stay empty.
struct CodeRenaming {
    /// What gets the name `to` in place of `from`, wherever it is a variable, a key or an argument.
    std::vector<semantics::Symbol> symbols;
    QString from;
    QString to;
    /// The tables that have `from` as a key. Code that one is handed on to may use that key unseen.
    std::vector<semantics::Symbol> holders;

    /// Old and new names of topics and named services.
    QMap<QString, QString> topics;
    QMap<QString, QString> namedServices;
    /// Every topic and named service that starts with `from` and a dot changes too.
    bool ownsBusNames = false;

    /// Matches `from` where it is part of a longer string.
    std::optional<QRegularExpression> inStrings;
    /// A function or field that gives the name. Its uses are listed in `owner`'s files.
    QString nameGiver;
    QString owner;
    /// Whether a mod's code may mean the old name. Without it, that of every mod but the stand-ins may.
    std::function<bool(const semantics::ModFacts&)> concerns;
};

/// The tables through which code reaches a function, a global or a field, the nearest first.
std::vector<semantics::Symbol> holdersOf(semantics::Query& query, semantics::Symbol symbol);

/// The constructor that a Field lies in, or the local that is declared with it. Null for a table from elsewhere.
const syntax::Node* tableMadeFor(semantics::Query& query, const semantics::Symbol& field);

/// Rewrites the code of every mod and the game's stubs, and lists what may mean the old name but cannot be rewritten.
void renameInCode(const semantics::Index& index, const CodeRenaming& renaming, WorkspaceEdits& edits);

} // namespace mortise::refactor
