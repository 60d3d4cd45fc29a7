#include "bus/Interface.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <cmath>

namespace mortise {
namespace {

constexpr uint8_t operator|(Sort a, Sort b)
{
    return uint8_t(a) | uint8_t(b);
}

uint8_t sortsOf(Type::Base base)
{
    switch (base) {
    case Type::Base::Int:
        return uint8_t(Sort::Whole);
    case Type::Base::Number:
        return Sort::Whole | Sort::Fraction;
    case Type::Base::Bool:
        return uint8_t(Sort::Bool);
    case Type::Base::String:
        return uint8_t(Sort::String);
    case Type::Base::Function:
        return uint8_t(Sort::Function);
    case Type::Base::Table:
    case Type::Base::Person:
    case Type::Base::Record:
        return uint8_t(Sort::Table);
    case Type::Base::Any:
    case Type::Base::Unknown:
        break;
    }
    return 0xFF;
}

struct JsonNode {
    Sort sort() const
    {
        const double number = value.toDouble();
        const bool isWhole = std::trunc(number) == number && number >= -0x1p63 && number < 0x1p63;
        const Sort sorts[] = {
            Sort::Nil,    Sort::Bool,  Sort::Bool, Sort::Whole, isWhole ? Sort::Whole : Sort::Fraction,
            Sort::String, Sort::Table, Sort::Table};
        return sorts[size_t(value.kind())];
    }
    const void* identity() const { return value.bytes().data(); }
    /// Lua's empty table arrives as an object.
    bool isList() const { return value.kind() == ValueView::Kind::Array || value.count() == 0; }
    bool allItems(auto test) const
    {
        for (const ValueView::Entry item : value) {
            if (!test(JsonNode{item.value}))
                return false;
        }
        return true;
    }
    bool field(const std::string& name, auto test) const { return test(JsonNode{value[name]}); }

    ValueView value;
};

QString describe(Sort sort)
{
    switch (sort) {
    case Sort::Nil:
        return Tr::tr("missing");
    case Sort::Bool:
        return Tr::tr("a boolean");
    case Sort::Whole:
        return Tr::tr("a number");
    case Sort::Fraction:
        return Tr::tr("a number that is not whole");
    case Sort::String:
        return Tr::tr("a string");
    case Sort::Table:
        return Tr::tr("a table of another form");
    case Sort::Function:
        return Tr::tr("a function");
    case Sort::Other:
        break;
    }
    return Tr::tr("something else");
}

} // namespace

Interface::Interface(const Contract& contract)
{
    m_personFields = {{"id", &m_shapes.emplace_back(Shape{Sort::Whole | Sort::String})}};
    for (const RecordType& record : contract.types)
        m_records[record.name] = shapesOf(record.fields);
    for (const ContractFunction& function : contract.functions) {
        m_functions[function.name.toStdString()] = {shapesOf(function.args),
                                                    function.returns ? shapeOf(*function.returns) : nullptr};
    }
    for (const ContractEvent& event : contract.events) {
        if (event.payload)
            m_payloads[event.name.toStdString()] = shapeOf(*event.payload);
    }
}

const Signature* Interface::function(std::string_view name) const
{
    const auto found = m_functions.find(name);
    return found == m_functions.end() ? nullptr : &found->second;
}

const Shape* Interface::payload(std::string_view event) const
{
    const auto found = m_payloads.find(event);
    return found == m_payloads.end() ? nullptr : found->second;
}

const Shape* Interface::shapeOf(Type type)
{
    const std::vector<Type::Wrapper> wrappers = std::exchange(type.wrappers, {});
    Shape* shape = &m_shapes.emplace_back(Shape{.sorts = sortsOf(type.base), .text = type.text()});
    shape->isOpaque = type.base == Type::Base::Person;
    if (type.base == Type::Base::Person)
        shape->fields = &m_personFields;
    else if (type.base == Type::Base::Record)
        shape->fields = &m_records[type.name];
    for (auto wrapper = wrappers.rbegin(); wrapper != wrappers.rend(); ++wrapper) {
        // Values never nest deeper than this text can show.
        const QString inner = shape->text.left(300);
        if (*wrapper == Type::Wrapper::List) {
            shape = &m_shapes.emplace_back(Shape{.sorts = uint8_t(Sort::Table), .item = shape, .text = inner + "[]"});
        } else {
            shape->sorts |= uint8_t(Sort::Nil);
            shape->text = inner + u'?';
        }
    }
    return shape;
}

std::vector<NamedShape> Interface::shapesOf(const std::vector<TypedName>& names)
{
    std::vector<NamedShape> shapes;
    shapes.reserve(names.size());
    for (const TypedName& name : names)
        shapes.push_back({name.name.toStdString(), shapeOf(name.type)});
    return shapes;
}

QString ShapeCheck::explain(std::string_view root) const
{
    if (!m_expected)
        return Tr::tr("'%1' is deeper than %n level(s).", nullptr, mostDepth).arg(toQString(root));
    return Tr::tr("'%1' must be %2, but is %3.")
        .arg(toQString(root) + toQString(m_path), m_expected->text, describe(m_found));
}

bool ShapeCheck::mismatch(const Shape& expected, Sort found)
{
    m_expected = &expected;
    m_found = found;
    m_path.clear();
    return false;
}

bool ShapeCheck::tooDeep()
{
    m_expected = nullptr;
    return false;
}

bool ShapeCheck::within(const std::string& step)
{
    m_path.insert(0, step);
    return false;
}

Result<> checkShape(const Shape& shape, ValueView value, std::string_view root)
{
    ShapeCheck check;
    if (!check.fits(shape, JsonNode{value}))
        return Failure{check.explain(root)};
    return {};
}

Result<> checkArguments(const Signature& signature, ValueView arguments)
{
    if (arguments.isContainer() ? arguments.kind() == ValueView::Kind::Array && arguments.count() : !arguments.isNull())
        return Failure{Tr::tr("Its arguments go by name, in an object.")};
    for (const NamedShape& argument : signature.arguments) {
        if (Result<> fits = checkShape(*argument.shape, arguments[argument.name], argument.name); !fits)
            return fits;
    }
    for (const auto [name, value] : arguments) {
        if (std::ranges::find(signature.arguments, name, &NamedShape::name) == signature.arguments.end())
            return Failure{Tr::tr("There are too many arguments: it takes none called '%1'.").arg(toQString(name))};
    }
    return {};
}

} // namespace mortise
