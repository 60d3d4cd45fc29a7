#pragma once

#include "check/ModCheck.h"
#include "semantics/flow/ModTypes.h"

namespace mortise::check {

/// A place where code gives a value for which a contract has a type.
struct Handover {
    const ModCode::File& file;
    Flow::Entry given;
    const Type& wanted;
    /// What a run calls it: an argument's name, "result" or "payload".
    QString name;
};

using HandoverVisitor = std::function<void(const Handover&)>;

/// Whether the rules on types judge the file. One that does not parse may be misread, and a test may fail on purpose.
inline bool isJudged(const ModCode::File& file)
{
    return !file.isTest && !file.facts->fault;
}

/// Literals are left out.
void forEachArgument(ModCheck& check, const ServiceCall& call, const HandoverVisitor& visit);
void forEachResult(ModCheck& check, const std::function<void(const Handover&, const ModCode::Role&)>& visit);
void forEachPayload(ModCheck& check, const std::function<void(const Handover&, const QString& topic)>& visit);
/// All three, and the fields and items of the constructors among them.
void forEachHandover(ModCheck& check, const HandoverVisitor& visit);

/// Each use of a value whose type is sure.
void forEachUse(ModCheck& check,
                const std::function<void(const ModCode::File&, const Flow::Use&, const Typed&)>& visit);

/// Why a value never fits: "'price' must be int, not string", with no full stop. Empty if it may fit.
QString misfitOf(ModCheck& check, const Handover& handover);

/// A type for a message, in which a constructor is just a table.
QString shownType(const Type& type);

} // namespace mortise::check
