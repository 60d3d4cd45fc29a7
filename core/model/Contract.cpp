#include "model/Contract.h"

#include <QStringList>

namespace mortise {
namespace {

/// The standard spelling of a base comes first.
constexpr std::array<std::pair<QStringView, Type::Base>, 11> builtInTypes{{
    {u"any", Type::Base::Any},
    {u"int", Type::Base::Int},
    {u"integer", Type::Base::Int},
    {u"number", Type::Base::Number},
    {u"float", Type::Base::Number},
    {u"bool", Type::Base::Bool},
    {u"boolean", Type::Base::Bool},
    {u"string", Type::Base::String},
    {u"table", Type::Base::Table},
    {u"function", Type::Base::Function},
    {u"person", Type::Base::Person},
}};

template <class Named>
const Named* named(const std::vector<Named>& all, QStringView name)
{
    const auto found = std::ranges::find_if(all, [&](const Named& one) { return one.name == name; });
    return found == all.end() ? nullptr : &*found;
}

} // namespace

Type Type::parse(QStringView text)
{
    Type type{.base = Base::Unknown};
    for (text = text.trimmed(); text.endsWith(u'?') || text.endsWith(u"[]");) {
        const bool isList = text.endsWith(u']');
        if (isList || type.wrappers.empty() || type.wrappers.back() != Wrapper::Optional)
            type.wrappers.push_back(isList ? Wrapper::List : Wrapper::Optional);
        text = text.chopped(isList ? 2 : 1).trimmed();
    }
    type.name = text.toString();
    for (const auto& [spelling, base] : builtInTypes) {
        if (spelling == text)
            type.base = base;
    }
    return type;
}

QStringList Type::builtInNames()
{
    QStringList names;
    for (const auto& builtIn : builtInTypes)
        names.append(builtIn.first.toString());
    return names;
}

bool Type::acceptsNil() const
{
    return wrappers.empty() ? base == Base::Any || base == Base::Unknown : wrappers.front() == Wrapper::Optional;
}

QString Type::text() const
{
    const auto* const builtIn = std::ranges::find(builtInTypes, base, &std::pair<QStringView, Base>::second);
    QString text = builtIn == builtInTypes.end() ? name : builtIn->first.toString();
    for (auto wrapper = wrappers.rbegin(); wrapper != wrappers.rend(); ++wrapper)
        text += QStringView(*wrapper == Wrapper::List ? u"[]" : u"?");
    return text;
}

const ContractFunction* Contract::function(QStringView name) const
{
    return named(functions, name);
}

const RecordType* Contract::type(QStringView name) const
{
    return named(types, name);
}

const ContractEvent* Contract::event(QStringView name) const
{
    return named(events, name);
}

} // namespace mortise
