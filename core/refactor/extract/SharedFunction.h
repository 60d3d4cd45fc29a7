#pragma once

#include "base/Files.h"
#include "semantics/ModFacts.h"
#include "syntax/Tree.h"

#include <map>

namespace mortise::refactor {

/// What a call's text shows of one argument.
struct GivenValue {
    bool isNil = false;
    /// Any, when it is computed.
    Type::Base base = Type::Base::Any;

    static GivenValue of(const syntax::Node& expression);
};

struct GivenArguments {
    std::vector<GivenValue> values;
    /// Any number of unknown values follow.
    bool isOpen = false;
};

/// A function of the shared table, as its definition shows it.
struct SharedFunction {
    /// With the annotated types, and without `self`.
    ContractFunction declared;
    /// The arguments that have an annotation.
    QStringList annotated;
    bool takesSelf = false;
    bool takesMore = false;
    bool hasOneResult = false;
    /// It is there once the mod's files have run, which is when contracts are bound.
    bool isDefinedAtLoad = true;
    /// Its place among the table's functions.
    int order = 0;

    /// With the types on which its annotations and all these calls agree.
    ContractFunction fittedTo(const std::vector<GivenArguments>& calls) const;
};

struct SharedTable {
    std::map<QString, SharedFunction> functions;
    /// The comment above the table.
    QString doc;
};

/// Reads the functions that a mod defines in the table at `path`.
Result<SharedTable> readSharedTable(const semantics::ModFacts& mod, const QString& path, const Files& files);

/// Whether each `return` of a Function gives at most one value.
bool hasOneResult(const syntax::Node& function);

} // namespace mortise::refactor
