#pragma once

#include "bus/Member.h"

#include <deque>
#include <set>

namespace mortise {

/// What a value is, as far as contracts care. Each is one bit.
enum class Sort : uint8_t {
    Nil = 1,
    Bool = 2,
    Whole = 4,
    Fraction = 8,
    String = 16,
    Table = 32,
    Function = 64,
    Other = 128
};

struct Shape;

struct NamedShape {
    std::string name;
    const Shape* shape = nullptr;
};

/// A contract's type, made ready for checking values.
struct Shape {
    bool accepts(Sort sort) const { return sorts & uint8_t(sort); }
    /// Whether a table must be looked into.
    bool isDeep() const { return item || fields; }

    uint8_t sorts = 0;
    /// A fault inside it is reported as a fault of the whole, as for `person`.
    bool isOpaque = false;
    const Shape* item = nullptr;
    const std::vector<NamedShape>* fields = nullptr;
    QString text;
};

struct Signature {
    std::vector<NamedShape> arguments;
    /// Null when the result is not checked.
    const Shape* result = nullptr;
};

/// A contract, made ready for checking calls and events.
class Interface {
public:
    explicit Interface(const Contract& contract);
    Q_DISABLE_COPY_MOVE(Interface)

    const NameMap<Signature>& functions() const { return m_functions; }
    const Signature* function(std::string_view name) const;
    const Shape* payload(std::string_view event) const;

private:
    const Shape* shapeOf(Type type);
    std::vector<NamedShape> shapesOf(const std::vector<TypedName>& names);

    std::deque<Shape> m_shapes;
    std::map<QString, std::vector<NamedShape>> m_records;
    std::vector<NamedShape> m_personFields;
    NameMap<Signature> m_functions;
    NameMap<const Shape*> m_payloads;
};

/// Checks values against shapes. A `Node` is a value in some language: it has `sort()`, `identity()`,
/// `isList()`, `allItems(test)` and `field(name, test)`, where a test takes a Node and gives a bool.
class ShapeCheck {
public:
    template <class Node>
    bool fits(const Shape& shape, const Node& node)
    {
        const Sort sort = node.sort();
        if (!shape.accepts(sort))
            return mismatch(shape, sort);
        if (sort != Sort::Table || !shape.isDeep() || wasSeen(shape, node))
            return true;
        if (m_depth >= mostDepth)
            return tooDeep();
        ++m_depth;
        const bool inside = shape.item ? itemsFit(shape, node) : fieldsFit(shape, node);
        --m_depth;
        return inside || (shape.isOpaque && mismatch(shape, sort));
    }

    /// After `fits` failed: a sentence about the value called `root`.
    QString explain(std::string_view root) const;

private:
    static constexpr int mostDepth = 128;
    static constexpr int shallowDepth = 3;

    /// Lua's tables may form cycles. Shallow values, which most are, skip the bookkeeping.
    template <class Node>
    bool wasSeen(const Shape& shape, const Node& node)
    {
        return m_depth >= shallowDepth && !m_seen.emplace(&shape, node.identity()).second;
    }
    template <class Node>
    bool itemsFit(const Shape& shape, const Node& node)
    {
        if (!node.isList())
            return mismatch(shape, Sort::Table);
        size_t index = 0;
        return node.allItems([&](const Node& item) {
            ++index;
            return fits(*shape.item, item) || within('[' + std::to_string(index) + ']');
        });
    }
    template <class Node>
    bool fieldsFit(const Shape& shape, const Node& node)
    {
        return std::ranges::all_of(*shape.fields, [&](const NamedShape& field) {
            return node.field(field.name, [&](const Node& value) { return fits(*field.shape, value); }) ||
                   within('.' + field.name);
        });
    }

    // Each notes something about the fault, and gives false.
    bool mismatch(const Shape& expected, Sort found);
    bool tooDeep();
    bool within(const std::string& step);

    int m_depth = 0;
    std::set<std::pair<const Shape*, const void*>> m_seen;
    const Shape* m_expected = nullptr;
    Sort m_found = Sort::Nil;
    std::string m_path;
};

/// Fails with a sentence about the value called `root`.
Result<> checkShape(const Shape& shape, ValueView value, std::string_view root);
/// Checks arguments that are given by name.
Result<> checkArguments(const Signature& signature, ValueView arguments);

} // namespace mortise
