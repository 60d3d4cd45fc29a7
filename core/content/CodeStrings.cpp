#include "content/CodeStrings.h"

#include <QHash>

namespace mortise::content {
namespace {

using syntax::Kind;
using syntax::Node;
using syntax::Op;

/// The last name in an expression, such as `c` for `a.b.c` or `a:c()`.
std::string_view lastNameOf(const Node& node)
{
    switch (node.kind) {
    case Kind::Name:
        return node.text;
    case Kind::Index:
        return node.child(1)->kind == Kind::String ? node.child(1)->text : lastNameOf(*node.first);
    case Kind::MethodCall:
        return node.child(1)->text;
    case Kind::Call:
    case Kind::Paren:
        return lastNameOf(*node.first);
    default:
        return {};
    }
}

/// The two innermost steps on the way to a value, such as a call's argument and then a field. Lists add no step.
struct Route {
    size_t outer = 0;
    size_t inner = 0;
    CodeString::Role role = CodeString::Role::Value;

    static size_t step(char sign, std::string_view name, size_t detail = 0)
    {
        return qHashMulti(std::hash<std::string_view>()(name), sign, detail);
    }
    static Route start(char sign, std::string_view name, size_t detail = 0) { return {0, step(sign, name, detail)}; }
    Route as(CodeString::Role other) const { return {outer, inner, other}; }
    Slot slot() const { return qHashMulti(outer, inner); }
};

/// Calls `found(string, statement, route)` for each quoted string that is a value by itself.
template <class Found>
class StringWalk {
    using enum CodeString::Role;

public:
    explicit StringWalk(Found found) : m_found(std::move(found)) {}

    void walk(const Node& node, Route route = {})
    {
        switch (node.kind) {
        case Kind::String:
            if (!node.isBareName)
                m_found(node, m_statement, route);
            return;
        case Kind::Block:
            return walkBlock(node);
        case Kind::Table:
            return walkTable(node, route);
        case Kind::Call:
        case Kind::MethodCall:
            return walkCall(node);
        case Kind::Local:
        case Kind::Assign:
            return walkAssignment(node);
        case Kind::Index:
            return walkIndex(node, true);
        default:
            break;
        }
        if (node.op == Op::Equal || node.op == Op::NotEqual) {
            walk(*node.first, Route::start('~', lastNameOf(*node.child(1))).as(Case));
            return walk(*node.child(1), Route::start('~', lastNameOf(*node.first)).as(Case));
        }
        const bool handsOn = node.kind == Kind::Paren || node.op == Op::And || node.op == Op::Or;
        for (const Node& child : node) {
            if (node.op != Op::Concat || child.kind != Kind::String)
                walk(child, handsOn ? route : Route());
        }
    }

private:
    void walkBlock(const Node& block)
    {
        const Span outer = m_statement;
        for (const Node& statement : block) {
            m_statement = statement.span;
            walk(statement);
        }
        m_statement = outer;
    }

    /// Code that goes on to a field of what it has looked up counts on its being there, so that is no test.
    void walkIndex(const Node& index, bool mayBeTest)
    {
        const Node &table = *index.first, &key = *index.child(1);
        table.kind == Kind::Index ? walkIndex(table, false) : walk(table);
        if (key.kind != Kind::String)
            walk(key);
        else if (!key.isBareName)
            m_found(key, m_statement, Route::start('[', lastNameOf(table)).as(mayBeTest ? Test : Value));
    }

    void walkTable(const Node& table, Route route)
    {
        for (const Node& field : table) {
            const Node* key = field.fieldKey();
            if (key)
                walk(*key, {route.inner, Route::step('[', {}), Case});
            if (!key || key->kind != Kind::String) {
                walk(field.fieldValue(), route);
                continue;
            }
            // In `{ type = "fluid", name = "water" }`, the type says what the name is a name of.
            const Node* type =
                key->text == "name" && &field.fieldValue() == table.field("name") ? table.field("type") : nullptr;
            const size_t detail = type && type->kind == Kind::String ? std::hash<std::string_view>()(type->text) : 0;
            walk(field.fieldValue(), {route.inner, Route::step('.', key->text, detail)});
        }
    }

    void walkCall(const Node& call)
    {
        walk(*call.first);
        // These take patterns, and parts of names.
        const bool searchesText =
            std::ranges::count(std::array{"find", "match", "gmatch", "gsub"}, lastNameOf(call)) > 0;
        // What `table.insert` puts into a list is like what the list starts with.
        const Node* list = lastNameOf(call) == "insert" && call.kind == Kind::Call ? call.lastChild()->first : nullptr;
        size_t position = 0;
        for (const Node& argument : *call.lastChild()) {
            const Route route = list && &argument != list ? Route::start('=', lastNameOf(*list))
                                                          : Route::start('(', lastNameOf(call), position++);
            if (!searchesText || argument.kind != Kind::String)
                walk(argument, route);
        }
    }

    void walkAssignment(const Node& statement)
    {
        walk(*statement.first);
        const Node* target = statement.first->first;
        for (const Node& value : *statement.child(1)) {
            walk(value, target ? Route::start('=', lastNameOf(*target)) : Route());
            target = target ? target->next : nullptr;
        }
    }

    Found m_found;
    Span m_statement;
};

} // namespace

std::vector<CodeString> namesInCode(const syntax::Tree& tree, std::string_view text)
{
    std::vector<CodeString> found;
    StringWalk([&](const Node& string, Span statement, Route route) {
        const uint32_t skipped = string.text.starts_with(':') ? 1 : 0;
        const std::string_view whole = string.text.substr(skipped), name = whole.substr(0, whole.find(' '));
        const uint32_t begin = string.span.begin + 1 + skipped;
        if (hasNameShape(name) && whole.find_first_not_of(" 0123456789", name.size()) == whole.npos &&
            text.substr(begin, name.size()) == name)
            found.push_back({{begin, begin + uint32_t(name.size())}, statement, route.slot(), route.role});
    }).walk(*tree.root);
    found.shrink_to_fit();
    return found;
}

std::optional<Slot> slotAt(const syntax::Tree& tree, uint32_t offset)
{
    std::optional<Slot> found;
    StringWalk([&](const Node& string, Span, Route route) {
        if (string.span.begin < offset && offset < string.span.end)
            found = route.slot();
    }).walk(*tree.root);
    return found;
}

bool hasNameShape(std::string_view text)
{
    constexpr size_t longestName = 200;
    const auto isInName = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-' ||
               c == ':';
    };
    return !text.empty() && text.size() <= longestName && text.find_last_of(":_-") != text.size() - 1 &&
           std::ranges::all_of(text, isInName);
}

QString modInName(const QString& name)
{
    return name.left(std::max<qsizetype>(name.indexOf(u':'), 0));
}

} // namespace mortise::content
