#include "runtime/lua/HookKeys.h"

#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/lua/Aliases.h"
#include "syntax/Parser.h"

#include <set>

namespace mortise::lua {
namespace {

using syntax::Kind;
using syntax::Node;

/// A function's path is in a local whose name is this, its own name in hex, and "_". Lua knows a function only by its
/// lines, which several may share, so that local is also how the name is found again.
constexpr std::string_view pathLocal = "__mortise_in_";

class KeyHash {
public:
    KeyHash& add(std::string_view text)
    {
        for (const char byte : text) {
            if (byte != '\r')
                m_hash = (m_hash ^ uchar(byte)) * 0x100000001B3;
        }
        m_hash = (m_hash ^ (m_hash >> 29) ^ 0x100) * 0xBF58476D1CE4E5B9;
        return *this;
    }
    KeyHash& add(int number) { return add(std::to_string(number)); }
    std::string literal() const { return "0x" + QByteArray::number(qulonglong(m_hash), 16).toStdString(); }

private:
    uint64_t m_hash = 0xCBF29CE484222325;
};

/// The name as it is written, such as "Sea.tick", which is a system's key. Empty for a target that is no plain path.
std::string writtenName(const Node& target)
{
    if (target.kind == Kind::Name || target.kind == Kind::String)
        return std::string(target.text);
    if (target.kind != Kind::Index || target.first->next->kind != Kind::String)
        return {};
    const std::string table = target.first->isGlobal("_G") ? "" : writtenName(*target.first);
    return (table.empty() ? "" : table + '.') + std::string(target.first->next->text);
}

/// Counts the calls that evaluating `node` makes, up to two, and notes the last.
int findCalls(const Node& node, const Node*& call)
{
    int count = 0;
    if (node.isCall()) {
        call = &node;
        ++count;
    }
    for (const Node* child = node.first; child && count < 2 && node.kind != Kind::Function; child = child->next)
        count += findCalls(*child, call);
    return count;
}

/// Whether evaluating `node` may run a metamethod before `call`. The calls in that would overwrite the mark.
bool mayRunMetamethod(const Node& node, const Node& call)
{
    using syntax::Op;
    const bool comesAfter = &node != &call && node.span.begin <= call.span.begin && node.span.end >= call.span.end;
    const bool isOperation = node.kind == Kind::Index || node.kind == Kind::MethodCall ||
                             (node.op != Op::None && node.op != Op::And && node.op != Op::Or && node.op != Op::Not);
    if (isOperation && !comesAfter)
        return true;
    for (const Node* child = node.first; child && node.kind != Kind::Function; child = child->next) {
        if (mayRunMetamethod(*child, call))
            return true;
    }
    return false;
}

/// Such as `math.floor(x)`, which is frequent and no hook.
bool callsStandardLibrary(const Node& call, const semantics::Aliases& aliases)
{
    const auto path = call.kind == Kind::Call ? aliases.pathOf(*call.first) : std::nullopt;
    return path && !path->root && path->size == 2 && path->certainty == semantics::ValuePath::Certainty::Always &&
           (path->startsWith({"math"}) || path->startsWith({"string"}) || path->startsWith({"table"}));
}

/// The one call that a statement starts with, if it has no other code to run first.
const Node* onlyCall(const Node& statement, const semantics::Aliases& aliases)
{
    const Node* start = &statement;
    if (statement.kind == Kind::If)
        start = statement.first;
    else if (statement.kind == Kind::NumericFor || statement.kind == Kind::GenericFor)
        start = statement.child(1);
    else if (statement.kind == Kind::While || statement.kind == Kind::Repeat || statement.kind == Kind::Do)
        return nullptr;
    const Node* call = nullptr;
    if (findCalls(*start, call) != 1)
        return nullptr;
    return callsStandardLibrary(*call, aliases) || !mayRunMetamethod(*start, *call) ? call : nullptr;
}

class Rewriter {
public:
    Rewriter(const SourceText& source, const syntax::Tree& tree, std::string_view name)
        : m_source(source), m_aliases(tree, semantics::runtimeEnvironment()), m_file(KeyHash().add(name))
    {
    }

    std::string rewrite(const Node& root)
    {
        m_out = "local __mortise, __mortise_mark, __mortise_pass = ...; return function(...) ";
        if (m_source.text().starts_with('#'))
            m_out += "--";
        visit(root, {});
        insert(uint32_t(m_source.text().size()), "\nend");
        return std::move(m_out);
    }

private:
    struct Scope {
        /// Empty at the top level, where no system runs.
        std::string local;
        /// Of the nearest named function.
        std::string name;
        int line = 0;
    };

    void insert(uint32_t offset, std::string_view text)
    {
        m_out.append(m_source.text({m_copied, offset})).append(text);
        m_copied = offset;
    }

