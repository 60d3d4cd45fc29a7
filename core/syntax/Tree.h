#pragma once

#include "base/Location.h"

#include <memory>
#include <memory_resource>
#include <optional>
#include <string_view>
#include <vector>

namespace mortise::syntax {

enum class Dialect : uint8_t {
    Lua54,
    Lua52,
    /// What either Lua 5.1 or LuaJIT accepts: `goto` may be a name, and `1LL` is a number.
    LuaJit,
};

/// Each comment gives the node's children, in order.
enum class Kind : uint8_t {
    Error, ///< a statement that did not parse

    Nil,
    True,
    False,
    Vararg,
    Number,     ///< `text` as written
    String,     ///< `text` is the value. Also the name in `a.name`, `a:name()` and `{ name = 1 }`
    Name,       ///< `text`; `local` is null for a global
    Function,   ///< List of parameters (Name, Vararg; not the implicit `self`), Block
    Table,      ///< Field...
    Field,      ///< value, or key and value
    Index,      ///< object, key
    Call,       ///< callee, List of arguments. Also a statement
    MethodCall, ///< object, String, List of arguments. Also a statement
    Binary,     ///< left, right; `op`
    Unary,      ///< operand; `op`
    Paren,      ///< expression
    List,       ///< items. The span of arguments and parameters includes their parentheses, where written

    Block,             ///< statements
    Local,             ///< List of Name, List of values
    LocalFunction,     ///< Name, Function
    FunctionStatement, ///< Name or Index, Function
    Assign,            ///< List of targets, List of values
    Do,                ///< Block
    While,             ///< condition, Block
    Repeat,            ///< Block, condition
    If,                ///< condition, Block, { condition, Block }, [ Block ]
    NumericFor,        ///< Name, List of bounds, Block
    GenericFor,        ///< List of Name, List of values, Block
    Return,            ///< values
    Break,
    Goto,  ///< `text`
    Label, ///< `text`
};

// clang-format off
enum class Op : uint8_t {
    None, Or, And, Less, Greater, LessEqual, GreaterEqual, NotEqual, Equal, BitOr, BitXor, BitAnd, ShiftLeft,
    ShiftRight, Concat, Add, Subtract, Multiply, Divide, FloorDivide, Modulo, Power, Not, Length, Negate, BitNot,
};
// clang-format on

struct Node;

/// A list of nodes, the latest first.
struct NodeLink {
    const Node* node = nullptr;
    const NodeLink* next = nullptr;
};

/// A local variable or parameter.
struct Local {
    std::string_view name;
    /// The Name that declares it; null for an implicit `self`.
    const Node* declaration = nullptr;
    /// The expression at its position in the declaration, or its function.
    const Node* value = nullptr;
    /// What assignments give it. A null node is a value that has no expression of its own.
    const NodeLink* laterValues = nullptr;
    /// The Calls that have it as their callee.
    const NodeLink* calls = nullptr;
    /// For a parameter of a local function: that function's local.
    const Local* parameterOf = nullptr;
    /// For an implicit `self`: the FunctionStatement.
    const Node* method = nullptr;
    /// The file's local with the next lower index.
    const Local* previous = nullptr;
    /// How often it is named after its declaration, and how many of those are `calls`.
    uint32_t useCount = 0;
    uint32_t callCount = 0;
    /// Counts the file's locals from 0, for side tables.
    uint32_t index = 0;
    /// How many functions enclose it.
    uint16_t functionDepth = 0;
    /// Among the parameters, from 0.
    uint8_t position = 0;
    /// It is declared with no value, as in `local a`.
    bool startsNil = false;
    bool reassigned = false;
    bool isConstant = false;
};

struct Node {
    class Iterator {
    public:
        explicit Iterator(const Node* node) : m_node(node) {}
        const Node& operator*() const { return *m_node; }
        void operator++() { m_node = m_node->next; }
        bool operator==(const Iterator&) const = default;

    private:
        const Node* m_node;
    };

    Kind kind = Kind::Error;
    Op op = Op::None;
    /// A String written as a bare name.
    bool isBareName = false;
    /// A Function declared with `:`.
    bool isMethod = false;
    /// The longest path down to a leaf; at most `limits::syntaxHeight` plus the nesting limit.
    uint16_t height = 0;
    Span span;
    std::string_view text;
    const Local* local = nullptr;
    const Node* first = nullptr;
    const Node* next = nullptr;

    /// `for (const Node& child : node)` visits the children.
    Iterator begin() const { return Iterator(first); }
    Iterator end() const { return Iterator(nullptr); }

    /// Null past the last child.
    const Node* child(int index) const
    {
        const Node* found = first;
        while (found && index-- > 0)
            found = found->next;
        return found;
    }
    int childCount() const;
    const Node* lastChild() const;

    bool isGlobal() const { return kind == Kind::Name && !local; }
    bool isGlobal(std::string_view name) const { return isGlobal() && text == name; }
    bool isCall() const { return kind == Kind::Call || kind == Kind::MethodCall; }

    /// Of a Field: null for a list item.
    const Node* fieldKey() const { return first->next ? first : nullptr; }
    const Node& fieldValue() const { return first->next ? *first->next : *first; }
    /// Of a Table: the value of its last field with this string key, or null.
    const Node* field(std::string_view key) const;
};

struct SyntaxError {
    Span span;
    QString message;
};

/// A parsed file. Its views point into the source text, which must outlive it.
struct Tree {
    /// A Block, also when there are errors.
    const Node* root = nullptr;
    /// The first error. Parsing goes on at the next statement, so the rest of the tree is usable.
    std::optional<SyntaxError> error;
    /// With their dashes, in order.
    std::vector<Span> comments;
    uint32_t localCount = 0;
    const Local* lastLocal = nullptr;
    std::unique_ptr<std::pmr::monotonic_buffer_resource> arena;
};

} // namespace mortise::syntax
