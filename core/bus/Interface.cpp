#include "bus/Interface.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <cmath>

namespace mortise {
namespace {

uint8_t sortsOf(Type::Kind kind)
{
    // clang-format off
    switch (kind) {
    case Type::Kind::Nil: return uint8_t(Sort::Nil);
    case Type::Kind::Bool: return uint8_t(Sort::Bool);
    case Type::Kind::Int: return uint8_t(Sort::Whole);
    case Type::Kind::Number: return uint8_t(Sort::Whole) | uint8_t(Sort::Fraction);
    case Type::Kind::String: return uint8_t(Sort::String);
    case Type::Kind::Table: return uint8_t(Sort::Table);
    case Type::Kind::Function: return uint8_t(Sort::Function);
    case Type::Kind::Any: return 0xFF;
    default: return 0;
    }
    // clang-format on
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
    bool toBool() const { return value.toBool(); }
    int64_t toInt() const { return value.kind() == ValueView::Kind::Int ? value.toInt() : int64_t(value.toDouble()); }
    std::string_view toString() const { return value.toString(); }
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
    bool allEntries(auto test) const
    {
        ValueBuilder key;
        int64_t position = 0;
        for (const ValueView::Entry entry : value) {
            key.clear();
            value.kind() == ValueView::Kind::Array ? key.addInt(++position) : key.addString(entry.key);
            if (!test(JsonNode{key.view()}, JsonNode{entry.value}))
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

class Interface::Builder {
public:
    Builder(Interface& interface, const TypeScope& scope) : m_interface(interface), m_scope(scope) {}

    const Shape* shapeOf(const Type& type)
    {
        const TypedName* definition = type.definition(m_scope);
        if (const Shape* known = m_named.value(definition))
            return known;
        Shape& shape = m_interface.m_shapes.emplace_back();
        if (definition)
            m_named.insert(definition, &shape);
        shape.text = type.explainedText(m_scope);
        shape.isOpaque = type.gameType || (type.kind == Type::Kind::Union && type.parts.front().gameType);
        for (const Type* one : type.alternatives(m_scope)) {
            if (!one->isLiteral && sortsOf(one->kind))
                shape.sorts |= sortsOf(one->kind);
            else if (!one->isLiteral)
                shape.tables.push_back(tableOf(*one));
            else if (one->kind == Type::Kind::String)
                shape.strings.insert(one->name.toStdString());
            else if (one->kind == Type::Kind::Int)
                shape.integers.insert(one->name.toLongLong());
            else
                shape.booleans.insert(one->name == u"true");
        }
        return &shape;
    }

    std::vector<NamedShape> shapesOf(const std::vector<TypedName>& names)
    {
        std::vector<NamedShape> shapes;
        shapes.reserve(names.size());
        for (const TypedName& name : names)
            shapes.push_back({name.name.toStdString(), shapeOf(name.type)});
        return shapes;
    }

    /// Tables are filled last, as they may hold each other to any depth.
    void fillTables()
    {
        while (!m_unfilled.isEmpty()) {
            const Type& type = *m_unfilled.takeLast();
            *m_tables.value(&type) = {shapesOf(type.fields),
                                      type.parts.size() == 2 ? shapeOf(type.parts.front()) : nullptr,
                                      type.parts.empty() ? nullptr : shapeOf(type.parts.back())};
        }
        const auto isFlat = [](const NamedShape& field) { return field.shape->sorts && field.shape->tables.empty(); };
        for (Shape& shape : m_interface.m_shapes) {
            if (!shape.tables.empty() && !shape.tables[0]->item && std::ranges::all_of(shape.tables[0]->fields, isFlat))
                shape.flatRecord = shape.tables[0];
        }
    }

private:
    const TableShape* tableOf(const Type& type)
    {
        TableShape*& table = m_tables[&type];
        if (!table) {
            table = &m_interface.m_tables.emplace_back();
            m_unfilled += &type;
        }
        return table;
    }

    Interface& m_interface;
    const TypeScope& m_scope;
    QHash<const TypedName*, const Shape*> m_named;
    QHash<const Type*, TableShape*> m_tables;
    QList<const Type*> m_unfilled;
};

Interface::Interface(const Contract& contract, const TypeScope& scope)
{
    Builder builder(*this, scope);
    for (const ContractFunction& function : contract.functions) {
        Signature& signature = m_functions[function.name.toStdString()];
        signature.arguments = builder.shapesOf(function.args);
        for (const Type& result : function.returns ? function.returns->results() : std::span<const Type>()) {
            const size_t number = signature.results.size() + 1;
            signature.results.push_back(
                {number == 1 ? "result" : "result " + std::to_string(number), builder.shapeOf(result)});
        }
    }
    for (const ContractEvent& event : contract.events) {
        if (event.payload)
            m_payloads[event.name.toStdString()] = builder.shapeOf(*event.payload);
    }
    builder.fillTables();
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

QString ShapeCheck::explain(std::string_view root) const
{
    if (!m_expected)
        return Tr::tr("'%1' is deeper than %n level(s).", nullptr, mostDepth).arg(toQString(root));
    const QString sentence =
        m_isKey ? Tr::tr("Each key of '%1' must be %2, but one is %3.") : Tr::tr("'%1' must be %2, but is %3.");
    return sentence.arg(toQString(root) + toQString(m_path), m_expected->text,
                        m_value.empty() ? describe(m_found) : toQString(m_value));
}

bool ShapeCheck::mismatch(const Shape& expected, Sort found, std::string value)
{
    m_expected = &expected;
    m_found = found;
    m_value = std::move(value);
    m_isKey = false;
    m_path.clear();
    return false;
}

bool ShapeCheck::badKey()
{
    m_isKey = true;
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

Result<> checkResults(const Signature& signature, ValueView results)
{
    if (signature.results.size() < 2)
        return signature.results.empty() ? Result<>() : checkShape(*signature.results[0].shape, results, "result");
    if (!results.isNull() && !(results.isContainer() && JsonNode{results}.isList()))
        return Failure{Tr::tr("It has several results, which go in a list.")};
    ValueView::Iterator next = results.begin();
    for (const NamedShape& result : signature.results) {
        const bool isGiven = next != results.end();
        if (Result<> fits = checkShape(*result.shape, isGiven ? (*next).value : ValueView(), result.name); !fits)
            return fits;
        if (isGiven)
            ++next;
    }
    return {};
}

} // namespace mortise