    std::string pathTo(const Node& call) const
    {
        const Position position = m_source.position(call.span.begin);
        KeyHash key = m_file;
        key.add(m_scope.name).add(position.line - m_scope.line).add(position.column).add(m_source.text(call.span));
        return m_scope.local + '+' + key.literal();
    }

    /// `name` is what the node's value is being stored as.
    void visit(const Node& node, const std::string& name)
    {
        switch (node.kind) {
        case Kind::Function:
            return visitFunction(node, name);
        case Kind::Call:
        case Kind::MethodCall:
            return visitCall(node);
        case Kind::Block:
            return visitBlock(node);
        case Kind::LocalFunction:
        case Kind::FunctionStatement:
            return visit(*node.first->next, writtenName(*node.first));
        case Kind::Local:
        case Kind::Assign:
            return visitAssignment(node);
        case Kind::Field:
            return visitField(node, name);
        default:
            // `f = f or function() end` declares it too.
            const bool keepsName = node.kind == Kind::Table || node.kind == Kind::Paren || node.op == syntax::Op::Or;
            for (const Node& child : node)
                visit(child, keepsName ? name : std::string());
        }
    }

    void visitBlock(const Node& block)
    {
        for (const Node& statement : block) {
            if (const Node* call = m_scope.local.empty() ? nullptr : onlyCall(statement, m_aliases)) {
                insert(statement.span.begin, " __mortise.path=" + pathTo(*call) + ';');
                m_marked.insert(call);
            }
            visit(statement, {});
        }
    }

    void visitAssignment(const Node& statement)
    {
        visit(*statement.first, {});
        const Node* target = statement.first->first;
        for (const Node& value : *statement.first->next) {
            visit(value, target ? writtenName(*target) : std::string());
            target = target ? target->next : nullptr;
        }
    }

    void visitField(const Node& field, const std::string& table)
    {
        const Node* key = field.fieldKey();
        if (key)
            visit(*key, {});
        const bool isNamed = key && key->kind == Kind::String;
        visit(field.fieldValue(), isNamed ? (table.empty() ? "" : table + '.') + std::string(key->text) : "");
    }

    void visitFunction(const Node& function, const std::string& name)
    {
        const Scope outer = m_scope;
        m_scope.local = std::string(pathLocal) + QByteArray::fromStdString(name).toHex().toStdString() + '_';
        if (!name.empty())
            std::tie(m_scope.name, m_scope.line) = std::pair(name, m_source.lineAt(function.first->span.begin));
        // Multiplying makes the order of the calls matter.
        insert(function.first->span.end, " local " + m_scope.local + "=__mortise.path*0x9E3779B97F4A7C15;");
        visit(*function.first->next, {});
        m_scope = outer;
    }

    /// The mark goes after the arguments, whose own calls would overwrite it.
    void visitCall(const Node& call)
    {
        const Node& arguments = *call.lastChild();
        visit(*call.first, {});
        if (m_scope.local.empty() || m_marked.erase(&call))
            return visit(arguments, {});
        const bool isBare = m_source.text()[arguments.span.begin] != '(';
        const Node* last = arguments.lastChild();
        const bool lastExpands = last && (last->isCall() || last->kind == Kind::Vararg);
        if (isBare)
            insert(arguments.span.begin, "(");
        for (const Node& argument : arguments) {
            if (&argument == last && lastExpands)
                insert(argument.span.begin, " __mortise_pass(" + pathTo(call) + ',');
            visit(argument, {});
        }
        const std::string end = lastExpands ? ")" : (last ? "," : "") + ("__mortise_mark(" + pathTo(call) + ')');
        insert(arguments.span.end - (isBare ? 0 : 1), isBare ? end + ')' : end);
    }

    const SourceText& m_source;
    const semantics::Aliases m_aliases;
    const KeyHash m_file;
    std::string m_out;
    uint32_t m_copied = 0;
    Scope m_scope;
    /// Calls whose mark stands before their statement.
    std::set<const Node*> m_marked;
};

} // namespace

std::optional<std::string> withHookKeys(const SourceText& source, std::string_view name)
{
    const syntax::Tree tree = syntax::parse(source);
    if (tree.error)
        return {};
    return Rewriter(source, tree, name).rewrite(*tree.root);
}

std::string declaredName(lua_State* L)
{
    const std::string dump = dumpFunction(L);
    // A function's own locals are dumped after those of the functions inside it.
    const size_t local = dump.rfind(pathLocal);
    if (local == std::string::npos)
        return {};
    const size_t hex = local + pathLocal.size();
    return QByteArray::fromHex(QByteArray::fromStdString(dump.substr(hex, dump.find('_', hex) - hex))).toStdString();
}

} // namespace mortise::lua
