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
    Type::Kind base = Type::Kind::Any;
    /// A constructor with nothing in it, which is a list of any type.
    bool isEmptyTable = false;
    /// A constructor with a literal `id`.
    bool isPerson = false;

    static GivenValue of(const syntax::Node& expression);
};

using GivenArguments = std::vector<GivenValue>;

/// A function of the shared table, as its definition shows it.
struct SharedFunction {
    /// With the annotated types, and without `self`.
    ContractFunction declared;
    /// The arguments that have an annotation.
    QStringList annotated;
    bool takesSelf = false;
    bool takesMore = false;
    /// With `takesMore`: how many arguments its `...` gets. A contract always passes the same number.
    std::optional<size_t> extraCount;
    bool hasOneResult = false;
    /// The first value of each way in which it ends.
    std::vector<GivenValue> results;
    /// It is there once the mod's files have run, which is when contracts are bound, and never changes.
    bool isFixed = true;
    /// It yields, or calls code that is not plainly its table's own.
    bool mayRunOtherCode = false;
    /// The functions of its table that it calls.
    QStringList callees;
    /// Its place among the table's functions.
    int order = 0;

    /// With types that its results and all these calls are certain to fit, since a contract refuses any other value.
    /// The annotations that are not certain go to `unproven`.
    ContractFunction fittedTo(const std::vector<GivenArguments>& calls, QStringList& unproven) const;
};

struct SharedTable {
    std::map<QString, SharedFunction> functions;
    /// The comment above the table.
    QString doc;
    /// It is made while the mod's files run, and by no function.
    bool isFixed = true;
};

/// Reads the functions that a mod defines in the table at `path`.
Result<SharedTable> readSharedTable(const semantics::ModFacts& mod, const QString& path, const Files& files);

/// Whether each `return` of a Function gives at most one value.
bool hasOneResult(const syntax::Node& function);

} // namespace mortise::refactor
