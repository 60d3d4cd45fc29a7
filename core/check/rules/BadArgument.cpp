#include "check/ModCheck.h"

namespace mortise::check {

namespace {

using Literal = Argument::Literal;

struct Fault {
    Range range;
    QString message;
};

QString literalName(Literal literal)
{
    switch (literal) {
    case Literal::Nil:
        return u"nil"_s;
    case Literal::Bool:
        return u"bool"_s;
    case Literal::Int:
        return u"int"_s;
    case Literal::Float:
        return u"number"_s;
    case Literal::String:
        return u"string"_s;
    case Literal::Function:
        return u"function"_s;
    default:
        return u"table"_s;
    }
}

bool fitsBase(Literal literal, Type::Base base)
{
    switch (base) {
    case Type::Base::Any:
    case Type::Base::Unknown:
        return true;
    case Type::Base::Int:
        return literal == Literal::Int;
    case Type::Base::Number:
        return literal == Literal::Int || literal == Literal::Float;
    case Type::Base::Bool:
        return literal == Literal::Bool;
    case Type::Base::String:
        return literal == Literal::String;
    case Type::Base::Function:
        return literal == Literal::Function;
    default:
        return literal == Literal::Table;
    }
}

const Argument* fieldOf(const std::vector<Argument>& fields, const QString& name)
{
    // Of two fields with one name, Lua keeps the last.
    const auto found = std::ranges::find(fields.rbegin(), fields.rend(), name, &Argument::name);
    return found == fields.rend() ? nullptr : &*found;
}

/// Finds the first fault in one call's arguments.
class ArgumentCheck {
public:
    explicit ArgumentCheck(const ServiceCall& call)
        : m_contract(*call.held.contract), m_function(*call.function), m_call(call)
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
            const bool mayComeElsewhere = isOpen || roles.contains(wanted.name);
            if (auto fault = field(arguments, mayComeElsewhere, m_call.site->range, wanted, wanted.name))
                return fault;
        }
        return {};
    }

    std::optional<Fault> unnamed(const Argument& given) const
    {
        return Fault{given.range,
                     Tr::tr("Here the arguments go by name, in a table. Name each one of %1.").arg(signature())};
    }

    QString signature() const
    {
        QStringList arguments;
        for (const TypedName& argument : m_function.args)
            arguments << argument.name + ": "_L1 + argument.type.text();
        return u"%1.%2(%3)"_s.arg(m_contract.id, m_function.name, arguments.join(", "_L1));
    }

    std::optional<Fault> absent(const Range& range, const Type& type, const QString& path) const
    {
        if (type.acceptsNil())
            return {};
        return Fault{range, Tr::tr("'%1' (%2) is missing in this call of %3.").arg(path, type.text(), signature())};
    }

    std::optional<Fault> wrong(const Argument& given, const QString& type, const QString& path) const
    {
        return Fault{given.range, Tr::tr("'%1' must be %2, not %3, in this call of %4.")
                                      .arg(path, type, literalName(given.literal), signature())};
    }

    std::optional<Fault> field(const std::vector<Argument>& fields, bool isOpen, const Range& range,
                               const TypedName& wanted, const QString& path) const
    {
        if (const Argument* given = fieldOf(fields, wanted.name))
            return value(*given, wanted.type, path);
        return isOpen ? std::nullopt : absent(range, wanted.type, path);
    }

    std::optional<Fault> value(const Argument& given, const Type& type, const QString& path) const
    {
        if (given.literal == Literal::Unknown || (given.literal == Literal::Nil && type.acceptsNil()))
            return {};
        if (!type.wrappers.empty())
            return wrapped(given, type, path);
        if (!fitsBase(given.literal, type.base))
            return wrong(given, type.text(), path);
        if (type.base == Type::Base::Person)
            return person(given, path);
        if (type.base == Type::Base::Record) {
            for (const TypedName& wanted : m_contract.type(type.name)->fields) {
                if (auto fault = field(given.fields, given.isOpen, given.range, wanted, path + u'.' + wanted.name))
                    return fault;
            }
        }
        return {};
    }

    std::optional<Fault> wrapped(const Argument& given, const Type& type, const QString& path) const
    {
        Type inner = type;
        inner.wrappers.erase(inner.wrappers.begin());
        if (type.wrappers.front() == Type::Wrapper::Optional)
            return value(given, inner, path);
        if (given.literal != Literal::Table)
            return wrong(given, type.text(), path);
        int position = 0;
        for (const Argument& item : given.fields) {
            if (!item.name.isEmpty() || item.literal == Literal::Nil)
                continue;
            if (auto fault = value(item, inner, u"%1[%2]"_s.arg(path, QString::number(++position))))
                return fault;
        }
        return {};
    }

    std::optional<Fault> person(const Argument& given, const QString& path) const
    {
        const Argument* id = fieldOf(given.fields, u"id"_s);
        if (!id)
            return given.isOpen ? std::nullopt : absent(given.range, Type::parse(u"int"), path + ".id"_L1);
        if (id->literal == Literal::Unknown || id->literal == Literal::Int || id->literal == Literal::String)
            return {};
        return wrong(*id, Tr::tr("int or string"), path + ".id"_L1);
    }

    const Contract& m_contract;
    const ContractFunction& m_function;
    const ServiceCall& m_call;
};

void checkMod(ModCheck& check)
{
    for (const ServiceCall& call : check.calls) {
        if (const std::optional<Fault> fault = call.function ? ArgumentCheck(call).run() : std::nullopt)
            check.reportMismatch(call.held.mod, {call.file->path, call.isEffect() ? call.site->range : fault->range},
                                 fault->message);
    }
}

} // namespace

RuleInfo badArgumentRule()
{
    return {u"bad-argument"_s, Severity::Error,
            Tr::tr("A call has too many or too few arguments, or a literal of the wrong type."), checkMod};
}

} // namespace mortise::check
