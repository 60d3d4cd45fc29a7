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

/// What is inside a table: `fields` for a record, `item` for a list, and `key` and `item` for a map.
struct TableShape {
    std::vector<NamedShape> fields;
    const Shape* key = nullptr;
    const Shape* item = nullptr;
};

/// A contract's type, made ready for checking values.
struct Shape {
    /// Whether every value of that sort passes.
    bool accepts(Sort sort) const { return sorts & uint8_t(sort); }

    uint8_t sorts = 0;
    /// A fault inside it is reported as a fault of the whole, as for a game's own type.
    bool isOpaque = false;
    /// The first of `tables`, if that is a record whose fields can be judged by their sorts.
    const TableShape* flatRecord = nullptr;
    /// Of the other sorts, a table must be one of these, and anything else one of the literals.
    std::vector<const TableShape*> tables;
    std::set<std::string, std::less<>> strings;
    std::set<int64_t> integers;
    std::set<bool> booleans;
    QString text;
};

struct Signature {
    std::vector<NamedShape> arguments;
    /// Empty when they are not checked. Several travel in JSON as a list.
    std::vector<NamedShape> results;
};

/// A contract, made ready for checking calls and events.
class Interface {
public:
    /// It keeps nothing of the contract or the scope.
    Interface(const Contract& contract, const TypeScope& scope);
    Q_DISABLE_COPY_MOVE(Interface)

    const NameMap<Signature>& functions() const { return m_functions; }
    const Signature* function(std::string_view name) const;
    const Shape* payload(std::string_view event) const;

private:
    class Builder;

    std::deque<Shape> m_shapes;
    std::deque<TableShape> m_tables;
    NameMap<Signature> m_functions;
    NameMap<const Shape*> m_payloads;
};

/// Checks values against shapes. A `Node` is a value in some language. It has `sort()`, `toBool()`, `toInt()`,
/// `toString()`, `identity()` and `isList()`, and `allItems(test)`, `allEntries(test)` and `field(name, test)`, where
/// a test takes a Node, or one for a key and one for its value, and gives a bool.
class ShapeCheck {
public:
    template <class Node>
    bool fits(const Shape& shape, const Node& node)
    {
        const Sort sort = node.sort();
        if (shape.accepts(sort))
            return true;
        if (sort != Sort::Table || shape.tables.empty())
            return fitsLiteral(shape, node, sort);
        if (m_depth >= mostDepth)
            return tooDeep();
        ++m_depth;
        const bool inside =
            std::ranges::any_of(shape.tables, [&](const TableShape* table) { return fitsOnce(shape, *table, node); });
        --m_depth;
        return inside || ((shape.isOpaque || shape.tables.size() > 1) && mismatch(shape, sort));
    }

    /// After `fits` failed: a sentence about the value called `root`.
    QString explain(std::string_view root) const;

private:
    static constexpr int mostDepth = 128;
    static constexpr int shallowDepth = 3;

    template <class Node>
    bool fitsLiteral(const Shape& shape, const Node& node, Sort sort)
    {
        if (sort == Sort::String && !shape.strings.empty())
            return shape.strings.contains(node.toString()) || mismatch(shape, sort, shown(node));
        if (sort == Sort::Whole && !shape.integers.empty())
            return shape.integers.contains(node.toInt()) || mismatch(shape, sort, shown(node));
        return (sort == Sort::Bool && shape.booleans.contains(node.toBool())) || mismatch(shape, sort);
    }
    /// Lua's tables may form cycles, and a union may try one table many times. Shallow values, which most are, skip
    /// the bookkeeping.
    template <class Node>
    bool fitsOnce(const Shape& shape, const TableShape& table, const Node& node)
    {
        if (m_depth <= shallowDepth)
            return fitsTable(shape, table, node);
        const auto [verdict, isNew] = m_verdicts.try_emplace({&table, node.identity()}, true);
        if (isNew)
            return verdict->second = fitsTable(shape, table, node);
        return verdict->second || mismatch(shape, Sort::Table);
    }
    template <class Node>
    bool fitsTable(const Shape& shape, const TableShape& table, const Node& node)
    {
        if (!table.item) {
            return std::ranges::all_of(table.fields, [&](const NamedShape& field) {
                return node.field(field.name, [&](const Node& value) { return fits(*field.shape, value); }) ||
                       within('.' + field.name);
            });
        }
        if (table.key) {
            return node.allEntries([&](const auto& key, const Node& value) {
                if (!fits(*table.key, key))
                    return badKey();
                return fits(*table.item, value) || within('[' + shown(key) + ']');
            });
        }
        if (!node.isList())
            return mismatch(shape, Sort::Table);
        size_t index = 0;
        return node.allItems([&](const Node& item) {
            ++index;
            return fits(*table.item, item) || within('[' + std::to_string(index) + ']');
        });
    }
    template <class Node>
    static std::string shown(const Node& node)
    {
        constexpr size_t longest = 60;
        return node.sort() == Sort::String  ? '"' + std::string(node.toString().substr(0, longest)) + '"'
               : node.sort() == Sort::Whole ? std::to_string(node.toInt())
                                            : "…";
    }

    // Each notes something about the fault, and gives false.
    bool mismatch(const Shape& expected, Sort found, std::string value = {});
    bool badKey();
    bool tooDeep();
    bool within(const std::string& step);

    int m_depth = 0;
    std::map<std::pair<const TableShape*, const void*>, bool> m_verdicts;
    const Shape* m_expected = nullptr;
    Sort m_found = Sort::Nil;
    /// What was found, where its sort does not say what is wrong with it.
    std::string m_value;
    bool m_isKey = false;
    std::string m_path;
};

/// Fails with a sentence about the value called `root`.
Result<> checkShape(const Shape& shape, ValueView value, std::string_view root);
/// Checks arguments that are given by name.
Result<> checkArguments(const Signature& signature, ValueView arguments);
Result<> checkResults(const Signature& signature, ValueView results);

} // namespace mortise
