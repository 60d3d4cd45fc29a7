#include "check/Handovers.h"

namespace mortise::check {

namespace {

/// The kinds of value that it can work for. A table may have a metatable, and a string may hold a number.
Kinds kindsFor(Flow::Use::Kind use)
{
    using enum Flow::Use::Kind;
    constexpr Kinds scalars = kinds::number | kinds::string;
    return use == Call                     ? kinds::function | kinds::table
           : use == Iterate                ? kinds::table
           : use == Concat                 ? scalars
           : use == Index || use == Length ? kinds::table | kinds::string
                                           : scalars | kinds::table;
}

QString messageFor(Flow::Use::Kind use)
{
    switch (use) {
    case Flow::Use::Kind::Index:
        return Tr::tr("This is %1, which has no fields.");
    case Flow::Use::Kind::Call:
        return Tr::tr("This is %1, which cannot be called.");
    case Flow::Use::Kind::Concat:
        return Tr::tr("This is %1, which '..' cannot join.");
    case Flow::Use::Kind::Length:
        return Tr::tr("This is %1, which has no length.");
    case Flow::Use::Kind::Iterate:
        return Tr::tr("This is %1, which has no items to go through.");
    default:
        return Tr::tr("This is %1, and not a number.");
    }
}

void checkBadOperand(ModCheck& check)
{
    forEachUse(check, [&](const ModCode::File& file, const Flow::Use& use, const Typed& value) {
        const Kinds all = check.types().kindsOf(*value.type);
        if (value.origin != Typed::Origin::Code && all != kinds::nil && !(all & kindsFor(use.kind))) {
            check.reportMismatch(value.owner, check.locate(file.facts->path, use.span),
                                 messageFor(use.kind).arg(shownType(*value.type)));
        }
    });
}

} // namespace

RuleInfo badOperandRule()
{
    return {u"bad-operand"_s, Severity::Error,
            Tr::tr("A value from a contract or an event is used in a way that its type never allows."),
            checkBadOperand};
}

} // namespace mortise::check
