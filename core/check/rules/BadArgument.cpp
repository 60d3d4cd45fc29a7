#include "check/Handovers.h"
#include "semantics/ArgumentType.h"
#include "types/Fit.h"

namespace mortise::check {

namespace {

using Literal = Argument::Literal;

struct Fault {
    Range range;
    QString message;
};

/// Finds the first fault in one call's arguments.
class ArgumentCheck {
public:
    ArgumentCheck(const ServiceCall& call, const Index& index)
        : m_contract(*call.held.contract), m_function(*call.function), m_call(call), m_scope(scopeOf(m_contract, index))
    {
    }

    std::optional<Fault> run() const
    {
        if (m_call.isEffect())
            return named(m_call.use->arguments, m_call.use->isOpen, m_call.use->roles);
        if (m_call.use)
            return positional(*m_call.use);
        const Argument& table = *m_call.value;
        if (table.literal == Literal::Table || table.literal == Literal::Nil)
            return named(table.fields, table.isOpen, {});
        return table.literal == Literal::Unknown ? std::nullopt : unnamed(table);
    }

    QString signature() const
    {
        QStringList arguments;
        for (const TypedName& argument : m_function.args)
            arguments << argument.name + ": "_L1 + argument.type.text();
        return u"%1.%2(%3)"_s.arg(m_contract.id, m_function.name, arguments.join(", "_L1));
    }

private:
    std::optional<Fault> positional(const ServiceUse& use) const
    {
        const std::vector<TypedName>& wanted = m_function.args;
        for (size_t at = 0; at < std::max(wanted.size(), use.arguments.size()); ++at) {
            std::optional<Fault> fault;
            if (at >= use.arguments.size())
                fault = use.isOpen ? std::nullopt : absent(use.site.range, wanted[at].type, wanted[at].name);
            else if (at < wanted.size())
                fault = value(use.arguments[at], wanted[at].type, wanted[at].name);
            else if (use.arguments[at].literal != Literal::Nil)
                fault = {use.arguments[at].range, Tr::tr("This call has too many arguments for %1.").arg(signature())};
            if (fault)
                return fault;
        }
        return {};
    }

    std::optional<Fault> named(const std::vector<Argument>& arguments, bool isOpen, const QStringList& roles) const
    {
        QStringList names;
        for (const TypedName& wanted : m_function.args)
            names << wanted.name;
        for (const Argument& given : arguments) {
            if (given.literal == Literal::Nil)
                continue;
            if (given.name.isEmpty())
                return unnamed(given);
            if (!names.contains(given.name))
                return Fault{given.range, Tr::tr("There is no argument '%1' in %2.").arg(given.name, signature()) +
                                              didYouMean(nearMatch(given.name, names))};
        }
        for (const TypedName& wanted : m_function.args) {
            // Of two fields with one name, Lua keeps the last.
            const auto given = std::ranges::find(arguments.rbegin(), arguments.rend(), wanted.name, &Argument::name);
            if (given == arguments.rend() && (isOpen || roles.contains(wanted.name)))
                continue;
            if (auto fault = given == arguments.rend() ? absent(m_call.site->range, wanted.type, wanted.name)
                                                       : value(*given, wanted.type, wanted.name))
                return fault;
        }
        return {};
    }

    std::optional<Fault> unnamed(const Argument& given) const
    {
        return Fault{given.range,
                     Tr::tr("Here the arguments go by name, in a table. Name each one of %1.").arg(signature())};
    }

    std::optional<Fault> absent(const Range& range, const Type& type, const QString& path) const
    {
        if (type.acceptsNil(m_scope))
            return {};
        return Fault{range, Tr::tr("'%1' (%2) is missing in this call of %3.").arg(path, type.text(), signature())};
    }

    std::optional<Fault> value(const Argument& argument, const Type& wanted, const QString& name) const
    {
        if (argument.literal == Literal::Unknown)
            return {};
        const Type given = typeOf(argument);
        const std::optional<Misfit> misfit = findMisfit(given, wanted, m_scope);
        if (!misfit)
            return {};
        const Type& found = *misfit->given;
        if (misfit->isMissing)
            return absent(found.range, *misfit->wanted, name + misfit->path);
        const QString shown = found.kind == Type::Kind::Record ? u"table"_s
                              : found.name.isEmpty()           ? Type{found.kind}.text()
                                                               : found.text();
        return Fault{found.range,
                     Tr::tr("'%1' must be %2, not %3, in this call of %4.")
                         .arg(name + misfit->path, misfit->wanted->explainedText(m_scope), shown, signature())};
    }

    const Contract& m_contract;
    const ContractFunction& m_function;
    const ServiceCall& m_call;
    TypeScope m_scope;
};

/// Finds the first argument whose type, followed through the code, never fits.
std::optional<Fault> findMistypedValue(ModCheck& check, const ServiceCall& call, const ArgumentCheck& literals)
{
    std::optional<Fault> fault;
    forEachArgument(check, call, [&](const Handover& argument) {
        if (const QString misfit = fault ? QString() : misfitOf(check, argument); !misfit.isEmpty()) {
            fault = {check.locate(call.file->path, argument.given.span).range,
                     Tr::tr("%1, in this call of %2.").arg(misfit, literals.signature())};
        }
    });
    return fault;
}

void checkBadArgument(ModCheck& check)
{
    for (const ServiceCall& call : check.calls) {
        if (!call.function)
            continue;
        const ArgumentCheck literals(call, check.index);
        std::optional<Fault> fault = literals.run();
        if (!fault)
            fault = findMistypedValue(check, call, literals);
        if (fault)
            check.reportMismatch(call.held.mod, {call.file->path, call.isEffect() ? call.site->range : fault->range},
                                 fault->message);
    }
}

} // namespace

RuleInfo badArgumentRule()
{
    return {u"bad-argument"_s, Severity::Error,
            Tr::tr("A call has too many or too few arguments, or one of the wrong type."), checkBadArgument};
}

} // namespace mortise::check
